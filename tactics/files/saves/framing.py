"""The lines of a save: a head, the scenario, then entries, closed by a mark.

An autosave grows by further entries and marks, and what follows its last whole mark never happened.
So it is written in constant time however long the battle, and is never seen half written.
"""

import codecs
import zlib
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from tactics.errors import InputError
from tactics.files.disk import MEGABYTE
from tactics.files.saves.codec import compact_json, decode, parse_object
from tactics.files.saves.schema import SAVE_FORMAT
from tactics.model.undo_mode import UndoMode

SAVE_SUFFIX = ".save"
MOST_BYTES = 128 * MEGABYTE
OPENING = b'{"four_quarters":"battle"'
MARK = b'{"mark":'

_Count = Annotated[int, Field(ge=0)]


class AdventureHead(BaseModel):
    passage: str  # this and the ending are only for listing
    ended: str | None = None
    crc: int  # of the adventure's two lines


class Head(BaseModel):
    four_quarters: str = "battle"
    format: Annotated[int, Field(ge=1)]
    title: str
    grows: bool
    undo: UndoMode | None = None  # from format 2; left out where undo is free
    adventure: AdventureHead | None = None  # from format 2


class AdventurePart(NamedTuple):
    """An adventure's save begins with this: its head, the adventure and the run. A whole battle's save may follow."""

    head: Head
    lines: tuple[bytes, bytes]

    def content(self, grows: bool) -> bytes:
        head = self.head.model_copy(update={"grows": grows}).model_dump(exclude_none=True)
        return b"\n".join([compact_json(head).encode(), *self.lines, b""])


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


def save_lines(content: bytes) -> list[bytes]:
    """At least one."""
    return [line.strip() for line in content.removeprefix(codecs.BOM_UTF8).strip().splitlines()] or [b""]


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


def last_mark(lines: list[bytes], head: Head) -> tuple[int, Mark]:
    """The mark that closes the save, and its index. Its checksum is not tested."""
    for index in range(len(lines) - 1, -1, -1):
        if lines[index].startswith(MARK) and lines[index].endswith(b"}"):
            try:
                return index, decode(Mark, parse_object(lines[index]))
            except InputError as error:
                if not head.grows:
                    raise InputError(f"the save is damaged: {error.cause}", place=f"line {index + 1}") from None
        if not head.grows:
            break
    raise InputError("is damaged or cut short: the end of the save is missing")


def last_sound_mark(lines: list[bytes], head: Head) -> tuple[int, Mark]:
    """The last mark whose checksum is right, and its index. Only an autosave has earlier marks to go back to."""
    end, mark = last_mark(lines, head)
    crc, sound = 0, None
    for index, line in enumerate(lines[: end + 1]):
        if index == end or (head.grows and line.startswith(MARK)):
            checked, _, stated = line.rpartition(b',"crc":')
            if stated == b"%d}" % zlib.crc32(checked, crc):
                sound = index
        crc = zlib.crc32(line + b"\n", crc)
    if sound is None:
        raise InputError("is damaged: it has been changed since it was saved, and its checksum does not match")
    return (end, mark) if sound == end else last_mark(lines[: sound + 1], head)
