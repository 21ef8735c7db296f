"""Layout by cutting rectangles. Each `cut_` shrinks its box in place by a strip and a gap, and returns the strip."""

import math
from collections.abc import Sequence

from pygame import FRect

_GAP = 6
_DETOUR = 90  # how much farther off a floating box will go, so as to hide one thing fewer


def cut_top(box: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(box.left, box.top, box.width, height)
    box.update(box.left, box.top + height + gap, box.width, box.height - height - gap)
    return strip


def cut_bottom(box: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(box.left, box.bottom - height, box.width, height)
    box.height -= height + gap
    return strip


def cut_left(box: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(box.left, box.top, width, box.height)
    box.update(box.left + width + gap, box.top, box.width - width - gap, box.height)
    return strip


def cut_right(box: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(box.right - width, box.top, width, box.height)
    box.width -= width + gap
    return strip


def inset(box: FRect, x: float, y: float | None = None) -> FRect:
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def columns(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / max(1, count)
    return [FRect(box.left + index * (width + gap), box.top, width, box.height) for index in range(count)]


def centred(box: FRect, width: float, height: float) -> FRect:
    return FRect(box.centerx - width / 2, box.centery - height / 2, width, height)


def place_beside(
    near: FRect, size: tuple[float, float], within: FRect, keep_clear: Sequence[FRect], avoid: Sequence[FRect] = ()
) -> FRect:
    """The nearest place for a floating box that hides none of `keep_clear`, and few of `avoid`, if there is one."""
    clear, (width, height) = [near, *keep_clear], size
    places = []
    for box in (near, near.inflate(near.size), near.unionall(clear)):
        below, above = box.bottom + _GAP, box.top - _GAP - height
        right, left = box.right + _GAP, box.left - _GAP - width
        places += [(x, y) for x in (near.centerx - width / 2, near.left, near.right - width) for y in (below, above)]
        places += [(x, y) for y in (near.centery - height / 2, near.top, near.bottom - height) for x in (right, left)]
    places += [(x, y) for x in (within.left, within.right - width) for y in (within.top, within.bottom - height)]

    def cost(place: FRect) -> tuple[int, float]:
        dx, dy = (
            max(0, near.left - place.right, place.left - near.right),
            max(0, near.top - place.bottom, place.top - near.bottom),
        )
        return len(place.collidelistall(clear)), round(math.hypot(dx, dy)) + _DETOUR * len(place.collidelistall(avoid))

    return min((FRect(corner, size).clamp(within) for corner in places), key=cost)
