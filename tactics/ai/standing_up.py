"""What every level does before anything else when it is prone."""

from tactics.ai.decision import Decision
from tactics.model import commands as c
from tactics.model.condition import PRONE
from tactics.model.figure import Figure
from tactics.model.state import Quarter, State
from tactics.rules.board.contact import engaged_with
from tactics.rules.engine import refusal


def stand_up(state: State, figure: Figure) -> Decision | None:
    """None unless the figure is prone in its Movement turn."""
    name = figure.id
    if state.quarter is not Quarter.MOVEMENT or state.paused or not figure.condition(PRONE):
        return None
    if refusal(state, c.Stand(name)) is None:
        return Decision((c.Stand(name),), "is prone, and stands up")
    if not engaged_with(state, figure) and refusal(state, c.Run(name)) is None:
        return Decision((c.Run(name), c.Stand(name)), "is prone, and needs the whole round to stand")
    return Decision((c.Done(name),), "is prone, and lacks the squares to stand")
