"""The painted map behind the menus."""

from functools import cache, lru_cache

import numpy as np
import pygame

from tactics.files.maps import load_map
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import Colour


@cache
def background_picture() -> MapPreview:
    return MapPreview(lambda: load_map("bridge"), cache_name="backdrop")


def draw_background(ui: Canvas, clear_from: float | None = None) -> None:
    """Darkened all over or, for the title screen, only as far as `clear_from` units from the left."""
    picture = background_picture()
    picture.request(ui.surface.size, fill=True)
    if picture.surface is None:
        ui.box(ui.rect, ui.theme.back)
        return
    edge = None if clear_from is None else clear_from / ui.rect.width
    ui.surface.blit(_shaded(picture.surface, ui.surface.size, ui.theme.back, edge))


@lru_cache(maxsize=2)
def _shaded(art: pygame.Surface, size: tuple[int, int], colour: Colour, edge: float | None) -> pygame.Surface:
    x, y = np.meshgrid(np.linspace(0, 1, 160), np.linspace(0, 1, 90), indexing="ij")
    if edge is None:
        depth = np.full(x.shape, 0.87)
    else:
        fade = np.clip((x - edge * 0.85) / 0.26, 0, 1)
        vignette = np.clip(np.hypot(x - 0.68, y - 0.5) - 0.3, 0, 1) * 1.3
        depth = 1 - (1 - 0.92 * (1 - fade * fade * (3 - 2 * fade))) * (1 - vignette)
    shade = pygame.Surface(x.shape, pygame.SRCALPHA)
    shade.fill(colour)
    pygame.surfarray.pixels_alpha(shade)[:] = (np.minimum(depth, 0.94) * 255).astype(np.uint8)
    shaded = pygame.transform.scale(art, size)
    shaded.blit(pygame.transform.smoothscale(shade, size))
    return shaded
