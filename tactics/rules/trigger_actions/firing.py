"""Firing the triggers that are due, in the map's order."""

from dataclasses import replace

from tactics.model import events as e
from tactics.model.triggers import Firing
from tactics.rules.reordering import reorder
from tactics.rules.transaction import LONGEST_CHAIN, Transaction
from tactics.rules.trigger_actions.actions import carry_out, one_for_each_target
from tactics.rules.triggers.requirements import can_fire

_MOST_NAMED = 20


def fire_next(tx: Transaction) -> None:
    """Go on with the trigger that is firing, or else begin the next that is due."""
    state, story = tx.state, tx.state.story
    if story.firing:
        _go_on(tx, story.firing)
        return
    due = min(story.due, key=lambda each: each.trigger)
    if not can_fire(state, story.trigger(due.trigger), state.figures.get(due.setter or "")):
        tx.emit(e.TriggerSkipped(due))
    elif due.chained and len(story.chain) >= LONGEST_CHAIN:
        latest = list(dict.fromkeys(reversed((*story.chain, due.trigger))))[:_MOST_NAMED]
        tx.emit(e.ChainStopped(tuple(story.trigger(number).id for number in sorted(latest))))
    else:
        tx.emit(e.TriggerFired(due))


def _go_on(tx: Transaction, firing: Firing) -> None:
    before, left = tx.state, list(reversed(firing.actions))
    while left and not tx.state.rolling:
        action = left.pop()
        if action.verb == "strike" and action.who not in tx.state.figures:
            left += reversed(one_for_each_target(tx.state, action, firing.setter))
        else:
            carry_out(tx, action, firing.setter)
    if tx.state.figures is not before.figures:
        reorder(tx, before)
    tx.emit(e.ActionsLeft(replace(firing, actions=tuple(reversed(left))) if tx.state.rolling else None))
