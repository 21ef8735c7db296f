"""Opening a save. The file is only ever read."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.disk import read_text
from tactics.files.saves.codec import decode, decode_command, decode_event, parse_object
from tactics.files.saves.framing import MARK, MOST_BYTES, Head, Mark, StoredEntry, last_mark, read_head
from tactics.files.saves.validation import EntryRecord, SaveValidator
from tactics.model.scenario import Scenario

# The autosave in which each battle is kept, and that file's size when it was last ours.
KEPT_IN: WeakKeyDictionary[Battle, tuple[Path, int]] = WeakKeyDictionary()


def load_battle(path: Path | str) -> Battle:
    """The battle as it was saved, with its redo. Raises InputError if anything about it is wrong."""
    path = Path(path)
    try:
        text = read_text(path, MOST_BYTES).strip().encode()
    except InputError as error:
        binary = "UTF-8" in error.cause
        raise InputError("is damaged, or not a Four Quarters save" if binary else error.cause, path) from None
    try:
        head = read_head(text.partition(b"\n")[0])
        battle = _battle(head, [line.strip() for line in text.split(b"\n")])
    except InputError as error:
        raise InputError(error.cause, path, error.place) from None
    if head.grows:
        KEPT_IN[battle] = path.absolute(), len(text) + 1
    return battle


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"the save is damaged: {error.cause}", place=error.place or place) from None


def _battle(head: Head, lines: list[bytes]) -> Battle:
    end = last_mark(lines, head)
    with _at(f"line {end + 1}"):
        mark = decode(Mark, parse_object(lines[end]))
    if zlib.crc32(b"\n".join(lines[: end + 1]).rpartition(b',"crc":')[0]) != mark.crc:
        raise InputError("is damaged: it has been changed since it was saved, and its checksum does not match")
    with _at("line 2"):
        scenario = decode(Scenario, parse_object(lines[1]))
    records: list[EntryRecord] = []
    for index in range(2, end):
        if not lines[index].startswith(MARK):
            with _at(f"line {index + 1}"):
                _add(records, decode(StoredEntry, parse_object(lines[index])))
    if not mark.cursor < mark.mark <= len(records):
        raise InputError("is damaged: some of its entries are missing")
    battle = _restored(scenario, mark.seed, records[: mark.mark])
    battle.go_to(mark.cursor)
    return battle


def _add(records: list[EntryRecord], stored: StoredEntry) -> None:
    if stored.entry > len(records) or (stored.command is None) != (stored.entry == 0):
        raise InputError("its entries are out of order")
    command = None if stored.command is None else decode_command(stored.command)
    events = tuple(map(decode_event, stored.events))
    records[stored.entry :] = [(command, events, stored.by, stored.reason)]


def _restored(scenario: Scenario, seed: int | None, records: list[EntryRecord]) -> Battle:
    with _at("the scenario"):
        validator = SaveValidator(scenario)
    for index, record in enumerate(records):
        with _at(f"entry {index}"):
            validator.record(record)
    return Battle.restore(scenario, seed, records)
