"""Field of view: every square that a line from one square reaches unblocked.

It is `line.stages` for a whole board at once.

Each quadrant is folded to dx, dy >= 0. A line's slope there is ranked among all slopes to squares,
and its depth is dx + dy. A blocker shades a run of ranks from some depth on, and a square is
seen when it is no deeper than the nearest blocker on its rank.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import Square

SquareMask = NDArray[np.bool_]
_NEVER = np.iinfo(np.int16).max


class Blockers(NamedTuple):
    squares: SquareMask  # [y, x]
    east: SquareMask  # [y, x]: the edge between (x, y) and (x + 1, y); one column fewer
    south: SquareMask  # [y, x]: the edge between (x, y) and (x, y + 1); one row fewer


class _Slopes(NamedTuple):
    total: int
    rank: NDArray[np.intp]  # [dy, dx]
    depth: NDArray[np.int16]
    # For the corner at (dx - ½, dy - ½): the first rank not below it, and the first above it.
    at_corner: NDArray[np.intp]
    past_corner: NDArray[np.intp]


@lru_cache(maxsize=2)
def _slopes(height: int, width: int) -> _Slopes:
    dy, dx = np.indices((height, width))
    # Equal fractions divide to equal floats, so exact corners stay exact.
    slopes, rank = np.unique(dy / np.maximum(dx + dy, 1), return_inverse=True)
    cy, cx = np.indices((height + 1, width + 1)) * 2 - 1
    corners = np.where(cy < 0, -1.0, np.where(cx < 0, 2.0, cy / np.maximum(cx + cy, 1)))
    return _Slopes(
        len(slopes),
        rank.reshape(height, width),
        (dx + dy).astype(np.int16),
        np.searchsorted(slopes, corners, "left"),
        np.searchsorted(slopes, corners, "right"),
    )


def _least_over_runs(
    total: int, starts: NDArray[np.intp], stops: NDArray[np.intp], depths: NDArray[np.int16]
) -> NDArray[np.int16]:
    """For each rank, the least depth of the runs that hold it: a sparse table, filled from the top down."""
    keep = stops > starts
    starts, stops, depths = starts[keep], stops[keep], depths[keep]
    levels = (np.frexp(stops - starts)[1] - 1).astype(np.intp)
    table = np.full((int(levels.max(initial=0)) + 1, total), _NEVER, np.int16)
    np.minimum.at(table.ravel(), levels * total + starts, depths)
    np.minimum.at(table.ravel(), levels * total + stops - (1 << levels), depths)
    for level in range(len(table) - 1, 0, -1):
        half, upper, lower = 1 << (level - 1), table[level], table[level - 1]
        np.minimum(lower, upper, out=lower)
        np.minimum(lower[half:], upper[:-half], out=lower[half:])
    least: NDArray[np.int16] = table[0]
    return least


def _quadrant(squares: SquareMask, east: SquareMask, south: SquareMask, slopes: _Slopes) -> SquareMask:
    squares = squares.copy()
    squares[0, 0] = False
    by_east = east[:-1] | squares[:-1, 1:] | south[:, 1:]
    by_south = south[:, :-1] | squares[1:, :-1] | east[1:]
    # A line is stopped as it leaves a square: eastward, southward, or through the corner between.
    ey, ex = np.nonzero(east | squares[:, :-1])
    sy, sx = np.nonzero(south | squares[:-1])
    cy, cx = np.nonzero(squares[:-1, :-1] | (by_east & by_south))
    at, past, depth = slopes.at_corner, slopes.past_corner, slopes.depth
    nearest = _least_over_runs(
        slopes.total,
        np.concatenate([past[ey, ex + 1], past[sy + 1, sx + 1], at[cy + 1, cx + 1]]),
        np.concatenate([at[ey + 1, ex + 1], at[sy + 1, sx], past[cy + 1, cx + 1]]),
        np.concatenate([depth[ey, ex], depth[sy, sx], depth[cy, cx]]),
    )
    height, width = squares.shape
    return depth[:height, :width] <= nearest[slopes.rank[:height, :width]]


def visible_from(origin: Square, blockers: Blockers) -> SquareMask:
    """A mask [y, x] of the squares whose centres are in sight. Neither end of a line blocks it.

    >>> row = np.array([[False, True, False]])
    >>> visible_from((0, 0), Blockers(row, np.zeros((1, 2), bool), np.zeros((0, 3), bool))).tolist()
    [[True, True, False]]
    """
    height, width = blockers.squares.shape
    slopes = _slopes(height, width)
    seen = np.empty((height, width), bool)
    for flip_y, y in ((1, origin[1]), (-1, height - 1 - origin[1])):
        for flip_x, x in ((1, origin[0]), (-1, width - 1 - origin[0])):
            squares, east, south = (mask[::flip_y, ::flip_x][y:, x:] for mask in blockers)
            seen[::flip_y, ::flip_x][y:, x:] = _quadrant(squares, east, south, slopes)
    return seen
