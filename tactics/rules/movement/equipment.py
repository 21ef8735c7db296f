"""Drawing weapons and picking things up."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.commands import Draw, PickUp
from tactics.model.figure import ArmourPiece, Figure
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.scenario import Item
from tactics.model.state import State
from tactics.rules.board.ground import ground_of
from tactics.rules.conditions import lose_aim
from tactics.rules.movement.allowance import squares_left, why_too_costly
from tactics.rules.possessions import less_one, put_on
from tactics.rules.transaction import Transaction


def pay_for_handling(tx: Transaction, figure: Figure, doing: str, cost: int) -> int:
    """Check the cost of something that a runner may not do. Returns the turn's total of squares spent after it."""
    if figure.effort.ran:
        tx.refuse_unless_waived(f"{figure.subject} is running, and cannot draw, pick up, mount or dismount this round")
    tx.refuse_unless_waived(why_too_costly(doing, cost, squares_left(tx.state, figure)))
    lose_aim(tx, figure)
    return figure.effort.spent + cost


def leave_gun(tx: Transaction, figure_id: str) -> None:
    """A fixed gun stays on its square when its gunner turns to anything else."""
    figure = tx.state.figures[figure_id]
    if figure.holding and tx.state.ruleset.weapons[figure.holding].is_fixed:
        tx.emit(events.Dropped(figure.id, Item(figure.holding, figure.square), "left"))


def _carried_after_stowing(tx: Transaction, figure_id: str) -> tuple[str, ...]:
    """What the figure carries once its hand is emptied."""
    leave_gun(tx, figure_id)
    figure = tx.state.figures[figure_id]
    return (*figure.carries, figure.holding) if figure.holding else figure.carries


def draw_cost(state: State, weapon: str) -> int:
    return state.ruleset.numbers.draw[("small", "medium", "large").index(state.ruleset.weapons[weapon].size)]


def draw(tx: Transaction, figure: Figure, command: Draw) -> None:
    name = tx.state.ruleset.name_of(command.weapon)
    if command.weapon == UNARMED:
        raise Refused("A weapon is put away only by drawing or picking up another")
    if command.weapon not in figure.carries:
        held = command.weapon == figure.holding
        raise Refused(f"{figure.subject} {'already holds the' if held else 'carries no'} {name}")
    if command.weapon not in tx.state.ruleset.weapons:
        raise Refused(f"Only a weapon can be drawn, not {name}")
    cost = draw_cost(tx.state, command.weapon)
    spent = pay_for_handling(tx, figure, f"Drawing the {name}", cost)
    carries = less_one(_carried_after_stowing(tx, figure.id), command.weapon)
    tx.emit(events.Drew(figure.id, command.weapon, carries, cost, spent))


def items_at_hand(state: State, figure: Figure) -> list[Item]:
    """Those on its own square first."""
    near = (figure.square, *ground_of(state).contacts(figure.square))
    return sorted((item for item in state.items if item.square in near), key=lambda i: near.index(i.square))


def _already_wears(ruleset: Ruleset, figure: Figure, item: str) -> bool:
    """A worn piece of armour can be changed for a new one."""
    if item not in ruleset.armour:
        return figure.shield
    return ArmourPiece(item, ruleset.armour[item].rating) in figure.armour


def pick_up(tx: Transaction, figure: Figure, command: PickUp) -> None:
    ruleset = tx.state.ruleset
    name, weapon = ruleset.name_of(command.item), ruleset.weapons.get(command.item)
    near = [item for item in items_at_hand(tx.state, figure) if item.id == command.item]
    item = next((item for item in near if command.square in (None, item.square)), None)
    if item is None:
        raise Refused(f"There is no {name} within {figure.called}'s reach")
    if weapon and weapon.is_fixed and item.square != figure.square:
        raise Refused(f"The {name} cannot be carried; stand on its square to man it")
    if ruleset.is_worn(item.id) and _already_wears(ruleset, figure, item.id):
        raise Refused(f"{figure.subject}'s own {name} is as good")
    cost = ruleset.numbers.pick_up
    spent = pay_for_handling(tx, figure, f"Picking up the {name}", cost)
    if weapon:
        tx.emit(events.PickedUp(figure.id, item, item.id, _carried_after_stowing(tx, figure.id), cost, spent))
    elif ruleset.is_worn(item.id):
        with tx.together():
            tx.emit(events.PickedUp(figure.id, item, figure.holding, figure.carries, cost, spent))
            put_on(tx, figure.id, item.id)
    else:
        tx.emit(events.PickedUp(figure.id, item, figure.holding, (*figure.carries, item.id), cost, spent))
