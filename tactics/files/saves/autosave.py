"""Each battle's own autosave, brought up to date after every command."""

import os
from contextlib import suppress
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.saves.framing import MOST_BYTES, SAVE_SUFFIX
from tactics.files.saves.listing import list_saves
from tactics.files.saves.reading import KEPT_IN
from tactics.files.saves.writing import SaveWriter, check_save_size
from tactics.files.user import home
from tactics.model.undo_mode import UndoMode

UNFINISHED_KEPT = 20
OTHERS_KEPT = 10  # ended, or opened and never played
# The battles whose last autosave failed. They are held, also once they are left, until they can be written.
UNSAVED: dict[Battle, "Autosaver"] = {}


class Autosaver:
    """A battle that was opened from one of the user's autosaves goes on in the same file."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._writer = SaveWriter(battle, grows=True)
        self._pending = b""  # encoded, and not yet on disk
        self._size = 0  # of all that this autosaver has put on disk
        self.failure: InputError | None = None  # why the last write failed
        self.full = False  # the last change would have made the save too large to open, and nothing more is written
        self.path, self._found_size = KEPT_IN.get(battle, (Path(), 0))
        if self.path.parent != home.autosaves() or not os.access(self.path, os.W_OK):
            if self._found_size and battle.undo_mode is UndoMode.NEVER:
                # The old file stays as it is, and could be loaded again.
                battle.make_practice()
            self.path, self._found_size = self._fresh_path(), 0

    def save(self) -> str | None:
        """Free when nothing has changed. Returns a message on the first of each run of failures."""
        news = b"" if self.full else self._writer.new_lines()
        if not news:
            return None
        if self._size + len(self._pending) + len(news) > MOST_BYTES:
            self.full = True
            return None
        self._pending += news
        told = self.failure is not None
        if self.try_again() or told:
            return None
        return f"The battle is not being saved, though play can go on. {self.failure}"

    def try_again(self) -> bool:
        """Write whatever is not yet on disk, in the user's folder as it now is. True if that worked."""
        if self.path.parent != home.autosaves():
            self.path = self._fresh_path()
            self._start_afresh(replacing=0)
        try:
            self._write()
        except InputError as error:
            self.failure, UNSAVED[self._battle] = error, self
            return False
        self.failure = None
        UNSAVED.pop(self._battle, None)
        return True

    def _fresh_path(self) -> Path:
        return home.unused_path(home.autosaves(), self._battle.scenario.title or "Battle", SAVE_SUFFIX)

    def _write(self) -> None:
        size = None
        with suppress(OSError):
            size = self.path.stat().st_size
        ours = self._size or self._found_size
        if ours and (size or 0) > ours and self._battle.undo_mode is UndoMode.NEVER:
            # Another window has gone on with it, so this one would be a second try.
            self._battle.make_practice()
            self._start_afresh(replacing=0)
        elif self._size and size != self._size:
            # Deleted, torn, or taken over by another window.
            self._start_afresh(replacing=0)
        elif self._writer.outgrew_format:
            self._start_afresh(replacing=self._size or self._found_size)
        check_save_size(self._size + len(self._pending), self.path)
        if self._size:
            self._append()
        else:
            if size not in (None, self._found_size):
                self.path = self._fresh_path()
            write_atomically(self.path, self._pending)
            _prune()
        self._size += len(self._pending)
        self._pending = b""
        KEPT_IN[self._battle] = self.path, self._size

    def _start_afresh(self, replacing: int) -> None:
        """`replacing` is the size of a file at the path that is ours to replace."""
        self._writer = SaveWriter(self._battle, grows=True)
        self._pending, self._size, self._found_size = self._writer.new_lines(), 0, replacing

    def _append(self) -> None:
        try:
            with self.path.open("ab") as file:
                file.write(self._pending)
        except OSError as error:
            with suppress(OSError):
                os.truncate(self.path, self._size)
            raise InputError(f"cannot be written: {error.strerror}", self.path) from None


def _prune() -> None:
    """Files that this version cannot read, or that somebody else put here, are left alone.

    So is an unfinished adventure, and an unfinished battle with no reloading, which has no other save.
    """
    ours = [listed for listed in list_saves(home.autosaves()) if listed.automatic]
    unfinished = [listed for listed in ours if listed.commands and not listed.winner]
    others = [listed for listed in ours if listed not in unfinished]
    spare = [listed for listed in unfinished if listed.undo_mode is not UndoMode.NEVER and listed.passage is None]
    for listed in spare[UNFINISHED_KEPT:] + others[OTHERS_KEPT:]:
        with suppress(OSError):
            listed.path.unlink()
