"""Trees and undergrowth, leaf by leaf."""

import numpy as np
from PIL import Image, ImageDraw

from assets.paint.canvas import SpriteCanvas
from assets.paint.shapes import line, polar
from assets.paint.textures import Array, ramp
from assets.paint.tileset import PaintedTile, PaintedTileset

OAK = ("#0f2620", "#1d4429", "#37692f", "#67943a", "#b4c95c")
BIRCH = ("#1a3020", "#36582a", "#648a34", "#9bb548", "#dce07a")
AUTUMN = ("#2e1a16", "#6a2f1a", "#a9561f", "#d98c2c", "#f5cd5e")
PINE = ("#0a1c1e", "#14332e", "#22503c", "#3f7449", "#7ba262")
SNOW = ("#6d86a8", "#9db3d0", "#cfdcec", "#f2f5f8", "#ffffff")


class Leaves:
    """Many small leaves, drawn at twice the size for smooth edges."""

    def __init__(self, canvas: SpriteCanvas) -> None:
        self.canvas = canvas
        self.image = Image.new("RGBA", (canvas.size * 2,) * 2)
        self.pen = ImageDraw.Draw(self.image)

    def add(self, root: complex, tip: complex, width: float, colour: Array) -> None:
        side = (tip - root) * 1j * width
        outline = [(0, 0), (0.3, 0.9), (0.65, 0.8), (1, 0), (0.65, -0.8), (0.3, -0.9)]
        points = [(root + (tip - root) * a + side * b) * self.canvas.scale * 2 for a, b in outline]
        centre = self.canvas.size
        fill = tuple(int(channel * 255) for channel in colour)
        self.pen.polygon([(point.real + centre, point.imag + centre) for point in points], fill)

    def finish(self) -> None:
        self.canvas.paste(self.image.reduce(2))


def _sun(point: complex) -> float:
    return -0.6 * point.real - 0.8 * point.imag


def _way(turn: float) -> complex:
    return complex(*polar(turn, 1))


def crown(canvas: SpriteCanvas, radius: float, colours: tuple[str, ...], leaf: float = 0.085) -> None:
    """Rings of leafy boughs, the outer and lower ones first."""
    rng, leaves = canvas.rng, Leaves(canvas)
    for reach, count, lift in ((0.68, 11, -0.1), (0.45, 7, 0.03), (0.17, 3, 0.14)):
        start = rng.random()
        for number in rng.permutation(count):
            centre = _way(start + (number + rng.uniform(-0.3, 0.3)) / count) * reach * rng.uniform(0.82, 1.12)
            size = rng.uniform(0.25, 0.36)
            tone = 0.47 + lift + 0.22 * _sun(centre) + rng.normal(0, 0.03)
            spread = np.sqrt(rng.random(int(15 * (size * radius / leaf) ** 2)))
            for out in np.sort(spread)[::-1]:
                offset = _way(rng.random()) * out
                root = (centre + offset * size * 0.9) * radius
                tip = root + _way(np.angle(offset) / 6.28 + rng.normal(0, 0.13)) * leaf * rng.uniform(0.8, 1.3)
                light = tone + 0.27 * _sun(offset) + 0.13 - 0.25 * out**2 + rng.normal(0, 0.05)
                drop = 0.012 + 0.018j
                leaves.add(root + drop, tip + drop, 0.36, ramp(light - 0.24, *colours))
                leaves.add(root, tip, 0.33, ramp(light, *colours))
    leaves.finish()


def pine(canvas: SpriteCanvas, radius: float, snowy: bool) -> None:
    rng, leaves = canvas.rng, Leaves(canvas)
    for tier, reach in enumerate((1, 0.82, 0.63, 0.44, 0.25)):
        count, start = 17 - tier * 2, rng.random()
        for number in rng.permutation(count):
            way = _way(start + (number + rng.uniform(-0.25, 0.25)) / count)
            tip = way * radius * reach * rng.uniform(0.85, 1.05)
            tone = 0.3 + tier * 0.08 + 0.24 * _sun(way)
            leaves.add(0.02j, tip + 0.03 + 0.04j, 0.17, ramp(tone - 0.35, *PINE))
            for along in np.linspace(0.3, 0.93, 16 - tier * 2):
                for side in (-1, 1):
                    needle = way * _way(side * rng.uniform(0.07, 0.13)) * (0.27 - 0.17 * along) * radius
                    light = tone + (along - 0.6) * 0.5 + rng.normal(0, 0.06)
                    leaves.add(tip * along, tip * along + needle, 0.13, ramp(light, *PINE))
            for along in rng.uniform(0.5, 0.85, 7 * snowy * (rng.random() < 0.85)):
                root = tip * along + complex(*rng.normal(0, 0.02, 2))
                leaves.add(root, root + way * 0.17, 0.27, ramp(tone + 0.12 + rng.normal(0, 0.07), *SNOW))
    leaves.finish()


def fronds(canvas: SpriteCanvas, clumps: int, colours: tuple[str, ...], feathered: bool) -> None:
    """Ferns when feathered, and otherwise reeds or long grass."""
    rng, leaves = canvas.rng, Leaves(canvas)
    for clump in range(clumps):
        root = _way(clump / clumps + rng.uniform(0, 0.2)) * rng.uniform(0.12, 0.3)
        for turn in rng.random(9 if feathered else 26):
            way = _way(turn) if feathered else _way(0.58 + turn * 0.38)
            stalk, tone = way * rng.uniform(0.2, 0.36), 0.55 + 0.16 * _sun(way) + rng.normal(0, 0.11)
            leaves.add(root, root + stalk, 0.05, ramp(tone - 0.2 * feathered, *colours))
            for along in np.linspace(0.2, 0.95, 8 * feathered):
                for side in (-0.19, 0.19):
                    start = root + stalk * along
                    tip = start + way * _way(side) * (0.11 - 0.08 * along)
                    leaves.add(start, tip, 0.24, ramp(tone + along * 0.2, *colours))
    leaves.finish()


def _bough(canvas: SpriteCanvas, x: float, y: float, turn: float, length: float, forks: int) -> None:
    end = polar(turn, length, x, y)
    for side in (-1, 1)[: 2 * (forks > 0)]:
        _bough(canvas, *end, turn + side * canvas.between(0.03, 0.11), length * canvas.between(0.55, 0.8), forks - 1)
    canvas.solid(line(0.026 + 0.011 * forks**2, (x, y), end), "#6d5c4b", 0.05, "wood", 0.4, 0.1)


def trees() -> PaintedTileset:
    """A tree's trunk fills its square, and blocks sight and movement as a wall does."""
    tiles = []
    kinds = {"oak": 6, "birch": 3, "autumn": 4, "pine": 3, "snowy_pine": 4, "dead_tree": 4}
    for name, count in kinds.items():
        for variant in range(count):
            canvas = SpriteCanvas(3.5, name, variant)
            radius = 0.82 + 0.3 * variant / (count - 1)
            if "pine" in name:
                pine(canvas, radius, name == "snowy_pine")
            elif name == "dead_tree":
                for bough in range(5):
                    _bough(canvas, 0, 0, (bough + canvas.between(0, 0.6)) / 5, radius * 0.42, 3)
            else:
                crown(canvas, radius, {"oak": OAK, "birch": BIRCH, "autumn": AUTUMN}[name])
            tiles.append(PaintedTile(canvas.image(0.2 if name == "dead_tree" else 0.36), name, "wall"))
    return PaintedTileset(tiles, 6, margin=120)
