"""A study as JSON, and a sample as CSV with a row for each battle."""

import csv
import io
from statistics import fmean, median
from typing import Any

from tactics.analysis.simulation.battle_record import FigureResult
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.analysis.what_if.study import Study, Sweep


def study_json(study: Study) -> dict[str, Any]:
    sample = study.sample
    found = _counts(sample.chances) | {"seed": sample.seed, "players": sample.players, "interrupted": study.interrupted}
    rounds, averages = sample.rounds, sample.figure_averages() if sample.records else []
    found["rounds"] = (
        {"mean": fmean(rounds), "median": median(rounds), "least": min(rounds), "most": max(rounds)} if rounds else None
    )
    found["figures"] = {
        each.figure.id: {"side": each.figure.side, "survives": each.survived / len(rounds)}
        | {name: getattr(each, name) for name in FigureResult._fields}
        for each in averages
    }
    fired: dict[str, dict[str, int]] = {}
    for trigger, battles, times in sample.trigger_counts():
        label = f"{trigger.id} ({trigger.number + 1})" if trigger.id in fired else trigger.id
        fired[label] = {"battles": battles, "times": times}
    found["triggers"] = fired
    found["hero_falls"] = sample.hero_falls / len(rounds) if rounds else None
    found["verdict"] = sample.verdict if rounds else None
    found["vary"] = [_sweep(sweep) for sweep in study.sweeps if not sweep.goal]
    found["balance"] = [
        _sweep(sweep) | {"nearest": sweep.nearest.value if sweep.nearest else None}
        for sweep in study.sweeps
        if sweep.goal
    ]
    return found


def _counts(chances: WinCounts) -> dict[str, Any]:
    intervals = {result: chances.interval(result) for result in chances.results}
    return {"battles": chances.battles, "wins": chances.wins, "draws": chances.draws, "intervals": intervals}


def _sweep(sweep: Sweep) -> dict[str, Any]:
    return {"what": sweep.parameter.id, "runs": [{"value": t.value} | _counts(t.chances) for t in sweep.trials]}


def battles_csv(sample: Sample) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    columns = [
        _formula_safe(f"{figure.id}.{name}") for figure in sample.scenario.figures for name in FigureResult._fields
    ]
    sheet.writerow(["battle", "seed", "winner", "cause", "rounds", *columns])
    for record in sample.records:
        figure_results = [number for figure_result in record.figure_results for number in figure_result]
        sheet.writerow(
            [record.number, record.seed, _formula_safe(record.winner), record.cause, record.rounds, *figure_results]
        )
    return text.getvalue().encode("utf-8-sig")


def _formula_safe(name: str) -> str:
    """A spreadsheet runs a cell that starts with a sign as a formula, even in quotes."""
    return name if name[:1].isalnum() else f"'{name}"
