"""Spending an act on a trigger: a lever, a chest and the like."""

from tactics import ids
from tactics.errors import Refused
from tactics.grid.geometry import edge
from tactics.model import events
from tactics.model.commands import UseTrigger
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.triggers import Trigger
from tactics.rules.board.ground import ground_of
from tactics.rules.transaction import Transaction
from tactics.rules.triggers.detection import set_off
from tactics.rules.triggers.requirements import can_fire, is_spent, may_set_off


def _within_reach(state: State, figure: Figure, trigger: Trigger) -> bool:
    if figure.square in trigger.squares:
        return True
    ground = ground_of(state)
    if not trigger.squares.isdisjoint(ground.contacts(figure.square)):
        return True
    # A lever may be set in a wall, where nobody could stand to be in contact.
    x, y = figure.square
    beside = trigger.squares.intersection(((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
    return any(
        not ground.standable(square) and not state.board.at(edge(figure.square, square)).opaque for square in beside
    )


def triggers_at_hand(state: State, figure: Figure) -> list[Trigger]:
    """Those that it could try, whether or not their tests would hold."""
    return [
        trigger
        for trigger in state.story.triggers
        if trigger.when.kind == "use"
        and not is_spent(state, trigger)
        and may_set_off(trigger, figure)
        and _within_reach(state, figure, trigger)
    ]


def use_trigger(tx: Transaction, figure: Figure, command: UseTrigger) -> None:
    state = tx.state
    named = [each for each in state.story.triggers if each.id == command.trigger and each.when.kind == "use"]
    near = [trigger for trigger in named if _within_reach(state, figure, trigger)]
    if not near:
        reason = f"There is no {ids.words(command.trigger)} within {figure.called}'s reach"
        if not named:
            raise Refused(reason)
        tx.refuse_unless_waived(reason)
    unspent = [trigger for trigger in near or named if not is_spent(state, trigger)]
    if not unspent:
        raise Refused(f"The {named[0].name} has been used already")
    if not any(may_set_off(trigger, figure) for trigger in unspent):
        raise Refused(f"{figure.subject} cannot use the {named[0].name}")
    # Tests are made before any of them fires, so that two triggers can make a lever that goes both ways.
    ready = [trigger for trigger in unspent if can_fire(state, trigger, figure)]
    tx.emit(events.Acted(figure.id))
    tx.emit(events.TriggerUsed(figure.id, unspent[0].name, worked=bool(ready)))
    for trigger in ready:
        set_off(tx, trigger, figure)
