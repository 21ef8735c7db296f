"""The things that a map's triggers are hung on. Each draws one state and says how tall it is."""

from functools import partial

from assets.paint.canvas import SpriteCanvas
from assets.paint.indoors import BRASS, PEWTER
from assets.paint.masonry import IRON, OAK, block, stone
from assets.paint.props import Draw, painted_tile
from assets.paint.shapes import box, disc, line, oval, polar, polygon
from assets.paint.tileset import PaintedTileset

_DARK = "#14110f"
_CHEST = "#8a4b28"


def lever(canvas: SpriteCanvas, lean: float) -> float:
    canvas.solid(box(-0.36, 0.1, 0.36, 0.38, 0.04), stone(canvas, 0.6), 0.04, "stone", 0.9)
    with canvas.moved(0, 0.2, lean):
        canvas.solid(line(0.085, (0, 0), (0, -0.46)), "#c39455", 0.04, "wood", 1)
        canvas.solid(disc(0, -0.49, 0.09), "#b5352a", 0.09, "metal", 1)
    gear = disc(0, 0.24, 0.19)
    for tooth in range(7):
        gear |= disc(*polar(0.5 + tooth / 12, 0.2, 0, 0.24), 0.035)
    canvas.solid(gear & box(-1, -1, 1, 0.29), "#626873", 0.03, "metal", 1)
    canvas.solid(disc(0, 0.19, 0.05), BRASS, 0.05, "metal")
    canvas.solid(disc(0.29, 0.3, 0.025).mirrored(), IRON, 0.02, "metal")
    return 0.07


def chest(canvas: SpriteCanvas, opened: bool) -> float:
    canvas.solid(box(-0.37, -0.02, 0.37, 0.32, 0.03), "#6b381e", 0.03, "wood", 1)
    canvas.flat(line(0.01, (-0.35, 0.2), (0.35, 0.2)), _DARK, 0.6)
    canvas.solid(box(0.2, 0, 0.28, 0.33).mirrored(), BRASS, 0.02, "metal")
    if opened:
        lid = polygon((-0.4, -0.44), (0.4, -0.44), (0.36, -0.17), (-0.36, -0.17))
        canvas.solid(lid, BRASS, 0.02, "metal", 1)
        canvas.solid(lid.grown(-0.04), "#6e2622", 0.02, "stone", cast=0)
        canvas.solid(box(-0.38, -0.19, 0.38, 0.12, 0.02), _CHEST, 0.02, "wood", 1)
        canvas.flat(box(-0.32, -0.14, 0.32, 0.07), _DARK)
        canvas.flat(box(-0.27, -0.03, 0.31, 0.06), "#3d2415", 1, 0.03)
        canvas.solid(box(-0.05, 0.12, 0.05, 0.21), BRASS, 0.02, "metal")
        return 0.11
    canvas.solid(box(-0.39, -0.27, 0.39, 0.1, 0.07), _CHEST, 0.15, "wood", 1)
    canvas.flat(line(0.01, (-0.37, -0.15), (0.37, -0.15)) | line(0.01, (-0.37, -0.02), (0.37, -0.02)), _DARK, 0.5)
    canvas.solid(box(0.2, -0.28, 0.28, 0.11).mirrored(), BRASS, 0.02, "metal")
    canvas.solid(box(-0.08, 0.02, 0.08, 0.22, 0.03), BRASS, 0.025, "metal", 1)
    canvas.flat(disc(0, 0.1, 0.025) | line(0.022, (0, 0.1), (0, 0.17)), _DARK)
    return 0.11


def gate(canvas: SpriteCanvas, upright: bool, opened: bool) -> float:
    """A portcullis. Raised, it leaves only the sockets of its bars."""
    with canvas.moved(degrees=90 * upright):
        canvas.flat(box(-0.45, -0.2, 0.45, 0.2), _DARK, 0.15 if opened else 0.5)
        for x in (-0.3, -0.15, 0, 0.15, 0.3):
            if opened:
                canvas.flat(disc(x, 0, 0.035), _DARK, 0.85)
            else:
                bar = line(0.06, (x, -0.22), (x, 0.17)) | polygon((x - 0.05, 0.17), (x + 0.05, 0.17), (x, 0.3))
                canvas.solid(bar, PEWTER, 0.03, "metal", 1)
        for y in () if opened else (-0.13, 0.07):
            canvas.solid(line(0.06, (-0.42, y), (0.42, y)), "#737a85", 0.02, "metal", 1)
        for left in (-0.56, 0.39):
            block(canvas, left, -0.25, left + 0.17, 0.25, 0.7)
    return 0.08


def trap(canvas: SpriteCanvas, sprung: bool) -> float:
    """A pressure plate, with holes for its spikes."""
    canvas.flat(box(-0.4, -0.4, 0.4, 0.4, 0.04), _DARK, 0.85)
    canvas.solid(box(-0.36, -0.36, 0.36, 0.36, 0.03), stone(canvas, 0.3 if sprung else 0.65), 0.04, "stone")
    if sprung:
        canvas.flat(oval(0.06, 0.08, 0.22, 0.16), "#6a1814", 0.75, 0.04)
    for y in (-0.18, 0.03, 0.24):
        for x in (-0.22, 0, 0.22):
            canvas.flat(oval(x, y - 0.03 * (not sprung), 0.055, 0.045), _DARK)
            if sprung:
                canvas.solid(polygon((x - 0.055, y), (x, y - 0.27), (x + 0.055, y)), "#d3d8dc", 0.05, "metal", 0.9)
    return 0


