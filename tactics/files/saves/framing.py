"""The lines of a save: a head, the scenario, then entries, closed by a mark.

An autosave grows by further entries and marks, and what follows its last whole mark never happened.
So it is written in constant time however long the battle, and is never seen half written.
"""

import codecs
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from tactics.errors import InputError
from tactics.files.disk import MEGABYTE
from tactics.files.saves.codec import decode, parse_object
from tactics.files.saves.schema import SAVE_FORMAT

SAVE_SUFFIX = ".save"
MOST_BYTES = 128 * MEGABYTE
OPENING = b'{"four_quarters":"battle"'
MARK = b'{"mark":'

_Count = Annotated[int, Field(ge=0)]


class Head(BaseModel):
    four_quarters: str = "battle"
    format: Annotated[int, Field(ge=1)]
    title: str
    grows: bool


class StoredEntry(BaseModel, extra="forbid"):
    entry: _Count  # its index; it replaces that entry and all after it, which had been undone
    command: dict[str, Any] | None
    events: list[dict[str, Any]]
    by: str
    reason: str


class Mark(BaseModel, extra="forbid"):
    mark: _Count  # how many entries the journal has
    cursor: _Count
    seed: int | None
    round: int  # this and the winner are only for listing
    winner: str | None
    crc: int  # of every line before this one, and of this one up to here


def is_save(path: Path | str) -> bool:
    """Whether a file is meant as a save, by its first bytes or else its name, sound or not."""
    path = Path(path)
    if path.suffix.lower() == SAVE_SUFFIX:
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(64).removeprefix(codecs.BOM_UTF8).lstrip().startswith(OPENING)
    except (OSError, ValueError):
        return False


def read_head(line: bytes) -> Head:
    line = line.removeprefix(codecs.BOM_UTF8).strip()
    try:
        data = parse_object(line)
    except InputError:
        data = {}
    if data.get("four_quarters") != "battle":
        if line and OPENING.startswith(line[: len(OPENING)]):
            raise InputError("is damaged or cut short: its first line cannot be read")
        raise InputError("is not a Four Quarters save" if line else "is empty, and not a saved battle")
    if isinstance(data.get("format"), int) and data["format"] > SAVE_FORMAT:
        raise InputError(
            f"was saved by a newer version of Four Quarters (format {data['format']}; "
            f"this version reads up to {SAVE_FORMAT}). Update the game to open it"
        )
    try:
        return decode(Head, data)
    except InputError as error:
        raise InputError(f"is damaged: {error.cause}") from None


def last_mark(lines: list[bytes], head: Head) -> int:
    """The index of the mark that closes the save."""
    for index in range(len(lines) - 1, -1, -1):
        if lines[index].startswith(MARK) and lines[index].endswith(b"}"):
            return index
        if not head.grows:
            break
    raise InputError("is damaged or cut short: the end of the save is missing")
