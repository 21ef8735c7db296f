"""A number for every square and edge of a board, in three layers of rows. A changed copy shares the other rows."""

from array import array
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import Edge, Place, Square

# An edge is held at the square to its west or north.
SQUARES, EAST, SOUTH = range(3)
Rows = tuple["array[int]", ...]
Slices = tuple[slice, slice]  # rows, then columns
WHOLE: Slices = (slice(None), slice(None))


def as_rows(cells: NDArray[Any], typecode: str) -> Rows:
    contents = [row.tobytes() for row in cells]
    rows = {content: array(typecode, content) for content in set(contents)}
    return tuple(rows[content] for content in contents)


def as_array(rows: Sequence["array[int]"]) -> NDArray[Any]:
    """A read-only array [y, x]."""
    return np.frombuffer(b"".join(rows), rows[0].typecode).reshape(len(rows), -1)


def with_cells(rows: Rows, cells: Mapping[Square, int]) -> Rows:
    if not cells:
        return rows
    changed = list(rows)
    for (x, y), number in cells.items():
        if changed[y][x] != number:
            if changed[y] is rows[y]:
                changed[y] = rows[y][:]
            changed[y][x] = number
    return tuple(changed)


def index_of(place: Any, width: int, height: int) -> tuple[int, int, int] | None:
    """A place's layer, row and column. None for an edge that is not between two squares of the board."""
    x, y = place
    if type(x) is not tuple:
        return SQUARES, y, x
    (x, y), (other_x, other_y) = place
    if x >= 0 and y >= 0 and other_x < width and other_y < height:
        if other_y == y and other_x == x + 1:
            return EAST, y, x
        if other_x == x and other_y == y + 1:
            return SOUTH, y, x
    return None


def index_edges(
    edges: Collection[Edge], width: int, height: int
) -> tuple[NDArray[np.bool_], tuple[NDArray[np.intp], ...]]:
    """`index_of` for many edges: which are on the board, and the layers, rows and columns of those."""
    numbers = np.fromiter(chain.from_iterable(chain.from_iterable(edges)), np.intp, 4 * len(edges))
    x, y, other_x, other_y = numbers.reshape(-1, 4).T
    east, south = (other_y == y) & (other_x == x + 1), (other_x == x) & (other_y == y + 1)
    on_board = (east | south) & (x >= 0) & (y >= 0) & (other_x < width) & (other_y < height)
    return on_board, (np.where(east, EAST, SOUTH)[on_board], y[on_board], x[on_board])


def places_at(layer: int, ys: NDArray[np.intp], xs: NDArray[np.intp]) -> list[Place]:
    squares = zip(xs.tolist(), ys.tolist(), strict=True)
    if layer == SQUARES:
        return list(squares)
    return [((x, y), (x + 1, y) if layer == EAST else (x, y + 1)) for x, y in squares]


def edge_ends(east: NDArray[Any], south: NDArray[Any]) -> NDArray[np.intp]:
    """For each edge that is set in two layers, in sorted order: the x and y of one square, then of the other."""
    both = np.zeros((south.shape[1], east.shape[0], 2), bool)
    both[:, : south.shape[0], 0], both[: east.shape[1], :, 1] = south.T, east.T
    x, y, eastward = np.unravel_index(np.flatnonzero(both), both.shape)
    return np.array([x, y, x + eastward, y + 1 - eastward])


def edges_where(east: NDArray[Any], south: NDArray[Any]) -> list[Edge]:
    x, y, other_x, other_y = edge_ends(east, south).tolist()
    return list(zip(zip(x, y, strict=True), zip(other_x, other_y, strict=True), strict=True))


def widened(window: Slices, margin: int, width: int, height: int) -> Slices:
    rows, columns = window
    return (
        slice(max(0, rows.start - margin), min(height, rows.stop + margin)),
        slice(max(0, columns.start - margin), min(width, columns.stop + margin)),
    )


def enclosing(windows: Collection[Slices]) -> Slices:
    rows, columns = zip(*windows, strict=True)
    return (
        slice(min([each.start for each in rows]), max([each.stop for each in rows])),
        slice(min([each.start for each in columns]), max([each.stop for each in columns])),
    )
