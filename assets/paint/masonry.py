"""Floors, thick walls, and the thin walls that run along edges."""

from itertools import pairwise, product

import numpy as np

from assets.paint.canvas import SpriteCanvas
from assets.paint.shapes import Shape, box, disc, line, lump, polygon
from assets.paint.textures import Array, ramp
from assets.paint.tileset import PaintedTile, PaintedTileset, slice_image
from tactics.files.tilesets.bundled import SQUARE_PIXELS

MORTAR = "#35322f"
OAK = "#7d5633"
IRON = "#4a4d55"
# The class and cover of a square that one of these fills.
RULES = {
    "low_wall": ("low_wall", ""),
    "parapet": ("low_wall", "parapet"),
    "window": ("window", ""),
    "loophole": ("wall", "arrow_slit"),
}


def stone(canvas: SpriteCanvas, tone: float = 0.5) -> Array:
    return canvas.varied(ramp(canvas.rng.normal(tone, 0.11), "#575b63", "#8d8a84", "#c3b8a2"), 0.03)


def joints(canvas: SpriteCanvas, start: float, end: float, pieces: int) -> list[tuple[float, float]]:
    cuts = np.linspace(start, end, pieces + 1)
    cuts[1:-1] += canvas.rng.uniform(-0.24, 0.24, pieces - 1) * (end - start) / pieces
    return list(pairwise(cuts.tolist()))


def block(canvas: SpriteCanvas, left: float, top: float, right: float, bottom: float, tone: float) -> None:
    shape = box(left + 0.005, top + 0.005, right - 0.005, bottom - 0.005, canvas.between(0.02, 0.045))
    canvas.solid(shape, stone(canvas, tone), 0.035, "stone", 0.3, 0)


def crack(canvas: SpriteCanvas, x: float, y: float) -> None:
    points = np.cumsum(canvas.rng.normal(canvas.rng.normal(0, 0.04, 2), 0.03, (5, 2)), 0)
    canvas.flat(line(0.009, *((x + dx, y + dy) for dx, dy in points)), MORTAR, 0.55)


def flagstones() -> PaintedTileset:
    """Each tile is whole stones, so they go together in any order."""
    tiles = []
    for variant in range(36):
        canvas = SpriteCanvas(1, "flagstones", variant)
        canvas.flat(box(-1, -1, 1, 1), "#48433b")
        with canvas.moved(degrees=90 * variant):
            for top, bottom in joints(canvas, -0.5, 0.5, 2):
                for left, right in joints(canvas, -0.5, 0.5, int(canvas.rng.choice([1, 2, 2, 2, 3]))):
                    slab = box(left + 0.008, top + 0.008, right - 0.008, bottom - 0.008, canvas.between(0.02, 0.06))
                    colour = canvas.varied(ramp(canvas.rng.random(), "#6b6962", "#776f61", "#7f735e"), 0.035)
                    canvas.solid(slab, colour, 0.022, "stone", 0.12, 0)
            if variant % 3 == 0:
                crack(canvas, canvas.between(-0.2, 0.2), canvas.between(-0.2, 0.2))
        tiles.append(PaintedTile(canvas.image(), "flagstones", touches=(0, 1) * 4))
    return PaintedTileset(tiles, 6, brush="corner", few_colours=True)


def planks() -> PaintedTileset:
    canvas = SpriteCanvas(7, "planks")
    canvas.flat(box(-4, -4, 4, 4), "#2e2016")
    for row in range(28):
        top, start = row / 4 - 3.5, canvas.between(-3.5, -2)
        for left, right in joints(canvas, start, start + 7, 3):
            colour = canvas.varied(ramp(canvas.rng.random(), "#7b5a3c", "#8d6743", "#94744f"), 0.04)
            for shift in (0, -7):
                with canvas.moved(shift, top):
                    canvas.solid(box(left + 0.004, 0.005, right - 0.004, 0.245), colour, 0.018, "wood", 0.2, 0)
                    for x, y in product((left + 0.06, right - 0.06), (0.07, 0.18)):
                        canvas.flat(disc(x, y, 0.012), "#2e2622", 0.7)
    return slice_image(canvas.image())


