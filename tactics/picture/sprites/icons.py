"""One-colour glyphs: Material Design Icons by name, and our own weapons."""

from functools import lru_cache

import pygame
from fonticon_mdi7 import MDI7
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from tactics.model.ruleset import UNARMED
from tactics.picture.sprites.atlas import item_image, resized, surface_of

_Colour = tuple[int, int, int] | tuple[int, int, int, int] | str


@lru_cache(maxsize=512)
def icon(name: str, size: int, colour: _Colour) -> pygame.Surface:
    """A square glyph, named as at Material Design Icons: "bow-arrow"."""
    return surface_of(glyph(name, size, colour))


@lru_cache(maxsize=256)
def weapon_icon(weapon: str | None, size: int, colour: _Colour) -> pygame.Surface:
    """The outline of a weapon or other item; a fist for none."""
    # Thickened, to match the weight of the other icons.
    mask = item_image(weapon or UNARMED).getchannel("A").filter(ImageFilter.MaxFilter(5))
    return surface_of(_coloured(resized(mask, size), colour))


def glyph(name: str, size: int, colour: _Colour) -> Image.Image:
    size = max(size, 1)
    font = ImageFont.truetype(MDI7.__font_file__, size * 2)
    mask = Image.new("L", (size * 2, size * 2))
    ImageDraw.Draw(mask).text((size, size), getattr(MDI7, name.replace("-", "_")), 255, font, "mm")
    return _coloured(mask.reduce(2), colour)


def _coloured(mask: Image.Image, colour: _Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(ImageChops.multiply(mask, image.getchannel("A")))
    return image
