"""Snapping freehand walls and portals to the grid's edges, so that rooms stay closed and doors connect them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np
import scipy

from tactics.files.maps.cracks import CRACK
from tactics.files.tiled import limits
from tactics.grid import rasterise
from tactics.grid.geometry import Edge, Square, centre
from tactics.grid.rasterise import BoardSize, Corner, Point

Segment = tuple[Point, Point]

_STEP = 0.1
_MOST_TRIED = 3_000_000


def clip_segment(start: Point, end: Point, size: BoardSize) -> Segment | None:
    """The part of a stroke that is on the map or near it. A cropped export still has every wall of the canvas."""
    low, high = 0.0, 1.0
    for axis in (0, 1):
        change = end[axis] - start[axis]
        if change:
            enter, leave = sorted((limit - start[axis]) / change for limit in (-1, size[axis] + 1))
            low, high = max(low, enter), min(high, leave)
        elif not -1 <= start[axis] <= size[axis] + 1:
            return None
    if low > high:
        return None
    return start if low == 0 else _along(start, end, low), end if high == 1 else _along(start, end, high)


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _samples(segment: Segment) -> list[Point]:
    count = math.ceil(math.dist(*segment) / _STEP) or 1
    return [_along(*segment, step / count) for step in range(count + 1)]


def _crack_fillers(segments: list[Segment]) -> Iterator[Segment]:
    """Short strokes from each loose end to whatever it nearly touches."""
    uses: dict[Point, list[int]] = defaultdict(list)
    for index, segment in enumerate(segments):
        for end in segment:
            uses[end].append(index)
    dots = [(dot, index) for index, segment in enumerate(segments) for dot in _samples(segment)]
    tree = scipy.spatial.KDTree([dot for dot, _ in dots])
    for end, owners in uses.items():
        if len(owners) == 1:
            _, near = tree.query(end, k=list(range(1, 25)), distance_upper_bound=CRACK)
            others = (dots[number] for number in np.ravel(near).tolist() if number < len(dots))
            nearest = {index: dot for dot, index in reversed(list(others)) if index != owners[0]}
            yield from ((end, dot) for dot in nearest.values())


class SnappedWalls:
    """The edges that are walls, and those that each portal opens."""

    def __init__(self, walls: list[Segment], portals: list[Segment], size: BoardSize) -> None:
        self._size, self._tried = size, 0
        self._by_square: dict[Square, set[Segment]] = defaultdict(set)
        for segment in walls:
            for x, y in _samples(segment):
                self._by_square[math.floor(x), math.floor(y)].add(segment)
        # A portal is first walled up like the rest, so that whatever part of it is not opened stays shut.
        segments = walls + portals
        segments += list(_crack_fillers(segments)) if segments else []
        self.walls = {edge for segment in segments for edge in rasterise.edges_along(segment, size)}
        self.openings = [self._opening(portal) for portal in portals]
        self.walls.difference_update(*self.openings)

    def _opening(self, portal: Segment) -> list[Edge]:
        """The walled edges that best join the room before the portal to the room behind it."""
        middle = _along(*portal, 0.5)
        if not (0 < middle[0] < self._size[0] and 0 < middle[1] < self._size[1]):
            return []
        own = rasterise.edges_along(portal, self._size)
        x, y = map(math.floor, middle)
        around = [
            edge
            for a, b in product(range(x - 2, x + 2), range(y - 2, y + 2))
            for edge in (((a, b), (a + 1, b)), ((a, b), (a, b + 1)))
            if edge in self.walls
        ]
        fallback = [edge for edge in [rasterise.nearest_edge(*portal)] if rasterise.is_inside(edge, self._size)]
        leading = ([edge for edge in edges if self._leads_through(portal, edge)] for edges in (own, around))
        chosen = next(filter(None, leading), own or fallback)
        chosen.sort(key=lambda edge: math.dist(centre(edge), middle))
        return chosen[: max(1, round(math.dist(*portal)))]

    def _leads_through(self, portal: Segment, edge: Edge) -> bool:
        """Whether the edge's squares are on either side of the portal, each with a clear way to it."""
        first, second = (centre(square) for square in edge)
        first, second = ((x - 1e-3, y - 0.7e-3) for x, y in (first, second))
        if _side(*portal, first) * _side(*portal, second) >= 0:
            return False
        sills = [_along(*portal, share) for share in (0.5, 0.2, 0.8)]
        return all(any(self._is_clear(sill, spot) for sill in sills) for spot in (first, second))

    def _is_clear(self, start: Point, end: Point) -> bool:
        start = _along(start, end, 0.02)
        squares = {(math.floor(x), math.floor(y)) for x, y in _samples((start, end))}
        self._tried += sum(len(self._by_square.get(square, ())) for square in squares)
        limits.at_most(self._tried, _MOST_TRIED, "walls crowded around the doors")
        return not any(
            _side(start, end, a) * _side(start, end, b) <= 0 and _side(a, b, start) * _side(a, b, end) < 0
            for square in squares
            for a, b in self._by_square.get(square, ())
        )


def _side(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def join_edges(edges: set[Edge]) -> Iterator[list[Corner]]:
    """The edges joined up as few polylines, with points only where they turn."""
    links: dict[Corner, set[Corner]] = defaultdict(set)
    for a, b in map(rasterise.ends_of, edges):
        links[a].add(b)
        links[b].add(a)
    # Begin at loose ends and forks; what is left after those is closed loops.
    for start in sorted(links, key=lambda corner: (len(links[corner]) % 2 == 0, corner)):
        while links[start]:
            path = [start]
            while links[path[-1]]:
                step = min(links[path[-1]])
                links[path[-1]].remove(step)
                links[step].remove(path[-1])
                path.append(step)
            turns = [b for (a, b), (_, c) in pairwise(pairwise(path)) if _side(a, b, c)]
            yield [start, *turns, path[-1]]
