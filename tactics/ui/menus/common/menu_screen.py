"""The base class of full-window menus: a title, a Back button and a row of actions."""

from pygame import FRect

from tactics.ui.app import App
from tactics.ui.menus.common.background import background_picture, draw_background
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.widgets import button, heading

_LARGEST = (1560, 960)


class MenuScreen(Screen):
    title = ""
    subtitle = ""

    def __init__(self, app: App) -> None:
        self.app = app

    def draw(self, ui: Canvas) -> None:
        draw_background(ui)
        room = inset(ui.rect, 24, 16)
        body = centred(room, min(room.width, _LARGEST[0]), min(room.height, _LARGEST[1]))
        top, actions = cut_top(body, 48, 12), cut_bottom(body, 46, 14)
        wanted = ui.measure(self.title, 30, "title") + 4
        heading(ui, cut_left(top, min(wanted, top.width), 18), self.title, 30)
        if self.subtitle and ui.measure(self.subtitle) < top.width:
            ui.text(self.subtitle, (top.left, top.centery + 3), 15, ui.theme.dim, "italic")
        back = cut_left(actions, 140, 10)
        self.lay_out(ui, body, actions)
        button(ui, back, "Back", self.go_back, icon="arrow_left", key="escape")

    def go_back(self) -> None:
        self.app.pop()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        return background_picture().work()


def main_action(ui: Canvas, actions: FRect, label: str, action: Callback | None, icon: str, tip: str = "") -> None:
    place = cut_right(actions, 250, 10)
    button(ui, place, label, action, icon=icon, key="return", style="primary", size=17, tip=tip)


def side_action(ui: Canvas, actions: FRect, label: str, action: Callback | None, icon: str, tip: str = "") -> None:
    button(ui, cut_right(actions, ui.measure(label, 15, "bold") + 64, 10), label, action, icon=icon, tip=tip)
