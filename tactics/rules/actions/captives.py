"""Freeing captives."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.commands import Free
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import figures_in_contact, in_contact
from tactics.rules.sides import are_friends
from tactics.rules.transaction import Transaction


def captives_at_hand(state: State, figure: Figure) -> list[Figure]:
    near = figures_in_contact(state, figure.square)
    return [other for other in near if other.captive and are_friends(state.options, other, figure)]


def release(tx: Transaction, captive: Figure, by: str | None = None) -> None:
    with tx.together():
        tx.emit(events.Freed(captive.id, by))
        if not captive.alert:
            tx.emit(events.Alerted(captive.id, "woken"))


def free(tx: Transaction, figure: Figure, command: Free) -> None:
    state, target = tx.state, tx.fighter(command.target)
    if not target.captive:
        raise Refused(f"{target.subject} is not a captive")
    if not are_friends(state.options, figure, target):
        tx.refuse_unless_waived(f"{figure.subject} can free only a captive of the same side, or an allied one")
    if not in_contact(state, figure.square, target.square):
        tx.refuse_unless_waived(f"{figure.subject} is not in contact with {target.called}")
    tx.emit(events.Acted(figure.id))
    release(tx, target, figure.id)