def _thick(name: str, joined: tuple[int, ...], variant: int) -> SpriteCanvas:
    """Rubble within, and dressed stones along every open face."""
    canvas = SpriteCanvas(2, name, joined, variant)
    canvas.flat(box(-0.6, -0.6, 0.6, 0.6), MORTAR)
    for top, bottom in joints(canvas, -0.5, 0.5, 4):
        for left, right in joints(canvas, -0.5, 0.5, int(canvas.rng.integers(3, 5))):
            block(canvas, left, top, right, bottom, 0.42)
    for side in range(4):
        before, corner, after = (joined[(2 * side + turn) % 8] for turn in (0, 1, 2))
        with canvas.moved(degrees=90 * side):
            if not before:
                canvas.flat(box(-0.6, -0.6, 0.6, -0.18), "#14141a", 0.45, 0.05)
            elif after and not corner:
                canvas.flat(box(0.18, -0.6, 0.6, -0.18), "#14141a", 0.45, 0.05)
    for side in range(4):
        behind, before, corner, after = (joined[(2 * side + turn) % 8] for turn in (-2, 0, 1, 2))
        with canvas.moved(degrees=90 * side):
            if not before:
                for left, right in joints(canvas, -0.5 if behind else -0.2, 0.5, 2):
                    block(canvas, left, -0.5, right, -0.2 + canvas.between(-0.015, 0.02), 0.85)
                canvas.flat(box(-0.6, -0.6, 0.6, -0.474), "#17161a", 0.95)
            elif after and not corner:
                block(canvas, 0.2, -0.5, 0.5, -0.2, 0.85)
    canvas.clip_to(box(-0.5, -0.5, 0.5, 0.5, 0))
    return canvas


def walls() -> PaintedTileset:
    """Tiles named by which neighbours are wall too, clockwise from the top."""
    tiles = []
    for joined in product((1, 0), repeat=8):
        if all(joined[at - 1] and joined[(at + 1) % 8] for at in (1, 3, 5, 7) if joined[at]):
            straight = (joined[:4] == joined[4:] and any(joined)) or sum(joined) == 5
            for variant in range(4 if straight else 1):
                image = _thick("wall", joined, variant).image(0.24, 5).crop((36, 36, 180, 180))
                tiles.append(PaintedTile(image, "".join(map(str, joined)), "wall", touches=joined))
    return PaintedTileset(tiles, 10, margin=12, brush="mixed", few_colours=True)


def _course(canvas: SpriteCanvas, start: float, end: float, half: float, tone: float, pieces: int) -> None:
    canvas.flat(box(start, -half - 0.008, end, half + 0.008, 0), "#201f20")
    for left, right in joints(canvas, start, end, pieces):
        block(canvas, left, -half, right, half, tone)


def _post(canvas: SpriteCanvas, shape: Shape) -> None:
    canvas.solid(shape, stone(canvas, 0.72), 0.05, "stone", 0.8)


def thin(canvas: SpriteCanvas, name: str) -> float:
    """Draw a square's length of thin wall from west to east, and say how tall it is."""
    match name:
        case "wall":
            _course(canvas, -0.5, 0.5, 0.125, 0.55, 3)
            return 0.2
        case "parapet":
            _course(canvas, -0.5, 0.5, 0.095, 0.85, 2)
            return 0.12
        case "low_wall":
            canvas.flat(box(-0.5, -0.06, 0.5, 0.06), MORTAR)
            for y, count, tone in ((-0.05, 6, 0.4), (0.05, 6, 0.4), (0, 5, 0.7)):
                for left, right in joints(canvas, -0.5, 0.5, count):
                    shape = lump(canvas.rng, (left + right) / 2, y, canvas.between(0.085, 0.115))
                    canvas.solid(shape, stone(canvas, tone), 0.05, "stone")
            return 0.08
        case "window":
            canvas.solid(box(-0.4, -0.11, 0.4, 0.11), OAK, 0.02, "wood")
            for left in (-0.31, 0.01):
                canvas.solid(box(left, -0.055, left + 0.3, 0.055), "#8fc6dc", 0.04, "metal", cast=0)
            for start in (-0.5, 0.33):
                _course(canvas, start, start + 0.17, 0.125, 0.6, 1)
            return 0.12
        case "loophole":
            canvas.flat(box(-0.1, -0.07, 0.1, 0.07), "#17161a")
            for start in (-0.5, 0.06):
                _course(canvas, start, start + 0.44, 0.125, 0.55, 1)
            return 0.2
        case "fence":
            for y in (-0.025, 0.03):
                rail = line(0.055, (-0.5, y + canvas.between(-0.02, 0.02)), (0.5, y))
                canvas.solid(rail, canvas.varied("#8d7250"), 0.03, "wood")
            for x in (-0.5, 0.5):
                canvas.solid(disc(x, 0, 0.07), "#9a7d56", 0.03, "wood")
            return 0.09
        case _:
            half = 0.155 if name == "post" else 0.125
            _post(canvas, box(-half, -half, half, half, 0.03))
            return 0.08


