"""The list of saves and autosaves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.adventures.saving import load_saved
from tactics.files.saves import SAVE_SUFFIX, SaveSummary, is_save, list_saves
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.ui.app import App
from tactics.ui.destinations import ScreenDestination, ToGameMaster, ToPlay, ToReplay
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.menus.common.save_row import save_row
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.shared.starting_battle import destination_for, prepare_to_play, to_page
from tactics.ui.shared.unsaved_work import is_saving
from tactics.ui.toolkit.blocks import empty_notice
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import MessageDialog
from tactics.ui.toolkit.rects import columns, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import heading, panel


class LoadScreen(MenuScreen):
    title = "Load"
    subtitle = "A save needs nothing else: not even its map."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._refresh()

    def _refresh(self) -> None:
        self.named, self.automatic = list_saves(home.saves()), list_saves(home.autosaves())
        self.chosen = max([*self.named, *self.automatic], key=lambda listed: listed.saved, default=None)

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        lists = (
            ("Your saves", self.named, "Save a battle under a name, and it is kept here for good."),
            (
                "Autosaves",
                self.automatic,
                "Nothing can be saved here just now."
                if not is_saving()
                else "Every battle is saved here as you play it.",
            ),
        )
        for cell, (title, saves, empty) in zip(columns(body, 2, 14), lists, strict=True):
            box = panel(ui, cell)
            heading(ui, cut_top(box, 34, 8), title, 20)
            if not saves:
                empty_notice(ui, box, "content_save_outline", empty)
            with scrolling(ui, box, title) as content:
                for listed in saves:
                    save_row(ui, cut_top(content, 54, 6), listed, self._choose, listed is self.chosen)
        chosen = self.chosen
        main_action(ui, actions, "Play on", partial(self._open, self._to_play, chosen.path) if chosen else None, "play")
        side_action(ui, actions, "Replay", partial(self._open, ToReplay, chosen.path) if chosen else None, "history")
        as_gm = partial(self._open, ToGameMaster, chosen.path) if chosen else None
        side_action(ui, actions, "As game master", as_gm, "projector")
        alone = partial(self._open, self._to_play_alone, chosen.path) if chosen else None
        side_action(ui, actions, "As a player", alone, "account")
        side_action(ui, actions, "Delete", partial(self._ask_to_delete, chosen) if chosen else None, "delete")
        side_action(ui, actions, "Open a file", self._browse, "folder_open", "A save or a battle script")

    def _choose(self, listed: SaveSummary) -> None:
        if listed is self.chosen:
            self._open(self._to_play, listed.path)
        self.chosen = listed

    def _browse(self) -> None:
        opened = partial(self._open, self._to_play)
        self.app.push(FileChooser(self.app, "Open a save or a script", (SAVE_SUFFIX, SCRIPT_SUFFIX), opened))

    def _open(self, destination: Callable[[Battle], ScreenDestination], path: Path) -> None:
        """A script can only be replayed, and an adventure between its battles only read on."""

        def go(saved: Battle | AdventureRun) -> None:
            if isinstance(saved, AdventureRun):
                saved.at_table = destination is ToGameMaster or (saved.at_table and destination != self._to_play_alone)
                self.app.go(to_page(self.app, saved))
            else:
                self.app.go(destination(saved) if is_save(path) else ToReplay(saved))

        self.app.run_job(f"Opening {path.stem}", partial(load_saved if is_save(path) else open_script, path), go)

    def _to_play(self, battle: Battle) -> ScreenDestination:
        return destination_for(self.app, battle)

    def _to_play_alone(self, battle: Battle) -> ScreenDestination:
        prepare_to_play(battle, self.app.settings.level)
        return ToPlay(battle)

    def _ask_to_delete(self, listed: SaveSummary) -> None:
        def delete() -> None:
            try:
                listed.path.unlink(missing_ok=True)
            except OSError as error:
                raise InputError(f"cannot be deleted: {error.strerror}", listed.path) from None
            self._refresh()

        text = f"“{listed.path.stem}” will be gone for good."
        self.app.push(MessageDialog(self.app.window, "Delete this save?", text, {"Delete": delete, "Keep it": None}))
