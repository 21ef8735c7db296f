"""Modal dialogs: a message, a line of text to type, a choice from a list."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import centred, columns, cut_bottom, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button, heading, panel
from tactics.ui.toolkit.window import Window

T = TypeVar("T")


def dialog_box(ui: Canvas, title: str, width: float, height: float) -> FRect:
    """Dim what is behind, draw a titled panel in the middle, and return the box under the title."""
    ui.box(ui.rect, (8, 8, 12, 160))
    outer = centred(ui.rect, min(width, ui.rect.width - 32), min(height, ui.rect.height - 32))
    body = inset(panel(ui, outer, floating=True), 12, 8)
    heading(ui, cut_top(body, 36, 10), title, 24)
    return body


class Dialog(Screen):
    overlay = True

    def __init__(self, window: Window, title: str) -> None:
        self.window = window
        self.title = title

    def answer(self, action: Callback | None) -> None:
        self.window.pop()
        if action:
            action()


class MessageDialog(Dialog):
    """`answers` are its buttons: Enter gives the `usual` one or else the first, and Esc the last."""

    def __init__(
        self,
        window: Window,
        title: str,
        text: str,
        answers: Mapping[str, Callback | None] | None = None,
        usual: str = "",
    ) -> None:
        super().__init__(window, title)
        self.text = text
        self.answers = answers or {"OK": None}
        self.usual = usual or next(iter(self.answers))

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 640, ui.height_of(self.text, 580, 16) + 150)
        cells = columns(cut_bottom(body, 42, 16), max(2, len(self.answers)), 10)[-len(self.answers) :]
        with scrolling(ui, body, "message") as content:
            content.top = ui.paragraph(self.text, content, 16)
        for index, (label, action) in enumerate(self.answers.items()):
            answer = partial(self.answer, action)
            usual = label == self.usual
            button(ui, cells[index], label, answer, style="primary" if usual else "plain", key="return" * usual)
            ui.key("escape", answer)


class TextDialog(Dialog):
    """Asks for a line of text."""

    def __init__(
        self, window: Window, title: str, accept: Callable[[str], object], text: str = "", hint: str = ""
    ) -> None:
        super().__init__(window, title)
        self.accept = accept
        self.text = text
        self.hint = hint

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 640, 186)
        accept = partial(self.answer, lambda: self.accept(self.text.strip()))
        ui.focused = self.window.focused = self.window.focused or "answer"
        text_field(ui, cut_top(body, 42), "answer", self.text, partial(setattr, self, "text"), hint=self.hint, most=300)
        yes, no = columns(cut_bottom(body, 42), 2, 10)
        button(ui, yes, "OK", accept, style="primary", key="return")
        button(ui, no, "Cancel", self.window.pop, key="escape")


class ListDialog(Dialog, Generic[T]):
    """Asks for one of a list."""

    def __init__(
        self,
        window: Window,
        title: str,
        options: Mapping[T, str],
        choose: Callable[[T], object],
        chosen: T | None = None,
    ) -> None:
        super().__init__(window, title)
        self.options = options
        self.choose = choose
        self.chosen = chosen

    def draw(self, ui: Canvas) -> None:
        wide = max([270, *(min(520, ui.measure(label, 15, "bold") + 30) for label in self.options.values())])
        across = int(min(3, 1 + len(self.options) // 9, 1040 // wide))
        entries = list(self.options.items())
        rows = [entries[start : start + across] for start in range(0, len(entries), across)]
        body = dialog_box(ui, self.title, 70 + max(330, wide * across), 140 + 42 * len(rows))
        cancel = cut_bottom(body, 40, 12)
        with scrolling(ui, body, "options") as content:
            for row in rows:
                for cell, (value, label) in zip(columns(cut_top(content, 36, 6), across, 6), row, strict=False):
                    pick = partial(self.answer, partial(self.choose, value))
                    button(ui, cell, label, pick, style="chosen" if value == self.chosen else "plain", left=True)
        button(ui, cancel, "Cancel", self.window.pop, key="escape")
