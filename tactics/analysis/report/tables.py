"""A study in words and tables, which the terminal and the report both show."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, median
from typing import NamedTuple

from rich.console import RenderableType

from tactics import ids
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.terminal import interval_text, result_name, rich_table
from tactics.analysis.what_if.study import Study, Sweep
from tactics.model.state import DRAW
from tactics.story.language.grammar import format_percent

_CAUSES = {"rout": "by rout", "objective": "by an objective", "round_limit": "at the round limit"}


class TextTable(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    left: tuple[int, ...] = (0,)  # the columns that hold words


def wins_table(run: Sample) -> TextTable:
    chances = run.chances
    rows: list[tuple[str, ...]] = [
        (
            result_name(result),
            run.players.get(result, ""),
            f"{chances.count(result):,}",
            format_percent(chances.share(result)),
            interval_text(chances, result),
        )
        for result in (*run.scenario.sides, DRAW)
    ]
    return TextTable(("Side", "Played by", "Wins", "Share", "95% interval"), rows, (0, 1))


def length_text(run: Sample) -> str:
    rounds, causes = run.rounds, Counter(record.cause for record in run.records)
    endings = ", ".join(f"{count:,} {_CAUSES[cause]}" for cause, count in causes.most_common())
    spread = f"median {median(rounds):g}, from {min(rounds)} to {max(rounds)}"
    return f"Battles last {fmean(rounds):.1f} rounds ({spread}). They end: {endings}."


def figures_table(run: Sample) -> TextTable:
    rows: list[tuple[str, ...]] = [
        (
            each.figure.name,
            result_name(each.figure.side),
            format_percent(each.survived / len(run.records)),
            f"{each.ep:.1f} of {each.figure.ep}",
            f"{each.dealt:.1f}",
            f"{each.taken:.1f}",
            f"{each.felled:.2f}",
        )
        for each in run.showings()
    ]
    return TextTable(("Figure", "Side", "Survives", "EP left", "Deals", "Takes", "Fells"), rows, (0, 1))


def trials_table(sweep: Sweep) -> TextTable:
    sides = tuple(sweep.trials[0].chances.wins)
    watched = sweep.goal.side if sweep.goal else sides[0]
    others = [*(side for side in sides if side != watched), DRAW]
    rows: list[tuple[str, ...]] = [
        (
            sweep.dial.label(trial.setting),
            f"{trial.chances.battles:,}",
            format_percent(trial.chances.share(watched)),
            interval_text(trial.chances, watched),
            *(format_percent(trial.chances.share(result)) for result in others),
            f"{trial.rounds:.1f}",
        )
        for trial in sweep.trials
    ]
    names = map(result_name, others)
    return TextTable((sweep.dial.id, "Battles", result_name(watched), "95% interval", *names, "Rounds"), rows)


def balance_advice(sweep: Sweep) -> str:
    """What a balancing sweep comes to; nothing, for any other."""
    goal, nearest = sweep.goal, sweep.nearest
    if not goal or not nearest:
        return ""
    change = f"{sweep.dial.id} {sweep.dial.label(nearest.setting) if nearest.setting else 'as it is'}"
    rate = f"{format_percent(nearest.chances.share(goal.side))} ({interval_text(nearest.chances, goal.side)})"
    shares = [trial.chances.share(goal.side) for trial in sweep.trials]
    short = "" if min(shares) <= goal.share <= max(shares) else " No change within the limits reaches it."
    return f"Nearest to {100 * goal.share:g}% for {ids.words(goal.side)}: {change}, which gives {rate}.{short}"


def study_heading(study: Study) -> str:
    played = len(study.run.records)
    stopped = " Interrupted: this is what was done." if study.interrupted else ""
    return f"{played:,} battle{'s' * (played != 1)} from seed {study.run.seed}.{stopped}"


def study_text(study: Study) -> Iterator[RenderableType]:
    run = study.run
    yield f"{run.scenario.title}: {study_heading(study)}"
    if not run.records:
        return
    yield from (_for_terminal(wins_table(run)), length_text(run), _for_terminal(figures_table(run)))
    for sweep in study.sweeps:
        if sweep.trials:
            yield from (f"{sweep.dial.title}:", _for_terminal(trials_table(sweep)))
    yield from filter(None, map(balance_advice, study.sweeps))


def _for_terminal(grid: TextTable) -> RenderableType:
    ruled = rich_table(*grid.headings, left=grid.left)
    for row in grid.rows:
        ruled.add_row(*row)
    return ruled
