"""Furniture and the like, a square or less. Each draws one variant and says how tall it is."""

from assets.paint.canvas import SpriteCanvas
from assets.paint.masonry import IRON, OAK, block, stone
from assets.paint.outdoors import flames
from assets.paint.shapes import box, disc, line, oval, polar, polygon

PEWTER = "#a9adb0"
BRASS = "#c99a3c"


def barrel(canvas: SpriteCanvas) -> float:
    with canvas.moved(degrees=canvas.between(0, 180)):
        canvas.solid(disc(0, 0, 0.38), "#7a5230", 0.12, "wood", 0.9)
        for stave in range(16):
            canvas.flat(line(0.008, (0, 0), polar(stave / 16, 0.37)), "#2c1c10", 0.6)
        canvas.solid(disc(0, 0, 0.315).outline(0.04), IRON, 0.02, "metal", 0.3)
        for top in (-0.26, -0.13, 0, 0.13):
            canvas.solid(
                disc(0, 0, 0.26) & box(-1, top, 1, top + 0.13), canvas.varied("#a5763f"), 0.012, "wood", 0.35, 0
            )
        canvas.solid(disc(0.12, 0.06, 0.03), "#4d321b")
    return 0.15


def crate(canvas: SpriteCanvas) -> float:
    with canvas.moved(degrees=canvas.between(-14, 14)):
        for top in (-0.36, -0.18, 0, 0.18):
            canvas.solid(box(-0.36, top, 0.36, top + 0.18), canvas.varied("#9b7546"), 0.015, "wood", 0.5, 0)
        with canvas.moved(degrees=45):
            canvas.solid(box(-0.45, -0.05, 0.45, 0.05), "#b58c54", 0.015, "wood")
        for side in range(4):
            with canvas.moved(degrees=90 * side):
                canvas.solid(box(-0.37, -0.37, 0.37, -0.27), "#b58c54", 0.015, "wood")
                canvas.flat(disc(0.32, -0.32, 0.014).mirrored(), IRON)
    return 0.15


def sacks(canvas: SpriteCanvas) -> float:
    for x, y in ((-0.17, -0.14), (0.18, -0.08), (-0.02, 0.18)):
        with canvas.moved(x, y, canvas.between(0, 360)):
            cloth = canvas.varied("#bda678")
            canvas.solid(polygon((0.15, 0), (0.3, -0.08), (0.3, 0.08)), cloth)
            canvas.solid(box(-0.22, -0.17, 0.22, 0.17, 0.14), cloth, 0.16, "stone")
            canvas.solid(line(0.025, (0.22, -0.04), (0.22, 0.04)), "#5d4226")
    return 0.1


def round_table(canvas: SpriteCanvas) -> float:
    canvas.solid(disc(0, 0, 0.44), "#5a3a20", ink=0.9)
    with canvas.moved(degrees=canvas.between(0, 180)):
        for top in (-0.42, -0.21, 0, 0.21):
            canvas.solid(
                disc(0, 0, 0.415) & box(-1, top, 1, top + 0.21), canvas.varied("#b5834c", 0.04), 0.015, "wood", 0.3, 0
            )
    return 0.13


def stool(canvas: SpriteCanvas) -> float:
    with canvas.moved(canvas.between(-0.1, 0.1), canvas.between(-0.1, 0.1), canvas.between(0, 360)):
        for leg in range(3):
            canvas.solid(line(0.05, (0, 0), polar(leg / 3, 0.19)), "#54381f")
        canvas.solid(disc(0, 0, 0.165), "#a5763f", 0.03, "wood")
    return 0.06


def chair(canvas: SpriteCanvas) -> float:
    canvas.solid(box(-0.19, -0.17, 0.19, 0.2, 0.05), "#b07f46", 0.03, "wood")
    canvas.solid(line(0.06, (-0.19, -0.18), (0, -0.22), (0.19, -0.18)), "#6e4826", 0.03, "wood")
    canvas.solid(disc(0.19, -0.18, 0.045).mirrored(), OAK)
    return 0.07


def meal(canvas: SpriteCanvas) -> float:
    start = canvas.rng.random()
    with canvas.moved(*polar(start, 0.13), canvas.between(0, 360)):
        canvas.solid(disc(0, 0, 0.13), "#d8d2c0", 0.02)
        canvas.flat(disc(0, 0, 0.09).outline(0.008), "#7d7868", 0.6)
        canvas.solid(oval(0, 0, 0.085, 0.05), ("#c98b42", "#8d4526", "#e3bd4f")[canvas.rng.integers(3)], 0.05)
    for turn in (0.36, 0.66)[: canvas.rng.integers(1, 3)]:
        with canvas.moved(*polar(start + turn, 0.2), canvas.between(0, 360)):
            canvas.solid(line(0.03, (0, 0), (0.085, 0)) | disc(0, 0, 0.06), PEWTER, 0.02, "metal")
            canvas.flat(disc(0, 0, 0.04), ("#f1e2b8", "#8a4f1a")[canvas.rng.integers(2)])
    return 0.025


