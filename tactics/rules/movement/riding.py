"""Mounting and dismounting."""

from tactics.errors import Refused
from tactics.grid.geometry import Square, edge, label, towards
from tactics.model import events
from tactics.model.board import Terrain
from tactics.model.commands import Dismount, Mount
from tactics.model.figure import Figure
from tactics.model.scenario import Horse
from tactics.model.state import State
from tactics.rules.board.contact import in_contact
from tactics.rules.board.ground import ground_of
from tactics.rules.board.step_cost import body_tolls
from tactics.rules.movement.engagement import come_into_contact
from tactics.rules.movement.equipment import leave_gun, pay_for_handling
from tactics.rules.movement.search import why_not_step
from tactics.rules.transaction import Transaction


def mounting_cost(state: State, start: Square, to: Square) -> int:
    """The price of mounting or dismounting by this step, with the ground's tolls on top."""
    if to not in state.board or not in_contact(state, start, to):
        raise Refused(f"{label(to)} is not in contact with {label(start)}")
    crossed = (state.board.at(edge(start, to)).terrain, state.board.at(to).terrain)
    if Terrain.WINDOW in crossed or Terrain.LOW_WALL in crossed:
        raise Refused("Nobody mounts or dismounts across a window or a low wall")
    way = ground_of(state).exit_to(start, to)
    if way is None or way.doors:
        raise Refused(f"There is no clear step from {label(start)} to {label(to)}")
    body = body_tolls(state).get(to)
    return state.ruleset.numbers.mount + way.extra + (body.squares if body else 0)


def mount(tx: Transaction, figure: Figure, command: Mount) -> None:
    if figure.mounted:
        raise Refused(f"{figure.subject} is already mounted")
    horse = next((horse for horse in tx.state.horses if horse.id == command.horse), None)
    if horse is None:
        raise Refused(f"There is no loose horse called '{command.horse}'")
    cost = mounting_cost(tx.state, figure.square, horse.square)
    tx.refuse_unless_waived(why_not_step(tx.state, figure))
    spent = pay_for_handling(tx, figure, "Mounting", cost)
    leave_gun(tx, figure.id)
    with tx.together():
        tx.emit(events.Mounted(figure.id, horse, figure.square, towards(figure.square, horse.square), cost, spent))
        come_into_contact(tx, figure.id)


def dismount(tx: Transaction, figure: Figure, command: Dismount) -> None:
    if figure.horse is None:
        raise Refused(f"{figure.subject} is not mounted")
    if tx.state.taken(command.square):
        raise Refused(f"{label(command.square)} is not free")
    cost = mounting_cost(tx.state, figure.square, command.square)
    tx.refuse_unless_waived(why_not_step(tx.state, figure))
    spent = pay_for_handling(tx, figure, "Dismounting", cost)
    leave_gun(tx, figure.id)
    horse, facing = Horse(figure.horse, figure.square), towards(figure.square, command.square)
    with tx.together():
        tx.emit(events.Dismounted(figure.id, horse, command.square, facing, cost, spent))
        come_into_contact(tx, figure.id)
