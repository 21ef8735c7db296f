"""The list of lessons."""

from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.files.lessons import list_lessons
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.scripts.runner import open_save_or_script
from tactics.ui.app import App
from tactics.ui.destinations import ToLesson
from tactics.ui.menus.common.menu_screen import MenuScreen, side_action
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.blocks import card
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_left, cut_top
from tactics.ui.toolkit.scroll import scrolling


class LessonListScreen(MenuScreen):
    title = "Lessons"
    subtitle = "Short battles that explain themselves, one step to a key press."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lessons = list_lessons()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        with scrolling(ui, body, "lessons") as content:
            room = (content.width - 12) / 2 - 84
            for start in range(0, len(self.lessons), 2):
                pair = self.lessons[start : start + 2]
                height = max(84, 48 + max(ui.height_of(lesson.summary, room, 15) for lesson in pair))
                cells = columns(cut_top(content, height, 10), 2, 12)
                for number, (cell, lesson) in enumerate(zip(cells, pair, strict=False), start + 1):
                    teach = partial(self._teach, lesson.path, lesson.title)
                    inner = card(ui, cell, lesson.title, teach)
                    ui.key("0" if number == 10 else str(number), teach)
                    badge = cut_left(inner, 52, 10).center
                    ui.circle(badge, 21, ui.theme.gold, width=1.5)
                    ui.text(str(number), badge, 19, ui.theme.gold, "bold", "center")
                    ui.text(lesson.title, cut_top(inner, 30).midleft, 18, ui.theme.gold, "title", room=room)
                    ui.paragraph(lesson.summary, inner, 15)
        side_action(ui, actions, "Open a script", self._browse, "folder_open", "Any battle script is a lesson")

    def _browse(self) -> None:
        self.app.push(FileChooser(self.app, "Open a battle script", (SCRIPT_SUFFIX,), self._teach))

    def _teach(self, path: Path, title: str = "") -> None:
        self.app.run_job("Opening the lesson", lambda: ToLesson(open_save_or_script(path), title), self.app.go)
