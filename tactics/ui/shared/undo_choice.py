"""Choosing a battle's undo mode. The choice is a setting, so the next battle is offered the same."""

from functools import partial

from pygame import FRect

from tactics.model.undo_mode import UndoMode
from tactics.story.undo_text import UNDO_NAMES, UNDO_SUMMARIES
from tactics.ui.app import App
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns
from tactics.ui.toolkit.widgets import button


def undo_choice(ui: Canvas, rect: FRect, app: App) -> None:

    for cell, mode in zip(columns(rect, len(UndoMode), 4), UndoMode, strict=True):
        chosen, tip = mode is app.settings.undo_mode, UNDO_SUMMARIES[mode]
        button(
            ui,
            cell,
            UNDO_NAMES[mode],
            partial(app.change_setting, "undo_mode", mode),
            style="chosen" if chosen else "plain",
            size=14,
            tip=tip,
        )
