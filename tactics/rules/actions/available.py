"""Which acts a figure has for the Action Quarter."""

from collections.abc import Iterator

from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.actions.captives import captives_at_hand
from tactics.rules.actions.gear import has_tools, potion
from tactics.rules.actions.levers import triggers_at_hand
from tactics.rules.actions.locks import locks_at_hand
from tactics.rules.actions.spells import castable
from tactics.rules.board.contact import figures_in_contact
from tactics.rules.sides import are_friends
from tactics.rules.stealth import sleepers_at_hand


def action_commands(state: State, figure: Figure) -> Iterator[c.FigureCommand]:
    """Each is legal for a figure that is free to act, but for repairs, which are listed even with no tools."""
    yield from (c.PickLock(figure.id, square) for square in locks_at_hand(state, figure))
    for item in dict.fromkeys(figure.carries):
        if potion(state.ruleset, item):
            yield c.Use(figure.id, item)
    for spell in castable(state, figure, "quicken", "heal"):
        yield c.Cast(figure.id, spell.id)
        if spell.effect == "heal":
            allies = (
                other for other in figures_in_contact(state, figure.square) if are_friends(state.options, other, figure)
            )
            yield from (c.Cast(figure.id, spell.id, ally.id) for ally in allies)
    if state.story.triggers:
        usable = dict.fromkeys(trigger.id for trigger in triggers_at_hand(state, figure))
        yield from (c.UseTrigger(figure.id, trigger) for trigger in usable)
    for captive in captives_at_hand(state, figure):
        yield c.Free(figure.id, captive.id)
    if state.options.stealth:
        yield from (c.Wake(figure.id, ally.id) for ally in sleepers_at_hand(state, figure))
    yield from (c.Repair(figure.id, piece.id) for piece in figure.armour)


def has_action(state: State, figure: Figure) -> bool:
    """Whether a figure that is free to act could carry out any of them."""
    commands = action_commands(state, figure)
    return any(not isinstance(command, c.Repair) or has_tools(state, figure) for command in commands)
