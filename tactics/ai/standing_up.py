"""What every level does before anything else when it is prone."""

from collections.abc import Callable

from tactics.ai.decision import Decision
from tactics.model import commands as c
from tactics.model.condition import PRONE
from tactics.model.state import Quarter, State
from tactics.rules.board.contact import engaged_with
from tactics.rules.engine import refusal
from tactics.rules.visibility.view import View


def _stand_up(state: State, name: str) -> Decision:
    if refusal(state, c.Stand(name)) is None:
        return Decision((c.Stand(name),), "is prone, and stands up")
    if not engaged_with(state, state.figures[name]) and refusal(state, c.Run(name)) is None:
        return Decision((c.Run(name), c.Stand(name)), "is prone, and needs the whole round to stand")
    return Decision((c.Done(name),), "is prone, and lacks the squares to stand")


def standing_first(decide: Callable[[View], Decision]) -> Callable[[View], Decision]:
    def level(view: View) -> Decision:
        state = view.state
        moving = state.turn and state.quarter is Quarter.MOVEMENT and not state.paused
        if moving and state.turn and state.figures[state.turn].condition(PRONE):
            return _stand_up(state, state.turn)
        return decide(view)

    return level
