"""Sprites of what lies or stands on the board, at `scale` pixels a square. Blit each centred on its place."""

import math
from functools import lru_cache

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from tactics.files.tilesets.bundled import SQUARE_PIXELS
from tactics.model.board import Feature
from tactics.picture.sprites.atlas import item_image, named_image, resized, shadowed, surface_of
from tactics.picture.sprites.icons import glyph
from tactics.picture.sprites.token_parts import GUNS, side_colour

SWING_STEPS = 12
_GATES = ("gate", "open_gate")
SMOOTH = Image.Resampling.BICUBIC


def door(scale: int, upright: bool, swing: float, feature: Feature, thick: bool) -> pygame.Surface:
    """Shut at swing 0 and wide open at 1. An upright door runs north to south; a thick one fills a square."""
    steps = round(swing * SWING_STEPS)
    if feature.sealed:
        return _gate(scale, upright, steps)
    return _door(scale, upright, steps, ("key" if feature.key else "lock") * feature.locked, thick)


@lru_cache(maxsize=32)
def _gate(scale: int, upright: bool, steps: int) -> pygame.Surface:
    shut, raised = (named_image("fittings", f"{each}_{'upright' if upright else 'across'}") for each in _GATES)
    return surface_of(resized(Image.blend(shut, raised, steps / SWING_STEPS), 2 * scale))


@lru_cache(maxsize=64)
def _door(scale: int, upright: bool, steps: int, mark: str, thick: bool) -> pygame.Surface:
    return surface_of(resized(_door_image(upright, steps, mark, thick), 2 * scale))


@lru_cache(maxsize=64)
def _door_image(upright: bool, steps: int, mark: str, thick: bool) -> Image.Image:
    def stout(part: Image.Image) -> Image.Image:
        trim = SQUARE_PIXELS * 0.45 * thick
        return part.resize(part.size, SMOOTH, (0, trim, part.width, part.height - trim))

    hinge = SQUARE_PIXELS * 0.6, SQUARE_PIXELS
    leaf = stout(named_image("trifles", "leaf")).rotate(80 * steps / SWING_STEPS, SMOOTH, center=hinge)
    frame = stout(named_image("trifles", "jambs"))
    if upright:
        leaf, frame = (part.transpose(Image.Transpose.TRANSPOSE) for part in (leaf, frame))
    frame.alpha_composite(shadowed(leaf, 5))
    if mark:
        ImageDraw.Draw(frame).circle((SQUARE_PIXELS, SQUARE_PIXELS), 19, "#1b1a20", "#f0c860", 2)
        frame.alpha_composite(glyph(mark, 26, "#f0c860"), (SQUARE_PIXELS - 13, SQUARE_PIXELS - 13))
    return frame


@lru_cache(maxsize=128)
def body(scale: int, side: int | None = None, variant: int = 0, beast: bool = False) -> pygame.Surface:
    """A body in its side's colour. Each variant is turned a different way."""
    return surface_of(resized(_body_image(side, variant % 8, beast), 1.25 * scale))


@lru_cache(maxsize=48)
def _body_image(side: int | None, variant: int, beast: bool) -> Image.Image:
    figure = named_image("tokens", "carcass" if beast else "body").rotate(25 + variant * 135, SMOOTH)
    cloth = (150, 130, 105) if side is None else side_colour(side)
    dyed = ImageOps.colorize(figure.convert("L"), "#14100e", "#e8d8c4", cloth, midpoint=205)
    dyed = Image.blend(dyed, ImageChops.multiply(figure.convert("RGB"), Image.new("RGB", figure.size, "#a09484")), 0.45)
    dyed.putalpha(figure.getchannel("A"))
    stain = Image.new("RGBA", figure.size, (58, 18, 16, 0))
    ImageDraw.Draw(stain).ellipse((50, 56, 146, 146), (58, 18, 16, 120))
    return Image.alpha_composite(stain.filter(ImageFilter.GaussianBlur(7)), shadowed(dyed, 3, 0))


@lru_cache(maxsize=16)
def horse(scale: int) -> pygame.Surface:
    return surface_of(resized(shadowed(named_image("tokens", "horse"), 6, 16), 1.35 * scale))


@lru_cache(maxsize=256)
def item(name: str, scale: int) -> pygame.Surface:
    return surface_of(resized(_dropped_item_image(name), (1.75 if name in GUNS else 0.8) * scale))


@lru_cache(maxsize=48)
def _dropped_item_image(name: str) -> Image.Image:
    return shadowed(item_image(name).rotate(-45 * (name in GUNS), SMOOTH), 5, 20)


@lru_cache(maxsize=64)
def fitting(name: str, scale: int) -> pygame.Surface:
    """A lever, chest, gate, trap or the like, by its `picture` in the fittings tileset."""
    return surface_of(resized(named_image("fittings", name), 2 * scale))


def arrow(scale: int, degrees: float) -> pygame.Surface:
    """An arrow heading `degrees` anticlockwise from east, with its point at the centre."""
    return _arrow(scale, round(degrees / 3) * 3 % 360)


@lru_cache(maxsize=128)
def _arrow(scale: int, degrees: int) -> pygame.Surface:
    shaft = resized(item_image("arrow"), 96)
    whole = Image.new("RGBA", (192, 192))
    back = round(48 / math.sqrt(2))
    whole.paste(shaft, (48 - back, 48 + back))
    return surface_of(resized(shadowed(whole.rotate(degrees - 45, SMOOTH), 3), 1.3 * scale))
