"""Keeping a battle, with its captions, as a lesson."""

from functools import partial

from pygame import FRect

from tactics.battle import Battle
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.scripts.exporting import export_script
from tactics.files.user import home
from tactics.ui.app import App
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.shared.export_actions import tell_written
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import TextDialog
from tactics.ui.toolkit.rects import cut_top
from tactics.ui.toolkit.widgets import button


def draw_recorder(ui: Canvas, box: FRect, app: App, battle: Battle) -> None:
    section(ui, box, "A lesson of your own")
    remark(ui, box, "Everything is being recorded. Add captions with Y as you play: the lesson opens at the first.")
    ask = TextDialog(app.window, "The lesson's title", partial(record_lesson, app, battle))
    button(ui, cut_top(box, 36, 6), "Keep it as a lesson…", partial(app.push, ask), icon="record_rec")


def record_lesson(app: App, battle: Battle, title: str) -> None:
    title = " ".join(title.split()) or "Lesson"
    path = home.unused_path(home.lessons(), title, SCRIPT_SUFFIX)

    def tell(notes: list[str]) -> None:
        tell_written(app, "Lesson recorded", path, [f"“{title}” is now in the list of lessons.", *notes])

    app.run_job("Recording the lesson", lambda: export_script(battle, path, title), tell)
