"""Weapons and gear. Each is drawn pointing east, stout enough to be told apart at a dozen pixels."""

from collections.abc import Callable
from functools import partial

from assets.paint.canvas import SpriteCanvas
from assets.paint.indoors import BRASS
from assets.paint.outdoors import crag, flames
from assets.paint.shapes import Shape, box, disc, line, oval, polar, polygon
from assets.paint.tileset import PaintedTile, PaintedTileset

STEEL = "#c3ccd6"
DARK = "#6d7582"
WOOD = "#b07a40"
HIDE = "#74462a"


def metal(canvas: SpriteCanvas, shape: Shape, colour: str = STEEL) -> None:
    canvas.solid(shape, colour, 0.05, "metal", 0.8)


def wood(canvas: SpriteCanvas, shape: Shape, colour: str = WOOD) -> None:
    canvas.solid(shape, colour, 0.035, "wood", 0.8)


def blade(canvas: SpriteCanvas, length: float, width: float, grip: float = 0.18, guard: float = 0.14) -> None:
    tip, hilt = length / 2, grip - length / 2
    metal(canvas, polygon((hilt, -width), (tip - 0.14, -width), (tip, 0), (tip - 0.14, width), (hilt, width)))
    wood(canvas, line(0.07, (-tip, 0), (hilt, 0)), HIDE)
    metal(canvas, line(0.065, (hilt, -guard), (hilt, guard)) | disc(-tip, 0, 0.052), BRASS)


def hafted(canvas: SpriteCanvas, length: float, head: Shape) -> None:
    wood(canvas, line(0.065, (-length / 2, 0), (length / 2 - 0.12, 0)))
    metal(canvas, head)


def bow(canvas: SpriteCanvas) -> None:
    canvas.solid(line(0.024, (-0.1, -0.46), (-0.24, 0), (-0.1, 0.46)), "#efe6cc", ink=0.1)
    wood(canvas, line(0.075, *(polar(turn / 50, 0.52, -0.33) for turn in range(-9, 10))))
    with canvas.moved(0.12, size=0.8):
        arrow(canvas)


def arrow(canvas: SpriteCanvas) -> None:
    canvas.solid(
        polygon((-0.48, -0.08), (-0.32, -0.08), (-0.22, 0), (-0.32, 0.08), (-0.48, 0.08), (-0.43, 0)), "#f1ece0"
    )
    canvas.solid(line(0.04, (-0.42, 0), (0.35, 0)), "#dcb877", ink=0.3)
    metal(canvas, polygon((0.3, -0.08), (0.5, 0), (0.3, 0.08)))


def crossbow(canvas: SpriteCanvas) -> None:
    canvas.solid(line(0.024, (0.12, -0.38), (-0.1, 0), (0.12, 0.38)), "#efe6cc", ink=0.1)
    wood(canvas, polygon((-0.48, -0.075), (0.36, -0.045), (0.36, 0.045), (-0.48, 0.075)))
    metal(canvas, line(0.07, *(polar(turn / 50, 0.5, -0.2) for turn in range(-7, 8))))
    metal(canvas, polygon((0.34, -0.06), (0.5, 0), (0.34, 0.06)))


def gun(canvas: SpriteCanvas, length: float, drop: float, bore: float) -> None:
    butt = -length / 2
    stock = polygon(
        (butt, drop - 0.08),
        (butt + 0.2, -0.03),
        (0.25, -0.02),
        (0.25, 0.06),
        (butt + 0.28, 0.08),
        (butt + 0.08, drop + 0.08),
    )
    wood(canvas, stock.grown(0.015))
    metal(canvas, polygon((butt + 0.25, -0.07), (-butt, -0.035 - bore), (-butt, -0.035 + bore), (butt + 0.25, 0)))
    metal(
        canvas, line(0.04, (butt + 0.26, 0), (butt + 0.21, -0.13)) | disc(butt + 0.33, 0.11, 0.05).outline(0.025), BRASS
    )


def cannon(canvas: SpriteCanvas, bore: float = 0.085, colour: str = "#b98d3e") -> None:
    wood(canvas, polygon((-0.5, -0.09), (0.18, -0.19), (0.18, 0.19), (-0.5, 0.09)), HIDE)
    wood(canvas, line(0.07, (0.02, -0.35), (0.02, 0.35)), HIDE)
    for y in (-0.27, 0.27):
        wood(canvas, box(-0.22, y - 0.05, 0.26, y + 0.05, 0.04), "#8f6538")
        metal(canvas, box(-0.21, y - 0.02, 0.25, y + 0.02), DARK)
    tube = polygon((-0.22, -bore * 1.3), (0.47, -bore * 0.9), (0.47, bore * 0.9), (-0.22, bore * 1.3))
    canvas.solid(tube | disc(-0.22, 0, bore * 1.3) | disc(-0.25 - bore * 1.3, 0, 0.04), colour, bore * 1.2, "metal")
    for x, swell in ((-0.17, 1.45), (0.1, 1.3), (0.45, 1.25)):
        metal(canvas, box(x - 0.025, -bore * swell, x + 0.03, bore * swell, 0.02), colour)


