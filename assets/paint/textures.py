"""Seamless noise, light and colour as arrays. Light always comes from the top left."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw
from scipy import ndimage

from tactics.files.tilesets.bundled import SQUARE_PIXELS

Array = NDArray[Any]
Colour = str | Array


def seeded_rng(*names: object) -> np.random.Generator:
    """A generator seeded by these names, so that changing one picture leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def rgb(colour: Colour) -> Array:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255 if isinstance(colour, str) else colour


def ramp(value: Array | float, *colours: str) -> Array:
    """Colours evenly spaced from 0 to 1."""
    stops, table = np.linspace(0, 1, len(colours)), np.array([rgb(colour) for colour in colours])
    return np.stack([np.interp(value, stops, table[:, channel]) for channel in range(3)], -1)


def mix(under: Colour, over: Colour, amount: Array | float) -> Array:
    weight = np.asarray(amount)[..., None]
    return np.asarray(rgb(under) * (1 - weight) + rgb(over) * weight)


def smoothstep(value: Array, low: float, high: float) -> Array:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def lit(colour: Colour, light: Array | float) -> Array:
    """Highlights lean warm and shadows cool."""
    return np.asarray(rgb(colour) * (1 + np.asarray(light)[..., None] * np.array([1.08, 1.0, 0.8])))


def relief(height: Array) -> Array:
    """How much a seamless height field faces the light."""
    slope = sum(np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1))
    return np.asarray(slope / 2)


def blur(values: Array, radius: float) -> Array:
    return np.asarray(ndimage.gaussian_filter(values, radius, mode="wrap"))


def noise(rng: np.random.Generator, size: int, across: float, down: float | None = None) -> Array:
    """Seamless noise of deviation 1, whose largest blotches are about so many pixels across and down."""
    frequency = np.hypot(np.fft.rfftfreq(size) * across, np.fft.fftfreq(size)[:, None] * (down or across))
    spectrum = np.fft.rfft2(rng.standard_normal((size, size))) / (1 + (2 * frequency) ** 2) ** 1.15
    spectrum[0, 0] = 0
    values = np.fft.irfft2(spectrum, (size, size))
    return np.asarray(values / values.std(), np.float32)


def blades(rng: np.random.Generator, size: int) -> Array:
    """Seamless tufts of grass, as light and dark about 0."""
    side = size * 2
    image = Image.new("L", (side, side), 128)
    pen = ImageDraw.Draw(image)
    for x, y, tone in rng.random((size * size // 60, 3)) * (side, side, 1):
        for lean, length in rng.random((3, 2)):
            dx, dy = (lean - 0.42) * 17, -7 - length * 12
            for left in {x, x - side * (x > side - 20), x + side * (x < 20)}:
                for top in {y, y + side * (y < 24)}:
                    pen.line((left + 1, top + 2, left + dx * 0.7 + 2, top + dy * 0.5), 70, 3)
                    shade = int(110 + tone**2 * 95 + length * 35)
                    pen.polygon((left - 1.4, top, left + 1.4, top, left + dx, top + dy), shade)
    values = np.asarray(image.reduce(2), np.float32)
    return np.asarray((values - values.mean()) / values.std())


_noise = lru_cache(maxsize=64)(lambda name, size, across, down: noise(seeded_rng(name, across), size, across, down))
_blades = lru_cache(maxsize=20)(lambda name, size: blades(seeded_rng(name), size))


class TileNoise:
    """Noise for one variant of a tile. All variants agree along their borders, so any two join."""

    def __init__(self, name: str, variant: int | None = None, squares: int = 1, tile: int = 0) -> None:
        self.name, self.variant, self.size, self.tile = name, variant, squares * SQUARE_PIXELS, tile

    def noise(self, across: float, down: float | None = None) -> Array:
        return self._for_variant(lambda name: _noise(name, self.size, across, down))

    def specks(self, across: float) -> Array:
        """Noise that no other tile shares, fading out at the border: for marks that the eye would see repeat."""
        return np.asarray(noise(seeded_rng(self.name, "specks", self.tile), self.size, across) * self._inward(5))

    def blades(self) -> Array:
        return self._for_variant(lambda name: _blades(name, self.size))

    def _inward(self, pixels: float) -> Array:
        along = np.arange(self.size)
        inward = smoothstep(np.minimum(along, along[::-1]), 0, pixels)
        return np.outer(inward, inward)

    def _for_variant(self, make: Callable[[str], Array]) -> Array:
        if self.variant is None:
            return make(self.name)
        turn = self._inward(13) * np.pi / 2
        # Sine and cosine keep the contrast even, where a plain fade would leave a dull ring.
        return np.asarray(make(self.name) * np.cos(turn) + make(f"{self.name}{self.variant}") * np.sin(turn))


def to_image(colour: Array, alpha: Array | float = 1.0) -> Image.Image:
    opacity = np.broadcast_to(alpha, colour.shape[:2])
    pixels = (np.clip(np.dstack([colour, opacity]), 0, 1) * 255 + 0.5).astype(np.uint8)
    pixels[pixels[..., 3] < 3] = 0
    return Image.fromarray(pixels)
