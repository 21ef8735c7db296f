"""A sprite built up from lit, inked shapes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
from PIL import Image
from scipy import ndimage

from assets.paint.shapes import Shape
from assets.paint.textures import Array, Colour, lit, mix, noise, rgb, seeded_rng, smoothstep, to_image
from tactics.files.tilesets.bundled import SQUARE_PIXELS

SHADOW = "#0d1220"


@cache
def _grain(kind: str) -> Array:
    rng = seeded_rng(kind)
    if kind == "wood":
        return np.asarray(0.055 * noise(rng, 512, 70, 2) + 0.025 * noise(rng, 512, 90, 20))
    if kind == "stone":
        return np.asarray(0.045 * noise(rng, 512, 22) + 0.025 * noise(rng, 512, 2))
    return np.asarray(0.022 * noise(rng, 512, 14))


class SpriteCanvas:
    """A sprite `squares` across, with 0,0 at the centre. Light comes from the top left, whatever the rotation."""

    def __init__(self, squares: float, *name: object, scale: int = SQUARE_PIXELS) -> None:
        self.rng, self.scale = seeded_rng(*name), scale
        self.size = round(squares * scale)
        self.colour: Array = np.zeros((self.size, self.size, 3), np.float32)  # premultiplied
        self.alpha: Array = np.zeros((self.size, self.size), np.float32)
        self._transform = (complex(self.size / 2, self.size / 2), complex(scale))

    @contextmanager
    def moved(self, x: float = 0, y: float = 0, degrees: float = 0, size: float = 1) -> Iterator[None]:
        origin, unit = before = self._transform
        self._transform = origin + complex(x, y) * unit, unit * size * np.exp(1j * np.radians(degrees))
        yield
        self._transform = before

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def varied(self, colour: Colour, by: float = 0.08) -> Array:
        return lit(colour, self.rng.normal(0, by))

    def solid(
        self, shape: Shape, colour: Colour, bevel: float = 0.03, grain: str = "", ink: float = 0.6, cast: float = 0.3
    ) -> None:
        """Draw a raised shape with a rounded edge `bevel` wide, and its shadow."""
        area, x, y = self._window(shape, 9)
        if min(x.shape) < 2:
            return
        unit = abs(self._transform[1])
        distance = shape.distance(x, y) * unit
        rise = np.clip(-distance / (bevel * unit), 0, 1)
        down, across = np.gradient(np.sin(rise * np.pi / 2) * bevel * unit)
        light = (across * 0.6 + down * 0.8) * 0.27 - 0.1 * (1 - rise) ** 2
        shift = self.rng.uniform(0, 512, 2)
        light += ndimage.map_coordinates(
            _grain(grain), [y * SQUARE_PIXELS + shift[0], x * SQUARE_PIXELS + shift[1]], order=1, mode="grid-wrap"
        )
        paint = lit(colour, light)
        if grain == "metal":
            paint = mix(paint, "#ffffff", 0.5 * smoothstep(light, 0.08, 0.3))
        paint = mix(paint, rgb(colour) * 0.16, ink * smoothstep(distance, -1.7, -0.5))
        if cast:
            shade = np.roll(smoothstep(distance, 3.5, -1.5), (2, 2), (0, 1)) * cast
            self.colour[area] *= 1 - shade[..., None]
        self._blend(area, paint, np.clip(0.5 - distance, 0, 1))

    def flat(self, shape: Shape, colour: Colour, alpha: float = 1, soft: float = 0) -> None:
        unit = abs(self._transform[1])
        area, x, y = self._window(shape, 2 + soft * unit)
        edge = max(soft * unit, 0.7)
        self._blend(area, rgb(colour), alpha * smoothstep(shape.distance(x, y) * unit, edge, -edge))

    def paste(self, image: Image.Image) -> None:
        pixels = np.asarray(image, np.float32) / 255
        self._blend((slice(None), slice(None)), pixels[..., :3], pixels[..., 3])

    def clip_to(self, shape: Shape) -> None:
        """Erase everything outside the shape."""
        columns = np.arange(self.size)
        rows = columns[:, None]
        local: Array = (columns + 0.5 + 1j * (rows + 0.5) - self._transform[0]) / self._transform[1]
        kept = np.clip(0.5 - shape.distance(local.real, local.imag) * abs(self._transform[1]), 0, 1)
        self.alpha *= kept
        self.colour *= kept[..., None]

    def image(self, height: float = 0, ambient_shadow: float = 2.2) -> Image.Image:
        """The sprite, with the shadow of something `height` tall, and `ambient_shadow` pixels of shade all round."""
        colour, alpha = self.colour, self.alpha
        if height:
            reach = height * self.scale
            swept = np.max(
                [np.roll(alpha, (round(reach * t), round(reach * t * 0.8)), (0, 1)) for t in (0.3, 0.65, 1)], 0
            )
            shadow = 0.48 * ndimage.gaussian_filter(swept, 1 + reach * 0.2)
            shadow += 0.34 * ndimage.gaussian_filter(alpha, ambient_shadow)
            shadow *= 1 - alpha
            colour, alpha = colour + rgb(SHADOW) * shadow[..., None], alpha + shadow
        return to_image(colour / np.maximum(alpha, 1e-4)[..., None], alpha)

    def _window(self, shape: Shape, pad: float) -> tuple[tuple[slice, slice], Array, Array]:
        origin, unit = self._transform
        corners = origin + unit * np.array([complex(x, y) for x in shape.bounds[::2] for y in shape.bounds[1::2]])
        rows, columns = (
            slice(*np.clip([part.min() - pad, part.max() + pad + 1], 0, self.size).astype(int))
            for part in (corners.imag, corners.real)
        )
        pixels = np.arange(self.size) + 0.5
        local = (pixels[columns] + 1j * pixels[rows, None] - origin) / unit
        return (rows, columns), local.real, local.imag

    def _blend(self, area: tuple[slice, slice], colour: Array, alpha: Array) -> None:
        self.colour[area] += (np.clip(colour, 0, 1) - self.colour[area]) * alpha[..., None]
        self.alpha[area] += (1 - self.alpha[area]) * alpha
