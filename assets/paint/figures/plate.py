"""A drawing in pen and wash: washed forms with an inked edge, whose shadows are hatched."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from assets.paint.figures.curves import Curves, blend, curves, outline, oval, tapered
from assets.paint.textures import Array, rgb, seeded_rng, smoothstep, to_image

INK = "#17120f"
DYED = "#f4f0ea"  # the wash of whatever the game colours when it puts a portrait together
STEEL, IRON, BRASS, HIDE, BONE = "#aab2b4", "#62666b", "#bd9a4e", "#87603d", "#e2d8b9"
_HATCH_GAP = 1.75
_Window = tuple[slice, slice]


class Plate:
    """It is `width` units across, and is drawn at twice its final size. Light comes from the top left."""

    def __init__(self, name: str, pixels: int, height: float = 100, width: float = 100) -> None:
        self.rng, self._unit, self.width = seeded_rng(name), 2 * pixels / width, width
        shape = round(height * self._unit / 2) * 2, pixels * 2
        self._y, self._x = np.indices(shape, np.float32) / self._unit
        self._wash = np.zeros((*shape, 3), np.float32)
        self.alpha, self._tone, self._ink = (np.zeros(shape, np.float32) for _ in range(3))
        self._hatch = self._x * 0.8 + self._y * 0.6
        self._blots, self._tremor = self._noise(7), self._noise(2.2)
        self.last = np.zeros(shape, bool)  # the latest form
        self._scale, self._turn, self._origin = np.ones(2), np.eye(2), np.zeros(2)

    def _noise(self, size: float) -> Array:
        rows, columns = self.alpha.shape
        coarse = self.rng.normal(size=(int(rows / self._unit / size) + 2, int(self.width / size) + 2)).astype(
            np.float32
        )
        return np.asarray(Image.fromarray(coarse).resize((columns, rows), Image.Resampling.BICUBIC))

    @contextmanager
    def moved(
        self, x: float = 0, y: float = 0, across: float = 1, down: float = 0, degrees: float = 0
    ) -> Iterator[None]:
        """Stretch and turn about the point 50,50, then shift."""
        before, cos, sin = (self._turn, self._origin), np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turn = np.diag([across, down or abs(across)]) @ np.array([[cos, sin], [-sin, cos]])
        self._turn, self._origin = turn @ before[0], (50 - 50 * turn.sum(0) + (x, y)) @ before[0] + before[1]
        yield
        self._turn, self._origin = before

    def _mask(self, shapes: list[Array], pad: float = 0) -> tuple[_Window, Array]:
        edges = [(outline(shape) @ self._turn + self._origin) * self._unit for shape in shapes]
        every, limit = np.vstack(edges), np.array(self.alpha.shape[::-1])
        low = (every.min(0) - pad * self._unit - 2).clip(0, limit - 3).astype(int)
        high = (every.max(0) + pad * self._unit + 3).clip(low + 3, limit).astype(int)
        image = Image.new("1", tuple(high - low))
        for edge in edges:
            ImageDraw.Draw(image).polygon((edge - low).ravel().tolist(), 1)
        return (slice(low[1], high[1]), slice(low[0], high[0])), np.asarray(image)

    def form(
        self, shape: Curves, colour: str, line: float = 1, dark: float = 0, relief: float = 1, cast: float = 0.4
    ) -> None:
        """A rounded thing in front of all so far. `dark` is added to its shadow, and `cast` is the shadow it throws."""
        area, mask = self._mask(curves(shape, True), 6)
        if not mask.any():
            return
        inside = ndimage.distance_transform_edt(mask) / self._unit
        depth = inside.max()
        height = ndimage.gaussian_filter(np.sqrt(inside * (2 * depth - inside)), self._unit * (0.3 + depth / 9))
        down, across = np.gradient(height * self._unit)
        lit = (across * 0.62 + down * 0.5 + 0.6) / np.sqrt(1 + across**2 + down**2)
        if cast:
            thrown = np.roll(mask, (round(2.4 * self._unit), round(1.3 * self._unit)), (0, 1))
            self._tone[area] += cast * ndimage.uniform_filter(thrown * 1.0, int(self._unit)) * self.alpha[area]
        self._tone[area][mask] = ((0.66 - lit) * 0.95 * relief + 0.13 + dark)[mask]
        self._hatch[area][mask] = (self._x[area] * 0.8 + self._y[area] * 0.6 - height * 0.35)[mask]
        self._wash[area][mask], self.alpha[area][mask], self._ink[area][mask] = rgb(colour), 1, 0
        self.last[:] = False
        self.last[area] = mask
        if line:
            away = -(across * 0.6 + down * 0.8) / (np.hypot(across, down) + 1e-6)
            weight = line * (0.44 + 0.2 * away + 0.08 * self._tremor[area])
            gap = inside + ndimage.distance_transform_edt(~mask) / self._unit
            self._ink[area][gap < weight + 0.5 / self._unit] = 1

    def metal(self, shape: Curves, colour: str = STEEL, line: float = 1.1) -> None:
        self.form(shape, colour, line, relief=1.35, cast=0.5)

    def stroke(self, path: Curves, width: float = 0.8, within: bool = False) -> None:
        """Pen lines that swell and taper. With `within`, only on the latest form."""
        self._pen([tapered(curve, width) for curve in curves(path)], within)

    def black(self, shape: Curves, within: bool = False) -> None:
        self._pen(curves(shape, True), within)

    def _pen(self, shapes: list[Array], within: bool) -> None:
        area, mask = self._mask(shapes)
        self._ink[area][mask & self.last[area] if within else mask] = 1

    def shade(self, shape: Curves, amount: float = 0.4, soft: float = 0.7, within: bool = True) -> None:
        """More shadow, or with a negative amount more light."""
        area, mask = self._mask(curves(shape, True), soft * 3)
        spread = ndimage.gaussian_filter(mask * 1.0, soft * self._unit)
        self._tone[area] += amount * spread * (self.last[area] if within else 1)

    def tint(self, shape: Curves, colour: str, strength: float = 1, soft: float = 0, within: bool = False) -> None:
        """Colour with no edge and no shadow. At full strength it covers the ink."""
        area, mask = self._mask(curves(shape, True), soft * 3)
        cover = ndimage.gaussian_filter(mask * strength * 1.0, soft * self._unit) * (self.last[area] if within else 1)
        self.alpha[area] += (1 - self.alpha[area]) * cover
        self._wash[area] += (rgb(colour) - self._wash[area]) * (cover / (self.alpha[area] + 1e-6))[..., None]
        if strength == 1:
            self._ink[area] *= 1 - cover
            self._tone[area] *= 1 - cover

    def gleam(self, path: str, width: float = 1.4, colour: str = "#f6f2e6") -> None:
        for curve in curves(path):
            self.tint(tapered(curve, width), colour)

    def strands(self, guides: str, count: int, width: float = 0.45, length: float = 0.6) -> None:
        """Broken pen lines on the latest form, which follow the guides."""
        found, lines = curves(guides), []
        for number in range(count):
            curve = blend(found, (number + self.rng.random()) / count)
            span = max(4, int(len(curve) * length * self.rng.uniform(0.6, 1)))
            start = self.rng.integers(len(curve) - span + 1)
            lines.append(tapered(curve[start : start + span], width * self.rng.uniform(0.7, 1.4)))
        self._pen(lines, True)

    def locks(self, guides: str, count: int, width: float, colour: str = DYED, dark: float = 0) -> None:
        """Overlapping locks of hair or fur, each running from its root to a point."""
        found = curves(guides)
        for number in range(count):
            curve = blend(found, number / (count - 1))
            curve = curve + np.linspace(0, 1, len(curve))[:, None] ** 2 * self.rng.normal(0, width / 4.5, 2)
            curve = curve[: int(len(curve) * self.rng.uniform(0.82, 1))]
            lock = tapered(curve, width * self.rng.uniform(0.8, 1.2), 0.16)
            self.form(lock, colour, 0.5, dark + self.rng.uniform(-0.1, 0.12), 0.6, 0.18)
            self.stroke(curve[len(curve) // 5 : -len(curve) // 4] + self.rng.normal(0, width / 9, 2), 0.35, True)

    def rows(self, size: float, drop: float, width: float = 0.5) -> None:
        """Cover the latest form with rows of arcs: mail if they are shallow, scales if they are deep."""
        y = (self._y + 0.25 * self._tremor - 1.2 * np.cos((self._x - 52) / 14)) / (size * drop)
        x = (self._x / size + np.floor(y) / 2) % 1 - 0.5
        radius = np.hypot(x * 2, y % 1)
        self._ink[self.last & (np.abs(radius - 1) < width / size)] = 1
        self._tone += self.last * np.where(radius < 1, 0.12 - 0.4 * (y % 1), 0.35)

    def studs(self, path: str, count: int, radius: float = 0.8, colour: str = STEEL) -> None:
        last = self.last.copy()
        for curve in curves(path):
            for x, y in curve[np.linspace(0, len(curve) - 1, count).astype(int)]:
                self.black(oval(x + 0.15, y + 0.2, radius + 0.3))
                self.tint(oval(x - 0.1, y - 0.1, radius * 0.8), colour)
        self.last = last

    def stipple(self, shape: Curves, count: int, length: float = 0.8, within: bool = True) -> None:
        """Short flicks of the pen, for stubble, warts and wear."""
        edge = outline(curves(shape, True)[0])
        area, mask = self._mask([edge])
        spots = self.rng.uniform(edge.min(0), edge.max(0), (count, 2))
        flicks = [tapered(np.linspace(spot, spot + self.rng.normal((0, length), 0.25), 5), 0.3) for spot in spots]
        drawn, marks = self._mask(flicks)
        allowed = np.zeros_like(self.last)
        allowed[area] = mask & self.last[area] if within else mask
        self._ink[drawn][marks & allowed[drawn]] = 1

    def image(self) -> Image.Image:
        tone = self._tone + 0.03 * self._tremor
        ink = self._ink
        crossing = self._x * 0.5 - self._y * 0.87
        for lines, start, gain in ((self._hatch, 0.2, 0.8), (crossing, 0.62, 1.1)):
            from_line = np.abs((lines + 0.1 * self._tremor) / _HATCH_GAP % 1 - 0.5) * 2
            ink = np.maximum(ink, 0.9 * smoothstep((tone - start) * gain - from_line, -0.06, 0.1) * (tone > start))
        # The wash is laid in two flat coats, and is thinner where the light falls.
        coats = 0.6 * smoothstep(tone, 0.16, 0.24) + 0.4 * smoothstep(tone, 0.42, 0.55)
        wash = self._wash * (1 - coats[..., None] * np.array([0.27, 0.3, 0.28])) * (1 + 0.03 * self._blots[..., None])
        wash += (rgb("#fff6e0") - wash) * (0.2 * smoothstep(self._tone, 0.06, -0.2))[..., None]
        cover = self.alpha + (1 - self.alpha) * coats * 0.3
        alpha = cover + (1 - cover) * ink
        colour = wash * (self.alpha * (1 - ink))[..., None] + rgb(INK) * ink[..., None]
        return to_image((colour / np.maximum(alpha, 1e-4)[..., None]).clip(0, 1), alpha).reduce(2)
