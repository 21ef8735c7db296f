"""Heads and shoulders of people, for tokens."""

from assets.paint.canvas import SpriteCanvas
from assets.paint.indoors import BRASS
from assets.paint.items import DARK, STEEL
from assets.paint.shapes import Shape, box, disc, line, oval, polar, polygon
from assets.paint.textures import Colour, lit

SKIN = "#e6b48c"
INK = "#1c1517"
BONE = "#efe7cf"
HEAD = oval(0, -0.01, 0.2, 0.245)


def form(canvas: SpriteCanvas, shape: Shape, colour: Colour, bevel: float = 0.12, grain: str = "") -> None:
    canvas.solid(shape, colour, bevel, grain, 0.95, 0.4)


def shoulders(canvas: SpriteCanvas, colour: str, grain: str = "") -> None:
    form(canvas, oval(0, 0.52, 0.46, 0.33), colour, 0.15, grain)


def face(canvas: SpriteCanvas, skin: str = SKIN, brows: str = "#4a2f1c") -> None:
    form(canvas, HEAD, skin)
    canvas.flat(oval(0.085, 0, 0.04, 0.022).mirrored(), "#f8f2e6")
    canvas.flat(disc(0.08, -0.001, 0.021).mirrored(), INK)
    canvas.flat(line(0.026, (0.04, -0.035), (0.135, -0.055)).mirrored(), brows)
    canvas.flat(line(0.016, (0.012, 0.02), (0.03, 0.08), (-0.012, 0.09)), lit(skin, -0.3))
    canvas.flat(line(0.016, (-0.05, 0.145), (0.05, 0.145)), "#8a4636")


def beard(canvas: SpriteCanvas, colour: str, half: float, tip: float) -> None:
    shape = polygon((-0.19, 0.05), (0, 0.12), (0.19, 0.05), (half, 0.25), (0, tip), (-half, 0.25))
    form(canvas, shape.grown(0.015), colour, 0.08, "stone")
    form(canvas, line(0.055, (0.015, 0.115), (0.11, 0.155)).mirrored(), lit(colour, 0.12), 0.03)


def hood(canvas: SpriteCanvas, colour: str) -> None:
    outer = oval(0, 0, 0.3, 0.33) | polygon((-0.2, -0.22), (0, -0.42), (0.2, -0.22))
    form(canvas, outer - oval(0, 0.06, 0.18, 0.21), colour, 0.07)