def candle(canvas: SpriteCanvas) -> float:
    canvas.flat(disc(0, 0, 0.3), "#ffd27a", 0.4, 0.3)
    canvas.solid(disc(0, 0, 0.08), BRASS, 0.03, "metal")
    canvas.solid(disc(0, 0, 0.04), "#f7efd6", ink=0.1)
    canvas.flat(oval(0, -0.015, 0.018, 0.03), "#ffb52e")
    return 0


def papers(canvas: SpriteCanvas) -> float:
    for x, y in ((-0.08, 0.05), (0.06, -0.04)):
        with canvas.moved(x, y, canvas.between(-30, 30)):
            canvas.solid(box(-0.12, -0.16, 0.12, 0.16), "#e6d8b0", 0.01, ink=0.3)
            for row in range(6):
                canvas.flat(line(0.008, (-0.08, row * 0.04 - 0.1), (canvas.between(0, 0.08), row * 0.04 - 0.1)), OAK)
    canvas.solid(disc(0.13, 0.07, 0.03), "#a8281f")
    return 0.01


def anvil(canvas: SpriteCanvas) -> float:
    canvas.solid(disc(0, 0, 0.33), "#5f4630", 0.04, "stone")
    canvas.solid(disc(0, 0, 0.28), "#a98854", 0.01, "wood", 0.3)
    canvas.solid(box(-0.12, -0.2, 0.24, 0.2, 0.05), "#33363d", 0.04)
    horn = polygon((-0.46, 0), (-0.3, -0.075), (-0.12, -0.11), (-0.12, 0.11), (-0.3, 0.075))
    canvas.solid(horn, "#69707b", 0.09, "metal")
    canvas.solid(box(-0.15, -0.125, 0.38, 0.125), "#868e9a", 0.025, "metal")
    canvas.flat(box(0.25, -0.025, 0.3, 0.025), "#1d1f24")
    return 0.12


def hearth(canvas: SpriteCanvas) -> float:
    """Its back is to the north."""
    canvas.solid(box(-0.62, -0.5, 0.62, 0.48), "#57524c", 0.02, "stone")
    canvas.flat(box(-0.38, -0.4, 0.38, 0.3), "#17120f", 0.95, 0.08)
    for start, end in (((-0.25, 0.1), (0.22, -0.1)), ((-0.2, -0.12), (0.25, 0.14))):
        canvas.solid(line(0.1, start, end), "#3f2c1e", 0.05, "wood")
    flames(canvas, 0.25)
    for left in (-0.66, -0.22, 0.22):
        block(canvas, left, -0.54, left + 0.44, -0.28, 0.6)
    for left in (-0.66, 0.4):
        block(canvas, left, -0.28, left + 0.26, 0.04, 0.6)
        block(canvas, left, 0.04, left + 0.26, 0.36, 0.6)
    return 0.1


def brazier(canvas: SpriteCanvas) -> float:
    for leg in range(3):
        canvas.solid(line(0.06, (0, 0), polar(leg / 3 + 0.25, 0.36)), IRON)
    canvas.solid(disc(0, 0, 0.28), IRON, 0.05, "metal")
    canvas.flat(disc(0, 0, 0.22), "#35160e")
    flames(canvas, 0.19)
    return 0.1


def chest(canvas: SpriteCanvas) -> float:
    canvas.solid(box(-0.38, -0.25, 0.38, 0.25, 0.03), "#7f4426", 0.16, "wood", 0.9)
    canvas.solid(box(0.2, -0.26, 0.28, 0.26).mirrored(), BRASS, 0.02, "metal")
    canvas.solid(box(-0.06, 0.15, 0.06, 0.29), BRASS, 0.02, "metal")
    return 0.11


