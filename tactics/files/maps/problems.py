"""A map's errors and warnings, each with its position in a file."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tactics.errors import InputError
from tactics.files.packs.left_behind import with_pack_left_behind
from tactics.grid.geometry import Square, label

Severity = Literal["error", "warning"]
_MOST_ERRORS = 1000


@dataclass(frozen=True, slots=True)
class FilePosition:
    """A file, and the layer, object and square in it that a problem is about."""

    file: Path | str
    part: str = ""  # such as "layer 'figures', object 4 'Giak'"
    square: Square | None = None

    def at(self, square: Square) -> "FilePosition":
        return replace(self, square=square)

    @property
    def place(self) -> str:
        return ", ".join(filter(None, (self.part, self.square and f"square {label(self.square)}")))


@dataclass(frozen=True, slots=True)
class Problem:
    """A map with an error cannot be played. One with a warning can, but perhaps not as was meant."""

    level: Severity
    cause: str
    position: FilePosition

    @property
    def message(self) -> str:
        return str(InputError(self.cause, self.position.file, self.position.place))


class Problems:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._errors = 0
        self._found: dict[Problem, None] = {}

    def error(self, cause: str, position: FilePosition) -> None:
        """Record an error. Raises MapError at `_MOST_ERRORS`, because suggesting a fix for each is slow."""
        self._found[Problem("error", with_pack_left_behind(cause, self._path), position)] = None
        self._errors += 1
        if self._errors == _MOST_ERRORS:
            self._found[Problem("error", f"stopped looking after {_MOST_ERRORS} errors", FilePosition(self._path))] = (
                None
            )
            raise MapError(self.errors())

    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self._found if problem.level == "error")

    def warnings(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self._found if problem.level == "warning")

    def warn(self, cause: str, position: FilePosition) -> None:
        self._found[Problem("warning", cause, position)] = None

    def add_error_from(self, error: InputError) -> None:
        if not isinstance(error, MapError):
            self.error(error.cause, FilePosition(error.file or self._path, error.place or ""))

    def __len__(self) -> int:
        return len(self._found)


class MapError(InputError):
    """A map that cannot be played. Its message lists every error, one to a line."""

    def __init__(self, errors: tuple[Problem, ...]) -> None:
        super().__init__(errors[0].cause, errors[0].position.file, errors[0].position.place)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(error.message for error in self.errors)

    def __reduce__(self) -> tuple[type["MapError"], tuple[tuple[Problem, ...]]]:
        return MapError, (self.errors,)
