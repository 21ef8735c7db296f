"""Heads of creatures for tokens, a horse, and the fallen."""

from assets.paint.canvas import SpriteCanvas
from assets.paint.faces import BONE, INK, form, hood, shoulders
from assets.paint.items import HIDE
from assets.paint.shapes import box, disc, line, oval, polar, polygon
from assets.paint.textures import lit


def glare(canvas: SpriteCanvas, x: float, y: float, colour: str) -> None:
    eyes = polygon((x - 0.055, y + 0.025), (x + 0.06, y - 0.04), (x + 0.04, y + 0.03)).mirrored()
    canvas.flat(eyes.grown(0.02), INK)
    canvas.flat(eyes.grown(0.003), colour)


def fangs(canvas: SpriteCanvas, y: float, half: float, length: float) -> None:
    canvas.flat(line(0.034, (-half - 0.02, y + 0.01), (0, y), (half + 0.02, y + 0.01)), "#3a1214")
    canvas.solid(polygon((half - 0.03, y), (half + 0.025, y), (half, y + length)).mirrored(), BONE, ink=0.3)


def giak(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#6a4a2e")
    form(canvas, polygon((0.15, -0.08), (0.44, -0.2), (0.33, 0.03), (0.17, 0.1)).mirrored(), "#95a37e", 0.05)
    form(canvas, oval(0, 0.03, 0.235, 0.235), "#a3b18a")
    glare(canvas, 0.1, -0.01, "#ffd83a")
    canvas.flat(disc(0.025, 0.08, 0.016).mirrored(), INK)
    fangs(canvas, 0.17, 0.085, -0.085)
    cap = (oval(0, -0.08, 0.22, 0.19) & box(-1, -1, 1, -0.09)) | polygon((-0.05, -0.24), (0, -0.41), (0.05, -0.24))
    form(canvas, cap, "#6f6a6a", 0.1, "metal")


def gourgaz(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#3f7a4a", "stone")
    for spine in range(7):
        turn = 0.5 + spine / 12
        form(canvas, polygon(polar(turn - 0.07, 0.2), polar(turn, 0.42), polar(turn + 0.07, 0.2)), "#d9b84a", 0.04)
    form(canvas, oval(0, -0.04, 0.27, 0.24), "#58a457", grain="stone")
    form(canvas, oval(0, 0.22, 0.17, 0.13), "#c9cf8a")
    form(canvas, box(-0.17, -0.02, 0.17, 0.23, 0.1), "#6cb862", grain="stone")
    glare(canvas, 0.15, -0.08, "#ffb22e")
    canvas.flat(oval(0.055, 0.12, 0.016, 0.026).mirrored(), INK)
    fangs(canvas, 0.22, 0.11, 0.08)
    fangs(canvas, 0.225, 0.04, 0.055)


def doomwolf(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#55535c", "stone")
    form(canvas, polygon((0.07, -0.2), (0.27, -0.41), (0.27, -0.08)).mirrored(), "#6d6b76", 0.05)
    ruff = polygon((-0.02, -0.25), (0.2, -0.2), (0.36, 0.04), (0.27, 0.06), (0.31, 0.17), (0.12, 0.28), (-0.02, 0.3))
    form(canvas, oval(0, 0, 0.25, 0.25) | ruff.mirrored(), "#8c8a95", 0.07, "stone")
    form(canvas, oval(0, 0.15, 0.115, 0.17), "#c9c5c6")
    glare(canvas, 0.125, -0.04, "#ff5238")
    form(canvas, oval(0, 0.15, 0.055, 0.04), "#2a2528")
    fangs(canvas, 0.24, 0.06, 0.08)


def skull(canvas: SpriteCanvas, colour: str, eyes: str) -> None:
    form(canvas, oval(0, -0.02, 0.185, 0.18) | box(-0.11, 0, 0.11, 0.25, 0.05), colour, 0.08)
    canvas.flat(oval(0.082, 0, 0.058, 0.052).mirrored() | polygon((0, 0.06), (0.03, 0.125), (-0.03, 0.125)), INK)
    canvas.flat(disc(0.08, 0.004, 0.023).mirrored(), eyes)
    for x in (0, 0.04, 0.08):
        canvas.flat(line(0.011, (x, 0.165), (x, 0.235)).mirrored(), INK)


def drakkar(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#8a2626")
    form(
        canvas, polygon((0.15, -0.08), (0.34, -0.17), (0.33, -0.4), (0.26, -0.24), (0.12, -0.22)).mirrored(), BONE, 0.04
    )
    form(canvas, box(-0.24, -0.29, 0.24, 0.26, 0.19), "#484b57", 0.13, "metal")
    skull(canvas, "#b4b9c2", INK)


def helghast(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#3a3040")
    canvas.flat(oval(0, 0.04, 0.22, 0.26), INK)
    hood(canvas, "#524460")
    skull(canvas, "#dcd8b8", "#ff3a2a")


def kraan(canvas: SpriteCanvas) -> None:
    wing = polygon((0.05, 0.1), (0.28, -0.34), (0.5, 0.1), (0.38, 0.06), (0.33, 0.3), (0.22, 0.2), (0.08, 0.45))
    form(canvas, wing.mirrored(), "#7d5560", 0.05)
    form(canvas, oval(0, 0.4, 0.18, 0.25) | oval(0, -0.03, 0.17, 0.2), "#665c6e")
    glare(canvas, 0.085, -0.06, "#ffd83a")
    form(canvas, polygon((-0.08, 0.03), (0.08, 0.03), (0, 0.33)), "#d9c08c", 0.06)


def horse(canvas: SpriteCanvas) -> None:
    """From the side, facing east."""
    coat, hair = "#b0733a", "#35241b"
    form(canvas, line(0.06, (-0.34, -0.06), (-0.43, -0.01), (-0.45, 0.18)), hair, 0.03, "stone")
    for x, bend, shade in ((-0.2, -0.03, -0.3), (0.15, 0.07, -0.3), (-0.28, -0.06, 0), (0.08, 0.01, 0)):
        leg = oval(x, 0.08, 0.062, 0.13) | line(0.048, (x, 0.1), (x + bend, 0.23), (x + bend * 0.7, 0.36))
        form(canvas, leg, lit(coat, shade), 0.04)
        form(canvas, box(x + bend * 0.7 - 0.028, 0.34, x + bend * 0.7 + 0.038, 0.39), hair, 0.02)
    form(canvas, line(0.075, (0.04, -0.11), (0.13, -0.27), (0.26, -0.35)), hair, 0.03, "stone")
    neck = polygon((0.04, -0.08), (0.17, -0.26), (0.29, -0.33), (0.32, -0.2), (0.2, 0.04))
    form(canvas, oval(-0.23, 0, 0.14, 0.13) | oval(-0.04, 0.01, 0.26, 0.125) | neck, coat, 0.09)
    form(canvas, polygon((0.25, -0.31), (0.26, -0.42), (0.32, -0.33)), coat, 0.02)
    form(
        canvas,
        polygon((0.29, -0.31), (0.33, -0.3), (0.45, -0.16), (0.42, -0.13), (0.28, -0.22)).grown(0.03),
        coat,
        0.05,
    )
    canvas.flat(disc(0.34, -0.265, 0.014) | disc(0.45, -0.15, 0.009), INK)
    canvas.flat(line(0.012, (0.43, -0.22), (0.38, -0.15), (0.2, -0.08), (0.03, -0.12)), hair)
    form(canvas, box(-0.17, -0.11, 0.04, 0.07, 0.03), "#e6d9b4", 0.02)
    form(canvas, oval(-0.065, -0.08, 0.085, 0.06) | box(-0.08, -0.05, -0.05, 0.13), HIDE, 0.03)


def body(canvas: SpriteCanvas) -> None:
    """In greys, for the game to tint by side."""
    for points in (((-0.05, 0.05), (-0.22, 0.13), (-0.37, 0.09)), ((-0.05, -0.04), (-0.38, -0.1))):
        form(canvas, line(0.095, *points), "#8c8c8c", 0.05)
        form(canvas, oval(*points[-1], 0.05, 0.065), "#555555", 0.05)
    for points in (((0.16, 0.1), (0.12, 0.24), (0, 0.28)), ((0.16, -0.1), (0.26, -0.22), (0.38, -0.22))):
        form(canvas, disc(points[2][0], points[2][1], 0.048), "#e6e6e6", 0.04)
        form(canvas, line(0.075, *points[:2], ((points[1][0] + points[2][0]) / 2, points[2][1])), "#b4b4b4", 0.04)
    form(canvas, box(-0.13, -0.115, 0.22, 0.115, 0.07), "#cccccc", 0.09)
    cloak = polygon(
        (0.23, -0.08),
        (0.22, 0.12),
        (0.02, 0.2),
        (-0.2, 0.23),
        (-0.15, 0.08),
        (-0.23, -0.02),
        (-0.12, -0.18),
        (0.1, -0.15),
    )
    form(canvas, cloak.grown(0.015), "#d8d8d8", 0.07, "stone")
    for y in (-0.1, 0.02, 0.15):
        canvas.flat(line(0.02, (0.16, y * 0.3), (-0.13, y)), "#555555", 0.5, 0.015)
    form(canvas, disc(0.3, 0.02, 0.088), "#8c8c8c", 0.08)


def noodnic(canvas: SpriteCanvas) -> None:
    shoulders(canvas, "#b5503c")
    form(canvas, disc(0.22, -0.2, 0.135).mirrored(), "#a08468")
    canvas.flat(disc(0.22, -0.2, 0.085).mirrored(), "#e0a79c")
    form(canvas, oval(0, 0, 0.22, 0.21) | oval(0, 0.13, 0.11, 0.14), "#b29678")
    canvas.flat(disc(0.095, -0.02, 0.034).mirrored(), INK)
    for y in (0.1, 0.16, 0.22):
        canvas.flat(line(0.008, (0.07, 0.16), (0.3, y)).mirrored(), BONE)
    form(canvas, box(-0.035, 0.2, 0.035, 0.3), BONE, 0.02)
    form(canvas, disc(0, 0.16, 0.04), "#e08f8a")
