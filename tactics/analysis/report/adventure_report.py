"""What came of an adventure's simulated runs, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import Any

from rich.console import RenderableType

from tactics.analysis.simulation.adventure_runs import BattleResult, RunSample
from tactics.analysis.simulation.win_counts import wilson_interval
from tactics.analysis.terminal import rich_table
from tactics.story.language.grammar import counted, format_percent, join_with_and


def _totals(results: list[BattleResult]) -> dict[str, Any]:
    return {
        "fought": len(results),
        "won": sum(result.outcome == "won" for result in results),
        "rounds": fmean(result.rounds for result in results),
        "falls": sum(result.falls for result in results),
        "deaths": sum(result.deaths for result in results),
    }


def runs_json(sample: RunSample) -> dict[str, Any]:
    return {
        "runs": len(sample.records),
        "endings": dict(Counter(record.passage for record in sample.records).most_common()),
        "unvisited": sample.unvisited,
        "won": sample.won,
        "unfinished": sum(record.ended is None for record in sample.records),
        "battles": {name: _totals(results) for name, results in sample.battles.items()},
        "seed": sample.setup.seed,
        "difficulty": sample.setup.difficulty.value,
        "interrupted": sample.interrupted,
    }


def runs_text(sample: RunSample) -> Iterator[RenderableType]:
    setup, runs = sample.setup, len(sample.records)
    stopped = " Interrupted: this is what was done." * sample.interrupted
    yield f"{setup.adventure.title}: {counted(runs, 'run')} at {setup.difficulty}, from seed {setup.seed}.{stopped}"
    if not runs:
        return
    low, high = wilson_interval(sample.won, runs)
    fought = fmean(len(record.battles) for record in sample.records)
    won = f"{format_percent(sample.won / runs)} (95% interval {100 * low:.1f} to {100 * high:.1f}%)"
    yield f"Choosing at random, the party wins {won}, and meets {fought:.1f} battles."
    endings = rich_table("Ends at", "How", "Runs", "Share", left=(0, 1))
    for (passage, ended), count in sample.endings.most_common():
        endings.add_row(passage, ended or "with no ending", f"{count:,}", format_percent(count / runs))
    yield endings
    if sample.battles:
        battles = rich_table("Battle", "Fought", "Won", "Rounds", "Heroes fall", "Heroes die")
        for name, results in sample.battles.items():
            total, count = _totals(results), len(results)
            means = f"{total['rounds']:.1f}", f"{total['falls'] / count:.2f}", f"{total['deaths'] / count:.2f}"
            battles.add_row(name, f"{count:,}", format_percent(total["won"] / count), *means)
        yield battles
    if sample.unvisited:
        yield f"Never visited: {join_with_and(sample.unvisited)}."
