"""What is wrong with a map, and where."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tactics.errors import InputError
from tactics.grid.geometry import Square, label

Level = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Spot:
    """Where in which file to look."""

    file: Path | str
    part: str = ""  # such as "layer 'figures', object 4 'Giak'"
    square: Square | None = None

    def at(self, square: Square) -> "Spot":
        return replace(self, square=square)

    @property
    def place(self) -> str:
        return ", ".join(filter(None, (self.part, self.square and f"square {label(self.square)}")))


@dataclass(frozen=True, slots=True)
class Problem:
    """A map with an error cannot be played. One with a warning can, but perhaps not as was meant."""

    level: Level
    cause: str
    spot: Spot

    @property
    def message(self) -> str:
        return str(InputError(self.cause, self.spot.file, self.spot.place))


class Problems:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._found: dict[Problem, None] = {}

    def error(self, cause: str, spot: Spot) -> None:
        self._found[Problem("error", cause, spot)] = None

    def warn(self, cause: str, spot: Spot) -> None:
        self._found[Problem("warning", cause, spot)] = None

    def refused(self, error: InputError) -> None:
        self.error(error.cause, Spot(error.file or self._path, error.place or ""))

    def __len__(self) -> int:
        return len(self._found)

    def listed(self) -> tuple[Problem, ...]:
        """Errors first."""
        return tuple(sorted(self._found, key=lambda problem: problem.level))


class MapError(InputError):
    """A map that cannot be played. It reads as all of its errors, one to a line."""

    def __init__(self, errors: tuple[Problem, ...]) -> None:
        super().__init__(errors[0].cause, errors[0].spot.file, errors[0].spot.place)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(error.message for error in self.errors)

    def __reduce__(self) -> tuple[type["MapError"], tuple[tuple[Problem, ...]]]:
        return MapError, (self.errors,)
