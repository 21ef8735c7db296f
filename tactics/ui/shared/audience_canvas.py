"""The canvas that the audience's picture is drawn on: large type, and turned to suit a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame

from tactics.files.user.settings import Settings
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import DARK, HIGH_CONTRAST

_STRIP = 128  # pixels


_HEIGHT = 720  # units, whatever the screen


def blit_turned(surface: pygame.Surface, sheet: pygame.Surface, turns: int) -> None:
    """Clockwise by 1 to 3 quarters. Strips fit in the processor's cache, which makes this several times as fast."""
    for top in range(0, sheet.height, _STRIP):
        strip = sheet.subsurface(0, top, sheet.width, min(_STRIP, sheet.height - top))
        beyond = sheet.height - top - strip.height
        surface.blit(pygame.transform.rotate(strip, -90 * turns), ((beyond, 0), (0, beyond), (top, 0))[turns - 1])


LARGE_TYPE = 28  # of 720 units: its capitals are then just over a fortieth of the screen's height


@lru_cache(maxsize=1)
def _upright_sheet(size: tuple[int, int], like: pygame.Surface) -> pygame.Surface:
    return pygame.Surface(size, 0, like)


@contextmanager
def audience_canvas(surface: pygame.Surface, settings: Settings) -> Iterator[Canvas]:
    turns, size = settings.table_rotation, surface.size
    sheet = _upright_sheet(size[::-1] if turns % 2 else size, surface) if turns else surface
    ui = Canvas(sheet, surface.height / _HEIGHT, HIGH_CONTRAST if settings.high_contrast else DARK)
    ui.min_text_size, ui.gore = LARGE_TYPE, settings.gore
    yield ui
    if turns:
        blit_turned(surface, sheet, turns)
