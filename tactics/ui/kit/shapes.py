"""Smooth-edged shapes, in pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from tactics.ui.kit.theme import Colour

Point = tuple[float, float]


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, width: int = 0) -> pygame.Surface:
    """A disc, or with `width` a ring, exactly twice the radius across."""
    fine = 4 if radius < 80 else 2
    large = pygame.Surface((2 * radius * fine,) * 2, pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    pygame.draw.circle(large, colour, (radius * fine,) * 2, radius * fine, width * fine)
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


@lru_cache(maxsize=48)
def _wash(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    sheet = pygame.Surface(size, pygame.SRCALPHA)
    sheet.fill(colour)
    return sheet


def fill(surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
    """Blends where the colour has alpha. Blitting a kept sheet is several times faster than a blended fill."""
    rect = rect.clip(surface.get_clip())
    if len(colour) == 3 or colour[-1] == 255:
        surface.fill(colour, rect)
        return
    sheet = _wash((256, 128), colour)
    for top in range(rect.top, rect.bottom, 128):
        for left in range(rect.left, rect.right, 256):
            surface.blit(sheet, (left, top), (0, 0, rect.right - left, rect.bottom - top))


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, width: int = 0) -> None:
    """A rounded box, or with `width` its outline."""
    x, y, w, h = rect
    r = max(min(radius, w // 2, h // 2), min(width, w // 2, h // 2))
    if w <= 0 or h <= 0:
        return
    if r:
        corners = disc(r, colour, width)
        for right in (0, 1):
            for low in (0, 1):
                surface.blit(corners, (x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r))
    if width:
        parts = [(x + r, top, w - 2 * r, width) for top in (y, y + h - width)]
        parts += [(left, y + r, width, h - 2 * r) for left in (x, x + w - width)]
    else:
        parts = [(x + r, y, w - 2 * r, r), (x, y + r, w, h - 2 * r), (x + r, y + h - r, w - 2 * r, r)]
    for part in parts:
        fill(surface, pygame.Rect(part), colour)


def circle(surface: pygame.Surface, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
    r = max(1, round(radius))
    surface.blit(
        disc(r, colour, max(1, round(width)) if width else 0), (round(centre[0]) - r, round(centre[1]) - r)
    )


def polygon(surface: pygame.Surface, points: Sequence[Point], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def line(surface: pygame.Surface, start: Point, end: Point, colour: Colour, width: float) -> None:
    bounds = surface.get_clip().inflate(40, 40)
    if not (bounds.collidepoint(start) and bounds.collidepoint(end)):
        clipped = bounds.clipline(start, end)
        if not clipped:
            return
        start, end = clipped[0], clipped[-1]
    if length := math.dist(start, end):
        half = max(0.0, width - 1) / 2 / length
        dx, dy = (start[1] - end[1]) * half, (end[0] - start[0]) * half
        sides = ((start, 1), (end, 1), (end, -1), (start, -1))
        polygon(surface, [(x + dx * side, y + dy * side) for (x, y), side in sides], colour)


def dashes(surface: pygame.Surface, start: Point, end: Point, colour: Colour, width: float) -> None:
    clipped = surface.get_clip().clipline(start, end)
    if not clipped:
        return
    a, b = map(pygame.Vector2, clipped)
    count = max(1, round(math.dist(a, b) / (width * 7)))
    for index in range(count):
        first, last = a.lerp(b, index / count), a.lerp(b, (index + 0.6) / count)
        line(surface, (first.x, first.y), (last.x, last.y), colour, width)