def ranger(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#3d7a3c")
    face(canvas)
    hood(canvas, "#4f9a48")
    form(canvas, disc(0, 0.33, 0.05), BRASS, 0.04, "metal")


def rogue(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#453c55")
    face(canvas, "#d4a07a")
    form(canvas, HEAD & box(-1, 0.055, 1, 1), "#a83434", 0.04)
    hood(canvas, "#62577a")


def knight(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#e9e4d6")
    form(canvas, disc(0.33, 0.38, 0.17).mirrored(), STEEL, 0.12, "metal")
    form(canvas, oval(0.04, -0.33, 0.13, 0.11), "#cf3f38")
    form(
        canvas,
        oval(0, -0.08, 0.225, 0.22) | polygon((-0.225, -0.08), (0.225, -0.08), (0.21, 0.2), (0, 0.29), (-0.21, 0.2)),
        STEEL,
        0.13,
        "metal",
    )
    form(canvas, box(-0.225, -0.085, 0.225, 0.035) | box(-0.03, -0.29, 0.03, 0.27), BRASS, 0.02, "metal")
    canvas.flat(box(0.03, -0.05, 0.19, 0).mirrored(), INK)
    for x, y in ((0.09, 0.1), (0.14, 0.1), (0.09, 0.16), (0.14, 0.15)):
        canvas.flat(disc(x, y, 0.012).mirrored(), INK)


def soldier(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#96603a")
    form(canvas, oval(0, 0.06, 0.25, 0.28), DARK, grain="stone")
    face(canvas)
    form(canvas, oval(0, -0.13, 0.34, 0.065), "#a3adb9", 0.04, "metal")
    form(canvas, oval(0, -0.14, 0.21, 0.21) & box(-1, -1, 1, -0.12), STEEL, 0.13, "metal")


def commoner(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#b09a68")
    form(canvas, oval(0, -0.06, 0.24, 0.26), "#6e4424")
    face(canvas)
    form(canvas, oval(0, -0.12, 0.22, 0.2) - oval(0.04, 0.02, 0.22, 0.16), "#7d4e28", 0.06)


def mage(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#5a4bb0")
    face(canvas, brows="#dcdcdc")
    beard(canvas, "#e4e4e8", 0.12, 0.44)
    form(canvas, oval(0, -0.135, 0.37, 0.07), "#5a4bb0", 0.05)
    form(canvas, polygon((-0.2, -0.15), (-0.06, -0.42), (0.16, -0.48), (0.09, -0.38), (0.2, -0.15)), "#7565d6")
    canvas.flat(
        polygon(*(polar(point / 10 - 0.25, 0.032 if point % 2 else 0.075, 0, -0.26) for point in range(10))), "#ffe07a"
    )


def sage(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#a8894c")
    face(canvas, "#c98f66", "#dcdcdc")
    hood(canvas, "#d0b572")
    beard(canvas, "#cfcfcf", 0.1, 0.38)


def dwarf(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#55616f")
    face(canvas, "#e8a884", "#a8481c")
    beard(canvas, "#cf6526", 0.24, 0.46)
    form(canvas, oval(0, -0.09, 0.24, 0.24) & box(-1, -1, 1, -0.08), "#9aa4b0", 0.13, "metal")
    form(canvas, box(-0.25, -0.14, 0.25, -0.07) | box(-0.03, -0.33, 0.03, 0.04), BRASS, 0.025, "metal")


def barbarian(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#cfc8b8")
    for tuft in range(15):
        form(canvas, disc(*polar(tuft / 15, 0.24, 0, -0.01), 0.095), canvas.varied("#eae5d8", 0.04), 0.08, "stone")
    face(canvas, "#d9a273")
    canvas.flat(line(0.025, (0.07, 0.06), (0.16, 0.05)).mirrored(), "#3c72b8")
    canvas.flat(line(0.028, (0.01, 0.12), (0.075, 0.13), (0.085, 0.21)).mirrored(), INK)


def fringe(canvas: SpriteCanvas, colour: str) -> None:
    form(canvas, oval(0, -0.12, 0.225, 0.2) - oval(-0.04, 0.02, 0.22, 0.16), colour, 0.06, "stone")


def tresses(canvas: SpriteCanvas, colour: str) -> None:
    form(canvas, oval(0, -0.05, 0.26, 0.28) | oval(0.17, 0.14, 0.11, 0.22).mirrored(), colour, grain="stone")


def kai(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#3d7a3c")
    form(canvas, oval(0, 0.22, 0.3, 0.12), "#4f9a48", 0.06)
    form(canvas, oval(0, -0.05, 0.25, 0.27), "#c9862e", grain="stone")
    face(canvas, brows="#8a5418")
    fringe(canvas, "#e3a23c")
    form(canvas, polygon(*(polar(ray / 16, 0.045 if ray % 2 else 0.08, 0, 0.33) for ray in range(16))), "#f7d064", 0.03)


def woman(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#8a4a5e")
    tresses(canvas, "#8f4423")
    face(canvas, "#efc29c", "#7a3a1e")
    fringe(canvas, "#a5522a")


def enchanter(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#e2d9bd")
    face(canvas, "#a8704a", INK)
    for y, half in ((-0.26, 0.19), (-0.17, 0.255)):
        form(canvas, oval(0, y, half, 0.095), "#35a3a0", 0.07)
    form(canvas, disc(0, -0.18, 0.055) | disc(0.21, 0.11, 0.03).mirrored(), "#f2c14e", 0.04, "metal")


def hoplite(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#7d3a6a")
    face(canvas, "#c98f66")
    form(canvas, oval(0, -0.3, 0.075, 0.17), "#ece6d6", 0.05, "stone")
    opening = oval(0.08, 0, 0.085, 0.05).mirrored() | box(-0.075, 0.02, 0.075, 0.5)
    form(canvas, box(-0.23, -0.29, 0.23, 0.24, 0.18) - opening, BRASS, 0.06, "metal")


def buccaneer(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#e6dfca")
    tresses(canvas, "#33282c")
    face(canvas, "#cf9a6e", INK)
    canvas.flat(oval(-0.085, 0, 0.058, 0.05) | line(0.016, (-0.19, 0.04), (0.05, -0.1)), INK)
    form(
        canvas, (oval(0, -0.09, 0.24, 0.22) & box(-1, -1, 1, -0.085)) | oval(0.29, -0.06, 0.09, 0.045), "#c23a34", 0.08
    )
    form(canvas, disc(0.21, 0.12, 0.04).outline(0.02), BRASS, 0.01, "metal")


def brawler(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#5d7284")
    form(canvas, oval(0.21, 0.01, 0.045, 0.065).mirrored(), "#dfa27c")
    face(canvas, "#dfa27c", INK)
    beard(canvas, "#3f3029", 0.17, 0.3)
    canvas.flat(line(0.014, (0.07, -0.15), (0.13, 0.06)), "#a8483c")


def outlaw(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#5a4630")
    face(canvas, "#d4a07a")
    form(canvas, HEAD & box(-1, 0.055, 1, 1), "#3a3a40", 0.04)
    hood(canvas, "#8d6a42")


def ogron(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#74462a")
    form(canvas, oval(0.25, 0, 0.06, 0.08).mirrored() | box(-0.25, -0.05, 0.25, 0.29, 0.14), "#7f9fc4")
    face(canvas, "#86a7cc", INK)
    form(canvas, oval(0, -0.28, 0.07, 0.09), "#2c2a38", 0.05)
    form(canvas, polygon((0.06, 0.18), (0.12, 0.18), (0.11, 0.06)).mirrored(), BONE, 0.02)
