"""Choosing a map or a save to run as game master."""

from pathlib import Path

from tactics.battle import Battle, fresh_seed
from tactics.files.maps import LoadedMap
from tactics.files.saves import SAVE_SUFFIX
from tactics.files.user import home
from tactics.ui.app import App
from tactics.ui.destinations import ToGameMaster
from tactics.ui.menus.common.map_list import MapListScreen
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.shared.starting_battle import battle_for


class GameMasterMapListScreen(MapListScreen):
    def __init__(self, app: App) -> None:
        subtitle = "Choose a field. You can change anything on it, and show the table only what it should see."
        extras = [("Open a saved battle", "content_save", self._browse_saves), ("Empty field", "grid", self._run_file)]
        super().__init__(app, "Game master", subtitle, self._run_map, extras)

    def _run_map(self, loaded: LoadedMap) -> None:
        self.app.go(ToGameMaster(Battle(loaded.scenario, fresh_seed())))

    def _run_file(self, path: Path | None = None) -> None:
        self.app.run_job("Opening the battle", lambda: ToGameMaster(battle_for(path)), self.app.go)

    def _browse_saves(self) -> None:
        self.app.push(FileChooser(self.app, "Open a saved battle", (SAVE_SUFFIX,), self._run_file, home.saves()))
