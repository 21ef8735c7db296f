"""Sprites for a strike and what it leaves, at `scale` pixels a square. Blit each centred on its place."""

import math
import random
from functools import lru_cache

import pygame
from PIL import Image, ImageDraw, ImageFilter

from tactics.picture.sprites import token_parts
from tactics.picture.sprites.atlas import item_image, resized, shadowed, surface_of
from tactics.picture.sprites.token_parts import Rgb

_STAIN_PIXELS, _STAIN_SQUARES = 160, 1.6


@lru_cache(maxsize=16)
def shield(scale: int, side: int) -> pygame.Surface:
    return surface_of(resized(shadowed(token_parts.shield(side), 4), 0.8 * scale))


@lru_cache(maxsize=32)
def weapon(scale: int, name: str) -> pygame.Surface:
    """Pointing north-east."""
    return surface_of(resized(shadowed(item_image(name), 4), 0.78 * scale))


@lru_cache(maxsize=192)
def stain(scale: int, colour: Rgb, size: int, degrees: int, variant: int) -> pygame.Surface:
    """A splash of size 1 to 3, thrown towards `degrees` anticlockwise from east."""
    side = max(1, round(scale * _STAIN_SQUARES))
    return pygame.transform.smoothscale(_stain(colour, size, degrees, variant), (side, side))


@lru_cache(maxsize=96)
def _stain(colour: Rgb, size: int, degrees: int, variant: int) -> pygame.Surface:
    chance, mask = random.Random(variant), Image.new("L", (_STAIN_PIXELS,) * 2)
    pen, middle = ImageDraw.Draw(mask), _STAIN_PIXELS / 2

    def blot(reach: float, spread: float, radius: float) -> None:
        angle = math.radians(degrees + chance.uniform(-spread, spread))
        pen.circle((middle + reach * math.cos(angle), middle - reach * math.sin(angle)), radius, 215)

    for _ in range(2 + 2 * size):
        blot(chance.uniform(0, 4 + 7 * size), 130, chance.uniform(2.5, 3 + 3.6 * size))
    for _ in range(3 + 6 * size):
        share = chance.random()
        blot(12 + share * (14 + 16 * size), 40, 1 + (1 - share) * chance.uniform(0.5, 3.5))
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask.filter(ImageFilter.GaussianBlur(0.8)))
    return surface_of(image)
