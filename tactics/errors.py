"""The two errors that users are shown: bad input, and a command that the rules refuse."""

from pathlib import Path


class InputError(ValueError):
    """A file or typed value cannot be used. Reads as "file: place: cause"."""

    def __init__(self, cause: str, file: Path | str | None = None, place: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.place = place

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.place, self.cause) if part)


class Refused(Exception):
    """The rules do not allow a command. Nothing has changed; the message says why."""
