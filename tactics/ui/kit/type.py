"""Fonts, and text that has been rendered or wrapped before."""

import re
from functools import lru_cache
from typing import Literal

import fontpkg_atkinson_hyperlegible
import fontpkg_cinzel
import pygame

from tactics.ui.kit.theme import Colour

Face = Literal["regular", "bold", "italic", "title"]
_LONGEST = 400  # characters on one line; more would overflow a surface


@lru_cache(maxsize=96)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    if face == "title":
        title = pygame.font.Font(fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf", pixels)
        title.bold = True
        return title
    folder = fontpkg_atkinson_hyperlegible.ROOT / "files"
    return pygame.font.Font(folder / f"AtkinsonHyperlegible-{face.title()}.ttf", pixels)


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text[:_LONGEST])


@lru_cache(maxsize=8192)
def width(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(_printable(text))[0]


@lru_cache(maxsize=1024)
def rendered(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    if not width(text, face, pixels):
        return pygame.Surface((0, font(face, pixels).get_height()), pygame.SRCALPHA)
    return font(face, pixels).render(_printable(text), True, colour)


def _fitting(text: str, face: Face, pixels: int, room: int) -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(text), _LONGEST)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], face, pixels) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=1024)
def shortened(text: str, face: Face, pixels: int, room: int) -> str:
    if width(text, face, pixels) <= room:
        return text
    return text[: _fitting(text, face, pixels, room - width("…", face, pixels))].rstrip() + "…"


@lru_cache(maxsize=8192)
def wrapped(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        while len(paragraph) > _LONGEST or width(paragraph, face, pixels) > room:
            fits = max(1, _fitting(paragraph, face, pixels, room))
            space = paragraph.rfind(" ", 0, fits + 1)
            cut = space if space > 0 else fits
            lines.append(paragraph[:cut].rstrip())
            paragraph = paragraph[cut:].lstrip()
        lines.append(paragraph)
    return tuple(lines)