def flask(canvas: SpriteCanvas, colour: str, belly: Shape) -> None:
    wood(canvas, box(0.3, -0.045, 0.42, 0.045), "#d9b87e")
    canvas.solid(belly | box(0, -0.06, 0.34, 0.06), colour, 0.12, "metal")


def sling(canvas: SpriteCanvas) -> None:
    canvas.solid(
        line(0.045, (-0.45, 0.05), (-0.1, -0.1), (0.3, -0.16)) | line(0.045, (-0.45, 0.05), (0, 0.16), (0.3, 0.16)),
        "#d9c08c",
    )
    wood(canvas, oval(0.32, 0, 0.14, 0.21), HIDE)
    metal(canvas, disc(0.3, 0, 0.095), "#a9a69e")


def knuckledusters(canvas: SpriteCanvas) -> None:
    shape = oval(-0.12, 0, 0.11, 0.24).outline(0.07)
    for y in (-0.27, -0.09, 0.09, 0.27):
        shape |= disc(0.13 - abs(y) * 0.25, y, 0.085).outline(0.055)
    metal(canvas, shape, BRASS)


def unarmed(canvas: SpriteCanvas) -> None:
    canvas.solid(box(-0.36, -0.14, 0, 0.14, 0.04) | box(-0.18, -0.22, 0.2, 0.22, 0.1), "#e0ac82", 0.1)
    for y in (-0.18, -0.06, 0.06, 0.18):
        canvas.solid(line(0.12, (0.06, y), (0.24 - abs(y) * 0.2, y)), "#e8b88e", 0.06, ink=0.9)
    canvas.solid(line(0.12, (-0.1, -0.22), (0.02, -0.05)), "#e8b88e", 0.06, ink=0.9)


def torch(canvas: SpriteCanvas) -> None:
    wood(canvas, line(0.085, (-0.45, 0), (0.1, 0)))
    metal(canvas, box(0.04, -0.08, 0.2, 0.08), DARK)
    with canvas.moved(0.29):
        flames(canvas, 0.18)


def broom(canvas: SpriteCanvas) -> None:
    wood(canvas, line(0.06, (-0.55, 0), (0.2, 0)))
    for y in range(-3, 4):
        wood(canvas, line(0.06, (0.16, y * 0.014), (0.52, y * 0.045)), "#dcbb62")
    wood(canvas, box(0.17, -0.08, 0.23, 0.08), HIDE)


def bucket(canvas: SpriteCanvas) -> None:
    metal(canvas, disc(0.12, 0, 0.24).outline(0.04), DARK)
    wood(canvas, polygon((-0.32, -0.18), (0.14, -0.25), (0.14, 0.25), (-0.32, 0.18)))
    metal(canvas, box(-0.26, -0.2, -0.2, 0.2) | box(0.03, -0.25, 0.09, 0.25), DARK)


def chair(canvas: SpriteCanvas) -> None:
    with canvas.moved(degrees=60):
        wood(canvas, line(0.07, (-0.17, -0.38), (-0.17, 0.36)).mirrored(), HIDE)
        for y in (-0.3, -0.15):
            wood(canvas, box(-0.2, y - 0.04, 0.2, y + 0.04))
        wood(canvas, polygon((-0.19, 0), (0.19, 0), (0.25, 0.16), (-0.25, 0.16)))


def skis(canvas: SpriteCanvas) -> None:
    for y in (-0.08, 0.08):
        wood(canvas, line(0.09, (-0.52, y), (0.42, y)) | oval(0.42, y, 0.15, 0.05), "#d0a05c")
        wood(canvas, box(-0.12, y - 0.06, 0.02, y + 0.06), HIDE)


def repair_kit(canvas: SpriteCanvas) -> None:
    wood(canvas, line(0.06, (0, -0.08), (0.36, -0.1)))
    metal(canvas, box(0.28, -0.22, 0.4, 0.02) | line(0.05, (0, 0.1), (0.38, 0.16)))
    wood(canvas, box(-0.32, -0.26, 0.14, 0.26, 0.07), HIDE)
    metal(canvas, box(-0.14, -0.06, -0.02, 0.06), BRASS)


