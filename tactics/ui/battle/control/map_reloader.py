"""Watches a map's files, and starts a battle on it afresh each time that it is loaded."""

from collections.abc import Callable
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.maps import LoadedMap, load_map, map_files
from tactics.files.saves.reading import KEPT_IN
from tactics.files.tiled.images import preload_sheets
from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls

_Stamp = tuple[int, int] | None


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class MapReloader:
    def __init__(self, app: App, path: Path, start: Callable[[LoadedMap], Battle]) -> None:
        self._app, self._start = app, start
        self.path = path
        self.problems = ""  # the last load's errors, or else its warnings
        self._stamps: dict[Path, _Stamp] = {}
        self._running: tuple[Battle, PlayerControls] | None = None
        self._sheets: object = None  # kept only so that the next load need not decode them again

    def files_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def load(self) -> tuple[PlayerControls, Scenery] | None:
        """A new battle on the map, or None if the map has errors."""
        # Stamped before reading, so that a save made while reading is noticed.
        self._stamps = {path: _stamp(path) for path in (self.path, *self._stamps)}
        try:
            loaded = load_map(self.path)
            self._sheets = preload_sheets(loaded.document)
            battle, scenery = self._start(loaded), Scenery.of_map(loaded)
        except InputError as error:
            self.problems = str(error)
            self._stamps = {path: _stamp(path) for path in map_files(self.path)} | self._stamps
            return None
        self._stamps = {path: self._stamps.get(path) or _stamp(path) for path in loaded.files}
        self.problems = "\n".join(warning.message for warning in loaded.warnings)
        self._inherit_autosave(battle)
        self._running = battle, PlayerControls(self._app, battle)
        return self._running[1], scenery

    def _inherit_autosave(self, battle: Battle) -> None:
        """Reuse the last battle's autosave file, or an evening's edits would crowd out every real battle."""
        if self._running:
            last, controls = self._running
            controls.autosave()
            if kept := KEPT_IN.get(last):
                KEPT_IN[battle] = kept
