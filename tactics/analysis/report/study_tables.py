"""A study as sentences and tables, which the terminal and the report both show."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, median
from typing import NamedTuple

from rich.console import RenderableType

from tactics.analysis.simulation.sample import Sample
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.analysis.terminal import rich_table
from tactics.analysis.what_if.study import Study, Sweep
from tactics.model.state import DRAW
from tactics.story.language.grammar import capital, format_percent, join_with_and, side_label

_CAUSES = {
    "rout": "by rout",
    "objective": "by an objective",
    "round_limit": "at the round limit",
    "deadline": "as time runs out",
    "declared": "by a trigger",
}


class TextTable(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    left: tuple[int, ...] = (0,)  # the columns that hold words


def interval_text(chances: WinCounts, result: str) -> str:
    low, high = chances.interval(result)
    return f"{100 * low:.1f} to {100 * high:.1f}%"


def result_name(result: str) -> str:
    """A side's name, or "Draws"."""
    return "Draws" if result == DRAW else capital(side_label(result))


def wins_table(sample: Sample) -> TextTable:
    chances = sample.chances
    rows: list[tuple[str, ...]] = [
        (
            result_name(result),
            sample.players.get(result, ""),
            f"{chances.count(result):,}",
            format_percent(chances.share(result)),
            interval_text(chances, result),
        )
        for result in chances.results
    ]
    return TextTable(("Side", "Played by", "Wins", "Share", "95% interval"), rows, (0, 1))


def length_text(sample: Sample) -> str:
    rounds, causes = sample.rounds, Counter(record.cause for record in sample.records)
    endings = ", ".join(f"{count:,} {_CAUSES[cause]}" for cause, count in causes.most_common())
    spread = f"median {median(rounds):g}, from {min(rounds)} to {max(rounds)}"
    return f"Battles last {fmean(rounds):.1f} rounds ({spread}). They end: {endings}."


def figures_table(sample: Sample) -> TextTable:
    rows: list[tuple[str, ...]] = [
        (
            each.figure.name,
            result_name(each.figure.side),
            format_percent(each.survived / len(sample.records)),
            f"{each.ep:.1f} of {each.figure.ep}",
            f"{each.dealt:.1f}",
            f"{each.taken:.1f}",
            f"{each.felled:.2f}",
        )
        for each in sample.figure_averages()
    ]
    return TextTable(("Figure", "Side", "Survives", "EP left", "Deals", "Takes", "Fells"), rows, (0, 1))


def triggers_table(sample: Sample) -> TextTable:
    played = len(sample.records)
    rows: list[tuple[str, ...]] = [
        (
            trigger.id,
            f"{trigger.when.kind} {trigger.when.name or trigger.when.round or ''}".strip(),
            format_percent(battles / played) if battles else "never",
            f"{times / played:.2f}",
        )
        for trigger, battles, times in sample.trigger_counts()
    ]
    return TextTable(("Trigger", "When", "Fires in", "Times a battle"), rows, (0, 1))


def dead_triggers_text(sample: Sample) -> str:
    """Empty if every trigger fired."""
    dead = list(dict.fromkeys(each.trigger.id for each in sample.trigger_counts() if not each.battles))
    return f"Never fired: {join_with_and(dead)}. A person may still do what the computer did not." if dead else ""


def trials_table(sweep: Sweep) -> TextTable:
    sides = tuple(dict.fromkeys(side for trial in sweep.trials for side in trial.chances.wins))
    watched = sweep.goal.side if sweep.goal else sides[0]
    others = [*(side for side in sides if side != watched), DRAW]
    rows: list[tuple[str, ...]] = [
        (
            sweep.parameter.label(trial.value),
            f"{trial.chances.battles:,}",
            format_percent(trial.chances.share(watched)),
            interval_text(trial.chances, watched),
            *(format_percent(trial.chances.share(result)) for result in others),
            f"{trial.rounds:.1f}",
        )
        for trial in sweep.trials
    ]
    names = map(result_name, others)
    return TextTable((sweep.parameter.id, "Battles", result_name(watched), "95% interval", *names, "Rounds"), rows)


def balance_advice(sweep: Sweep) -> str:
    """The result of a finished `--balance` sweep as a sentence; empty for any other sweep."""
    goal, nearest = sweep.goal, sweep.nearest
    if not goal or not nearest:
        return ""
    change = f"{sweep.parameter.id} {sweep.parameter.label(nearest.value) if nearest.value else 'as it is'}"
    rate = f"{format_percent(nearest.chances.share(goal.side))} ({interval_text(nearest.chances, goal.side)})"
    shares = [trial.chances.share(goal.side) for trial in sweep.trials]
    short = "" if min(shares) <= goal.share <= max(shares) else " No change within the limits reaches it."
    return f"Nearest to {100 * goal.share:g}% for {side_label(goal.side)}: {change}, which gives {rate}.{short}"


def study_heading(study: Study) -> str:
    played = len(study.sample.records)
    stopped = " Interrupted: this is what was done." if study.interrupted else ""
    return f"{played:,} battle{'s' * (played != 1)} from seed {study.sample.seed}.{stopped}"


def study_text(study: Study) -> Iterator[RenderableType]:
    sample = study.sample
    yield f"{sample.scenario.title}: {study_heading(study)}"
    if not sample.records:
        return
    yield from (_for_terminal(wins_table(sample)), length_text(sample), _for_terminal(figures_table(sample)))
    if sample.scenario.triggers:
        yield from filter(None, (_for_terminal(triggers_table(sample)), dead_triggers_text(sample)))
    yield sample.verdict
    for sweep in study.sweeps:
        if sweep.trials:
            yield from (f"{sweep.parameter.title}:", _for_terminal(trials_table(sweep)))
    yield from filter(None, map(balance_advice, study.sweeps))


def _for_terminal(table: TextTable) -> RenderableType:
    shown = rich_table(*table.headings, left=table.left)
    for row in table.rows:
        shown.add_row(*row)
    return shown
