"""Repairs and potions, in the Action Quarter."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.board import Terrain
from tactics.model.commands import Repair, Use
from tactics.model.figure import ArmourPiece, Figure
from tactics.model.ruleset import LAUMSPUR, REPAIR_KIT, PackItem, Ruleset
from tactics.model.state import State
from tactics.rules.actions.spells import heal, healing_by
from tactics.rules.board.ground import ground_of
from tactics.rules.conditions import inflict
from tactics.rules.possessions import less_one
from tactics.rules.transaction import Transaction


def has_tools(state: State, figure: Figure) -> bool:
    near = (figure.square, *ground_of(state).contacts(figure.square))
    return REPAIR_KIT in figure.carries or any(state.board.at(each).terrain is Terrain.ANVIL for each in near)


def repair(tx: Transaction, figure: Figure, command: Repair) -> None:
    ruleset = tx.state.ruleset
    piece = next((piece for piece in figure.armour if piece.id == command.armour), None)
    if piece is None:
        raise Refused(f"{figure.subject} wears no {ruleset.name_of(command.armour)}")
    tx.refuse_unless_waived(None if has_tools(tx.state, figure) else "Repairs need a repair kit, or an anvil alongside")
    gained = max(0, min(ruleset.numbers.repair, ruleset.armour[piece.id].rating - piece.rating))
    tx.emit(events.Acted(figure.id))
    tx.emit(events.Repaired(figure.id, ArmourPiece(piece.id, piece.rating + gained), gained))


def potion(ruleset: Ruleset, item: str) -> PackItem | None:
    """What using the item up does, if it can be used."""
    if item == LAUMSPUR:
        return PackItem(LAUMSPUR, ruleset.name_of(LAUMSPUR), heals=ruleset.numbers.laumspur)
    row = ruleset.pack_items.get(item)
    return row if row and row.usable else None


def use(tx: Transaction, figure: Figure, command: Use) -> None:
    name = tx.state.ruleset.name_of(command.item)
    if command.item not in figure.carries:
        raise Refused(f"{figure.subject} carries no {name}")
    row = potion(tx.state.ruleset, command.item)
    if row is None:
        hint = "; name the armour to repair instead" if command.item == REPAIR_KIT else ""
        raise Refused(f"The {name} cannot be used as an act{hint}")
    tx.emit(events.Acted(figure.id))
    tx.emit(events.Used(figure.id, row.id, less_one(figure.carries, row.id)))
    if row.gives:
        inflict(tx, figure.id, row.gives)
    if row.heals or not row.gives:
        heal(tx, figure, row.id, healing_by(tx.state, figure, row.heals))
