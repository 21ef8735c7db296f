"""Saving a run of an adventure. The save holds the whole adventure, and after it the battle that is on, if any."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.adventures.stored import adventure_line, read_adventure_line, read_run_line, run_line
from tactics.files.disk import read_bytes, write_atomically
from tactics.files.saves import SAVE_SUFFIX, is_save, load_battle, save_battle
from tactics.files.saves.framing import MOST_BYTES, AdventureHead, AdventurePart, Head, read_head, save_lines
from tactics.files.saves.reading import ADVENTURE_OF, KEPT_IN, adventure_part
from tactics.files.saves.schema import SAVE_FORMAT
from tactics.files.saves.writing import SaveWriter, check_save_size
from tactics.files.user import home
from tactics.model.undo_mode import UndoMode

# The autosave in which each run is kept, that file's size when it was last ours, and the battle that it then had.
_KEPT_IN: WeakKeyDictionary[AdventureRun, tuple[Path, int, Battle | None]] = WeakKeyDictionary()


def is_adventure_save(path: Path | str) -> bool:
    with suppress(InputError, OSError):
        if is_save(path):
            with Path(path).open("rb") as file:
                return read_head(file.readline(1 << 12)).adventure is not None
    return False


def is_between_battles(path: Path | str) -> bool:
    return is_adventure_save(path) and load_run(path).battle is None


def _part(run: AdventureRun) -> AdventurePart:
    state = run.state
    lines = adventure_line(run.adventure).encode(), run_line(run).encode()
    about = AdventureHead(passage=state.passage[:200], ended=state.ended, crc=zlib.crc32(b"".join(lines)))
    limit = None if run.undo_mode is UndoMode.FREE else run.undo_mode
    return AdventurePart(
        Head(format=SAVE_FORMAT, title=run.adventure.title, grows=False, undo=limit, adventure=about), lines
    )


def save_run(run: AdventureRun, path: Path | str) -> None:
    if run.battle:
        ADVENTURE_OF[run.battle] = _part(run)
        save_battle(run.battle, path)
    else:
        check_save_size(len(content := _part(run).content(grows=False)), Path(path))
        write_atomically(Path(path), content)


def autosave_run(run: AdventureRun) -> None:
    """Call it after each change. A battle's own autosaver then goes on in the same file. Raises InputError."""
    path, size, battle = _KEPT_IN.get(run, (Path(), 0, None))
    if battle:
        path, size = KEPT_IN.get(battle, (path, size))
    if path.parent != home.autosaves() or not os.access(path, os.W_OK) or path.stat().st_size != size:
        # It is new, or its file is gone, or another window has gone on with it.
        if path.is_file() and run.undo_mode is UndoMode.NEVER:
            run.make_practice()
        path = home.unused_path(home.autosaves(), run.adventure.title, SAVE_SUFFIX)
    if run.battle:
        ADVENTURE_OF[run.battle] = _part(run)
    content = SaveWriter(run.battle, grows=True).new_lines() if run.battle else _part(run).content(grows=True)
    check_save_size(len(content), path)
    write_atomically(path, content)
    _KEPT_IN[run] = path, len(content), run.battle
    if run.battle:
        KEPT_IN[run.battle] = path, len(content)


def _run_from(part: AdventurePart, path: Path, battle: Battle | None) -> AdventureRun:
    try:
        run = read_run_line(part.lines[1], read_adventure_line(part.lines[0], path))
        awaited, state = run.awaited, run.state
        if battle and not (awaited and awaited.verb == "battle" and len(state.figure_ids) == len(state.party.members)):
            raise InputError("its battle is not the adventure's")
    except InputError as error:
        raise InputError(f"the save is damaged: {error.cause}", path) from None
    run.battle, run.undo_mode = battle, battle.undo_mode if battle else part.head.undo or UndoMode.FREE
    return run


def is_in_adventure(battle: Battle) -> bool:
    return battle in ADVENTURE_OF


def run_around(battle: Battle) -> AdventureRun:
    """The run that a battle is part of. It goes on in the battle's autosave."""
    path, size = KEPT_IN.get(battle, (home.autosaves() / "adventure", 0))
    run = _run_from(ADVENTURE_OF[battle], path, battle)
    _KEPT_IN[run] = path, size, battle
    return run


def load_run(path: Path | str) -> AdventureRun:
    """It needs none of the adventure's files, but for their pictures. Raises InputError."""
    path = Path(path)
    content = read_bytes(path, MOST_BYTES)
    lines = save_lines(content)
    try:
        head = read_head(lines[0])
        if head.adventure is None:
            raise InputError("is a saved battle, and not an adventure")
        part = adventure_part(head, lines)
    except InputError as error:
        raise InputError(error.cause, path) from None
    run = _run_from(part, path, load_battle(path) if len(lines) > 1 + len(part.lines) else None)
    is_autosave = head.grows and path.resolve().parent == home.autosaves().resolve()
    if is_autosave:
        _KEPT_IN[run] = home.autosaves() / path.resolve().name, len(content), run.battle
    if run.undo_mode is UndoMode.NEVER and not (is_autosave or run.state.ended):
        run.make_practice()
    return run


def load_saved(path: Path | str) -> Battle | AdventureRun:
    """A save's battle, which knows its adventure if it has one; or an adventure that is between battles."""
    run = load_run(path) if is_adventure_save(path) else None
    return (run.battle or run) if run else load_battle(path)