def thick(canvas: SpriteCanvas, name: str) -> float:
    """The same, filling a square."""
    if name == "loophole":
        for side in (0, 180):
            with canvas.moved(degrees=side):
                cheek = polygon((0.5, -0.5), (0.3, -0.5), (0.06, 0), (0.3, 0.5), (0.5, 0.5))
                canvas.solid(cheek, stone(canvas, 0.7), 0.04, "stone", 0.9)
        return 0.2
    for y in (-0.34, 0.34, -0.17, 0.17) if name == "window" else (-0.17, 0.17):
        with canvas.moved(0, y):
            thin(canvas, "parapet" if name == "window" else name)
    return thin(canvas, name) + 0.03


def edges() -> PaintedTileset:
    """Those for a square's north and west edges carry no rules: a polyline gives an edge its rules."""
    tiles = []
    kinds = {"wall": 4, "low_wall": 4, "parapet": 4, "fence": 2, "window": 1, "loophole": 1}
    for (name, count), (side, x, y, degrees) in product(kinds.items(), (("north", 0, -0.5, 0), ("west", -0.5, 0, 90))):
        for variant in range(count):
            canvas = SpriteCanvas(2, name, side, variant)
            with canvas.moved(x, y, degrees):
                height = thin(canvas, name)
            tiles.append(PaintedTile(canvas.image(height), f"{name}_{side}"))
    for name, side in product(("low_wall", "parapet", "window", "loophole"), ("across", "upright")):
        canvas = SpriteCanvas(2, name, side)
        with canvas.moved(degrees=90 * (side == "upright")):
            tiles.append(PaintedTile(canvas.image(thick(canvas, name)), f"{name}_{side}", *RULES[name]))
    for name in ("post", "low_post"):
        canvas = SpriteCanvas(2, name)
        with canvas.moved(-0.5, -0.5):
            height = thin(canvas, name)
        tiles.append(PaintedTile(canvas.image(height), name))
    return PaintedTileset(tiles, 8, margin=SQUARE_PIXELS // 2)


def tables() -> PaintedTileset:
    """Tiles named by which sides join more table: north, east, south, west."""
    tiles = []
    for north, east, south, west in product((0, 1), repeat=4):
        canvas = SpriteCanvas(2, "table")
        left, top, right, bottom = (
            sign * (0.9 if joined else 0.41)
            for sign, joined in zip((-1, -1, 1, 1), (west, north, east, south), strict=True)
        )
        upright = (north or south) and not (east or west)
        whole = box(left, top, right, bottom, 0.05)
        canvas.solid(whole, "#5a3a20", 0.03, "wood", 0.9)
        with canvas.moved(degrees=90 * upright):
            a, b, c, d = (top, -right, bottom, -left) if upright else (left, top, right, bottom)
            for number, y in enumerate(np.arange(-0.6, 0.6, 0.2)):
                board = box(a, y, c, y + 0.2) & box(a, b, c, d, 0.05).grown(-0.025)
                canvas.solid(board, ("#b5834c", "#a97744", "#bd8d55")[number % 3], 0.015, "wood", 0.3, 0)
        canvas.clip_to(box(-0.5, -0.5, 0.5, 0.5, 0))
        touches = (north, 0, east, 0, south, 0, west, 0)
        image = canvas.image(0.13).crop((40, 40, 184, 184))
        tiles.append(PaintedTile(image, f"{north}{east}{south}{west}", "table", touches=touches))
    return PaintedTileset(tiles, 4, margin=8, brush="edge")
