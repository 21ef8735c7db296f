"""Choosing a map, a picture or a save to run as game master, perhaps for a party from the last encounter."""

from functools import partial
from pathlib import Path

import platformdirs

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle, fresh_seed
from tactics.files.adventures.saving import is_adventure_save, load_saved
from tactics.files.maps import LoadedMap
from tactics.files.party import with_party
from tactics.files.picture_maps.picture_import import PICTURE_SUFFIXES, is_picture
from tactics.files.saves import SAVE_SUFFIX, is_save
from tactics.files.user import home
from tactics.model.state import State
from tactics.model.warband import Warband
from tactics.ui.app import App
from tactics.ui.destinations import ToAdventures, ToGameMaster, ToPicture
from tactics.ui.menus.common.map_list import MapListScreen
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.shared.starting_battle import battle_for, keep_table_habits, to_page


class GameMasterMapListScreen(MapListScreen):
    """`previous` is the last encounter, whose real dice and players hold for the next."""

    def __init__(self, app: App, party: Warband | None = None, previous: State | None = None) -> None:
        title, subtitle = "Game master", "Choose a field, or drop a picture here. You can change anything on it."
        if party:
            title, subtitle = "Next encounter", "The party takes the place of the field's own heroes."
        extras = [
            ("Open a picture", "image", self._browse_pictures),
            ("Open a saved battle", "content_save", self._browse_saves),
            ("An adventure", "book_open_page_variant", self._open_adventure),
            ("Empty field", "grid", self._run_file),
        ]
        super().__init__(app, title, subtitle, self._run_map, extras)
        self._party, self._previous = party, previous

    def takes(self, path: Path) -> bool:
        return super().takes(path) or is_picture(path) or is_save(path)

    def open_file(self, path: Path) -> None:
        self._open(path)

    def _open(self, name: str | Path) -> None:
        """Each kind of file that can be an encounter has its branch here."""
        if isinstance(name, Path) and is_picture(name):
            self.app.go(ToPicture(name, self._open))
        elif isinstance(name, Path) and is_save(name):
            self._run_file(name)
        else:
            super()._open(name)

    def _open_adventure(self, path: Path | None = None) -> None:
        self.app.go(ToAdventures(path, self._party, at_table=True))

    def _run_map(self, loaded: LoadedMap) -> None:
        self._run(Battle((with_party(loaded, self._party) if self._party else loaded).scenario, fresh_seed()))

    def _run_file(self, path: Path | None = None) -> None:
        if path and is_adventure_save(path):
            self.app.run_job("Opening the adventure", partial(load_saved, path), self._go_on_with)
        else:
            self.app.run_job("Opening the battle", partial(battle_for, path, self._party), self._run)

    def _go_on_with(self, saved: Battle | AdventureRun) -> None:
        """A saved adventure keeps its own party."""
        if isinstance(saved, Battle):
            self._run(saved)
        else:
            saved.at_table = True
            self.app.go(to_page(self.app, saved, self._previous))

    def _run(self, battle: Battle) -> None:
        if self._previous:
            keep_table_habits(battle, self._previous)
        self.app.go(ToGameMaster(battle))

    def _browse_pictures(self) -> None:
        start = platformdirs.user_downloads_path()
        self.app.push(FileChooser(self.app, "Open a picture of a map", PICTURE_SUFFIXES, self._open, start))

    def _browse_saves(self) -> None:
        self.app.push(FileChooser(self.app, "Open a saved battle", (SAVE_SUFFIX,), self._run_file, home.saves()))