def cot(canvas: SpriteCanvas) -> float:
    canvas.solid(box(-0.3, -0.48, 0.3, 0.48), "#5f4128", 0.02, "wood")
    canvas.solid(box(-0.26, -0.43, 0.26, 0.43, 0.05), "#cbbf9f", 0.06)
    canvas.solid(box(-0.18, -0.4, 0.18, -0.22, 0.07), "#eee6d0", 0.08)
    blanket = ("#7d3430", "#3f5a74", "#5d6b3c")[canvas.rng.integers(3)]
    canvas.solid(box(-0.28, -0.15, 0.28, 0.45, 0.04), blanket, 0.08, "stone")
    canvas.solid(box(-0.28, -0.17, 0.28, -0.06, 0.04), canvas.varied(blanket) * 1.3, 0.04)
    return 0.08


def shelves(canvas: SpriteCanvas) -> float:
    canvas.solid(box(-0.49, -0.48, 0.49, 0.1), "#5f4128", 0.025, "wood")
    for x in (-0.34, -0.12, 0.11, 0.33):
        for y in (-0.33, -0.07):
            colour = ("#3f7a4e", "#b5703f", "#d8cfb4", "#7a2f38")[canvas.rng.integers(4)]
            canvas.solid(disc(x, y, canvas.between(0.06, 0.1)), colour, 0.08, "metal")
            canvas.solid(disc(x, y, 0.03), "#c9a56d", cast=0)
    return 0.15


def well(canvas: SpriteCanvas) -> float:
    canvas.solid(disc(0, 0, 0.46), "#35322f")
    canvas.flat(disc(0.05, 0.06, 0.2), "#2b5a72", 1, 0.06)
    for number in range(10):
        with canvas.moved(degrees=number * 36):
            block(canvas, 0.29, -0.125, 0.49, 0.125, 0.65)
    canvas.solid(line(0.07, (-0.52, 0), (0.52, 0)), OAK, 0.04, "wood")
    canvas.solid(box(-0.1, -0.06, 0.1, 0.06), "#c9b27d", 0.05)
    return 0.14


def pillar(canvas: SpriteCanvas) -> float:
    canvas.solid(box(-0.46, -0.46, 0.46, 0.46, 0.04), stone(canvas, 0.5), 0.04, "stone", 0.9)
    shaft = disc(0, 0, 0.39)
    for flute in range(14):
        shaft -= disc(*polar(flute / 14, 0.42), 0.055)
    canvas.solid(shaft, stone(canvas, 0.85), 0.08, "stone", cast=0.5)
    canvas.solid(disc(0, 0, 0.24), stone(canvas, 0.9), 0.02, "stone", 0.3)
    return 0.3


def shot(canvas: SpriteCanvas) -> float:
    for x, y in (*(polar(number / 5, 0.14) for number in range(5)), (0, 0)):
        canvas.solid(disc(x, y, 0.085), "#3a3d45", 0.085, "metal")
    return 0.05


def banner(canvas: SpriteCanvas) -> float:
    cloth = polygon((-0.25, -0.3), (0.1, -0.36), (0.5, -0.26), (0.3, -0.1), (0.52, 0.05), (0.1, 0), (-0.25, 0.06))
    canvas.solid(cloth, "#a3302b", 0.1)
    canvas.flat(disc(0.02, -0.15, 0.07).outline(0.03), "#efd078")
    canvas.solid(line(0.04, (-0.26, 0.3), (-0.26, -0.36)) | disc(-0.26, -0.38, 0.04), BRASS, 0.03, "metal")
    return 0.14


def _leaf(canvas: SpriteCanvas, half: float) -> None:
    canvas.solid(box(-0.42, -half, 0.42, half), "#b06f32", 0.025, "wood", 1)
    canvas.flat(line(0.01, (-0.4, 0), (0.4, 0)), "#4a2a12", 0.7)
    canvas.solid(box(0.2, -half - 0.005, 0.26, half + 0.005).mirrored(), IRON, 0.015, "metal", 0.3)
    canvas.solid(disc(0.33, half + 0.015, 0.03) | disc(0.33, -half - 0.015, 0.03), BRASS, 0.03, "metal")


def leaf(canvas: SpriteCanvas) -> float:
    """A door without its frame or shadow, for the game to swing."""
    _leaf(canvas, 0.075)
    return 0


def jambs(canvas: SpriteCanvas) -> float:
    canvas.flat(box(-0.45, -0.09, 0.45, 0.09), "#2a2018", 0.35)
    canvas.solid(box(0.41, -0.14, 0.54, 0.14).mirrored(), "#5f4128", 0.03, "wood", 0.9)
    return 0.05


def door(canvas: SpriteCanvas, upright: bool = False, swing: float = 0) -> float:
    with canvas.moved(degrees=90 * upright):
        jambs(canvas)
        with canvas.moved(-0.4, 0, -80 * swing), canvas.moved(0.4, 0):
            leaf(canvas)
    return 0.1
