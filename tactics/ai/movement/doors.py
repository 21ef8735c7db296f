"""When a figure opens the door in its way, and when it shuts one against the enemy."""

from dataclasses import replace

from tactics.ai.decision import Decision
from tactics.ai.movement.destination import Destination
from tactics.ai.position.bitboard import WINDOW_MARGIN, Bits, bitboard_around, flood_fill
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.shooters import can_answer, shooters_at
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square
from tactics.model.commands import Close, Open
from tactics.rules.board.ground import Ground, ground_for, unlocked_door
from tactics.rules.engine import refusal
from tactics.rules.movement.doors import doors_at_hand


def door_ahead(situation: Situation, destination: Destination, locked: bool) -> Square | None:
    """A shut door at hand that its way leads through."""
    state = situation.snapshot.state
    for square, door in doors_at_hand(state, situation.me.figure):
        feature = state.board.at(door)
        if feature.shut and bool(feature.lock) == locked and destination.gain(situation.bitboard.bit(square)):
            return square
    return None


def open_a_door(situation: Situation, destination: Destination) -> Decision | None:
    door = door_ahead(situation, destination, locked=False)
    if door and refusal(situation.snapshot.state, command := Open(situation.me.figure.id, door)) is None:
        return Decision((command,), f"opens the door on the way to {destination.towards}")
    return None


def may_shut_a_door(situation: Situation, destination: Destination, square: Square) -> bool:
    """Whether it wants the enemy kept off, and would have an open door at hand on this square."""
    state = situation.snapshot.state
    cut_off = destination.standoff or destination.length is None
    if situation.task.kind == "post" or not (
        situation.foes and (cut_off or situation.task.kind in ("shelter", "survive", "guard"))
    ):
        return False
    there = replace(situation.me.figure, square=square)
    return any(not state.board.at(door).shut for _, door in doors_at_hand(state, there))


def shut_a_door(situation: Situation, destination: Destination) -> Decision | None:
    """If that spoils an archer's shot, or lengthens the enemy's way to the figure or to what it guards."""
    snapshot, me, task, ground = situation.snapshot, situation.me, situation.task, situation.bitboard.ground
    if not may_shut_a_door(situation, destination, me.square):
        return None
    guards = task.kind == "guard" and not destination.standoff
    if not guards and can_answer(snapshot, me):
        return None
    for square, door in doors_at_hand(snapshot.state, me.figure):
        command = Close(me.figure.id, square)
        in_its_way = (guards or destination.standoff) and destination.gain(situation.bitboard.bit(square))
        if in_its_way or ground.board.at(door).shut or refusal(snapshot.state, command):
            continue
        board = ground.board.with_feature(door, unlocked_door(ground.board.at(door), False))
        shut = ground_for(board, ground.diagonals, ground.rules)
        for foe, _ in shooters_at(snapshot, me):
            if not guards and ground.sees(foe.square, me.square) and not shut.sees(foe.square, me.square):
                return Decision((command,), f"shuts the door, so that {foe.figure.called} has no shot")
        goal = situation.bitboard.bits(task.zone.squares) if guards and task.zone else me.bit
        for foe in (foe for foe in situation.foes[:3] if foe.alert and foe.bit):
            if _way(shut, me.square, foe, goal) > _way(ground, me.square, foe, goal):
                return Decision((command,), f"shuts the door, to hold up {foe.figure.called}")
    return None


def _way(ground: Ground, centre: Square, foe: Combatant, goal: Bits) -> int:
    """The squares that a foe needs to get there; more than any route, if it has none nearby."""
    steps, most = bitboard_around(ground, centre).step_sets(foe.figure.mounted, False), 2 * WINDOW_MARGIN
    layers = flood_fill(steps, foe.bit, most, until=goal)
    return len(layers) - 1 if layers[-1] & goal else most + 1
