"""The two errors that users are shown: bad input, and a command that the rules refuse."""

from pathlib import Path

# Folders that the user does not know, and what messages call them: where a bundle is unpacked, and its zip.
FOLDER_NAMES: dict[str, str] = {}


class InputError(ValueError):
    """A file or typed value cannot be used. Reads as "file: place: cause"."""

    def __init__(self, cause: str, file: Path | str | None = None, place: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.place = place

    def __str__(self) -> str:
        text = ": ".join(str(part) for part in (self.file, self.place, self.cause) if part)
        for folder, name in FOLDER_NAMES.items():
            text = text.replace(folder, name)
        return text


class Refused(Exception):
    """The rules do not allow a command. Nothing has changed; the message says why."""
