"""What is kept of one simulated battle."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tactics.analysis.simulation.playout import battle_seed, play_out
from tactics.battle import Battle
from tactics.grid.geometry import Square
from tactics.model import events as e
from tactics.model.scenario import Scenario

Activity = Literal["walk", "shoot", "fall"]
# How often a side did each thing on each square.
ActivityCounts = Counter[tuple[Activity, str, Square]]


class FigureResult(NamedTuple):
    ep: int  # left at the end
    dealt: int  # EP taken from others, so that a blow counts for no more than its target had
    taken: int
    felled: int


@dataclass(frozen=True, slots=True)
class BattleRecord:
    number: int  # from 1
    seed: int
    winner: str
    cause: str
    rounds: int
    fates: tuple[FigureResult, ...]  # in the order of the scenario's figures


def play_and_record(
    scenario: Scenario, players: Mapping[str, str], run_seed: int, number: int
) -> tuple[BattleRecord, ActivityCounts]:
    try:
        return record_of(play_out(scenario, battle_seed(run_seed, number), players), number)
    except Exception as fault:
        fault.add_note(f"In battle {number} of the run with seed {run_seed}.")
        raise


def record_of(battle: Battle, number: int) -> tuple[BattleRecord, ActivityCounts]:
    """The battle must be over."""
    dealt, taken, felled = Counter[str](), Counter[str](), Counter[str]()
    tracks = ActivityCounts()
    for entry in battle.journal:
        figures = entry.state.figures
        for event in entry.events:
            if isinstance(event, e.Stepped):
                tracks["walk", figures[event.figure].side, event.step.to] += 1
            elif isinstance(event, e.Attacked | e.FellShort) and event.strike.use != "melee":
                shooter = figures[event.strike.attacker]
                tracks["shoot", shooter.side, shooter.square] += 1
            elif isinstance(event, e.Struck):
                strike = event.strike
                dealt[strike.attacker] += strike.target_ep - event.ep
                taken[strike.target] += strike.target_ep - event.ep
                felled[strike.attacker] += event.ep == 0
            elif isinstance(event, e.Fell):
                tracks["fall", figures[event.figure].side, figures[event.figure].square] += 1
            elif isinstance(event, e.Ended):
                end = event
    fates = tuple(FigureResult(f.ep, dealt[f.id], taken[f.id], felled[f.id]) for f in battle.state.figures.values())
    return BattleRecord(number, battle.seed or 0, end.winner, end.cause, battle.state.round, fates), tracks
