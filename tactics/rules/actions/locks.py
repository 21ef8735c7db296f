"""Picking locks."""

from tactics.errors import Refused
from tactics.grid.geometry import Square
from tactics.model import events
from tactics.model.commands import PickLock
from tactics.model.figure import Figure
from tactics.model.state import Check, State
from tactics.rules.board.door_locks import why_locked
from tactics.rules.board.ground import unlocked_door
from tactics.rules.checks import passes
from tactics.rules.movement.doors import door_named_by, doors_at_hand
from tactics.rules.powers import traits_of
from tactics.rules.transaction import Transaction


def locks_at_hand(state: State, figure: Figure) -> list[Square]:
    board = state.board
    return [near for near, door in doors_at_hand(state, figure) if board.at(door).pickable]


def lock_towards(state: State, figure: Figure, square: Square) -> int:
    """The roll that `pick_lock` would need."""
    return roll_needed(state, figure, state.board.at(door_named_by(state, figure, square, shut=True)).lock)


def roll_needed(state: State, figure: Figure, lock: int) -> int:
    return max(0, lock - sum(trait.locks for trait in traits_of(state, figure)))


def pick_lock(tx: Transaction, figure: Figure, command: PickLock) -> None:
    door = door_named_by(tx.state, figure, command.square, shut=True)
    if not (feature := tx.state.board.at(door)).locked:
        raise Refused("The door is not locked")
    if not feature.pickable:
        raise Refused(f"There is no lock to pick. The door {why_locked(feature, tx.state.ruleset)}")
    tx.emit(events.Acted(figure.id))
    tx.emit(events.LockTried(figure.id, door))


def roll_lock(tx: Transaction, check: Check, face: int) -> None:
    assert check.place
    door = tx.state.board.at(check.place)
    needed = roll_needed(tx.state, tx.state.figures[check.figure], check.needed)
    after = unlocked_door(door, opened=False) if passes(needed, face) else door
    tx.emit(events.LockRolled(check.figure, check.place, face, needed, after))
