"""The levels by name."""

from collections.abc import Callable

from tactics.ai.decision import Decision
from tactics.ai.levels import master, recruit, veteran
from tactics.ai.own_ground import on_own_ground
from tactics.ai.position.ordered_tasks import orders_of
from tactics.ai.standing_up import stand_up
from tactics.model.state import Quarter
from tactics.rules.engine import prompt
from tactics.rules.visibility.view import View

Level = Callable[[View], Decision]


def _level(decide: Level, under_orders: Level) -> Level:
    """With what every level does alike. Orders say where to be, and leave the choice of blows to the level."""

    def level(view: View) -> Decision:
        state = view.state
        figure = state.figures[prompt(state).figure or ""]
        obeys = state.quarter is not Quarter.COMBAT and not state.paused and orders_of(state, figure)
        return stand_up(state, figure) or (under_orders if obeys else decide)(on_own_ground(view, figure))

    return level


LEVELS: dict[str, Level] = {
    "recruit": _level(recruit.decide, under_orders=veteran.decide),
    "veteran": _level(veteran.decide, under_orders=veteran.decide),
    "master": _level(master.decide, under_orders=master.decide),
}
DEFAULT_LEVEL = "veteran"
