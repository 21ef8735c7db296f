"""Draws a sprite at a point of the board."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from tactics.grid.rasterise import Point
from tactics.ui.board.camera import Camera
from tactics.ui.toolkit.canvas import Canvas

Sprite = Callable[[int], pygame.Surface]

_stretched = lru_cache(maxsize=64)(pygame.transform.scale_by)


def sprite_of(make: Callable[..., pygame.Surface], *details: object) -> Sprite:
    return lambda scale: make(scale, *details)


def draw_sprite(
    ui: Canvas,
    camera: Camera,
    sprite: Sprite,
    point: Point,
    alpha: float = 1.0,
    least: int = 2,
    tilt: float = 0.0,
    flash: float = 0.0,
) -> None:
    """Centre a sprite on a board point. While zooming, a sprite of a fixed size is stretched."""
    scale = max(least, round(camera.scale))
    if camera.scale == camera.goal_scale or scale == least:
        picture = sprite(scale)
    else:
        made = 32 if scale < 40 else 96
        picture = _stretched(sprite(made), scale / made)
    if abs(tilt) >= 1:
        picture = pygame.transform.rotozoom(picture, tilt, 1)
    if alpha < 1 or flash:
        picture = picture.copy()
        if flash:
            picture.fill([round(flash * part) for part in (190, 120, 100)], special_flags=pygame.BLEND_RGB_ADD)
        picture.set_alpha(round(255 * max(0.0, alpha)))
    x, y = camera.pixel(point)
    ui.surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))
