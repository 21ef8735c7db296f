"""Lining a grid up on a downloaded picture, to make a map of it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect, Vector2

from tactics.files.picture_maps.picture_grid import PictureGrid, likely_grid, snapped_to_lines
from tactics.files.picture_maps.picture_import import import_picture
from tactics.files.tiled import limits
from tactics.files.user import home
from tactics.grid.rasterise import Point
from tactics.picture.sprites.atlas import surface_of
from tactics.ui.app import App
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action
from tactics.ui.toolkit.blocks import caption, prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_left, cut_right, cut_top
from tactics.ui.toolkit.text_field import number_field
from tactics.ui.toolkit.widgets import button, panel, stepper
from tactics.ui.toolkit.window import ARROWS, wheel_turn

_PREVIEW_SIDE = 3000  # pixels
_MOST_ZOOM = 12.0
_LEAST_BOX = 8  # pixels on the screen; a shorter drag is a click
_GRID_COLOUR = (0, 255, 255, 170)


class PictureScreen(MenuScreen):
    """The map goes in the user's own folder, and `then` is given its path. It is built on a job's thread."""

    title = "Line up the grid"

    def __init__(self, app: App, path: Path, image: Image.Image, then: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.subtitle, self._path, self._image, self._then = path.name, path, image, then
        self.grid = likely_grid(path.stem, image.size)
        self._shrink = math.ceil(max(image.size) / _PREVIEW_SIDE)
        self._preview = surface_of(image.reduce(self._shrink).convert("RGBA"))
        self._scaled: tuple[object, pygame.Surface] | None = None
        self._box: tuple[Point, Point] | None = None  # in the picture's pixels
        self._box_squares = 3
        self._dragging = False
        self._zoom, self._middle = 1.0, Vector2(image.size) / 2
        self._frame = pygame.Rect(0, 0, 1, 1)

    @property
    def _scale(self) -> float:
        """The screen's pixels to one of the picture's."""
        return self._zoom * min(self._frame.width / self._image.width, self._frame.height / self._image.height)

    def _on_screen(self, point: Point | Vector2) -> Vector2:
        return (Vector2(point) - self._middle) * self._scale + self._frame.center

    def _on_picture(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self._frame.center) / self._scale + self._middle

    def handle(self, event: pygame.Event) -> bool:
        mouse = self.app.window.mouse
        point, inside = self._on_picture(mouse), self._frame.collidepoint(mouse)
        if event.type == pygame.MOUSEWHEEL and inside:
            self._zoom = min(_MOST_ZOOM, max(1.0, self._zoom * 1.3 ** wheel_turn(event)[1]))
            self._look_at(self._middle + point - self._on_picture(mouse))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and inside:
            self._box, self._dragging = ((point.x, point.y), (point.x, point.y)), True
        elif event.type == pygame.MOUSEMOTION and self._dragging and self._box:
            self._box = self._box[0], (point.x, point.y)
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            self._look_at(self._middle - Vector2(event.rel) / self._scale)
        elif event.type == pygame.MOUSEBUTTONUP and self._dragging and self._box:
            self._dragging = False
            self._box = self._box if math.dist(*self._box) * self._scale > _LEAST_BOX else None
            self._fit_to_box(self._box_squares)
        else:
            return False
        return True

    def _look_at(self, point: Vector2) -> None:
        size = Vector2(self._image.size)
        x, y = (min(size[axis], max(0.0, point[axis])) for axis in (0, 1))
        self._middle = size / 2 if self._zoom == 1 else Vector2(x, y)

    def _fit_to_box(self, squares: int) -> None:
        self._box_squares = squares
        if self._box:
            rough = PictureGrid.over_box(self._image.size, *self._box, squares)
            snap = partial(snapped_to_lines, self._image, rough)
            self.app.run_job("Finding the picture's own lines", snap, partial(setattr, self, "grid"))

    def _set_across(self, squares: int) -> None:
        if squares != self.grid.size[0] or not self._box:
            self.grid, self._box = PictureGrid.across(self._image.size, squares), None

    def _nudge(self, way: tuple[int, int]) -> None:
        step, (x, y) = max(1.0, self.grid.square / 40), self.grid.corner
        self.grid = replace(self.grid, corner=(x + way[0] * step, y + way[1] * step))

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        side, (width, height) = panel(ui, cut_right(body, 300, 14)), self.grid.size
        ui.focused = self.app.window.focused = self.app.window.focused or "across"
        self._draw_picture(ui, panel(ui, body))
        caption(ui, side, "Either type how many squares wide it is")
        row = cut_top(side, 38, 18)
        number_field(ui, cut_left(row, 84, 12), "across", width, self._set_across, 1, limits.SIDE)
        ui.text(f"across, and {height} down", row.midleft, 16, room=row.width)
        caption(ui, side, "Or drag over a few of its squares")
        text = "Go from one corner of a square to another. The grid settles on the picture's own lines, if it has any."
        prose(ui, side, text, 14)
        stepper(ui, cut_top(side, 32, 18), "Squares along the box", self._box_squares, self._fit_to_box, 1, 50)
        caption(ui, side, "Shift the grid")
        for cell, (name, way) in zip(columns(cut_top(side, 32, 18), 4, 4), ARROWS.items(), strict=True):
            button(ui, cell, "", partial(self._nudge, way), icon=f"arrow_{name}", tip=f"Shift the grid {name}")
        prose(ui, side, "The wheel zooms, and the right button pans. A square is 5 feet.", 14, dim=True)
        main_action(ui, actions, "To the table", self._make_map, "projector", "Then trace its walls and doors")

    def _draw_picture(self, ui: Canvas, rect: FRect) -> None:
        self._frame = frame = ui.px(rect)
        preview, shrink, grid = self._preview, self._shrink, self.grid
        corner = self._on_picture(frame.topleft) / shrink
        part = pygame.Rect(corner, Vector2(frame.size) / self._scale / shrink).inflate(4, 4).clip(preview.get_rect())
        place = pygame.Rect(self._on_screen(Vector2(part.topleft) * shrink), Vector2(part.size) * shrink * self._scale)
        if self._scaled is None or self._scaled[0] != (part, place):
            self._scaled = (part, place), pygame.transform.smoothscale(preview.subsurface(part), place.size)
        with ui.clipped(rect):
            ui.surface.blit(self._scaled[1], place)
            start, pitch = self._on_screen(grid.origin), grid.square * self._scale
            whole = pygame.Rect(start, Vector2(grid.size) * pitch).clip(frame)
            if pitch > 3:
                for x in range(grid.size[0] + 1):
                    ui.box(ui.units(pygame.Rect(round(start.x + x * pitch), whole.top, 1, whole.height)), _GRID_COLOUR)
                for y in range(grid.size[1] + 1):
                    ui.box(ui.units(pygame.Rect(whole.left, round(start.y + y * pitch), whole.width, 1)), _GRID_COLOUR)
            if self._box:
                first, last = map(self._on_screen, self._box)
                box = pygame.Rect(first, last - first)
                box.normalize()
                ui.box(ui.units(box), ui.theme.gold, width=2)

    def _make_map(self) -> None:
        folder = home.unused_path(home.scenarios(), self._path.stem)
        target = folder / f"{folder.name}.tmx"

        def made(_: Path) -> None:
            self.app.pop()
            self._then(target)

        self.app.run_job("Making the map", partial(import_picture, self._path, self._image, self.grid, target), made)
