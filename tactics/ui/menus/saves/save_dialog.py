"""Saving a battle under a name."""

from functools import partial
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.disk import check_folder
from tactics.files.saves import SAVE_SUFFIX, SaveSummary, list_saves, save_battle
from tactics.files.user import home
from tactics.ui.app import App
from tactics.ui.menus.common.save_row import save_row
from tactics.ui.shared.export_actions import write_script
from tactics.ui.shared.unsaved_work import is_saving, offer_another_folder
from tactics.ui.toolkit.blocks import caption
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import MessageDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button


class SaveDialog(Screen):
    overlay = True
    first_field = "name"

    def __init__(self, app: App, battle: Battle) -> None:
        self.app, self._battle = app, battle
        self.saves = list_saves(home.saves())
        suggested = f"{battle.scenario.title[:40] or 'Battle'}, round {battle.state.round}"
        self.name = home.unused_path(home.saves(), suggested, SAVE_SUFFIX).stem

    @property
    def path(self) -> Path:
        # Names that differ only in case are one file on most systems, so they are one here.
        stem = home.file_stem(self.name)
        same = (each.path for each in self.saves if each.path.stem.casefold() == stem.casefold())
        return next(same, home.saves() / f"{stem}{SAVE_SUFFIX}")

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, "Save the battle", 680, 250 + (26 + 58 * min(5, len(self.saves))) * bool(self.saves))
        caption(ui, body, "Name")
        text_field(ui, cut_top(body, 42, 12), "name", self.name, partial(setattr, self, "name"), most=60, size=17)
        save, script, cancel = columns(cut_bottom(body, 42, 14), 3, 10)
        if self.saves:
            caption(ui, body, "Or save over")
            with scrolling(ui, body, "saves") as content:
                for listed in self.saves:
                    save_row(ui, cut_top(content, 52, 6), listed, self._take_name, listed.path == self.path)
        elif is_saving():
            note = "The battle is also saved by itself after every command."
            ui.text(note, (body.left, body.top + 8), 14, ui.theme.dim, "italic")
        action = self._ask if self.name.strip() else None
        button(ui, save, "Save", action, icon="content_save", style="primary", key="return")
        button(
            ui, script, "Export as a script", self._export, icon="script_text", tip="Lines of text, for `tactics run`"
        )
        button(ui, cancel, "Cancel", self.app.pop, key="escape")

    def _export(self) -> None:
        write_script(self.app, self._battle, self.name)

    def _take_name(self, listed: SaveSummary) -> None:
        self.name = listed.path.stem

    def _ask(self) -> None:
        if any(listed.path == self.path for listed in self.saves):
            text = f"There is already a save called “{self.path.stem}”."
            self.app.push(MessageDialog(self.app.window, "Replace it?", text, {"Replace": self._save, "Cancel": None}))
        else:
            self._save()

    def _ask_again(self) -> None:
        self.saves = list_saves(home.saves())
        self._ask()

    def _save(self) -> None:
        try:
            check_folder(home.saves())
        except InputError as error:
            offer_another_folder(self.app, "It cannot be saved here", error, "Cancel", self._ask_again)
            return
        self.app.run_job("Saving", partial(save_battle, self._battle, self.path), self._saved)

    def _saved(self, _: None) -> None:
        self.app.pop()
        self.app.notify(f"Saved as “{self.path.stem}”.")
