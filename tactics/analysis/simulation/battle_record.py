"""What is kept of one simulated battle."""

import gc
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tactics.analysis.simulation.playout import play_out
from tactics.battle import Battle, battle_seed
from tactics.grid.geometry import Square
from tactics.model import events as e
from tactics.model.scenario import Scenario
from tactics.model.state import State
from tactics.story.review.tallies import tally_figures

Activity = Literal["walk", "shoot", "fall"]
# How often a side did each thing on each square.
ActivityCounts = Counter[tuple[Activity, str, Square]]


class FigureResult(NamedTuple):
    """The part of a figure's Tally that is kept. The fields' names are those of the CSV and the JSON."""

    ep: int  # left at the end
    dealt: int
    taken: int
    felled: int


@dataclass(frozen=True, slots=True)
class BattleRecord:
    number: int  # from 1
    seed: int
    winner: str
    cause: str
    rounds: int
    figure_results: tuple[FigureResult, ...]  # in the order of the scenario's figures
    fired: tuple[tuple[int, int], ...] = ()  # the number of each trigger that fired, and how often


def play_and_record(
    start: Scenario | State, players: Mapping[str, str], sample_seed: int, number: int
) -> tuple[BattleRecord, ActivityCounts]:
    # A battle keeps nearly all that it allocates until it ends, so frequent collections find nothing.
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        return record_of(play_out(start, battle_seed(sample_seed, number), players), number)
    except Exception as fault:
        fault.add_note(f"In battle {number} of the run with seed {sample_seed}.")
        raise
    finally:
        gc.set_threshold(*thresholds)


def record_of(battle: Battle, number: int) -> tuple[BattleRecord, ActivityCounts]:
    """The battle must be over."""
    activity_counts, fired = ActivityCounts(), Counter[int]()
    fallen_before = {figure.id for figure in battle.scenario.figures if figure.ep == 0}
    for entry in battle.journal:
        figures = entry.state.figures
        for event in entry.events:
            if isinstance(event, e.Stepped):
                activity_counts["walk", figures[event.figure].side, event.step.to] += 1
            elif isinstance(event, e.Attacked | e.FellShort) and event.strike.use != "melee":
                shooter = figures[event.strike.attacker]
                activity_counts["shoot", shooter.side, shooter.square] += 1
            elif isinstance(event, e.Fell):
                activity_counts["fall", figures[event.figure].side, figures[event.figure].square] += 1
            elif isinstance(event, e.TriggerFired):
                fired[event.due.trigger] += 1
            elif isinstance(event, e.Ended):
                end = event
    tallies = (tally for tally in tally_figures(battle) if tally.figure not in fallen_before)
    figure_results = tuple(FigureResult(t.ep, t.dealt, t.taken, t.felled) for t in tallies)
    return BattleRecord(
        number, battle.seed or 0, end.winner, end.cause, battle.state.round, figure_results, tuple(fired.items())
    ), activity_counts
