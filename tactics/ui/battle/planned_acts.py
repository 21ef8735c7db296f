"""A click on a lever, a chest or a captive: the figure goes there, and does it when the Action Quarter comes."""

from dataclasses import dataclass

from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.state import Quarter, State
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.actions.levers import triggers_at_hand
from tactics.rules.board.contact import in_contact
from tactics.rules.sides import are_friends
from tactics.rules.triggers.requirements import is_spent, may_set_off


@dataclass(frozen=True, slots=True)
class PlannedAct:
    command: c.UseTrigger | c.Free
    target: Square
    round: int

    def is_within_reach(self, state: State, square: Square) -> bool:
        """If its figure stood on this square."""
        if distance(square, self.target) > 1:
            return False
        if isinstance(self.command, c.Free):
            return in_contact(state, square, self.target)
        figure = replace(state.figures[self.command.figure], square=square)
        return any(self.target in trigger.squares for trigger in triggers_at_hand(state, figure))

    def next_command(self, state: State) -> c.FigureCommand | None:
        """For a turn of its figure's. None if the act cannot be done after all, so that the player is asked."""
        figure = state.figures[self.command.figure]
        still_there = state.round == self.round and acts_on_offer(state, figure).get(self.target) == self
        if not still_there or why_no_unengaged_act(state, figure) or not self.is_within_reach(state, figure.square):
            return None
        return self.command if state.quarter is Quarter.ACTION else c.Done(figure.id)


def acts_on_offer(state: State, figure: Figure) -> dict[Square, PlannedAct]:
    """By the square to click. Where another figure stands on a lever, the click is for that figure."""
    found: dict[Square, c.UseTrigger | c.Free] = {}
    for trigger in reversed(state.story.triggers):
        if trigger.when.kind == "use" and not is_spent(state, trigger) and may_set_off(trigger, figure):
            free = (square for square in trigger.squares if state.occupants.get(square, figure.id) == figure.id)
            found |= dict.fromkeys(free, c.UseTrigger(figure.id, trigger.id))
    for other in state.fighters():
        if other.captive and are_friends(state.options, other, figure):
            found[other.square] = c.Free(figure.id, other.id)
    return {square: PlannedAct(command, square, state.round) for square, command in found.items()}
