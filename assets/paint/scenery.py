"""Things of several squares, and pools of light, to be placed as objects at any size. They carry no rules."""

import numpy as np

from assets.paint import indoors
from assets.paint.canvas import SHADOW, SpriteCanvas
from assets.paint.masonry import IRON, MORTAR, OAK, block, joints
from assets.paint.shapes import box, disc, line, oval, polar, polygon
from assets.paint.textures import lit, noise, ramp, rgb, smoothstep, to_image
from assets.paint.tileset import PaintedTile, PaintedTileset


def stone_bridge(canvas: SpriteCanvas) -> float:
    """Six squares by two."""
    for x in (-1.5, 0.15, 1.6):
        canvas.flat(oval(x, 1.1, 0.8, 0.55), SHADOW, 0.5, 0.14)
    for x in (-0.9, 0.9):
        pier = polygon((x, -1.75), (x + 0.36, -1.25), (x + 0.36, 1.25), (x, 1.75), (x - 0.36, 1.25), (x - 0.36, -1.25))
        canvas.solid(pier, "#8d8a84", 0.3, "stone", 0.9)
    canvas.flat(box(-3, -1.08, 3, 1.08), "#4d473e")
    for left, right in joints(canvas, -3.05, 3.05, 24):
        for top, bottom in joints(canvas, -1.05, 1.05, int(canvas.rng.integers(5, 8))):
            block(canvas, left, top, right, bottom, 0.72 - 0.2 * abs(left + 0.6) / 2)
    for y in (-0.42, 0.42):
        canvas.flat(line(0.3, (-3, y), (3, y)), "#8f7650", 0.2, 0.2)
    canvas.flat(box(2.85, -0.85, 3.15, 0.85).mirrored(), "#a88b60", 0.55, 0.2)
    return 0.05


def plank_bridge(canvas: SpriteCanvas) -> float:
    """Six squares by one."""
    for y in (-0.36, 0.36):
        canvas.solid(line(0.14, (-3.05, y), (3.05, y)), "#4d3824", 0.06)
    for left, right in joints(canvas, -3, 3, 27):
        with canvas.moved((left + right) / 2, canvas.between(-0.03, 0.03), 90 + canvas.between(-2, 2)):
            half = (right - left) / 2 - 0.008
            canvas.solid(box(-0.5, -half, 0.5, half), canvas.varied("#9a7c55"), 0.02, "wood")
    for y in (-0.48, 0.48):
        canvas.solid(line(0.035, (-2.9, y), (-1.5, y * 1.06), (0, y), (1.5, y * 1.06), (2.9, y)), "#cdb785", ink=0.4)
        for x in (-2.9, 0, 2.9):
            canvas.solid(disc(x, y, 0.085), OAK, 0.04, "wood")
    return 0.3


def wagon(canvas: SpriteCanvas) -> float:
    """Three squares by one and a bit, its shafts to the east."""
    for x in (-0.9, 0.7):
        canvas.solid(line(0.08, (x, -0.72), (x, 0.72)), IRON)
        for y in (-0.62, 0.62):
            canvas.solid(box(x - 0.4, y - 0.055, x + 0.4, y + 0.055, 0.04), "#4a3a2c", 0.05, "metal")
    for y in (-0.3, 0.3):
        canvas.solid(line(0.07, (1.3, y), (2.4, y * 0.8)), OAK, 0.04, "wood")
    for top, bottom in joints(canvas, -0.5, 0.5, 5):
        canvas.solid(box(-1.45, top, 1.45, bottom), canvas.varied("#8a6540"), 0.015, "wood", cast=0)
    canvas.solid(box(-1.43, -0.48, 1.43, 0.48).outline(0.09), "#6a4628", 0.03, "wood", cast=0.5)
    for x, load in ((-0.95, indoors.barrel), (-0.2, indoors.sacks), (0.55, indoors.crate)):
        with canvas.moved(x, size=0.92):
            load(canvas)
    canvas.solid(box(1.05, -0.52, 1.35, 0.52), "#a5763f", 0.03, "wood")
    return 0.2


def tent(canvas: SpriteCanvas) -> float:
    """Three squares across, with a ridge from west to east."""
    for side in range(4):
        with canvas.moved(degrees=90 * side):
            for along in (-1.4, -0.47, 0.47, 1.4):
                canvas.flat(line(0.018, (along, 1.3), (along * 1.12, 1.8)), "#cdbf98")
                canvas.solid(disc(along * 1.12, 1.8, 0.04), OAK)
            for along in np.linspace(-1.28, 1.28, 10):
                canvas.solid(disc(along, 1.36, 0.15), "#70302a", 0.08, "stone")
    for side, light in enumerate((-0.3, 0.03, 0.12, -0.2)):
        ridge, top = (0, 0.6) if side % 2 else (0.6, 0)
        with canvas.moved(degrees=90 * side):
            slope = polygon((-ridge, top), (ridge + 0.001, top), (1.44, 1.42), (0, 1.36), (-1.44, 1.42))
            canvas.solid(slope, lit("#bba987", light), 0.16, "stone", 0.4, 0)
            for seam in np.linspace(-0.66, 0.66, 5):
                canvas.flat(line(0.012, (seam * ridge, top), (seam * 1.4, 1.38)), "#4a3c28", 0.4)
                canvas.flat(line(0.08, (seam * ridge, top + 0.2), (seam * 1.4 + 0.1, 1.3)), "#2a2418", 0.1, 0.07)
            canvas.flat(box(-2, 1.1, 2, 1.19) & slope, lit("#70302a", light), 0.85)
    with canvas.moved(0.45, -0.7, 12):
        canvas.solid(box(-0.16, -0.12, 0.16, 0.12), "#a8916a", 0.01, "stone", 0.4, 0.1)
    canvas.solid(line(0.07, (-0.62, 0), (0.62, 0)), OAK, 0.04, "wood")
    canvas.solid(disc(0.62, 0, 0.075).mirrored(), indoors.BRASS, 0.07, "metal")
    return 0.42


