"""A page's picture in pen and wash, 320 units by 180, with its sky and its light."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import pairwise

import numpy as np
from PIL import Image

from assets.paint.figures.curves import oval
from assets.paint.figures.plate import Plate
from assets.paint.textures import Array, ramp, rgb, smoothstep

WIDTH, HEIGHT, PIXELS = 320, 180, 960
PAPER, FIRE = "#efe5cf", "#ffb85c"
Corners = str | Sequence[tuple[float, float]] | Array


def corners(given: Corners) -> Array:
    """From text such as "10,20 30,25"."""
    return np.array([word.split(",") for word in given.split()] if isinstance(given, str) else given, float)


class Scene(Plate):
    def __init__(self, name: str, *sky: str, light: str = "#ffffff") -> None:
        """`sky` is colours from the top down. Everything is multiplied by `light`, except near a glow."""
        super().__init__(name, PIXELS, HEIGHT, WIDTH)
        clouds = self._noise(45) * 0.045 + self._noise(14) * 0.015
        self._wash[:], self.alpha[:] = ramp(self._y / HEIGHT * 1.5 + clouds, *sky), 1
        self._light = np.broadcast_to(rgb(light), self._wash.shape)[::2, ::2].copy()

    def at(
        self, x: float, y: float, size: float = 1, flip: bool = False, degrees: float = 0
    ) -> AbstractContextManager[None]:
        """Draw with the origin here."""
        across, cos, sin = -size if flip else size, np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turned = 50 * (across * cos - size * sin), 50 * (across * sin + size * cos)
        return self.moved(x - 50 + turned[0], y - 50 + turned[1], across, size, degrees)

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def flat(self, shape: Corners, colour: str, dark: float = 0, line: float = 0.6) -> None:
        """A flat thing with straight sides. It is hatched if `dark` is over 0.2."""
        edge = corners(shape)
        area, mask = self._mask([edge])
        self._wash[area][mask], self._tone[area][mask], self._ink[area][mask] = rgb(colour), dark, 0
        self._hatch[area][mask] = (self._x[area] * 0.8 + self._y[area] * 0.6)[mask]
        self.last[:] = False
        self.last[area] = mask
        if line:
            self.rule(np.vstack([edge, edge[:1]]), line)

    def block(self, left: float, top: float, right: float, bottom: float, colour: str, dark: float = 0) -> None:
        self.flat([(left, top), (right, top), (right, bottom), (left, bottom)], colour, dark)

    def rule(self, path: Corners, width: float = 0.5, within: bool = False) -> None:
        """Straight pen lines, a little uneven."""
        pieces = []
        for start, end in pairwise(corners(path)):
            spine = np.linspace(start, end, 6)
            pieces.append(np.c_[spine, width / 2 * self.rng.uniform(0.65, 1.25, 6)])
        self._pen(pieces, within)

    def rough(self, path: Corners, by: float = 0.1) -> Array:
        """The path with each side broken up, as the edge of a rock is."""
        points = corners(path)
        for _ in range(3):
            lengths = np.hypot(*np.diff(points, axis=0).T)[:, None]
            middles = (points[1:] + points[:-1]) / 2 + self.rng.normal(0, by, (len(lengths), 2)) * lengths * (0.5, 1)
            points = np.insert(points, range(1, len(points)), middles, axis=0)
        return points

    def land(self, skyline: Corners, colour: str, rough: float = 0.02, dark: float = 0, line: float = 0.6) -> None:
        """Ground from this line down."""
        edge = self.rough(skyline, rough)
        self.flat(np.vstack([edge, (edge[-1, 0], HEIGHT + 5), (edge[0, 0], HEIGHT + 5)]), colour, dark, line)

    def flicks(self, box: tuple[float, float, float, float], count: int, across: float, up: float) -> None:
        """Short strokes on the latest form, larger towards the bottom: grass, ripples or drifts."""
        left, top, right, bottom = box
        marks = []
        for x, y in self.rng.uniform((left, top), (right, bottom), (count, 2)):
            size = (0.35 + (y - top) / (bottom - top)) * self.between(0.6, 1.3)
            for blade in (-1, 0, 1) if up else (0,):
                end = (x + blade * 1.6 * size + across * size, y - up * size * self.between(0.6, 1))
                marks.append(np.c_[np.linspace((x + blade * 0.6, y), end, 5), (0.15, 0.26, 0.24, 0.16, 0.04)])
        self._pen(marks, True)

    def courses(self, box: tuple[float, float, float, float], size: float) -> None:
        """Some of the joints of masonry, on the latest form."""
        left, top, right, bottom = box
        marks = []
        for row, y in enumerate(np.arange(top, bottom, size)):
            for x in np.arange(left - row % 2 * size, right, size * 2):
                if self.rng.random() < 0.62:
                    ends = ((x, y), (x + size * 2, y + self.between(-0.3, 0.3))), ((x, y), (x, y + size))
                    marks += [np.c_[np.linspace(*each, 4), (0.1, 0.22, 0.2, 0.1)] for each in ends]
        self._pen(marks, True)

    def lit(self, shape: Corners, colour: str = "#ffd98a", line: float = 0.4) -> None:
        """Something that shines by itself, such as a window."""
        self.flat(shape, colour, line=line)
        self._light[self.last[::2, ::2]] = 1.05

    def glow(self, x: float, y: float, radius: float, colour: str = FIRE, strength: float = 0.8) -> None:
        away = np.hypot(self._x[::2, ::2] - x, (self._y[::2, ::2] - y) * 1.2) / radius
        self._light += (rgb(colour) * 1.3 - self._light) * (strength * np.exp(-(away**2) * 2))[..., None]

    def moon(self, x: float, y: float) -> None:
        self.tint(oval(x, y, 20), "#dfe6f4", 0.35, 7)
        self.lit(oval(x, y, 8), "#f3efdc")
        for spot in self.rng.uniform((0, 0), (WIDTH, 70), (60, 2)):
            self.tint(oval(spot[0], spot[1], self.between(0.25, 0.5)), "#ffffff")

    def snowing(self, flakes: int) -> None:
        for x, y in self.rng.uniform((0, 0), (WIDTH, HEIGHT), (flakes, 2)):
            self.tint(oval(x, y, self.between(0.3, 0.8)), "#ffffff")

    def picture(self) -> Image.Image:
        """On paper, where the wash stops short of the edge."""
        colours = np.asarray(self.image().convert("RGB"), np.float32) / 255 * self._light
        x, y = self._x[::2, ::2], self._y[::2, ::2]
        inside = np.minimum(np.minimum(x, WIDTH - x), np.minimum(y, HEIGHT - y)) + 0.35 * self._blots[::2, ::2]
        colours *= (0.86 + 0.14 * smoothstep(inside, 2, 22))[..., None] * (0.5 + 0.5 * rgb(PAPER) / rgb(PAPER).max())
        colours += (rgb(PAPER) - colours) * smoothstep(inside, 3, 2.4)[..., None]
        return Image.fromarray((colours.clip(0, 1) * 255).round().astype(np.uint8))
