"""Closing the cracks between walls that were traced by hand. Points are in squares."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from tactics.grid import rasterise
from tactics.grid.geometry import Edge, Square
from tactics.grid.rasterise import BoardSize, Point

CRACK = 0.25  # nobody gets through a gap this narrow
_MOST_COMPARISONS = 20_000_000
_MOST_CORNERS = 16
_BEARINGS = (1, 0), (-1, 0), (0, 1), (0, -1)


def cracks_between_lines(lines: Sequence[Sequence[Point]], size: BoardSize) -> Iterator[tuple[int, Edge]]:
    """The edges that join a line's end to what it nearly touches, each with that line's index."""
    # An end that is near a corner of the grid snaps to the same corner as whatever is near it.
    ends = [
        (index, end)
        for index, line in enumerate(lines)
        for end in (line[0], line[-1])
        if any(abs(at % 1 - 0.5) <= CRACK for at in end)
    ]
    if not ends:
        return
    segments = np.array([segment for line in lines for segment in pairwise(line)])
    starts, strokes = segments[:, 0], segments[:, 1] - segments[:, 0]
    lengths = np.maximum((strokes**2).sum(axis=1), 1e-12)
    for index, end in ends[: _MOST_COMPARISONS // len(segments)]:
        nearest = starts + strokes * (((end - starts) * strokes).sum(axis=1) / lengths).clip(0, 1)[:, None]
        apart = np.hypot(*(nearest - end).T)
        close = np.flatnonzero((apart > 1e-9) & (apart < CRACK))
        for x, y in nearest[close[np.argsort(apart[close])[:8]]].tolist():
            yield from ((index, edge) for edge in rasterise.edges_along((end, (x, y)), size))


class CracksBetweenShapes:
    """Finds the squares whose centres fall in a crack, with a wall's shape close on either side."""

    def __init__(self, size: BoardSize) -> None:
        self._size = size
        self._close: dict[tuple[int, int], set[Square]] = {bearing: set() for bearing in _BEARINGS}

    def add(self, outline: Sequence[Point]) -> None:
        on_grid = all(at % 1 == 0 for point in outline for at in point)
        if on_grid or len(outline) > _MOST_CORNERS:
            return
        inside = np.zeros(self._size[::-1], np.bool_)
        own = rasterise.in_polygon(outline, self._size)
        inside[own.window] = own.mask
        for (dx, dy), close in self._close.items():
            grown = rasterise.in_polygon([(x + dx * CRACK / 2, y + dy * CRACK / 2) for x, y in outline], self._size)
            close.update(grown._replace(mask=grown.mask & ~inside[grown.window]).squares())

    def squares(self) -> list[Square]:
        east, west, south, north = self._close.values()
        return sorted((east & west) | (south & north))
