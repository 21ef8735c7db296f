"""What saves there are, from each one's first and last lines."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tactics.errors import InputError
from tactics.files.disk import clear_abandoned_writes, read_bytes
from tactics.files.saves.framing import MARK, MOST_BYTES, SAVE_SUFFIX, last_mark, read_head
from tactics.files.user import home
from tactics.model.undo_mode import UndoMode

_TAIL = 1 << 12


@dataclass(frozen=True, slots=True)
class SaveSummary:
    path: Path
    saved: datetime
    title: str = ""
    round: int = 0
    winner: str | None = None
    commands: int = 0
    automatic: bool = False
    undo_mode: UndoMode = UndoMode.FREE
    passage: str | None = None  # where an adventure has got to; `winner` is then "won" or "lost"
    fault: str | None = None  # why it will not open, if its first and last lines show that


def _summary(path: Path) -> SaveSummary:
    saved = datetime.fromtimestamp(0)
    try:
        saved = datetime.fromtimestamp(path.stat().st_mtime)
        with path.open("rb") as file:
            head = read_head(file.readline(_TAIL))
            if about := head.adventure:
                mode = head.undo or UndoMode.FREE
                return SaveSummary(path, saved, head.title, 0, about.ended, 1, head.grows, mode, about.passage)
            size = file.seek(0, os.SEEK_END)
            # A torn autosave can have a long entry after its last mark.
            file.seek(max(0, size - (_TAIL << 8 if head.grows else _TAIL)))
            tail = file.read()
        if head.grows and MARK not in tail:
            tail = read_bytes(path, MOST_BYTES)
        _, mark = last_mark(tail.strip().splitlines(), head)
    except InputError as error:
        return SaveSummary(path, saved, fault=error.cause)
    except OSError as error:
        return SaveSummary(path, saved, fault=error.strerror or "cannot be read")
    return SaveSummary(
        path, saved, head.title, mark.round, mark.winner, mark.mark - 1, head.grows, head.undo or UndoMode.FREE
    )


def list_saves(*folders: Path) -> list[SaveSummary]:
    """Newest first; with no folder, all of the user's own."""
    found: list[SaveSummary] = []
    for folder in folders or (home.saves(), home.autosaves()):
        clear_abandoned_writes(folder)
        with suppress(OSError):
            found += [_summary(path) for path in home.files_in(folder, SAVE_SUFFIX)]
    return sorted(found, key=lambda listed: listed.saved, reverse=True)


def latest_autosave() -> SaveSummary | None:
    """What Continue opens: the battle last played, or if that has ended, the last that has not."""
    sound = [listed for listed in list_saves(home.autosaves()) if not listed.fault]
    return min(sound, key=lambda listed: listed.winner is not None, default=None)
