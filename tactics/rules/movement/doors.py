"""Opening, closing and picking doors."""

from tactics.errors import Refused
from tactics.grid.geometry import Place, Square, edge, is_edge, label
from tactics.model import events
from tactics.model.board import Terrain
from tactics.model.commands import Close, Open, PickLock
from tactics.model.figure import Figure
from tactics.model.state import LockUnderWay, State
from tactics.rules.board.ground import ground_of, unlocked_door
from tactics.rules.movement.allowance import squares_left, why_too_costly
from tactics.rules.movement.engagement import come_into_contact, lose_aim, settle
from tactics.rules.movement.search import why_not_step
from tactics.rules.transaction import Transaction


def doors_at_hand(state: State, figure: Figure) -> list[tuple[Square, Place]]:
    """Each door that a figure can work, with the square that a command names it by."""
    ground, here = ground_of(state), figure.square
    found: list[tuple[Square, Place]] = []
    for near in ground.neighbours(here):
        if edge(here, near) in state.board.edges:
            found.append((near, edge(here, near)))
        if near in ground.contacts(here):
            found.append((near, near))
    return [(near, place) for near, place in found if state.board.at(place).terrain is Terrain.DOOR]


def _door(state: State, figure: Figure, square: Square, shut: bool) -> Place:
    doors = [place for near, place in doors_at_hand(state, figure) if near == square]
    if square == figure.square and state.board.at(square).terrain is Terrain.DOOR and not shut:
        raise Refused(f"{figure.subject} is standing in the doorway")
    if not doors:
        raise Refused(f"There is no door within {figure.called}'s reach at {label(square)}")
    wanted = [door for door in doors if state.board.at(door).shut == shut]
    if not wanted:
        raise Refused(f"The door is already {'open' if shut else 'closed'}")
    return wanted[0]


def move_door(play: Transaction, figure_id: str, door: Place, wide: bool, cost: int) -> None:
    spent = play.state.figures[figure_id].effort.spent + cost
    play.emit(events.DoorMoved(figure_id, door, unlocked_door(play.state.board.at(door), wide), cost, spent))


def open_or_close(play: Transaction, figure: Figure, command: Open | Close) -> None:
    state, opening = play.state, isinstance(command, Open)
    door = _door(state, figure, command.square, shut=opening)
    if not opening and not is_edge(door) and state.taken(command.square):
        raise Refused("The door cannot close while the doorway is occupied")
    if opening and state.board.at(door).lock:
        play.object("The door is locked; pick the lock in the Action Quarter")
    play.object(why_not_step(state, figure))
    play.object("A rider must dismount to work a door" if figure.mounted else None)
    cost = state.ruleset.terrain.door
    play.object(why_too_costly(f"{'Opening' if opening else 'Closing'} the door", cost, squares_left(state, figure)))
    lose_aim(play, figure)
    move_door(play, figure.id, door, opening, cost)
    come_into_contact(play, figure.id)
    settle(play)


def locks_at_hand(state: State, figure: Figure) -> list[Square]:
    board = state.board
    return [near for near, door in doors_at_hand(state, figure) if board.at(door).shut and board.at(door).lock]


def lock_towards(state: State, figure: Figure, square: Square) -> int:
    """The lock that `pick_lock` would try."""
    return state.board.at(_door(state, figure, square, shut=True)).lock


def _opens(lock: int, face: int) -> bool:
    return face >= lock


def chance_to_pick(lock: int) -> float:
    return sum(_opens(lock, face) for face in range(10)) / 10


def pick_lock(play: Transaction, figure: Figure, command: PickLock) -> None:
    door = _door(play.state, figure, command.square, shut=True)
    if not play.state.board.at(door).lock:
        raise Refused("The door is not locked")
    play.emit(events.Acted(figure.id))
    play.emit(events.LockTried(figure.id, door))


def roll_lock(play: Transaction, lock: LockUnderWay, face: int) -> None:
    door = play.state.board.at(lock.door)
    after = unlocked_door(door, wide=False) if _opens(door.lock, face) else door
    play.emit(events.LockRolled(lock.figure, lock.door, face, door.lock, after))
