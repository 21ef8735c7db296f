"""A study in words and tables, which the terminal and the report both show."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, median
from typing import NamedTuple

from rich.console import RenderableType

from tactics import ids
from tactics.analysis.run import Run
from tactics.analysis.study import Study, Sweep
from tactics.analysis.wording import interval, result_name, table
from tactics.model.state import DRAW
from tactics.story.words import percent

_CAUSES = {"rout": "by rout", "objective": "by an objective", "round_limit": "at the round limit"}


class Grid(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    left: tuple[int, ...] = (0,)  # the columns that hold words


def results(run: Run) -> Grid:
    chances = run.chances
    rows: list[tuple[str, ...]] = [
        (
            result_name(result),
            run.players.get(result, ""),
            f"{chances.count(result):,}",
            percent(chances.share(result)),
            interval(chances, result),
        )
        for result in (*run.scenario.sides, DRAW)
    ]
    return Grid(("Side", "Played by", "Wins", "Share", "95% interval"), rows, (0, 1))


def length(run: Run) -> str:
    rounds, causes = run.rounds, Counter(record.cause for record in run.records)
    endings = ", ".join(f"{count:,} {_CAUSES[cause]}" for cause, count in causes.most_common())
    spread = f"median {median(rounds):g}, from {min(rounds)} to {max(rounds)}"
    return f"Battles last {fmean(rounds):.1f} rounds ({spread}). They end: {endings}."


def figures(run: Run) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            each.figure.name,
            result_name(each.figure.side),
            percent(each.survived / len(run.records)),
            f"{each.ep:.1f} of {each.figure.ep}",
            f"{each.dealt:.1f}",
            f"{each.taken:.1f}",
            f"{each.felled:.2f}",
        )
        for each in run.showings()
    ]
    return Grid(("Figure", "Side", "Survives", "EP left", "Deals", "Takes", "Fells"), rows, (0, 1))


def trials(sweep: Sweep) -> Grid:
    sides = tuple(sweep.trials[0].chances.wins)
    watched = sweep.goal.side if sweep.goal else sides[0]
    others = [*(side for side in sides if side != watched), DRAW]
    rows: list[tuple[str, ...]] = [
        (
            sweep.dial.label(trial.setting),
            f"{trial.chances.battles:,}",
            percent(trial.chances.share(watched)),
            interval(trial.chances, watched),
            *(percent(trial.chances.share(result)) for result in others),
            f"{trial.rounds:.1f}",
        )
        for trial in sweep.trials
    ]
    names = map(result_name, others)
    return Grid((sweep.dial.id, "Battles", result_name(watched), "95% interval", *names, "Rounds"), rows)


def advice(sweep: Sweep) -> str:
    """What a balancing sweep comes to; nothing, for any other."""
    goal, nearest = sweep.goal, sweep.nearest
    if not goal or not nearest:
        return ""
    change = f"{sweep.dial.id} {sweep.dial.label(nearest.setting) if nearest.setting else 'as it is'}"
    rate = f"{percent(nearest.chances.share(goal.side))} ({interval(nearest.chances, goal.side)})"
    shares = [trial.chances.share(goal.side) for trial in sweep.trials]
    short = "" if min(shares) <= goal.share <= max(shares) else " No change within the limits reaches it."
    return f"Nearest to {100 * goal.share:g}% for {ids.words(goal.side)}: {change}, which gives {rate}.{short}"


def heading(study: Study) -> str:
    played = len(study.run.records)
    stopped = " Interrupted: this is what was done." if study.interrupted else ""
    return f"{played:,} battle{'s' * (played != 1)} from seed {study.run.seed}.{stopped}"


def told(study: Study) -> Iterator[RenderableType]:
    run = study.run
    yield f"{run.scenario.title}: {heading(study)}"
    if not run.records:
        return
    yield from (_ruled(results(run)), length(run), _ruled(figures(run)))
    for sweep in study.sweeps:
        if sweep.trials:
            yield from (f"{sweep.dial.title}:", _ruled(trials(sweep)))
    yield from filter(None, map(advice, study.sweeps))


def _ruled(grid: Grid) -> RenderableType:
    ruled = table(*grid.headings, left=grid.left)
    for row in grid.rows:
        ruled.add_row(*row)
    return ruled
