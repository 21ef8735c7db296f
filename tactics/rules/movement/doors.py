"""Opening and closing doors."""

from tactics.errors import Refused
from tactics.grid.geometry import Place, Square, edge, is_edge, label, squares_of
from tactics.model import events
from tactics.model.board import Terrain
from tactics.model.commands import Close, Open
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import PausedMove, State
from tactics.rules.board.contact import in_contact
from tactics.rules.board.door_locks import can_open, why_locked
from tactics.rules.board.ground import ground_of, unlocked_door
from tactics.rules.conditions import lose_aim
from tactics.rules.movement.allowance import squares_left, why_too_costly
from tactics.rules.movement.engagement import come_into_contact, parting_strikers
from tactics.rules.movement.search import why_not_step
from tactics.rules.transaction import Transaction


def doors_at_hand(state: State, figure: Figure) -> list[tuple[Square, Place]]:
    """Each door that a figure can work, with the square that a command names it by."""
    ground, here = ground_of(state), figure.square
    found: list[tuple[Square, Place]] = []
    for near in ground.neighbours(here):
        if state.board.marks[here[1]][here[0]]:
            found.append((near, edge(here, near)))
        if near in ground.contacts(here):
            found.append((near, near))
    return [(near, place) for near, place in found if state.board.at(place).terrain is Terrain.DOOR]


def door_named_by(state: State, figure: Figure, square: Square, shut: bool) -> Place:
    """The door that a command names by a square. Raises Refused if there is none that is shut, or open, as asked."""
    doors = [place for near, place in doors_at_hand(state, figure) if near == square]
    if square == figure.square and state.board.at(square).terrain is Terrain.DOOR and not shut:
        raise Refused(f"{figure.subject} is standing in the doorway")
    if not doors:
        raise Refused(f"There is no door within {figure.called}'s reach at {label(square)}")
    wanted = [door for door in doors if state.board.at(door).shut == shut]
    if not wanted:
        raise Refused(f"The door is already {'open' if shut else 'closed'}")
    return wanted[0]


def move_door(tx: Transaction, figure_id: str, door: Place, opened: bool, cost: int) -> None:
    spent = tx.state.figures[figure_id].effort.spent + cost
    tx.emit(events.DoorMoved(figure_id, door, unlocked_door(tx.state.board.at(door), opened), cost, spent))


def work_door(tx: Transaction, figure: Figure, door: Place, opening: bool) -> None:
    """Open or close a door without stepping through it."""
    lose_aim(tx, figure)
    with tx.together():
        move_door(tx, figure.id, door, opening, tx.state.ruleset.terrain.door)
        come_into_contact(tx, figure.id)


def doorway_occupied(state: State, door: Place) -> bool:
    return not is_edge(door) and state.taken(squares_of(door)[0])


def open_or_close(tx: Transaction, figure: Figure, command: Open | Close) -> None:
    state, opening = tx.state, isinstance(command, Open)
    door = door_named_by(state, figure, command.square, shut=opening)
    if not opening and doorway_occupied(state, door):
        raise Refused("The door cannot close while the doorway is occupied")
    if (feature := state.board.at(door)).sealed or not can_open(figure, feature):
        tx.refuse_unless_waived(f"The door {why_locked(feature, state.ruleset)}")
    tx.refuse_unless_waived(why_not_step(state, figure))
    tx.refuse_unless_waived("A rider must dismount to work a door" if figure.mounted else None)
    cost = state.ruleset.terrain.door
    tx.refuse_unless_waived(
        why_too_costly(f"{'Opening' if opening else 'Closing'} the door", cost, squares_left(state, figure))
    )
    strikers = parting_strikers(state, figure) if figure.effort.evading and not (opening or tx.waiving) else ()
    if strikers and _shuts_out(state, figure, door, strikers):
        tx.emit(events.Paused(PausedMove(figure.id, Route(then_closes=door)), strikers))
    else:
        work_door(tx, figure, door, opening)


def _shuts_out(state: State, figure: Figure, door: Place, enemies: tuple[str, ...]) -> bool:
    """Whether closing the door would break the figure's contact with any of these."""
    closed = replace(state, board=state.board.with_features({door: unlocked_door(state.board.at(door), False)}))
    return not all(in_contact(closed, figure.square, state.figures[enemy].square) for enemy in enemies)
