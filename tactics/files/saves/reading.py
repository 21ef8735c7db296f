"""Opening a save. The file is only ever read."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from tactics import progress
from tactics.battle import Battle, Entry
from tactics.errors import InputError
from tactics.files.disk import read_bytes
from tactics.files.kinds import FileKind, expecting
from tactics.files.saves.codec import decode, decode_command, decode_event, parse_object
from tactics.files.saves.framing import (
    MARK,
    MOST_BYTES,
    AdventurePart,
    Head,
    Mark,
    StoredEntry,
    last_sound_mark,
    read_head,
    save_lines,
)
from tactics.files.saves.moved_maps import present_source
from tactics.files.saves.validation import EntryRecord, SaveValidator
from tactics.files.user import home
from tactics.model.scenario import Scenario
from tactics.model.state import State
from tactics.model.undo_mode import UndoMode

# The autosave in which each battle is kept, and that file's size when it was last ours.
KEPT_IN: WeakKeyDictionary[Battle, tuple[Path, int]] = WeakKeyDictionary()
# An opened battle's entries with their lines, if those are of format 1, so that its first save need not encode them.
AS_READ: WeakKeyDictionary[Battle, list[tuple[Entry, bytes]]] = WeakKeyDictionary()
# The adventure that a battle is part of, which is saved with it.
ADVENTURE_OF: WeakKeyDictionary[Battle, AdventurePart] = WeakKeyDictionary()
_DAMAGE_NOTES: WeakKeyDictionary[Battle, str] = WeakKeyDictionary()


def load_battle(path: Path | str) -> Battle:
    """The battle as it was saved, with its redo. Raises InputError if anything about it is wrong.

    A damaged autosave gives the battle up to its last sound mark, and `damage_note` then says so.
    An unfinished battle with no reloading is practice, unless this is its autosave in the user's folder.
    """
    path = Path(path)
    content = read_bytes(path, MOST_BYTES)
    lines, part = save_lines(content), None
    try:
        with expecting(path, FileKind.SAVE):
            head = read_head(lines[0])
        if head.adventure:
            part = adventure_part(head, lines)
            if not (lines := lines[1 + len(part.lines) :]):
                raise InputError("this adventure is between battles; open it with `tactics play`")
            head = read_head(lines[0])
        end, mark = last_sound_mark(lines, head)
        battle = _battle(lines[:end], head, mark, path)
    except InputError as error:
        raise InputError(error.cause, path, error.place) from None
    if part:
        ADVENTURE_OF[battle] = part
    if unread := lines[end + 1 :]:
        _DAMAGE_NOTES[battle] = (
            f"{path}: this autosave is damaged or cut short after line {end + 1:,}. "
            f"The battle is opened as far as it is sound, in round {battle.state.round}."
        )
    # A file with marks beyond the damage may yet be mended, so play goes on in another.
    if head.grows and not any(MARK in line and line.endswith(b"}") for line in unread):
        KEPT_IN[battle] = path.absolute(), len(content)
    if battle.undo_mode is UndoMode.NEVER and not battle.winner:
        if battle in KEPT_IN and path.resolve().parent == home.autosaves().resolve():
            KEPT_IN[battle] = home.autosaves() / path.resolve().name, len(content)
        else:
            battle.make_practice()
    return battle


def in_same_adventure(battle: Battle, copy: Battle) -> Battle:
    if battle in ADVENTURE_OF:
        ADVENTURE_OF[copy] = ADVENTURE_OF[battle]
    return copy


def adventure_part(head: Head, lines: list[bytes]) -> AdventurePart:
    assert head.adventure
    if len(lines) < 3 or zlib.crc32(lines[1] + lines[2]) != head.adventure.crc:
        raise InputError("is damaged or cut short: the adventure's checksum does not match")
    return AdventurePart(head, (lines[1], lines[2]))


def damage_note(battle: Battle) -> str | None:
    """What to tell the user, if only a part of the battle's autosave could be read. It is given once."""
    return _DAMAGE_NOTES.pop(battle, None)


def read_scenario(text: str) -> Scenario:
    """From the form that it has in a save, and checked in the same way."""
    scenario = decode(Scenario, parse_object(text))
    SaveValidator(scenario)
    return scenario


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"the save is damaged: {error.cause}", place=error.place or place) from None


def _battle(lines: list[bytes], head: Head, mark: Mark, path: Path) -> Battle:
    with _at("line 2"):
        scenario = decode(Scenario, parse_object(b"".join(lines[1:2])))
    scenario = replace(scenario, source=present_source(scenario.source, path.parent))
    records: list[EntryRecord] = []
    entry_lines: list[bytes] = []
    decoded: dict[bytes, EntryRecord] = {}  # most entries of a long battle repeat an earlier one, but for their number
    progress.stage("Reading the save")
    for index in progress.over(range(2, len(lines))):
        if not lines[index].startswith(MARK):
            number, _, content = lines[index].partition(b",")
            if content in decoded and number == b'{"entry":%d' % len(records):
                records.append(decoded[content])
            else:
                with _at(f"line {index + 1}"):
                    _add(records, decode(StoredEntry, parse_object(lines[index])))
                if len(records) > 1:
                    decoded[content] = records[-1]
            entry_lines[len(records) - 1 :] = [lines[index]]
    if not mark.cursor < mark.mark <= len(records):
        raise InputError("is damaged: some of its entries are missing")
    battle = _restored(scenario, mark.seed, records[: mark.mark])
    battle.go_to(mark.cursor)
    battle.undo_mode = head.undo or UndoMode.FREE
    if head.format == 1:
        AS_READ[battle] = list(zip(battle.journal, entry_lines, strict=False))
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

    def checked_states() -> Iterator[State]:
        for index, record in enumerate(records):
            with _at(f"entry {index}"):
                validator.record(record)
            yield validator.state

    progress.stage("Replaying the battle")
    return Battle.restore(scenario, seed, records, checked_states())