def sack(canvas: SpriteCanvas) -> None:
    canvas.solid(polygon((0.1, 0), (0.38, -0.14), (0.38, 0.14)) | disc(-0.08, 0, 0.28), "#bda678", 0.2, "stone")
    wood(canvas, line(0.05, (0.2, -0.08), (0.2, 0.08)), HIDE)


def lightning_hand(canvas: SpriteCanvas) -> None:
    bolt = polygon((-0.5, 0.1), (0.06, -0.2), (0.06, -0.03), (0.5, -0.1), (-0.06, 0.2), (-0.06, 0.03))
    metal(canvas, bolt.grown(0.01), "#9fe0ff")


def mace(canvas: SpriteCanvas) -> None:
    head = disc(0.29, 0, 0.13)
    for turn in range(-2, 3):
        head |= polygon(*(polar(turn / 6 + by, reach, 0.29) for by, reach in ((-0.09, 0.1), (0, 0.24), (0.09, 0.1))))
    hafted(canvas, 0.92, head)


def quarterstaff(canvas: SpriteCanvas) -> None:
    wood(canvas, line(0.08, (-0.58, 0), (0.58, 0)))
    wood(canvas, box(-0.13, -0.052, 0.13, 0.052), HIDE)
    metal(canvas, box(0.47, -0.052, 0.62, 0.052).mirrored())


AXE = polygon(
    (0.14, 0.08), (0.17, -0.08), (0.02, -0.24), (0.12, -0.31), (0.26, -0.33), (0.42, -0.27), (0.3, -0.08), (0.32, 0.08)
)
POINT = polygon((0.26, 0), (0.36, -0.085), (0.62, 0), (0.36, 0.085))
HOOK = polygon(
    (0.2, 0), (0.12, -0.2), (0.26, -0.24), (0.42, -0.2), (0.36, -0.04), (0.63, 0), (0.34, 0.05), (0.24, 0.17)
)
TINES = line(0.05, (0.52, -0.14), (0.3, -0.13), (0.24, 0), (0.3, 0.13), (0.52, 0.14)) | line(0.05, (0.24, 0), (0.6, 0))

ITEMS: dict[str, Callable[[SpriteCanvas], None]] = {
    "dagger": partial(blade, length=0.68, width=0.05, guard=0.09),
    "shortsword": partial(blade, length=0.86, width=0.068, guard=0.1),
    "sword": partial(blade, length=1.08, width=0.055),
    "broadsword": partial(blade, length=1.1, width=0.088, grip=0.22, guard=0.18),
    "two_handed_sword": partial(blade, length=1.2, width=0.062, grip=0.32, guard=0.22),
    "axe": partial(hafted, length=0.98, head=AXE),
    "warhammer": partial(hafted, length=0.98, head=box(0.16, -0.21, 0.38, 0.19, 0.03)),
    "polearm": partial(hafted, length=1.2, head=HOOK),
    "spear": partial(hafted, length=1.2, head=POINT),
    "trident": partial(hafted, length=1.14, head=TINES),
    "shiel_fa": partial(hafted, length=0.7, head=disc(0.14, 0, 0.3) - disc(0.02, 0, 0.29)),
    "bor_pistol": partial(gun, length=0.8, drop=0.2, bore=0.05),
    "bor_musket": partial(gun, length=1.1, drop=0.09, bore=0.07),
    "bor_long_rifle": partial(gun, length=1.2, drop=0.07, bore=0.028),
    "bombard": partial(cannon, bore=0.14, colour="#5b616d"),
    "bottle": partial(flask, colour="#4a9a5e", belly=box(-0.38, -0.14, 0.14, 0.14, 0.08)),
    "laumspur": partial(flask, colour="#d8404a", belly=disc(-0.08, 0, 0.25)),
    "rock": lambda canvas: crag(canvas, 0, 0, 0.27, "moss"),
    "bow": bow,
    "crossbow": crossbow,
    "sling": sling,
    "cannon": cannon,
    "arrow": arrow,
    "knuckledusters": knuckledusters,
    "unarmed": unarmed,
    "lightning_hand": lightning_hand,
    "torch": torch,
    "broom": broom,
    "bucket": bucket,
    "chair": chair,
    "skis": skis,
    "repair_kit": repair_kit,
    "sack": sack,
    "mace": mace,
    "quarterstaff": quarterstaff,
}


def items() -> PaintedTileset:
    """Twice as fine as the ground, for tokens seen close, and turned to point north-east."""
    tiles = []
    for name, draw in ITEMS.items():
        canvas = SpriteCanvas(1, name, scale=192)
        with canvas.moved(degrees=-45):
            draw(canvas)
        tiles.append(PaintedTile(canvas.image(), name))
    return PaintedTileset(tiles, 7)
