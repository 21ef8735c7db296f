"""What the board shows at one instant."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tactics.grid.geometry import Square
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.visibility.view import View
from tactics.ui.board.traces import Trace

# The share of a Struck's time spent on the swing or the flight, before the blow lands.
IMPACT = 0.55


def interpolate(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def smooth(share: float) -> float:
    """Eases in and out between 0 and 1, and stays there beyond them."""
    share = max(0.0, min(1.0, share))
    return share**2 * (3 - 2 * share)


@dataclass(frozen=True, slots=True)
class Effect:
    """What is seen of an event once it has happened, such as sparks or a rising number. It holds nothing up."""

    event: e.Event
    before: State  # the view's state before the event
    seconds: float
    age: float = 0.0
    source: Point | None = None  # for a fall, where the blow came from

    @property
    def progress(self) -> float:
        return self.age / self.seconds


@dataclass(frozen=True, slots=True)
class Scene:
    view: View
    event: e.Event | None = None  # the event being animated
    progress: float = 1.0
    before: State | None = None  # the view's state before that event
    traces: tuple[Trace, ...] = ()
    effects: tuple[Effect, ...] = ()
    walkers: Mapping[str, tuple[Figure, Point]] = field(default_factory=dict)  # those still on their way, and where

    @property
    def eased(self) -> float:
        return smooth(self.progress)

    @property
    def strike(self) -> Strike | None:
        under_way = getattr(self.view.state.rolling, "strike", None)
        return under_way or getattr(self.event, "strike", None)

    @property
    def actor(self) -> str | None:
        """The id of the figure that is ringed as acting."""
        state = self.view.state
        if self.strike:
            return self.strike.attacker
        if self.walkers and not self.event:
            return next((each for each in reversed(list(self.walkers)) if each in state.figures), None)
        return None if state.winner else next(iter(state.reactors), state.turn)

    def square_of(self, figure: str) -> Square | None:
        found = self.view.state.figures.get(figure) or (self.before.figures.get(figure) if self.before else None)
        return found.square if found else None
