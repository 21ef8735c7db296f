"""Anti-aliased shapes, in pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from tactics.grid.rasterise import Point
from tactics.ui.toolkit.theme import Colour


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, width: int = 0) -> pygame.Surface:
    """A disc, or with `width` a ring, exactly twice the radius across."""
    fine = 4 if radius < 80 else 2
    large = pygame.Surface((2 * radius * fine,) * 2, pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    pygame.draw.circle(large, colour, (radius * fine,) * 2, radius * fine, width * fine)
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


@lru_cache(maxsize=48)
def _filled_surface(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    tile = pygame.Surface(size, pygame.SRCALPHA)
    tile.fill(colour)
    return tile


def fill(surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
    """Blends where the colour has alpha. Blitting a cached surface is several times faster than a blended fill."""
    rect = rect.clip(surface.get_clip())
    if not rect:
        return
    if len(colour) == 3 or colour[-1] == 255:
        surface.fill(colour, rect)
        return
    tile = _filled_surface((256, 128), colour)
    for top in range(rect.top, rect.bottom, 128):
        for left in range(rect.left, rect.right, 256):
            surface.blit(tile, (left, top), (0, 0, rect.right - left, rect.bottom - top))


@lru_cache(maxsize=256)
def _small_box(size: tuple[int, int], colour: Colour, radius: int, width: int) -> pygame.Surface:
    box = pygame.Surface(size, pygame.SRCALPHA)
    _rounded(box, box.get_rect(), colour, radius, width)
    return box


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, width: int = 0) -> None:
    """A rounded box, or with `width` its outline."""
    if not radius and not width:
        fill(surface, rect, colour)
    elif rect.width > 0 and 0 < rect.width * rect.height < 16_000:
        surface.blit(_small_box(rect.size, colour, radius, width), rect)
    else:
        _rounded(surface, rect, colour, radius, width)


def _rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, width: int) -> None:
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
    surface.blit(disc(r, colour, max(1, round(width)) if width else 0), (round(centre[0]) - r, round(centre[1]) - r))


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


@lru_cache(maxsize=128)
def _dash(degrees: int, colour: Colour, width: int) -> pygame.Surface:
    large = pygame.Surface((width * 17 + 8, width * 4 + 8), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    large.fill(colour, large.get_rect().inflate(-8, -8))
    turned = pygame.transform.rotate(large, degrees)
    return pygame.transform.smoothscale(turned, (-(-turned.width // 4), -(-turned.height // 4)))


def dashes(surface: pygame.Surface, start: Point, end: Point, colour: Colour, width: float) -> None:
    clipped = surface.get_clip().clipline(start, end)
    if clipped:
        (ax, ay), (bx, by) = clipped[0], clipped[-1]
        dash = _dash(round(math.degrees(math.atan2(ay - by, bx - ax))) % 180, colour, round(width))
        count, left, top = (
            max(1, round(math.hypot(bx - ax, by - ay) / (width * 7))),
            ax - dash.width / 2,
            ay - dash.height / 2,
        )
        shares = ((index + 0.5) / count for index in range(count))
        surface.fblits([(dash, (round(left + (bx - ax) * t), round(top + (by - ay) * t))) for t in shares])
