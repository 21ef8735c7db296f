"""A way across the board, with its itemised cost."""

from dataclasses import dataclass

from tactics.grid.geometry import Place, Square


@dataclass(frozen=True, slots=True)
class Toll:
    """Squares paid on top of a step."""

    kind: str  # door, window, low_wall, onto_table, off_table, obstacle, body or diagonal
    squares: int


@dataclass(frozen=True, slots=True)
class Step:
    to: Square
    cost: int  # the step itself and all its tolls
    tolls: tuple[Toll, ...] = ()
    doors: tuple[Place, ...] = ()  # opened on the way


@dataclass(frozen=True, slots=True)
class Route:
    steps: tuple[Step, ...] = ()
    then_opens: Place | None = None  # a door that, opened on an enemy, cuts the route short
    then_closes: Place | None = None  # a door that an evader closes on an enemy, once the parting blows are struck

    @property
    def cost(self) -> int:
        return sum(step.cost for step in self.steps)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(step.to for step in self.steps)