def roof(canvas: SpriteCanvas) -> float:
    """Five squares by three."""
    canvas.solid(box(-2.55, -1.55, 2.55, 1.55), "#2c1c16")
    for side, light in ((-1, 0.12), (1, -0.22)):
        for row in range(8, 0, -1):
            for left, right in joints(canvas, -2.58, 2.58, 22):
                top, bottom = sorted((side * (row * 0.2 - 0.26), side * row * 0.2))
                colour = lit(ramp(canvas.rng.normal(0.5, 0.2), "#7c4634", "#a05a3c", "#b5784c"), light)
                canvas.solid(box(left, top, right, bottom, 0.05), colour, 0.03, "stone", 0.3, 0.15)
    for left, right in joints(canvas, -2.6, 2.6, 13):
        canvas.solid(box(left, -0.09, right, 0.09, 0.04), canvas.varied("#a86a48"), 0.09)
    canvas.solid(box(1.3, -0.75, 1.9, -0.2), "#8d8a84", 0.04, "stone", cast=0.6)
    canvas.flat(box(1.44, -0.61, 1.76, -0.34), "#17120f")
    return 0.45


def rug(canvas: SpriteCanvas) -> float:
    """Three squares by two."""
    for y in np.linspace(-0.85, 0.85, 36):
        canvas.flat(line(0.02, (-1.5, y), (1.5, y)), "#d3c39a")
    canvas.solid(box(-1.4, -0.9, 1.4, 0.9), "#2f3f58", 0.015, "stone", 0.3)
    canvas.solid(box(-1.15, -0.65, 1.15, 0.65), "#7f2b2a", 0.005, "stone", 0, 0)
    for inset in (0.05, 0.25):
        canvas.flat(box(inset - 1.4, inset - 0.9, 1.4 - inset, 0.9 - inset).outline(0.025), "#c9a45a", 0.85)
    motifs = [(x, y, 0.06) for x in np.linspace(-1.25, 1.25, 13) for y in (-0.75, 0.75)]
    for x, y, size in [*motifs, (0, 0, 0.5), (0, 0, 0.3), (0, 0, 0.1), (-0.8, 0, 0.2), (0.8, 0, 0.2)]:
        canvas.flat(polygon(*(polar(turn / 4, size, x, y) for turn in range(4))).outline(0.03), "#c9a45a", 0.8)
    return 0.01


def circle(canvas: SpriteCanvas) -> float:
    """A dais with a ring of runes, five squares across."""
    canvas.solid(disc(0, 0, 2.55), MORTAR)
    for radius, count in ((2.52, 30), (1.95, 22), (1.35, 14), (0.7, 6)):
        for number in range(count):
            wedge = polygon((0, 0), polar(number / count, 4), polar((number + 1) / count, 4))
            slab = (disc(0, 0, radius) & wedge) - disc(0, 0, radius - 0.62)
            canvas.solid(slab, canvas.varied("#777a86", 0.06), 0.03, "stone", 0.5, 0)
    marks = [disc(0, 0, radius).outline(0.025) for radius in (1.95, 2.42, 0.7)]
    marks += [line(0.02, polar(point / 7, 1.95), polar((point + 3) / 7, 1.95)) for point in range(7)]
    for rune in range(28):
        x, y = polar(rune / 28, 2.19)
        marks.append(line(0.022, *((x + dx, y + dy) for dx, dy in canvas.rng.integers(-1, 2, (5, 2)) * 0.1)))
    for mark in marks:
        canvas.flat(mark.grown(0.03), "#58c8ff", 0.3, 0.08)
        canvas.flat(mark, "#d2f4ff", 0.85)
    return 0.06


def _wash(name: str, colour: str, strength: float, ragged: float) -> PaintedTile:
    canvas = SpriteCanvas(2, name)
    away = np.hypot(*(np.indices(canvas.alpha.shape) / canvas.scale - 1))
    alpha = smoothstep(away * (1 + ragged * noise(canvas.rng, canvas.size, 50)), 1, 0) ** 1.5 * smoothstep(away, 1, 0.8)
    return PaintedTile(to_image(np.broadcast_to(rgb(colour), canvas.colour.shape), alpha * strength), name)


def washes() -> PaintedTileset:
    tiles = [
        _wash("firelight", "#ffa83c", 0.44, 0),
        _wash("witchlight", "#6fd4ff", 0.36, 0),
        _wash("shade", "#0a1620", 0.45, 0.12),
        _wash("mist", "#e4ecf4", 0.4, 0.25),
    ]
    return PaintedTileset(tiles, 4, smooth=True)


def scenery() -> PaintedTileset:
    tiles = []
    for draw in (stone_bridge, plank_bridge, wagon, tent, roof, rug, circle):
        canvas = SpriteCanvas(7.5, draw.__name__)
        tiles.append(PaintedTile(canvas.image(draw(canvas)), draw.__name__))
    return PaintedTileset(tiles, 4)
