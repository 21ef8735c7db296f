"""Field of view: every square that a line from one square reaches unblocked.

It is `line.stages` for a whole board at once. It looks a short way first, and farther only if some line gets
through, so among walls it costs the same on a board of any size.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import Square
from tactics.grid.layers import Slices
from tactics.grid.shadow_table import UNSHADED, near_quadrants, whole_quadrant

SquareMask = NDArray[np.bool_]
SOLID, NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8, 16
_BLOCKING = SOLID | NORTH | EAST | SOUTH | WEST
_RADII = (16, 88)  # how far it looks, before it looks to the edge of the board
_RIM = 2
_SMALL_RADIUS = 40  # a board that ends within this is looked over in one go
_QUADRANTS = ((1, 1), (1, -1), (-1, 1), (-1, -1))  # the way down, and the way across
_ACROSS = np.array([EAST, WEST, EAST, WEST], np.uint8)[:, None, None]
_DOWN = np.array([SOUTH, SOUTH, NORTH, NORTH], np.uint8)[:, None, None]


class Blockers:
    """A byte for each square, row by row: SOLID if it blocks sight, and a bit for each of its sides that does."""

    def __init__(self, flags: bytes, width: int) -> None:
        self.array: NDArray[np.uint8] = np.frombuffer(flags, np.uint8).reshape(-1, width)

    @property
    def squares(self) -> SquareMask:
        return (self.array & SOLID).astype(bool)

    @cached_property
    def exist(self) -> bool:
        return bool((self.array & _BLOCKING).any())

    def near_line(self, a: Square, b: Square) -> bool:
        """Whether any is within a square of the line. If none is, the line is clear."""
        if not self.exist:
            return False
        steep = abs(a[1] - b[1]) > abs(a[0] - b[0])
        flags, (start, end) = (self.array.T, sorted((a[::-1], b[::-1]))) if steep else (self.array, sorted((a, b)))
        along = np.arange(start[0], end[0] + 1)
        across = start[1] + np.rint((along - start[0]) * ((end[1] - start[1]) / max(1, len(along) - 1))).astype(int)
        beside = np.clip(across + np.array([[-1], [0], [1]]), 0, len(flags) - 1)
        return bool((flags[beside, along] & _BLOCKING).any())


class FieldOfView(NamedTuple):
    mask: SquareMask  # [y, x], of the whole board
    reach: Slices  # holds every square that a line enters, so a change that does not touch it changes nothing


def _unpacked(
    flags: NDArray[np.uint8], across: NDArray[np.uint8], down: NDArray[np.uint8]
) -> tuple[SquareMask, SquareMask, SquareMask]:
    solid = (flags & SOLID).view(bool)
    solid[..., 0, 0] = False
    return solid, flags & across != 0, flags & down != 0


def _look_near(parts: list[NDArray[np.uint8]], numbers: list[int], radius: int) -> tuple[SquareMask, list[int]]:
    """`near_quadrants`, for the parts with these numbers."""
    flags = np.zeros((len(numbers), radius + 2, radius + 2), np.uint8)
    for folded, number in zip(flags, numbers, strict=True):
        near = parts[number][: radius + 2, : radius + 2]
        height, width = near.shape
        # A rim of solid squares beyond the board's edge ends every line there.
        folded[: height + _RIM, : width + _RIM] = SOLID
        folded[:height, :width] = near
    return near_quadrants(*_unpacked(flags, _ACROSS.take(numbers, 0), _DOWN.take(numbers, 0)))


def field_of_view(origin: Square, blockers: Blockers) -> FieldOfView:
    """The squares whose centres are in sight. Neither end of a line blocks it."""
    (height, width), (x, y) = blockers.array.shape, origin
    if not blockers.exist:
        return FieldOfView(np.broadcast_to(True, (height, width)), (slice(0, height), slice(0, width)))
    parts = [blockers.array[y::down, x::across] for down, across in _QUADRANTS]
    to_edge = -(-max(x + 1, y + 1, width - x, height - y) // 8) * 8
    mask, lengths, unfinished = np.zeros((height, width), bool), [0] * 4, [0, 1, 2, 3]
    lit = [mask[y::down, x::across] for down, across in _QUADRANTS]
    for farthest in (to_edge,) if to_edge <= _SMALL_RADIUS else _RADII:
        numbers, unfinished = unfinished, []
        # Only a few radii are used, since each has a table of its own.
        extent = max(max(parts[number].shape) for number in numbers)
        radius = min(farthest, _SMALL_RADIUS if extent <= _SMALL_RADIUS else 64 if extent <= 64 else farthest)
        for number, seen, depth in zip(numbers, *_look_near(parts, numbers, radius), strict=True):
            length = lengths[number] = min(depth, radius) + 1
            if depth == UNSHADED and max(lit[number].shape) > length:
                unfinished.append(number)
            else:
                part = lit[number][:length, :length]
                part[:] = seen[: part.shape[0], : part.shape[1]]
        if not unfinished:
            break
    for number in unfinished:
        lit[number][:] = whole_quadrant(*_unpacked(parts[number].copy(), _ACROSS[number], _DOWN[number]), mask.shape)
        lengths[number] = max(lit[number].shape)
    mask.flags.writeable = False
    south_east, south_west, north_east, north_west = lengths
    rows = slice(max(0, y + 1 - max(north_east, north_west)), min(height, y + max(south_east, south_west)))
    columns = slice(max(0, x + 1 - max(south_west, north_west)), min(width, x + max(south_east, north_east)))
    return FieldOfView(mask, (rows, columns))
