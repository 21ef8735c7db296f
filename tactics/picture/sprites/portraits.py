"""Portraits, put together from the painted parts in assets/figures. They look to the right."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from tactics.paths import ASSETS
from tactics.picture.sprites.likeness import BustPart, Likeness, head_layers, shoulder_layers

PARTS_FOLDER = ASSETS / "figures"
PORTRAIT_PIXELS = 224
# Where no hair shows if a hat is worn, in hundredths of a portrait.
_UNDER_HAT = ((0, 0), (100, 0), (100, 80), (78, 56), (70, 35), (56, 32), (38, 35), (27, 40), (18, 62), (0, 80))


@lru_cache(maxsize=64)
def painted_part(name: str) -> Image.Image:
    with Image.open(PARTS_FOLDER / f"{name}.png") as image:
        return image.convert("RGBA") if image.mode == "P" else image.copy()


def dyed(image: Image.Image, colour: str) -> Image.Image:
    return ImageChops.multiply(image, Image.new("RGBA", image.size, colour))


def stacked(layers: Iterable[BustPart]) -> Image.Image:
    image = Image.new("RGBA", (PORTRAIT_PIXELS, PORTRAIT_PIXELS))
    for layer in layers:
        part = dyed(painted_part(layer.part), layer.dye)
        if layer.under_hat:
            ImageDraw.Draw(part).polygon([(x * part.width / 100, y * part.height / 100) for x, y in _UNDER_HAT], 0)
        if layer.on_head:
            part.putalpha(ImageChops.multiply(part.getchannel("A"), image.getchannel("A")))
        image.alpha_composite(part)
    return image


@lru_cache(maxsize=32)
def head(likeness: Likeness) -> Image.Image:
    return stacked(head_layers(likeness))


def shoulders(likeness: Likeness) -> Image.Image:
    return stacked(shoulder_layers(likeness))


def bust(likeness: Likeness) -> Image.Image:
    return Image.alpha_composite(shoulders(likeness), head(likeness))
