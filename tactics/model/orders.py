"""What a figure has been told to do, and the paths that patrols walk."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Square

OrdersKind = Literal["attack", "hold", "guard", "patrol", "follow", "flee"]


@dataclass(frozen=True, slots=True)
class Orders:
    kind: OrdersKind
    target: str | None = None  # the zone to guard or flee to, the path to patrol, or the figure to follow
    corner: int = 0  # for a patrol, the index in `PatrolPath.circuit` that it is making for


@dataclass(frozen=True, slots=True)
class PatrolPath:
    id: str
    squares: tuple[Square, ...]  # its corners

    @property
    def circuit(self) -> tuple[Square, ...]:
        """The corners in the order in which they are visited: there and back, or round a path that is closed."""
        closed = len(self.squares) > 2 and self.squares[0] == self.squares[-1]
        return self.squares[:-1] if closed else self.squares + self.squares[-2:0:-1]
