"""Fonts, and the measuring, wrapping and rendering of text, all cached."""

import math
import re
from functools import lru_cache
from typing import Literal

import fontpkg_atkinson_hyperlegible
import fontpkg_cinzel
import pygame
from PIL import Image, ImageDraw, ImageFont

from tactics.picture.sprites.atlas import surface_of
from tactics.ui.toolkit.theme import Colour

FontStyle = Literal["regular", "bold", "italic", "title"]
_MAX_LINE_LENGTH = 400  # characters on one line; more would overflow a surface


def _supersampling(pixels: int) -> int:
    """Small text is rendered twice as large and shrunk: at its own size the letters are unevenly spaced."""
    return 2 if pixels < 32 else 1


@lru_cache(maxsize=96)
def font(face: FontStyle, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    folder = fontpkg_atkinson_hyperlegible.ROOT / "files"
    return pygame.font.Font(folder / f"AtkinsonHyperlegible-{face.title()}.ttf", pixels)


@lru_cache(maxsize=24)
def _title_font(pixels: int) -> ImageFont.FreeTypeFont:
    """Through Pillow, because pygame cannot choose a variable font's weight."""
    title = ImageFont.truetype(fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf", pixels)
    title.set_variation_by_axes([700])
    return title


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text[:_MAX_LINE_LENGTH])


@lru_cache(maxsize=8192)
def width(text: str, face: FontStyle, pixels: int) -> int:
    text, fine = _printable(text), _supersampling(pixels)
    if face == "title":
        return math.ceil(_title_font(pixels * fine).getlength(text) / fine)
    return math.ceil(font(face, pixels * fine).size(text)[0] / fine)


@lru_cache(maxsize=1024)
def rendered(text: str, face: FontStyle, pixels: int, colour: Colour) -> pygame.Surface:
    wide, fine = width(text, face, pixels), _supersampling(pixels)
    if not wide:
        return pygame.Surface((0, pixels), pygame.SRCALPHA)
    if face == "title":
        title = _title_font(pixels * fine)
        ink = Image.new("L", ((wide + pixels // 8) * fine, sum(title.getmetrics())))
        ImageDraw.Draw(ink).text((0, 0), _printable(text), 255, title)
        image = Image.new("RGBA", ink.size, colour)
        image.putalpha(ink)
        return surface_of(image.reduce(fine))
    large = font(face, pixels * fine).render(_printable(text), True, colour)
    return pygame.transform.smoothscale(large, (wide, large.height // fine))


def _fitting(text: str, face: FontStyle, pixels: int, room: int) -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(text), _MAX_LINE_LENGTH)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], face, pixels) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=1024)
def shortened(text: str, face: FontStyle, pixels: int, room: int) -> str:
    if width(text, face, pixels) <= room:
        return text
    return text[: _fitting(text, face, pixels, room - width("…", face, pixels))].rstrip() + "…"


@lru_cache(maxsize=8192)
def wrapped(text: str, face: FontStyle, pixels: int, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        while len(paragraph) > _MAX_LINE_LENGTH or width(paragraph, face, pixels) > room:
            fits = max(1, _fitting(paragraph, face, pixels, room))
            space = paragraph.rfind(" ", 0, fits + 1)
            cut = space if space > 0 else fits
            lines.append(paragraph[:cut].rstrip())
            paragraph = paragraph[cut:].lstrip()
        lines.append(paragraph)
    return tuple(lines)
