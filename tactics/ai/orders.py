"""For a window: what a figure would do under its orders, and the decision that carries them out."""

from dataclasses import dataclass, replace

from tactics.ai.decision import Decision
from tactics.ai.levels.registry import DEFAULT_LEVEL, LEVELS
from tactics.errors import Refused
from tactics.grid.geometry import Square
from tactics.model.commands import Done, FigureCommand, TakeAim
from tactics.model.events import Stepped
from tactics.model.figure import FRESH
from tactics.model.orders import Orders
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import PausedMove, Quarter
from tactics.rules import engine
from tactics.rules.visibility.view import View

_MOST_DECISIONS = 8


@dataclass(frozen=True, slots=True)
class Intention:
    """One Movement turn. `squares` are those that it would step on, in order."""

    commands: tuple[FigureCommand, ...]
    squares: tuple[Square, ...]
    reason: str


def obey(view: View, level: str = DEFAULT_LEVEL) -> Decision | None:
    """The decision of the awaited figure, for `Battle.play_decision`. None if it has no orders, or a die is awaited."""
    awaited = engine.prompt(view.state)
    ordered = isinstance(awaited, Turn | Reaction) and view.state.figures[awaited.figure].orders
    return LEVELS[level](view) if ordered else None


def intention(view: View, figure_id: str, orders: Orders | None = None, level: str = DEFAULT_LEVEL) -> Intention:
    """How a figure would move if its turn came now, under its own orders or these. `view` is its side's.

    It is empty for one that makes no decisions.
    """
    state, turn = view.state, Turn(figure_id, Quarter.MOVEMENT)
    figure = state.figures[figure_id]
    if not figure.fighting or figure.passive or not figure.alert:
        return Intention((), (), "takes no turn")
    effort = figure.effort if engine.prompt(state) == turn else FRESH
    state = replace(
        state,
        figures={**state.figures, figure_id: replace(figure, orders=orders or figure.orders, effort=effort)},
        turn=figure_id,
        quarter=Quarter.MOVEMENT,
        rolling=None,
        paused=None,
        reactors=(),
        winner=None,
    )
    commands: list[FigureCommand] = []
    squares: list[Square] = []
    reasons: list[str] = []
    for _ in range(_MOST_DECISIONS):
        decision = LEVELS[level](replace(view, state=state))
        reasons.append(decision.reason)
        for command in decision.commands:
            if isinstance(command, Done | TakeAim):
                return Intention((*commands, command), tuple(squares), reasons[0])
            try:
                state, events = engine.step(state, command)
            except Refused:
                return Intention(tuple(commands), tuple(squares), reasons[0])
            commands.append(command)
            squares += [event.step.to for event in events if isinstance(event, Stepped)]
            if engine.prompt(state) != turn:
                ahead = state.paused.route.squares if isinstance(state.paused, PausedMove) else ()
                return Intention(tuple(commands), (*squares, *ahead), reasons[0])
    return Intention(tuple(commands), tuple(squares), reasons[0])
