"""Choosing a figure's portrait: one of ours, or a picture from a file."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import platformdirs
import pygame

from tactics.files.picture_maps.picture_import import PICTURE_SUFFIXES
from tactics.files.portraits import our_portraits, read_portrait
from tactics.model.figure import Figure
from tactics.picture.sprites.likeness import KINDS, plan_for
from tactics.ui.app import App
from tactics.ui.shared.figure_widgets import portrait_in
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.blocks import card
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button

_ACROSS = 9


def dropped_picture(event: pygame.Event) -> Path | None:
    is_picture = event.type == pygame.DROPFILE and event.file.lower().endswith(PICTURE_SUFFIXES)
    return Path(event.file) if is_picture else None


def with_picture(figure: Figure, path: Path) -> Figure:
    """Raises InputError."""
    return replace(figure, portrait=read_portrait(str(path.absolute()), path))


class PortraitDialog(Dialog):
    """One of our creatures' heads brings its body too, which names the hit locations."""

    def __init__(self, app: App, figure: Figure, change: Callable[[Figure], object]) -> None:
        super().__init__(app.window, "Portrait")
        self.app, self.figure, self.change = app, figure, change
        kinds = [kind for kind in KINDS if kind in our_portraits()]
        self.choices = [replace(figure, portrait=kind, body_plan=plan_for(kind)) for kind in kinds]

    def draw(self, ui: Canvas) -> None:
        starts = range(0, len(self.choices), _ACROSS)
        body = dialog_box(ui, self.title, 1040, 150 + 128 * len(starts))
        load, usual, cancel = columns(cut_bottom(body, 42, 12), 3, 10)
        with scrolling(ui, body, "portraits") as content:
            for start in starts:
                for cell, each in zip(
                    columns(cut_top(content, 122, 6), _ACROSS, 6), self.choices[start:], strict=False
                ):
                    pick = partial(self.answer, partial(self.change, each))
                    inner = card(ui, cell, each.portrait, pick, each.portrait == self.figure.portrait)
                    ui.text(each.portrait.title(), cut_bottom(inner, 20).center, 13, anchor="center", room=inner.width)
                    portrait_in(ui, inner, each, 0)
        button(ui, load, "Load a picture…", self._browse, icon="image_plus", tip="Or drop one on the window")
        plain = partial(self.answer, partial(self.change, replace(self.figure, portrait="", body_plan=None)))
        button(ui, usual, "The usual one", plain if self.figure.portrait else None, icon="restore")
        button(ui, cancel, "Cancel", self.window.pop, key="escape")

    def handle(self, event: pygame.Event) -> bool:
        if picture := dropped_picture(event):
            self._load(picture)
        return picture is not None

    def _browse(self) -> None:
        self.app.push(
            FileChooser(self.app, "Load a portrait", PICTURE_SUFFIXES, self._load, platformdirs.user_pictures_path())
        )

    def _load(self, path: Path) -> None:
        self.answer(partial(self.change, with_picture(self.figure, path)))
