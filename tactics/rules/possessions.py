"""What a figure has, and the items that it is given, loses or leaves behind."""

from dataclasses import replace

from tactics.model import events
from tactics.model.figure import ArmourPiece, Figure
from tactics.model.ruleset import SHIELD
from tactics.model.scenario import Item
from tactics.model.state import State
from tactics.rules.transaction import Transaction


def has_item(figure: Figure, item: str) -> bool:
    worn = any(piece.id == item for piece in figure.armour) or (item == SHIELD and figure.shield)
    return worn or item == figure.holding or item in figure.carries


def less_one(carries: tuple[str, ...], item: str) -> tuple[str, ...]:
    index = carries.index(item)
    return carries[:index] + carries[index + 1 :]


def put_on(tx: Transaction, figure_id: str, item: str) -> None:
    """A new piece of armour, in place of any of its kind; or a shield."""
    row = tx.state.ruleset.armour.get(item)
    tx.emit(events.Equipped(figure_id, ArmourPiece(row.id, row.rating) if row else None))


def give_item(tx: Transaction, figure: Figure, item: str) -> None:
    """Armour and shields are put on, and the rest goes in the pack."""
    worn = tx.state.ruleset.is_worn(item)
    tx.emit(events.ItemGiven(figure.id, item, figure.carries if worn else (*figure.carries, item)))
    if worn:
        put_on(tx, figure.id, item)


def without_item(figure: Figure, item: str) -> Figure:
    """Less one of them, from the pack before the hand."""
    carried = item in figure.carries
    holding = None if figure.holding == item and not carried else figure.holding
    carries = less_one(figure.carries, item) if carried else figure.carries
    armour = tuple(piece for piece in figure.armour if piece.id != item)
    return replace(figure, holding=holding, carries=carries, armour=armour, shield=figure.shield and item != SHIELD)


def take_item(tx: Transaction, figure: Figure, item: str) -> None:
    if has_item(figure, item):
        after = without_item(figure, item)
        tx.emit(events.ItemTaken(figure.id, item, after.holding, after.carries, after.armour, after.shield))


def is_key_or_objective(state: State, item: str) -> bool:
    opens = any(feature.key == item for feature in state.board.features)
    return opens or any(objective.kind == "take" and objective.name == item for objective in state.objectives)


def is_needed(state: State, item: str) -> bool:
    """Whether the battle may hang on it: it is a key, an objective, asked for by a trigger, or the author's own."""
    row = state.ruleset.pack_items.get(item)
    return (
        bool(row and not row.usable)
        or is_key_or_objective(state, item)
        or any(test.kind == "has" and test.name == item for each in state.story.triggers for test in each.tests)
    )


def leave_behind(tx: Transaction, figure_id: str) -> None:
    """A figure that falls or leaves drops whatever in its pack the battle may hang on."""
    for item in tx.state.figures[figure_id].carries:
        if is_needed(tx.state, item):
            figure = tx.state.figures[figure_id]
            tx.emit(events.LeftBehind(figure_id, Item(item, figure.square), less_one(figure.carries, item)))
