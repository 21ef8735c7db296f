"""The shadows that blockers cast in a quadrant, worked out for all of its squares at once.

The quadrant is folded to dx, dy >= 0. A line's slope there is ranked among all slopes to squares,
and its depth is dx + dy. A blocker shades a run of ranks from some depth on, and a square is
seen when it is no deeper than the nearest blocker on its rank. A line is stopped as it leaves a square:
eastward, southward, or through the corner between.

Slopes to squares have the even ranks. An odd rank is all the slopes between two of those, and is shaded only by a
blocker that covers them all, so a quadrant with every rank shaded has nothing in sight beyond it.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_Mask = NDArray[np.bool_]
_Indices = NDArray[np.intp]
UNSHADED = 255  # as a depth in `near_quadrants`
_MOST_FINELY_RANKED = 18


class _Slopes(NamedTuple):
    total: int
    rank: _Indices  # [dy, dx]
    depth: NDArray[np.int16]
    past_corner: NDArray[np.int32]  # the first rank wholly above the corner at (dx - ½, dy - ½)


@lru_cache(maxsize=2)
def _slopes(height: int, width: int) -> _Slopes:
    dy, dx = np.ogrid[:height, :width]
    # Equal fractions divide to equal floats, so exact corners stay exact.
    slopes, rank = np.unique(dy / np.maximum(dx + dy, 1), return_inverse=True)
    cy, cx = (2 * each - 1 for each in np.ogrid[: height + 1, : width + 1])
    corners = np.where(cy < 0, -1.0, np.where(cx < 0, 2.0, cy / np.maximum(cx + cy, 1)))
    past = np.searchsorted(slopes, corners, "left") + np.searchsorted(slopes, corners, "right")
    return _Slopes(
        2 * len(slopes) - 1, 2 * rank.reshape(height, width), (dx + dy).astype(np.int16), past.astype(np.int32)
    )


def _blocked(solid: _Mask, east: _Mask, south: _Mask) -> _Mask:
    """Which squares stop a line [every way out, eastward, southward, at the corner]."""
    # Corners in the last column are read from the next row. They shade only what lies beyond the quadrant.
    width, size = solid.shape[-1], solid.size
    blocked = np.zeros((4, size), bool)
    flat_solid, flat_east, flat_south = solid.ravel(), east.ravel(), south.ravel()
    end = size - width
    by_east = flat_east[:end] | flat_solid[1 : end + 1] | flat_south[1 : end + 1]
    by_south = flat_south[:end] | flat_solid[width:] | flat_east[width:]
    blocked[0], blocked[1], blocked[2], blocked[3, :end] = flat_solid, flat_east, flat_south, by_east & by_south
    return blocked


def _runs(slopes: _Slopes, way: _Indices, y: _Indices, x: _Indices) -> tuple[_Indices, _Indices]:
    """The first rank that each blocker shades, and the first after that which it does not."""
    starts = slopes.past_corner[y + (way >= 2), x + 1]
    stops = slopes.past_corner[y + 1, x + (way & 1)] - 1
    # A corner shades one rank, and only if the line to some square passes through it.
    corner = way == 3
    return np.where(corner, starts & ~1, starts), np.where(corner, starts, stops)


def _table_cells(starts: _Indices, stops: _Indices, total: int) -> tuple[_Indices, _Indices, int]:
    """The two cells of a sparse table that cover each run, and its levels. Level 0 is spare, for empty runs."""
    levels = np.frexp(np.maximum(stops - starts, 0))[1].astype(np.intp)
    cells = levels * total + starts, levels * total + stops - (1 << levels >> 1)
    return cells[0] * (levels > 0), cells[1] * (levels > 0), max(1, int(levels.max(initial=0))) + 1


def _least_depths(first: _Indices, second: _Indices, levels: int, total: int, depths: NDArray[Any]) -> NDArray[Any]:
    """For each rank, the least depth of the runs that hold it. The table is filled from the top down."""
    table = np.full((levels, total), np.iinfo(depths.dtype).max, depths.dtype)
    np.minimum.at(table.ravel(), first, depths)
    np.minimum.at(table.ravel(), second, depths)
    for level in range(levels - 1, 1, -1):
        half, upper, lower = 1 << (level - 2), table[level], table[level - 1]
        np.minimum(lower, upper, out=lower)
        shifted = lower[half:]
        np.minimum(shifted, upper[:-half], out=shifted)
    least: NDArray[Any] = table[1]
    return least


def whole_quadrant(solid: _Mask, east: _Mask, south: _Mask, board_shape: tuple[int, ...]) -> _Mask:
    """The squares seen from [0, 0], given those that block and the edges to their east and south that do."""
    slopes, (height, width) = _slopes(*board_shape), solid.shape
    way, y, x = np.unravel_index(np.flatnonzero(_blocked(solid, east, south)), (4, height, width))
    # The table has a column for each stretch of ranks in which no run starts or stops.
    bounds, columns = np.unique(np.concatenate([*_runs(slopes, way, y, x), [0, slopes.total]]), return_inverse=True)
    cells = _table_cells(columns[: len(way)], columns[len(way) : -2], len(bounds) - 1)
    nearest = np.repeat(_least_depths(*cells, len(bounds) - 1, slopes.depth[y, x]), np.diff(bounds))
    return slopes.depth[:height, :width] <= nearest.take(slopes.rank[:height, :width])


class _NearTable(NamedTuple):
    """For quadrants side by side in one table: each possible blocker's cells and depth, and each square's rank."""

    first: _Indices
    second: _Indices
    levels: int
    total: int
    depths: NDArray[np.uint8]
    ranks: _Indices


@lru_cache(maxsize=24)
def _near_table(count: int, side: int) -> _NearTable:
    # With the slopes of corners ranked too, light seems to get through no joint between two thin walls.
    ranked = 2 * side if side <= _MOST_FINELY_RANKED else side
    slopes = _slopes.__wrapped__(ranked, ranked)
    way, quadrant, y, x = (each.ravel() for each in np.indices((4, count, side, side)))
    starts, stops = _runs(slopes, way, y, x)
    stops[(y == side - 1) | (x == side - 1)] = 0
    offsets, total = quadrant * slopes.total, count * slopes.total
    ranks = slopes.rank[:side, :side] + np.arange(count)[:, None, None] * slopes.total
    return _NearTable(*_table_cells(starts + offsets, stops + offsets, total), total, (x + y).astype(np.uint8), ranks)


def near_quadrants(solid: _Mask, east: _Mask, south: _Mask) -> tuple[_Mask, list[int]]:
    """`whole_quadrant` for some small square ones, [quadrant, dy, dx], and the greatest depth that is lit in each."""
    table = _near_table(*solid.shape[:2])
    found = np.flatnonzero(_blocked(solid, east, south))
    first, second, depths = table.first.take(found), table.second.take(found), table.depths.take(found)
    nearest = _least_depths(first, second, table.levels, table.total, depths)
    seen = table.depths[: solid.size].reshape(solid.shape) <= nearest.take(table.ranks)
    return seen, nearest.reshape(len(solid), -1).max(axis=1).tolist()
