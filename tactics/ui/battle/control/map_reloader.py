"""Watches a map's files, and starts a battle on it afresh each time that it is loaded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.maps import LoadedMap, Problem, load_map, map_files
from tactics.files.maps.check import all_problems
from tactics.files.saves.reading import KEPT_IN
from tactics.files.tiled.images import preload_sheets
from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.toolkit.jobs import Job

_Stamp = tuple[int, int] | None


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class AuthorControls(PlayerControls):
    """A map's author may see all of it."""

    fog_lifted = False

    def _viewing_side(self) -> str | None:
        return None if self.fog_lifted else super()._viewing_side()

    def record_win(self) -> None:
        """Trying a map out wins nothing."""


class MapReloader:
    def __init__(self, app: App, path: Path, start: Callable[[LoadedMap], Battle]) -> None:
        self._app, self._start = app, start
        self.path = path
        self.problems = ""  # the last load's errors, or else its warnings
        self.checking: Job[tuple[Problem, ...]] | None = None  # the warnings that are slow to find
        self._stamps: dict[Path, _Stamp] = {}
        self._running: tuple[Battle, AuthorControls] | None = None
        self._sheets: object = None  # kept only so that the next load need not decode them again

    def files_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def finish_checking(self) -> bool:
        """True, once, when `problems` has become all that `tactics check` would tell."""
        if not (self.checking and self.checking.wait(0)):
            return False
        found, self.checking = self.checking.outcome.result(), None
        self.problems = "\n".join(problem.message for problem in found)
        return True

    def load(self) -> tuple[AuthorControls, Scenery] | None:
        """A new battle on the map, or None if the map has errors."""
        # Stamped before reading, so that a save made while reading is noticed.
        self._stamps = {path: _stamp(path) for path in (self.path, *self._stamps)}
        self.checking = None
        try:
            loaded = load_map(self.path)
            self._sheets = preload_sheets(loaded.document)
            battle, scenery = self._start(loaded), Scenery.of_map(loaded)
        except InputError as error:
            self.problems = str(error)
            self._stamps = {path: _stamp(path) for path in map_files(self.path)} | self._stamps
            return None
        self._stamps = {path: self._stamps.get(path) or _stamp(path) for path in (self.path, *loaded.files)}
        self.problems = "\n".join(warning.message for warning in loaded.warnings)
        self._inherit_autosave(battle)
        self._running = battle, AuthorControls(self._app, battle)
        self.checking = Job(partial(all_problems, loaded))
        return self._running[1], scenery

    def _inherit_autosave(self, battle: Battle) -> None:
        """Reuse the last battle's autosave file, or an evening's edits would crowd out every real battle."""
        if self._running:
            last, controls = self._running
            controls.autosave()
            if kept := KEPT_IN.get(last):
                KEPT_IN[battle] = kept
