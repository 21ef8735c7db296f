"""An adventure's page, in ink on paper. The player's window and the audience's both draw it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import pygame
from PIL import Image, ImageOps
from pygame import FRect

from tactics.adventure.passages import Adventure
from tactics.adventure.run_state import Paragraph
from tactics.errors import InputError
from tactics.files.maps.lookup import bundled_file
from tactics.files.tiled.images import open_image
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_top, inset

PAPER, SHADED_PAPER, INK, FAINT_INK, RED_INK = (
    (234, 222, 194),
    (222, 206, 170),
    (42, 33, 26),
    (112, 94, 72),
    (140, 44, 28),
)
_LARGEST_PICTURE = 1600, 1600


def paper(ui: Canvas, rect: FRect) -> FRect:
    """Returns the box inside its margin."""
    ui.box(rect, PAPER, 8)
    ui.box(inset(rect, 8), SHADED_PAPER, 5, width=1.5)
    return inset(rect, 28, 22)


@lru_cache(maxsize=8)
def _picture(source: str) -> Image.Image | None:
    with suppress(InputError, OSError), open_image(bundled_file(source)) as image:
        image.draft("RGB", _LARGEST_PICTURE)
        small = ImageOps.exif_transpose(image).convert("RGBA")
        small.thumbnail(_LARGEST_PICTURE)
        return small
    return None


@lru_cache(maxsize=8)
def _scaled(source: str, size: tuple[int, int]) -> pygame.Surface | None:
    picture = _picture(source)
    fitted = picture and ImageOps.contain(picture, size, Image.Resampling.BICUBIC)
    return pygame.image.frombytes(fitted.tobytes(), fitted.size, "RGBA") if fitted else None


def load_picture(adventure: Adventure, name: str) -> None:
    """Decode it ahead, away from the frame loop."""
    if name in adventure.pictures:
        _picture(adventure.pictures[name])


def draw_plate(ui: Canvas, box: FRect, adventure: Adventure, name: str) -> bool:
    """The picture, whole, a little above the middle of the box. False if there is none, or it is missing."""
    size = max(1, ui.pixels(box.width)), max(1, ui.pixels(box.height))
    surface = _scaled(adventure.pictures[name], size) if name in adventure.pictures else None
    if surface:
        spare = box.height - surface.get_height() / ui.scale
        place = ui.blit(surface, (box.centerx, box.top + spare * 0.35), "midtop")
        ui.box(place.inflate(3, 3), INK, 0, width=1.5)
    return surface is not None


def draw_paragraphs(ui: Canvas, box: FRect, page: Sequence[Paragraph], size: float) -> None:
    """Cut from the top of the box. The game's own notes are in red italics."""
    for paragraph in page:
        if paragraph.is_note:
            end = ui.paragraph(paragraph.text, box, size * 0.88, RED_INK, "italic")
        else:
            end = ui.paragraph(paragraph.text, box, size, INK)
        cut_top(box, end - box.top, size * 0.55)


def height_of(ui: Canvas, box: FRect, page: Sequence[Paragraph], size: int) -> float:
    return sum(ui.height_of(each.text, box.width - 14, size) + size * 0.55 for each in page)


def size_that_fits(ui: Canvas, box: FRect, page: Sequence[Paragraph], largest: int, smallest: int) -> int:
    sizes = range(largest, smallest, -1)
    return next((size for size in sizes if height_of(ui, box, page, size) <= box.height), smallest)
