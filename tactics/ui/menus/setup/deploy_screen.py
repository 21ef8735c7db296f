"""Placing a warband's members by hand."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from tactics.files.maps import LoadedMap
from tactics.grid.geometry import Square
from tactics.grid.rasterise import Point
from tactics.picture.sprites.tokens import side_colour
from tactics.skirmish.lineup import Lineup
from tactics.ui.app import App
from tactics.ui.menus.common.lineup_drawing import bounding_box, draw_lineup, square_box
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.figure_widgets import figure_row
from tactics.ui.toolkit.blocks import card
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.theme import faded
from tactics.ui.toolkit.widgets import ButtonStyle, button, panel
from tactics.ui.toolkit.window import ARROWS


class DeployScreen(MenuScreen):
    title = "Deploy"
    subtitle = "Click or drag figures within the lit squares. Or use the arrow keys, and Space for the next figure."

    def __init__(self, app: App, loaded: LoadedMap, lineup: Lineup, shown: Sequence[int], on_close: Callback) -> None:
        super().__init__(app)
        self.lineup, self.shown, self.on_close = lineup, shown, on_close
        self.picture = MapPreview(lambda: loaded, figures=False)
        self.side, self.member = shown[0], 0
        self._dragging = False
        self._box = FRect()
        self._origin: FRect | None = None  # the box of square 0,0

    def update(self, seconds: float) -> bool:
        return self.picture.work() or super().update(seconds)

    def close(self) -> None:
        self.on_close()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        lineup, band = self.lineup, self.lineup.bands[self.side]
        roster = panel(ui, cut_right(body, 320, 14))
        self._board(ui, panel(ui, body))
        for side in self.shown:
            style: ButtonStyle = "chosen" if side == self.side else "plain"
            button(ui, cut_top(roster, 34, 4), lineup.bands[side].name, partial(self._choose_side, side), style=style)
        cut_top(roster, 6)
        with scrolling(ui, roster, "roster") as content:
            for index, member in enumerate(band.members):
                choose = partial(setattr, self, "member", index)
                inner = card(ui, cut_top(content, 54, 6), f"member {index}", choose, index == self.member)
                figure_row(ui, inner, member, band.ruleset, self.side)
        main_action(ui, actions, "Done", self.app.pop, "check")
        side_action(ui, actions, "Automatic", partial(lineup.arrange, self.side), "auto_fix")
        ui.key("space", lambda: setattr(self, "member", (self.member + 1) % len(band.members)))
        for key, way in ARROWS.items():
            ui.key(key, partial(self._nudge, way))

    def _board(self, ui: Canvas, box: FRect) -> None:
        camp = self.lineup.areas[self.side]
        self._box, self._origin = box, (origin := self.picture.draw(ui, box, bounding_box(camp, 3)))
        if origin is None:
            return
        with ui.clipped(box):
            tint = side_colour(self.side)
            for square in camp:
                cell = square_box(origin, square).inflate(-2, -2)
                ui.box(cell, faded(tint, 0.55 if cell.collidepoint(ui.mouse) else 0.3), 3)
            chosen = square_box(origin, self.lineup.squares[self.side][self.member])
            ui.box(chosen, ui.theme.gold, 5, width=3)
            draw_lineup(ui, origin, self.lineup, self.shown)

    def _choose_side(self, side: int) -> None:
        self.side, self.member = side, 0

    def handle(self, event: pygame.Event) -> bool:
        """The board has no hotspot, so that a press can be told from a drag."""
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            return False
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        released = event.type == pygame.MOUSEBUTTONUP
        square, squares = self.square_at(event.pos), self.lineup.squares[self.side]
        if pressed and square in squares:
            self.member, self._dragging = squares.index(square), True
        elif square and (pressed or (self._dragging and (released or square not in squares))):
            self.lineup.place(self.side, self.member, square)
        held = event.buttons[0] if event.type == pygame.MOUSEMOTION else pressed
        self._dragging &= bool(held)
        return True

    def square_at(self, pixel: Point) -> Square | None:
        x, y = (each / self.app.window.scale for each in pixel)
        if self._origin is None or not self._box.collidepoint(x, y):
            return None
        return int((x - self._origin.left) // self._origin.width), int((y - self._origin.top) // self._origin.height)

    def _nudge(self, way: Square) -> None:
        x, y = self.lineup.squares[self.side][self.member]

        def offset(square: Square) -> tuple[int, int]:
            dx, dy = square[0] - x, square[1] - y
            return abs(dx * way[1] + dy * way[0]), dx * way[0] + dy * way[1]

        ahead = [square for square in self.lineup.areas[self.side] if offset(square)[1] > 0]
        if ahead:
            self.lineup.place(self.side, self.member, min(ahead, key=offset))