def bell(canvas: SpriteCanvas) -> float:
    canvas.solid(box(0.31, -0.4, 0.4, 0.4).mirrored() | box(0.24, 0.33, 0.46, 0.42).mirrored(), OAK, 0.03, "wood", 1)
    canvas.solid(box(-0.45, -0.42, 0.45, -0.31), "#9b7546", 0.03, "wood", 1)
    canvas.solid(line(0.03, (0, 0.2), (0.03, 0.33), (0.13, 0.42)), "#d6c08c")
    canvas.solid(disc(0, 0.2, 0.055) | box(-0.04, -0.36, 0.04, -0.22), IRON, 0.04, "metal")
    skirt = polygon((-0.145, -0.12), (0.145, -0.12), (0.18, 0.06), (0.25, 0.15), (-0.25, 0.15), (-0.18, 0.06))
    canvas.solid(disc(0, -0.12, 0.145) | skirt, "#d6a540", 0.13, "metal", 1)
    canvas.solid(line(0.045, (-0.24, 0.15), (0.24, 0.15)), BRASS, 0.02, "metal", 0.9)
    return 0.09


def key(canvas: SpriteCanvas) -> float:
    with canvas.moved(degrees=-40):
        bit = box(0.16, 0, 0.22, 0.15) | box(0.27, 0, 0.34, 0.17)
        shank = line(0.07, (-0.1, 0), (0.34, 0)) | box(-0.06, -0.06, -0.01, 0.06)
        canvas.solid(disc(-0.23, 0, 0.115).outline(0.075) | shank | bit, "#e2b548", 0.035, "metal", 1)
    return 0.04


def cage(canvas: SpriteCanvas) -> float:
    """It is clear between the bars, so that it can be drawn over a figure."""
    for x in (-0.44, -0.22, 0, 0.22, 0.44):
        canvas.solid(line(0.04, (x, -0.44), (x, 0.44)), "#8b929b", 0.02, "metal", 1)
    for y in (-0.45, 0.45):
        canvas.solid(box(-0.48, y - 0.035, 0.48, y + 0.035), "#626873", 0.02, "metal", 1)
    canvas.solid(disc(0.22, 0.12, 0.05).outline(0.03), PEWTER, 0.02, "metal", 1)
    canvas.solid(box(0.14, 0.13, 0.3, 0.27, 0.03), BRASS, 0.03, "metal", 1)
    canvas.flat(disc(0.22, 0.2, 0.022), _DARK)
    return 0.03


def shackles(canvas: SpriteCanvas) -> float:
    for x, y in ((-0.19, -0.06), (-0.13, -0.17), (0, -0.22), (0.13, -0.17), (0.19, -0.06)):
        with canvas.moved(x, y, x * 400):
            canvas.solid(box(-0.075, -0.04, 0.075, 0.04, 0.04).outline(0.036), "#8b929b", 0.018, "metal", 1)
    canvas.solid(disc(0.21, 0.15, 0.125).outline(0.07).mirrored(), PEWTER, 0.035, "metal", 1)
    canvas.solid(box(0.15, -0.02, 0.27, 0.06).mirrored(), "#626873", 0.02, "metal", 1)
    return 0.03


def sign(canvas: SpriteCanvas) -> float:
    canvas.solid(box(-0.045, -0.38, 0.045, 0.4), OAK, 0.03, "wood", 1)
    with canvas.moved(degrees=-5):
        for top, reach in ((-0.3, 0.35), (-0.1, 0.33)):
            canvas.solid(box(-reach, top, reach + 0.02, top + 0.2), canvas.varied("#c29a5f"), 0.02, "wood", 1)
            for left, right in ((-0.25, -0.06), (0, reach - 0.1)):
                canvas.flat(line(0.03, (left, top + 0.1), (right, top + 0.1)), "#3a2412", 0.85)
    return 0.09


def speech(canvas: SpriteCanvas) -> float:
    bubble = box(-0.36, -0.32, 0.36, 0.14, 0.15) | polygon((-0.19, 0.1), (-0.24, 0.35), (0.04, 0.1))
    canvas.solid(bubble, "#efe4c4", 0.03, ink=1)
    canvas.flat(disc(0, -0.09, 0.045) | disc(0.17, -0.09, 0.045).mirrored(), "#3a2a1c")
    return 0.05


# Maps refer to tiles by position, so new ones go last.
FITTINGS: dict[str, Draw] = {
    "lever": partial(lever, lean=-38),
    "pulled_lever": partial(lever, lean=38),
    "chest": partial(chest, opened=False),
    "open_chest": partial(chest, opened=True),
    "gate_across": partial(gate, upright=False, opened=False),
    "open_gate_across": partial(gate, upright=False, opened=True),
    "gate_upright": partial(gate, upright=True, opened=False),
    "open_gate_upright": partial(gate, upright=True, opened=True),
    "trap": partial(trap, sprung=False),
    "sprung_trap": partial(trap, sprung=True),
    **{draw.__name__: draw for draw in (bell, key, cage, shackles, sign, speech)},
}


def fittings() -> PaintedTileset:
    return PaintedTileset([painted_tile(draw, name, 0) for name, draw in FITTINGS.items()], 4, margin=48)
