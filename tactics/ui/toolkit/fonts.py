"""Fonts, and the measuring, wrapping and rendering of text, all cached."""

import math
import re
from functools import lru_cache
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFont

from tactics.files.typefaces import FontStyle as FontStyle
from tactics.files.typefaces import dejavu, font_runs, own_font
from tactics.picture.sprites.atlas import surface_of
from tactics.ui.toolkit.theme import Colour

_DEJAVU_SIZE = 0.9  # its letters are larger than ours at the same size
_MAX_LINE_LENGTH = 400  # characters on one line; more would overflow a surface


def _supersampling(pixels: int) -> int:
    """Small text is rendered twice as large and shrunk: at its own size the letters are unevenly spaced."""
    return 2 if pixels < 32 else 1


@lru_cache(maxsize=96)
def _font(path: Path, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, pixels)


@lru_cache(maxsize=24)
def _title_font(pixels: int) -> ImageFont.FreeTypeFont:
    """Through Pillow, because pygame cannot choose a variable font's weight."""
    title = ImageFont.truetype(own_font("title"), pixels)
    title.set_variation_by_axes([700])
    return title


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text[:_MAX_LINE_LENGTH])


def _runs(text: str, face: FontStyle, pixels: int) -> list[tuple[str, pygame.font.Font | ImageFont.FreeTypeFont]]:
    def font(path: Path) -> pygame.font.Font | ImageFont.FreeTypeFont:
        if path == own_font("title"):
            return _title_font(pixels)
        return _font(path, max(1, round(pixels * _DEJAVU_SIZE)) if path == dejavu(face) else pixels)

    return [(words, font(path)) for words, path in font_runs(_printable(text), face)]


def _length(words: str, font: pygame.font.Font | ImageFont.FreeTypeFont) -> float:
    return font.size(words)[0] if isinstance(font, pygame.font.Font) else font.getlength(words)


def _ascent(font: pygame.font.Font | ImageFont.FreeTypeFont) -> int:
    return font.get_ascent() if isinstance(font, pygame.font.Font) else font.getmetrics()[0]


def _drawn(words: str, font: pygame.font.Font | ImageFont.FreeTypeFont, colour: Colour) -> pygame.Surface:
    if isinstance(font, pygame.font.Font):
        return font.render(words, True, colour)
    ink = Image.new("L", (math.ceil(font.getlength(words) + font.size / 8), sum(font.getmetrics())))
    ImageDraw.Draw(ink).text((0, 0), words, 255, font)
    image = Image.new("RGBA", ink.size, colour)
    image.putalpha(ink)
    return surface_of(image)


@lru_cache(maxsize=8192)
def width(text: str, face: FontStyle, pixels: int) -> int:
    fine = _supersampling(pixels)
    return math.ceil(sum(_length(*run) for run in _runs(text, face, pixels * fine)) / fine)


@lru_cache(maxsize=1024)
def rendered(text: str, face: FontStyle, pixels: int, colour: Colour) -> pygame.Surface:
    wide, fine = width(text, face, pixels), _supersampling(pixels)
    if not wide:
        return pygame.Surface((0, pixels), pygame.SRCALPHA)
    runs, usual = _runs(text, face, pixels * fine), _runs("", face, pixels * fine)[0][1]
    if len(runs) == 1 and runs[0][1] is usual:
        large = _drawn(*runs[0], colour)
    else:
        # On the usual font's baseline, with the same room added above and below for stacked accents.
        margin, x = pixels * fine // 8, 0.0
        large = pygame.Surface((wide * fine, _drawn("x", usual, colour).height + 2 * margin), pygame.SRCALPHA)
        for words, font in runs:
            if length := _length(words, font):
                place = round(x), margin + _ascent(usual) - _ascent(font)
                large.blit(_drawn(words, font, colour), place, special_flags=pygame.BLEND_RGBA_MAX)
                x += length
    return pygame.transform.smoothscale(large, (math.ceil(large.width / fine), large.height // fine))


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
