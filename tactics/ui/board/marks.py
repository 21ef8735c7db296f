"""Lines and signs on the board: outlines, routes, shots and rings."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Place, Square, is_edge, squares_of
from tactics.grid.rasterise import Point, ends_of
from tactics.model.route import Route
from tactics.ui.board.camera import Camera
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import Colour

# The board looks the same in any theme, so these are not the theme's.
GOLD, WHITE, RED, SHADOW = (248, 206, 104), (250, 246, 236), (255, 104, 84), (20, 18, 14)


def to_units(ui: Canvas, pixel: Point) -> Point:
    return pixel[0] / ui.scale, pixel[1] / ui.scale


def line_width(camera: Camera, share: float = 0.04) -> int:
    return max(1, round(min(camera.scale, 120) * share))


class Border(NamedTuple):
    """The grid corners (x, y) from which a border runs one square east, and those from which it runs south."""

    level: NDArray[np.intp]
    upright: NDArray[np.intp]


def border_of(mask: SquareMask) -> Border:
    padded = np.pad(mask, 1)
    level, upright = padded[1:, 1:-1] != padded[:-1, 1:-1], padded[1:-1, 1:] != padded[1:-1, :-1]
    return Border(np.argwhere(level)[:, ::-1], np.argwhere(upright)[:, ::-1])


@lru_cache(maxsize=32)
def _border(squares: frozenset[Square]) -> Border:
    xs, ys = np.array(list(squares), np.intp).reshape(-1, 2).T
    mask = np.zeros((ys.max(initial=0) + 1, xs.max(initial=0) + 1), bool)
    mask[ys, xs] = True
    return border_of(mask)


@lru_cache(maxsize=32)
def _strokes(length: int, width: int, colour: Colour, dashed: bool) -> tuple[pygame.Surface, pygame.Surface]:
    level = pygame.Surface((length + 1, width), pygame.SRCALPHA)
    for start, stop in ((0.1, 0.4), (0.6, 0.9)) if dashed else ((0, 1),):
        level.fill(colour, (start * length, 0, (stop - start) * length + 1, width))
    return level, pygame.transform.rotate(level, -90)


def outline(
    ui: Canvas, camera: Camera, squares: Collection[Square] | Border, colour: Colour, dashed: bool = False
) -> None:
    width, visible = line_width(camera, 0.035), camera.visible_squares(1)
    strokes = _strokes(round(camera.scale), width, colour, dashed and camera.scale >= 16)
    for corners, stroke in zip(
        squares if isinstance(squares, Border) else _border(frozenset(squares)), strokes, strict=True
    ):
        near = corners[((corners >= visible.topleft) & (corners < visible.bottomright)).all(axis=1)]
        places = np.rint(near * camera.scale + camera.origin).astype(int) - width // 2
        ui.surface.fblits([(stroke, place) for place in places.tolist()])


def highlight(ui: Canvas, camera: Camera, place: Place, colour: Colour) -> None:
    """A rounded frame on a square, or round an edge."""
    if is_edge(place):
        a, b = (camera.pixel(corner) for corner in ends_of(place))
        rect = pygame.Rect(a, (b[0] - a[0], b[1] - a[1]))
        rect.normalize()
        rect.inflate_ip(*[camera.scale * 0.34 * (side < 2) for side in rect.size])
    else:
        rect = camera.rect(squares_of(place)[0]).inflate(-2, -2)
    primitives.rounded(ui.surface, rect, colour, round(camera.scale * 0.12), line_width(camera))


def ring(ui: Canvas, camera: Camera, pixel: Point, colour: Colour, wide: bool = False) -> None:
    radius = max(9.0, camera.scale * (0.76 if wide else 0.58))
    primitives.circle(ui.surface, pixel, radius + 1, (*SHADOW, 130), line_width(camera, 0.05) + 2)
    primitives.circle(ui.surface, pixel, radius, colour, line_width(camera, 0.05))


def brackets(ui: Canvas, camera: Camera, square: Square, colour: Colour) -> None:
    """Four corners round a target."""
    rect, width = camera.rect(square).inflate(camera.scale * 0.16, camera.scale * 0.16), line_width(camera, 0.06)
    arm = round(rect.width * 0.26)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for size in ((arm, width), (width, arm)):
            bar = pygame.Rect((0, 0), size)
            setattr(bar, corner, getattr(rect, corner))
            primitives.fill(ui.surface, bar, colour)


def route(ui: Canvas, camera: Camera, start: Square, way: Route, colour: Colour, costs: bool = True) -> None:
    """The path, and with `costs` the cost so far on each square."""
    points = [camera.centre_of(square) for square in (start, *way.squares)]
    for shade, extra in ((SHADOW, 3), (colour, 0)):
        for a, b in pairwise(points):
            primitives.line(ui.surface, a, b, shade, line_width(camera, 0.06) + extra)
    spent, size = 0, min(15.0, camera.scale / ui.scale * 0.27)
    for step, point in zip(way.steps, points[1:], strict=True):
        spent += step.cost
        if costs and size >= 8:
            ui.circle(to_units(ui, point), size * 0.82 + 1.5, SHADOW)
            ui.circle(to_units(ui, point), size * 0.82, RED if step.tolls else colour)
            ui.text(str(spent), to_units(ui, point), size, SHADOW, "bold", "center")


def shot(ui: Canvas, camera: Camera, start: Square, end: Square, colour: Colour) -> None:
    a, b = pygame.Vector2(camera.centre_of(start)), pygame.Vector2(camera.centre_of(end))
    if math.dist(start, end) > 1.5:
        a, b = a.move_towards(b, camera.scale * 0.6), b.move_towards(a, camera.scale * 0.55)
        primitives.dashes(ui.surface, (a.x + 1, a.y + 2), (b.x + 1, b.y + 2), SHADOW, max(2, line_width(camera, 0.05)))
        primitives.dashes(ui.surface, (a.x, a.y), (b.x, b.y), colour, max(2, line_width(camera, 0.05)))
