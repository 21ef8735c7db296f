"""The adventure's own tileset: what the bundled ones lack. Its tiles are placed as objects, and carry no rules."""

import numpy as np

from assets.paint.canvas import SHADOW, SpriteCanvas
from assets.paint.masonry import IRON, OAK, joints
from assets.paint.scenery import roof
from assets.paint.shapes import box, disc, line, lump, oval, polar, polygon
from assets.paint.textures import lit
from assets.paint.tileset import PaintedTile, PaintedTileset

SQUARES = 6  # across each tile
BELL_METAL, ROPE = "#c9bf9c", "#cdb785"


def _bell(canvas: SpriteCanvas) -> None:
    """On its side in straw, with its mouth to the west."""
    for _ in range(70):
        x, y = canvas.between(-0.95, 0.75), canvas.between(-0.42, 0.42)
        canvas.flat(line(0.02, (x, y), polar(canvas.rng.random(), 0.17, x, y)), "#d2b25c", 0.9)
    canvas.solid(disc(0.56, 0, 0.13).outline(0.07), BELL_METAL, 0.04, "metal")
    profile = [(-0.66, 0.56), (-0.5, 0.46), (-0.25, 0.36), (0.1, 0.31), (0.36, 0.28), (0.48, 0.15)]
    body = polygon(*profile, *((x, -y) for x, y in reversed(profile)))
    canvas.solid(body, BELL_METAL, 0.3, "metal", 0.8, 0.5)
    canvas.solid(oval(-0.66, 0, 0.12, 0.57), BELL_METAL, 0.05, "metal", 0.8)
    canvas.flat(oval(-0.68, 0, 0.07, 0.48), "#2a241c")
    for x in (-0.42, 0.26, 0.32):
        canvas.flat(box(x, -1, x + 0.02, 1) & body, "#5a5038", 0.7)
    canvas.solid(line(0.04, (-0.2, -0.5), (-0.1, 0), (-0.2, 0.5)), ROPE, ink=0.5)


def _bed(canvas: SpriteCanvas) -> None:
    for y in (-0.3, 0.3):
        canvas.solid(line(0.07, (1.3, y), (2.1, y * 0.8)), OAK, 0.04, "wood")
    for top, bottom in joints(canvas, -0.5, 0.5, 5):
        canvas.solid(box(-1.45, top, 1.45, bottom), canvas.varied("#8a6540"), 0.015, "wood", cast=0)
    canvas.solid(box(-1.43, -0.48, 1.43, 0.48).outline(0.09), "#6a4628", 0.03, "wood", cast=0.5)
    canvas.solid(box(1.05, -0.52, 1.35, 0.52), "#a5763f", 0.03, "wood")
    _bell(canvas)


def wagon(canvas: SpriteCanvas) -> float:
    for x in (-0.9, 0.8):
        canvas.solid(line(0.08, (x, -0.72), (x, 0.72)), IRON)
        for y in (-0.64, 0.64):
            canvas.solid(box(x - 0.4, y - 0.055, x + 0.4, y + 0.055, 0.04), "#4a3a2c", 0.05, "metal")
    _bed(canvas)
    return 0.2


def sledge(canvas: SpriteCanvas) -> float:
    for y in (-0.6, 0.6):
        canvas.solid(line(0.09, (-1.6, y), (1.5, y), (1.75, y * 0.85)), "#4a3a2c", 0.05, "wood")
    _bed(canvas)
    return 0.15


def kiln(canvas: SpriteCanvas) -> float:
    """A turf mound, two squares across."""
    canvas.flat(disc(0, 0, 1.2), "#17120f", 0.55, 0.2)
    canvas.solid(disc(0, 0, 1), "#3a3024", 0.8, "stone")
    for radius, count in ((0.84, 17), (0.6, 12), (0.36, 8)):
        for number in range(count):
            x, y = polar(number / count + radius, radius)
            turf = lit(canvas.varied("#5c5a34", 0.12), -0.3 * (x + y))
            canvas.solid(lump(canvas.rng, x, y, 0.19, 5), turf, 0.06, "stone", 0.6)
    for x, y, size in ((0, 0, 0.15), (0.5, 0.42, 0.05), (-0.68, 0.2, 0.05), (0.2, -0.7, 0.04)):
        canvas.flat(disc(x, y, size * 1.8), "#e2541c", 0.6, size)
        canvas.flat(disc(x, y, size * 0.7), "#ffd27a", 0.95, size / 2)
    for step in range(7):
        canvas.flat(disc(0.25 + step * 0.2, -0.2 - step * 0.17, 0.14 + step * 0.045), "#d8d8dc", 0.24, 0.2)
    return 0.25


def snowy_roof(canvas: SpriteCanvas) -> float:
    height = roof(canvas)
    for side, colour in ((-1, "#f2f5fa"), (1, "#bfcadf")):
        eaves = [(x, side * canvas.between(1.15, 1.45)) for x in np.linspace(2.42, -2.42, 15)]
        snow = polygon((-2.42, side * 0.04), (2.42, side * 0.04), *eaves).grown(0.05) - disc(1.6, -0.47, 0.52)
        canvas.solid(snow, colour, 0.14, ink=0.15)
    return height


def cracks(canvas: SpriteCanvas) -> float:
    """A star of cracks in ice, about three squares across."""
    canvas.flat(disc(0, 0, 0.3), "#1d4a6c", 0.6, 0.25)
    for ray in range(9):
        reaches = np.linspace(0.05, canvas.between(0.7, 1.6), 6)
        points = [polar(ray / 9 + canvas.between(-0.025, 0.025), reach) for reach in reaches]
        canvas.flat(line(0.05, *points), "#2b5676", 0.5)
        canvas.flat(line(0.022, *points), "#ffffff", 0.95)
    for radius in (0.25, 0.5):
        ring = [polar(ray / 9, radius * canvas.between(0.8, 1.2)) for ray in range(9)]
        canvas.flat(line(0.018, *ring, ring[0]), "#ffffff", 0.8)
    return 0


def capstan(canvas: SpriteCanvas) -> float:
    canvas.flat(disc(0, 0, 0.46), SHADOW, 0.3, 0.1)
    for spoke in range(3):
        canvas.solid(line(0.07, polar(spoke / 6 + 0.04, 0.5), polar(spoke / 6 + 0.54, 0.5)), "#b98d52", 0.04, "wood")
    for radius in (0.3, 0.25):
        canvas.solid(disc(0, 0, radius), ROPE, 0.04, ink=0.6)
    canvas.solid(disc(0, 0, 0.19), OAK, 0.06, "wood")
    canvas.solid(disc(0, 0, 0.07), IRON, 0.05, "metal")
    return 0.15


_DRAWINGS = (wagon, sledge, kiln, snowy_roof, cracks, capstan)
LANDMARKS = [draw.__name__ for draw in _DRAWINGS]


def landmarks() -> PaintedTileset:
    tiles = []
    for draw in _DRAWINGS:
        canvas = SpriteCanvas(SQUARES, draw.__name__)
        tiles.append(PaintedTile(canvas.image(draw(canvas)), draw.__name__))
    return PaintedTileset(tiles, 3)
