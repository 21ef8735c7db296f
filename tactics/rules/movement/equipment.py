"""Drawing, picking up, mounting and dismounting: what a runner has no hands for."""

from tactics.errors import Refused
from tactics.grid.geometry import Square, edge, label, towards
from tactics.model import events
from tactics.model.board import Terrain
from tactics.model.commands import Dismount, Draw, Mount, PickUp
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED
from tactics.model.scenario import Horse, Item
from tactics.model.state import State
from tactics.rules.board.contact import in_contact
from tactics.rules.board.ground import ground_of
from tactics.rules.movement.allowance import squares_left, why_too_costly
from tactics.rules.movement.engagement import come_into_contact, leave_gun, lose_aim, settle
from tactics.rules.movement.search import why_not_step
from tactics.rules.transaction import Transaction


def _pay(play: Transaction, figure: Figure, doing: str, cost: int) -> int:
    """The squares spent in all once this is paid for."""
    if figure.effort.ran:
        play.object(f"{figure.subject} is running, and cannot draw, pick up, mount or dismount this round")
    play.object(why_too_costly(doing, cost, squares_left(play.state, figure)))
    lose_aim(play, figure)
    return figure.effort.spent + cost


def _stowing(play: Transaction, figure_id: str) -> tuple[str, ...]:
    """What the figure carries once its hand is emptied."""
    leave_gun(play, figure_id)
    figure = play.state.figures[figure_id]
    return (*figure.carries, figure.holding) if figure.holding else figure.carries


def less_one(carries: tuple[str, ...], item: str) -> tuple[str, ...]:
    index = carries.index(item)
    return carries[:index] + carries[index + 1 :]


def draw_cost(state: State, weapon: str) -> int:
    return state.ruleset.numbers.draw[("small", "medium", "large").index(state.ruleset.weapons[weapon].size)]


def draw(play: Transaction, figure: Figure, command: Draw) -> None:
    name = play.state.ruleset.name_of(command.weapon)
    if command.weapon == UNARMED:
        raise Refused("A weapon is put away only by drawing or picking up another")
    if command.weapon not in figure.carries:
        held = command.weapon == figure.holding
        raise Refused(f"{figure.subject} {'already holds the' if held else 'carries no'} {name}")
    if command.weapon not in play.state.ruleset.weapons:
        raise Refused(f"Only a weapon can be drawn, not {name}")
    cost = draw_cost(play.state, command.weapon)
    spent = _pay(play, figure, f"Drawing the {name}", cost)
    carries = less_one(_stowing(play, figure.id), command.weapon)
    play.emit(events.Drew(figure.id, command.weapon, carries, cost, spent))


def items_at_hand(state: State, figure: Figure) -> list[Item]:
    """Those on its own square first."""
    near = (figure.square, *ground_of(state).contacts(figure.square))
    return sorted((item for item in state.items if item.square in near), key=lambda i: near.index(i.square))


def pick_up(play: Transaction, figure: Figure, command: PickUp) -> None:
    ruleset = play.state.ruleset
    name, weapon = ruleset.name_of(command.item), ruleset.weapons.get(command.item)
    near = [item for item in items_at_hand(play.state, figure) if item.id == command.item]
    item = next((item for item in near if command.square in (None, item.square)), None)
    if item is None:
        raise Refused(f"There is no {name} within {figure.called}'s reach")
    if weapon and weapon.size == "fixed" and item.square != figure.square:
        raise Refused(f"The {name} cannot be carried; stand on its square to man it")
    cost = ruleset.numbers.pick_up
    spent = _pay(play, figure, f"Picking up the {name}", cost)
    if weapon:
        play.emit(events.PickedUp(figure.id, item, item.id, _stowing(play, figure.id), cost, spent))
    else:
        play.emit(events.PickedUp(figure.id, item, figure.holding, (*figure.carries, item.id), cost, spent))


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
    numbers = state.ruleset.numbers
    return numbers.mount + way.extra + numbers.body * any(body.square == to for body in state.bodies)


def mount(play: Transaction, figure: Figure, command: Mount) -> None:
    if figure.mounted:
        raise Refused(f"{figure.subject} is already mounted")
    horse = next((horse for horse in play.state.horses if horse.id == command.horse), None)
    if horse is None:
        raise Refused(f"There is no loose horse called '{command.horse}'")
    cost = mounting_cost(play.state, figure.square, horse.square)
    play.object(why_not_step(play.state, figure))
    spent = _pay(play, figure, "Mounting", cost)
    leave_gun(play, figure.id)
    play.emit(events.Mounted(figure.id, horse, figure.square, towards(figure.square, horse.square), cost, spent))
    come_into_contact(play, figure.id)
    settle(play, figure.id)


def dismount(play: Transaction, figure: Figure, command: Dismount) -> None:
    if figure.horse is None:
        raise Refused(f"{figure.subject} is not mounted")
    if play.state.taken(command.square):
        raise Refused(f"{label(command.square)} is not free")
    cost = mounting_cost(play.state, figure.square, command.square)
    play.object(why_not_step(play.state, figure))
    spent = _pay(play, figure, "Dismounting", cost)
    leave_gun(play, figure.id)
    horse, facing = Horse(figure.horse, figure.square), towards(figure.square, command.square)
    play.emit(events.Dismounted(figure.id, horse, command.square, facing, cost, spent))
    come_into_contact(play, figure.id)
    settle(play, figure.id)
