"""Free shapes as squares, and free lines as edges. Points are in squares from the board's corner."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import Edge, Square

Point = tuple[float, float]
BoardSize = tuple[int, int]
Corner = tuple[int, int]

# A line exactly through the centres of squares goes to their east or south, whichever way it was drawn.
_NUDGE = (1.0e-6, 0.7e-6)


class Patch(NamedTuple):
    """Some of the squares of a rectangle within the board: `mask[y, x]` counts from left and top."""

    left: int
    top: int
    mask: NDArray[np.bool_]

    @staticmethod
    def around(mask: NDArray[np.bool_]) -> "Patch":
        """The squares of a mask of the whole board, in the smallest rectangle."""
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        if not len(rows):
            return Patch(0, 0, mask[:0, :0])
        return Patch(int(columns[0]), int(rows[0]), mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])

    @property
    def window(self) -> tuple[slice, slice]:
        height, width = self.mask.shape
        return slice(self.top, self.top + height), slice(self.left, self.left + width)

    def holds(self, xs: NDArray[np.intp], ys: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Whether each of some squares of the board is in the patch."""
        (height, width), xs, ys = self.mask.shape, xs - self.left, ys - self.top
        held: NDArray[np.bool_] = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        held[held] = self.mask[ys[held], xs[held]]
        return held

    def squares(self) -> list[Square]:
        ys, xs = np.nonzero(self.mask)
        return list(zip((xs + self.left).tolist(), (ys + self.top).tolist(), strict=True))


def _span(values: Sequence[float], length: int) -> range:
    """The squares along one axis whose centres lie between the least value and the greatest."""
    start, stop = (min(max(math.ceil(round(at, 6) - 0.5), 0), length) for at in (min(values), max(values)))
    return range(start, stop)


def in_polygon(points: Sequence[Point], size: BoardSize) -> Patch:
    """The squares whose centres are inside. A centre on the outline counts on the top and left sides only.

    >>> in_polygon([(0, 0), (2.4, 0), (0, 2.4)], (9, 9)).squares()
    [(0, 0), (1, 0), (0, 1)]
    """
    columns, rows = _span([x for x, _ in points], size[0]), _span([y for _, y in points], size[1])
    flips = np.zeros((len(rows), len(columns) + 1), np.bool_)
    for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
        if crossed := _span((y0, y1), size[1]):
            ys = np.arange(crossed.start, crossed.stop)
            xs = np.ceil((x0 + (ys + 0.5 - y0) / (y1 - y0) * (x1 - x0)).round(6) - 0.5)
            flips[ys - rows.start, (xs - columns.start).clip(0, len(columns)).astype(int)] ^= True
    return Patch(columns.start, rows.start, np.logical_xor.accumulate(flips, axis=1)[:, :-1])


def in_oval(corners: tuple[Point, Point, Point], radii: Point, size: BoardSize) -> Patch:
    """The squares whose centres are in a box with rounded corners.

    `corners` are the box's top left, top right and bottom left. `radii` are shares of its width and height,
    so (0.5, 0.5) makes an ellipse.
    """
    (x, y), (bx, by), (cx, cy) = corners
    columns, rows = _span((x, bx, cx, bx + cx - x), size[0]), _span((y, by, cy, by + cy - y), size[1])
    area = (bx - x) * (cy - y) - (by - y) * (cx - x)
    if abs(area) < 1e-9:
        return Patch(0, 0, np.zeros((0, 0), np.bool_))
    xs, ys = np.array(columns) + 0.5 - x, (np.array(rows) + 0.5 - y)[:, None]
    shares = (xs * (cy - y) - ys * (cx - x)) / area, (ys * (bx - x) - xs * (by - y)) / area
    across, down = (
        np.maximum(np.abs(share - 0.5) - (0.5 - radius), 0) / radius
        for share, radius in zip(shares, radii, strict=True)
    )
    return Patch(columns.start, rows.start, across**2 + down**2 < 1)


def _nearest(at: float, length: int) -> int:
    return min(max(math.floor(at + 0.5), 0), length)


def corners_along(points: Sequence[Point], size: BoardSize) -> Iterator[Corner]:
    """The grid corner nearest to a pen that follows the line, each time that it changes.

    Each step is along one edge, so the run is unbroken, and every square's centre stays on its own side.
    """
    nudged = [(x + _NUDGE[0], y + _NUDGE[1]) for x, y in points]
    at = [_nearest(nudged[0][axis], size[axis]) for axis in (0, 1)]
    yield at[0], at[1]
    for start, end in pairwise(nudged):
        steps = []
        for axis in (0, 1):
            goal = _nearest(end[axis], size[axis])
            way = 1 if goal > at[axis] else -1
            for line in range(at[axis], goal, way):
                steps.append(((line + way / 2 - start[axis]) / (end[axis] - start[axis]), axis, way))
        for _, axis, way in sorted(steps):
            at[axis] += way
            yield at[0], at[1]


def edge_between(a: Corner, b: Corner) -> Edge:
    """The edge that joins two neighbouring corners."""
    x, y = min(a, b)
    return ((x - 1, y), (x, y)) if a[0] == b[0] else ((x, y - 1), (x, y))


def ends_of(edge: Edge) -> tuple[Corner, Corner]:
    first, (x, y) = edge
    return (x, y), ((x, y + 1) if first[1] == y else (x + 1, y))


def is_inside(edge: Edge, size: BoardSize) -> bool:
    return min(edge[0]) >= 0 and edge[1][0] < size[0] and edge[1][1] < size[1]


def edges_along(points: Sequence[Point], size: BoardSize) -> list[Edge]:
    """The nearest unbroken run of edges, without those on or beyond the board's rim.

    >>> edges_along([(1.1, 0), (0.9, 1.2), (2, 1)], (3, 3))
    [((0, 0), (1, 0)), ((1, 0), (1, 1))]
    """
    if len(points) == 2:
        (x, y), (to_x, to_y) = ([_nearest(at[axis] + _NUDGE[axis], size[axis]) for axis in (0, 1)] for at in points)
        # A wall across a large map has a thousand edges, which need not be found one by one.
        if x == to_x:
            rows = _between(y, to_y) if 0 < x < size[0] else ()
            return list(zip(zip(repeat(x - 1), rows), zip(repeat(x), rows), strict=True))
        if y == to_y:
            columns = _between(x, to_x) if 0 < y < size[1] else ()
            return list(zip(zip(columns, repeat(y - 1)), zip(columns, repeat(y)), strict=True))
    edges = (edge_between(a, b) for a, b in pairwise(corners_along(points, size)))
    return [edge for edge in dict.fromkeys(edges) if is_inside(edge, size)]


def _between(start: int, end: int) -> tuple[int, ...]:
    """The squares between two grid lines, in the order in which they are passed."""
    return tuple(range(start, end) if start < end else range(start - 1, end - 1, -1))


def nearest_edge(start: Point, end: Point) -> Edge:
    """The one edge that lies most like a short stroke, such as a narrow door."""
    x, y = ((a + b) / 2 + nudge for a, b, nudge in zip(start, end, _NUDGE, strict=True))
    if abs(end[0] - start[0]) > abs(end[1] - start[1]):
        return edge_between((math.floor(x), round(y)), (math.floor(x) + 1, round(y)))
    return edge_between((round(x), math.floor(y)), (round(x), math.floor(y) + 1))
