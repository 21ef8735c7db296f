"""Placing a warband's members by hand."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from tactics.files.maps import LoadedMap
from tactics.grid.geometry import Square
from tactics.grid.rasterise import Point
from tactics.picture.sprites import props
from tactics.picture.sprites.tokens import Token, side_colour, token
from tactics.skirmish.lineup import Lineup
from tactics.ui.app import App
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.figure_widgets import card, figure_row
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.theme import faded
from tactics.ui.toolkit.widgets import ButtonStyle, button, panel
from tactics.ui.toolkit.window import ARROWS


def bounding_box(squares: Sequence[Square], margin: int) -> FRect:
    return FRect(*squares[0], 1, 1).unionall([FRect(*s, 1, 1) for s in squares]).inflate(2 * margin, 2 * margin)


def _cell(origin: FRect, square: Square) -> FRect:
    return origin.move(square[0] * origin.width, square[1] * origin.height)


def draw_muster(ui: Canvas, origin: FRect, muster: Lineup, shown: Sequence[int]) -> None:
    """`origin` is the box of square 0,0."""
    scenario, scale = muster.scenario(), ui.pixels(origin.width)
    for horse in scenario.horses:
        ui.blit(props.horse(scale), _cell(origin, horse.square).center)
    for figure in scenario.figures:
        side = muster.sides.index(figure.side)
        if side in shown:
            look = token(Token.of(figure, side), max(scale, ui.pixels(10)))
            ui.blit(look, _cell(origin, figure.square).center)


class DeployScreen(MenuScreen):
    title = "Deploy"
    subtitle = "Click or drag figures within the lit squares. Or use the arrow keys, and Space for the next figure."

    def __init__(self, app: App, loaded: LoadedMap, muster: Lineup, shown: Sequence[int], done: Action) -> None:
        super().__init__(app)
        self.muster, self.shown, self.done = muster, shown, done
        self.picture = MapPreview(lambda: loaded, figures=False)
        self.side, self.member = shown[0], 0
        self._dragging = False
        self._box = FRect()
        self._origin: FRect | None = None  # the box of square 0,0

    def update(self, seconds: float) -> bool:
        return self.picture.work() or super().update(seconds)

    def close(self) -> None:
        self.done()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        muster, band = self.muster, self.muster.bands[self.side]
        roster = panel(ui, cut_right(body, 320, 14))
        self._board(ui, panel(ui, body))
        for side in self.shown:
            style: ButtonStyle = "chosen" if side == self.side else "plain"
            button(ui, cut_top(roster, 34, 4), muster.bands[side].name, partial(self._take_side, side), style=style)
        cut_top(roster, 6)
        with scrolling(ui, roster, "roster") as content:
            for index, member in enumerate(band.members):
                choose = partial(setattr, self, "member", index)
                inner = card(ui, cut_top(content, 54, 6), f"member {index}", choose, index == self.member)
                figure_row(ui, inner, member, band.ruleset, self.side)
        main_action(ui, actions, "Done", self.app.pop, "check")
        side_action(ui, actions, "Automatic", partial(muster.arrange, self.side), "auto_fix")
        ui.key("space", lambda: setattr(self, "member", (self.member + 1) % len(band.members)))
        for key, way in ARROWS.items():
            ui.key(key, partial(self._nudge, way))

    def _board(self, ui: Canvas, box: FRect) -> None:
        camp = self.muster.camps[self.side]
        self._box, self._origin = box, (origin := self.picture.draw(ui, box, bounding_box(camp, 3)))
        if origin is None:
            return
        with ui.clipped(box):
            tint = side_colour(self.side)
            for square in camp:
                cell = _cell(origin, square).inflate(-2, -2)
                ui.box(cell, faded(tint, 0.55 if cell.collidepoint(ui.mouse) else 0.3), 3)
            chosen = _cell(origin, self.muster.squares[self.side][self.member])
            ui.box(chosen, ui.theme.gold, 5, width=3)
            draw_muster(ui, origin, self.muster, self.shown)

    def _take_side(self, side: int) -> None:
        self.side, self.member = side, 0

    def handle(self, event: pygame.Event) -> bool:
        """The board claims no spot, so that a press can be told from a drag."""
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            return False
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        released = event.type == pygame.MOUSEBUTTONUP
        square, squares = self.square_at(event.pos), self.muster.squares[self.side]
        if pressed and square in squares:
            self.member, self._dragging = squares.index(square), True
        elif square and (pressed or (self._dragging and (released or square not in squares))):
            self.muster.place(self.side, self.member, square)
        held = event.buttons[0] if event.type == pygame.MOUSEMOTION else pressed
        self._dragging &= bool(held)
        return True

    def square_at(self, pixel: Point) -> Square | None:
        x, y = (each / self.app.window.scale for each in pixel)
        if self._origin is None or not self._box.collidepoint(x, y):
            return None
        return int((x - self._origin.left) // self._origin.width), int((y - self._origin.top) // self._origin.height)

    def _nudge(self, way: Square) -> None:
        x, y = self.muster.squares[self.side][self.member]

        def offset(square: Square) -> tuple[int, int]:
            dx, dy = square[0] - x, square[1] - y
            return abs(dx * way[1] + dy * way[0]), dx * way[0] + dy * way[1]

        ahead = [square for square in self.muster.camps[self.side] if offset(square)[1] > 0]
        if ahead:
            self.muster.place(self.side, self.member, min(ahead, key=offset))
