"""Steps that the battle has taken and the board has yet to finish. Those that do not meet are shown together."""

import math
from dataclasses import dataclass

from tactics.grid.geometry import Square, centre, distance
from tactics.grid.rasterise import Point
from tactics.model.figure import Figure
from tactics.rules.sides import on_same_side
from tactics.ui.battle.timing import STEP_SECONDS
from tactics.ui.board.scene import interpolate


@dataclass(slots=True)
class _Step:
    figure: Figure  # as it is at the end of the step
    start: Square
    ends_in: float  # seconds


class Walks:
    def __init__(self) -> None:
        self._steps: list[_Step] = []

    def add(self, figure: Figure, start: Square) -> None:
        """It follows the figure's own steps, those through the same squares, and another side's beside them."""

        def meets(other: _Step) -> bool:
            gap = min(distance(a, b) for a in (start, figure.square) for b in (other.start, other.figure.square))
            return other.figure.id == figure.id or gap <= (not on_same_side(other.figure, figure))

        begins = max((step.ends_in for step in self._steps if meets(step)), default=0.0)
        self._steps.append(_Step(figure, start, begins + STEP_SECONDS))

    def seconds_left(self, figure: str | None = None) -> float:
        """Until this figure has arrived, or with none given, until all have."""
        return max((step.ends_in for step in self._steps if figure in (None, step.figure.id)), default=0.0)

    def advance(self, seconds: float) -> None:
        for step in self._steps:
            step.ends_in -= seconds
        self._steps = [step for step in self._steps if step.ends_in > 0]

    def walkers(self) -> dict[str, tuple[Figure, Point]]:
        places: dict[str, tuple[Figure, Point]] = {}
        for step in self._steps:
            if step.figure.id not in places:
                share = max(0.0, 1 - step.ends_in / STEP_SECONDS)
                x, y = interpolate(centre(step.start), centre(step.figure.square), share)
                places[step.figure.id] = step.figure, (x, y - 0.07 * math.sin(math.pi * share))
        return places
