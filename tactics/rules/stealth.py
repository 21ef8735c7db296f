"""The option `stealth`: shouting the alarm, and waking an ally. The penalty to defence is in `combat/modifiers`."""

from collections.abc import Iterator

from tactics.errors import Refused
from tactics.model import events
from tactics.model.commands import Wake
from tactics.model.condition import SHOUTING, Condition
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import feet_between, figures_in_contact
from tactics.rules.sides import are_allies
from tactics.rules.transaction import Transaction
from tactics.rules.visibility.awareness import unaware_figures


def prepare_to_shout(tx: Transaction, alerted: list[events.Alerted]) -> None:
    if tx.state.options.stealth:
        for event in alerted:
            tx.emit(events.ConditionGained(event.figure, Condition(SHOUTING, "About to shout")))


def shout(tx: Transaction, figure: Figure) -> None:
    """At the start of its Movement turn. Walls do not stop a shout."""
    state = tx.state
    with tx.together():
        tx.emit(events.Shouted(figure.id))
        for other in unaware_figures(state) if state.options.stealth else ():
            near = feet_between(state, figure.square, other.square) <= state.ruleset.numbers.shout_feet
            if near and are_allies(state.options, figure.side, other.side):
                tx.emit(events.Alerted(other.id, "heard_shout"))


def sleepers_at_hand(state: State, figure: Figure) -> Iterator[Figure]:
    """The allies that it could wake."""
    for other in figures_in_contact(state, figure.square):
        if not other.alert and are_allies(state.options, figure.side, other.side):
            yield other


def wake(tx: Transaction, figure: Figure, command: Wake) -> None:
    state, target = tx.state, tx.fighter(command.target)
    if target.alert:
        raise Refused(f"{target.subject} is already alert")
    if not state.options.stealth:
        tx.refuse_unless_waived("Waking an ally needs the option stealth")
    if target not in sleepers_at_hand(state, figure):
        tx.refuse_unless_waived(f"{figure.subject} can wake only an ally in contact")
    tx.emit(events.Acted(figure.id))
    tx.emit(events.Alerted(target.id, "woken"))
