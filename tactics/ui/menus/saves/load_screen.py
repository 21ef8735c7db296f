"""Saving a battle under a name, and opening one again."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.saves import SAVE_SUFFIX, SaveSummary, is_save, list_saves, load_battle, save_battle
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.user import home
from tactics.story.language.grammar import capital
from tactics.story.objective_text import headline
from tactics.ui.app import App
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.export_actions import write_script
from tactics.ui.shared.figure_widgets import caption, card, empty_notice, two_lines
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import MessageDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button, heading, panel


def _when(saved: datetime) -> str:
    days = (date.today() - saved.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{saved.day} {saved:%b %Y}")
    return f"{day}, {saved:%H:%M}"


def _row(ui: Canvas, rect: FRect, listed: SaveSummary, click: Callable[[SaveSummary], object], chosen: bool) -> None:
    inner = card(ui, rect, listed.path.stem, partial(click, listed), chosen, capital(listed.fault or ""))
    icon = "alert" if listed.fault else "flag_checkered" if listed.winner else "sword_cross"
    ui.icon(icon, cut_left(inner, 28, 8).center, 22, ui.theme.bad if listed.fault else ui.theme.gold)
    ui.text(_when(listed.saved), cut_right(inner, 124).midright, 13, ui.theme.dim, anchor="midright", room=124)
    state = headline(listed.winner) if listed.winner else f"Round {listed.round}"
    about = state if listed.automatic or listed.title in listed.path.stem else f"{listed.title} · {state}"
    two_lines(ui, inner, listed.path.stem, "Cannot be opened" if listed.fault else about, bad=bool(listed.fault))


class SaveDialog(Screen):
    overlay = True

    def __init__(self, app: App, battle: Battle) -> None:
        self.app, self.battle = app, battle
        self.saves = list_saves(home.saves())
        self._new = True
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
        if self._new:
            self._new, ui.focused, self.app.window.focused = False, "name", "name"
        caption(ui, body, "Name")
        text_field(ui, cut_top(body, 42, 12), "name", self.name, partial(setattr, self, "name"), most=60, size=17)
        save, script, cancel = columns(cut_bottom(body, 42, 14), 3, 10)
        if self.saves:
            caption(ui, body, "Or save over")
            with scrolling(ui, body, "saves") as content:
                for listed in self.saves:
                    _row(ui, cut_top(content, 52, 6), listed, self._take_name, listed.path == self.path)
        else:
            note = "The battle is also saved by itself after every command."
            ui.text(note, (body.left, body.top + 8), 14, ui.theme.dim, "italic")
        action = self._ask if self.name.strip() else None
        button(ui, save, "Save", action, icon="content_save", style="primary", key="return")
        export = partial(write_script, self.app, self.battle, self.name)
        button(ui, script, "Export as a script", export, icon="script_text", tip="Lines of text, for `tactics run`")
        button(ui, cancel, "Cancel", self.app.pop, key="escape")

    def _take_name(self, listed: SaveSummary) -> None:
        self.name = listed.path.stem

    def _ask(self) -> None:
        if any(listed.path == self.path for listed in self.saves):
            text = f"There is already a save called “{self.path.stem}”."
            self.app.push(MessageDialog(self.app.window, "Replace it?", text, {"Replace": self._save, "Cancel": None}))
        else:
            self._save()

    def _save(self) -> None:
        save_battle(self.battle, self.path)
        self.app.pop()
        self.app.notify(f"Saved as “{self.path.stem}”.")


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
            ("Autosaves", self.automatic, "Every battle is saved here as you play it."),
        )
        for cell, (title, saves, empty) in zip(columns(body, 2, 14), lists, strict=True):
            box = panel(ui, cell)
            heading(ui, cut_top(box, 34, 8), title, 20)
            if not saves:
                empty_notice(ui, box, "content_save_outline", empty)
            with scrolling(ui, box, title) as content:
                for listed in saves:
                    _row(ui, cut_top(content, 54, 6), listed, self._choose, listed is self.chosen)
        chosen = self.chosen
        main_action(ui, actions, "Play on", partial(self._open, "play", chosen.path) if chosen else None, "play")
        side_action(ui, actions, "Replay", partial(self._open, "replay", chosen.path) if chosen else None, "history")
        as_gm = partial(self._open, "table", chosen.path) if chosen else None
        side_action(ui, actions, "As game master", as_gm, "projector")
        side_action(ui, actions, "Delete", partial(self._ask_to_delete, chosen) if chosen else None, "delete")
        side_action(ui, actions, "Open a file", self._browse, "folder_open", "A save or a battle script")

    def _choose(self, listed: SaveSummary) -> None:
        if listed is self.chosen:
            self._open("play", listed.path)
        self.chosen = listed

    def _browse(self) -> None:
        opened = partial(self._open, "play")
        self.app.push(FileChooser(self.app, "Open a save or a script", (SAVE_SUFFIX, SCRIPT_SUFFIX), opened))

    def _open(self, how: str, path: Path) -> None:
        from tactics.files.scripts.runner import open_script
        from tactics.ui.opening import play_on, run_table, watch_replay

        if not is_save(path):
            watch_replay(self.app, open_script(path))
        elif how == "play":
            play_on(self.app, load_battle(path))
        else:
            (watch_replay if how == "replay" else run_table)(self.app, load_battle(path))

    def _ask_to_delete(self, listed: SaveSummary) -> None:
        def delete() -> None:
            try:
                listed.path.unlink(missing_ok=True)
            except OSError as error:
                raise InputError(f"cannot be deleted: {error.strerror}", listed.path) from None
            self._refresh()

        text = f"“{listed.path.stem}” will be gone for good."
        self.app.push(MessageDialog(self.app.window, "Delete this save?", text, {"Delete": delete, "Keep it": None}))
