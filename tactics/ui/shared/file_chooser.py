"""Choosing a file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

import pygame
from pygame import FRect

from tactics.errors import InputError
from tactics.ui.app import App
from tactics.ui.shared.desktop import places
from tactics.ui.toolkit.blocks import empty_notice
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import dialog_box
from tactics.ui.toolkit.keys import shortcut_name, types_text
from tactics.ui.toolkit.rects import cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button, toggle

_MOST_LISTED = 500


class FileChooser(Screen):
    """It stays open if `on_chosen` raises InputError, so that another file can be tried."""

    overlay = True
    _last: ClassVar[dict[tuple[str, ...], Path]] = {}

    def __init__(
        self,
        app: App,
        title: str,
        suffixes: Sequence[str],
        on_chosen: Callable[[Path], object],
        start: Path | None = None,
    ) -> None:
        self.app, self.title, self.suffixes, self.on_chosen = app, title, tuple(suffixes), on_chosen
        self.show_all = False
        self.typed = ""
        self.places = places()
        self._enter(self._last.get(self.suffixes) or (start if start and start.exists() else Path.cwd()))

    def _enter(self, folder: Path) -> None:
        self.folder, self.typed, self.fault = folder.absolute(), "", ""
        self.entries: list[tuple[bool, str]] = []  # whether it is a file, and its name
        try:
            with os.scandir(folder) as found:
                self.entries = [(not e.is_dir(), e.name) for e in found if not e.name.startswith(".")]
        except OSError as error:
            self.fault = f"This folder cannot be read: {error.strerror}."
        self.entries.sort(key=lambda entry: (entry[0], entry[1].casefold()))

    def _listed(self) -> list[tuple[bool, str]]:
        typed = self.typed.strip().casefold()
        return [
            (is_file, name)
            for is_file, name in self.entries
            if typed in name.casefold() and (not is_file or self.show_all or name.lower().endswith(self.suffixes))
        ]

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 920, 640)
        top, bottom, entry = cut_top(body, 36, 10), cut_bottom(body, 42, 10), cut_bottom(body, 40, 10)
        above = partial(self._enter, self.folder.parent) if self.folder.parent != self.folder else None
        button(ui, cut_left(top, 170, 14), "Up", above, icon="arrow_up", key="backspace", left=True)
        where = str(self.folder)
        ui.text(where if len(where) < 80 else f"…{where[-78:]}", top.midleft, 15, ui.theme.dim, room=top.width)
        self._places(ui, cut_left(body, 170, 14))
        self._files(ui, body)
        hint = "Type part of a name, or a whole path"
        text_field(ui, entry, "path", self.typed, partial(setattr, self, "typed"), hint=hint, most=1000)
        button(ui, cut_right(bottom, 150, 10), "Cancel", self.app.pop, key="escape")
        self._main_button(ui, cut_right(bottom, 170, 10))
        toggle(ui, cut_left(bottom, 170), "Show all files", self.show_all, partial(setattr, self, "show_all"))

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._choose(Path(event.file))
        elif event.type == pygame.KEYDOWN and types_text(shortcut_name(event)):
            # The field does not have the focus from the start, because it would take Backspace from the Up button.
            self.app.window.focused = "path"
        return event.type == pygame.DROPFILE

    def _main_button(self, ui: Canvas, rect: FRect) -> None:
        button(ui, rect, "Open", self._submit if self.typed.strip() else None, style="primary", key="return")

    def _places(self, ui: Canvas, box: FRect) -> None:
        with scrolling(ui, box, "places") as content:
            for label, icon, folder in self.places:
                button(ui, cut_top(content, 36, 4), label, partial(self._enter, folder), icon=icon, left=True)

    def _files(self, ui: Canvas, box: FRect) -> None:
        listed = self._listed()
        ui.box(box, ui.theme.back, 8)
        if not listed:
            wanted = f"{' or '.join(self.suffixes)} files" if self.suffixes else "folders"
            empty = "Press Enter to open this path." if self.typed else f"No {wanted} here."
            empty_notice(ui, box, "folder_outline", self.fault or empty)
        with scrolling(ui, box.inflate(-12, -12), f"files in {self.folder}") as content:
            for is_file, name in listed[:_MOST_LISTED]:
                icon, choose = ("file_outline" if is_file else "folder", partial(self._choose, self.folder / name))
                button(ui, cut_top(content, 32, 2), name, choose, icon=icon, style="quiet", left=True)
            if len(listed) > _MOST_LISTED:
                more = f"{len(listed) - _MOST_LISTED:,} more: type part of a name"
                ui.text(more, cut_top(content, 32).midleft, 14, ui.theme.dim, "italic")

    def _submit(self) -> None:
        typed, listed = self.typed.strip().strip("\"'"), self._listed()
        path = self.folder / (Path.home() / typed[2:] if typed[:2] in ("~", "~/", "~\\") else typed)
        self._choose(self.folder / listed[0][1] if len(listed) == 1 else path)

    def _choose(self, path: Path) -> None:
        try:
            is_folder = path.is_dir()
        except OSError as error:
            raise InputError(error.strerror or "cannot be read", path) from None
        if is_folder:
            self._enter(path.resolve())
        else:
            self._accept(path)

    def _accept(self, path: Path) -> None:
        self.app.pop()
        try:
            self.on_chosen(path)
        except InputError:
            self.app.push(self)
            raise
        self._last[self.suffixes] = path.parent


class FolderChooser(FileChooser):
    """It gives the folder that is being shown, or one that is typed and does not exist yet."""

    def __init__(self, app: App, title: str, on_chosen: Callable[[Path], object]) -> None:
        super().__init__(app, title, (), on_chosen, Path.home())

    def _main_button(self, ui: Canvas, rect: FRect) -> None:
        if self.typed.strip():
            super()._main_button(ui, rect)
        else:
            button(ui, rect, "Use this folder", partial(self._accept, self.folder), style="primary", key="return")
