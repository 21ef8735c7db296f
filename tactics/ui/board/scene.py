"""What the board shows at one instant."""

import math
from dataclasses import dataclass

from tactics.grid.geometry import Square, centre
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.visibility.view import View

# The share of a Struck's time spent on showing the arithmetic, before the blow lands.
IMPACT = 0.55


@dataclass(frozen=True, slots=True)
class StuckArrow:
    """An arrow that has stuck in cover."""

    point: Point
    degrees: float
    entry: int  # the journal entry of the shot


def interpolate(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def direction_degrees(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(a[1] - b[1], b[0] - a[0]))


@dataclass(frozen=True, slots=True)
class Scene:
    view: View
    event: e.Event | None = None  # the event being animated
    progress: float = 1.0
    before: State | None = None  # the view's state before that event
    arrows: tuple[StuckArrow, ...] = ()

    @property
    def eased(self) -> float:
        return self.progress**2 * (3 - 2 * self.progress)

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
        return None if state.winner else next(iter(state.reactors), state.turn)

    def square_of(self, figure: str) -> Square | None:
        found = self.view.state.figures.get(figure) or (self.before.figures.get(figure) if self.before else None)
        return found.square if found else None

    def position(self, figure: Figure) -> Point:
        """Where its token is, in squares: part of the way through a step, a lunge or a flinch."""
        event, here = self.event, centre(figure.square)
        if isinstance(event, e.Stepped | e.Mounted | e.FigurePut) and event.figure == figure.id:
            start = centre(event.start)
            if not self.view.sees(event.start):
                return here
            x, y = interpolate(start, here, self.progress)
            return x, y - 0.07 * math.sin(math.pi * self.progress)
        if isinstance(event, e.Dismounted) and event.figure == figure.id:
            return interpolate(centre(event.horse.square), here, self.eased)
        if isinstance(event, e.Struck):
            strike, since_impact = event.strike, self.progress - IMPACT
            target = self.square_of(strike.target)
            if figure.id == strike.attacker and strike.use == "melee" and target:
                return interpolate(here, centre(target), 0.42 * max(0.0, 1 - abs(since_impact) / 0.1))
            if figure.id == strike.target and event.blow.damage and 0 < since_impact < 0.2:
                return here[0] + 0.09 * math.sin(since_impact * 95) * (1 - since_impact / 0.2), here[1]
        return here
