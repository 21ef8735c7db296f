"""The features on a board's edges: lines, our thin pieces, and the openings that other shapes make in them."""

import math
from collections.abc import Iterable

from tactics import ids
from tactics.files.maps.cracks import CRACK, cracks_between_lines
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.problems import FilePosition, Problems
from tactics.grid import rasterise
from tactics.grid.geometry import Edge, Square, centre
from tactics.grid.rasterise import BoardSize, Patch, Point
from tactics.model.board import OPEN, Feature, Terrain

OPENINGS = (Terrain.DOOR, Terrain.WINDOW)
_WALLS = (Terrain.WALL, Terrain.LOW_WALL)
# A shape that is larger than this, in squares across and along a wall, is a floor and not a way through the wall.
_DEEPEST, _WIDEST = 2.5, 4.5
_MOST_SQUARES = 100


def sides_of(square: Square) -> list[Edge]:
    """West, east, north and south."""
    x, y = square
    return [((x - 1, y), square), (square, (x + 1, y)), ((x, y - 1), square), (square, (x, y + 1))]


def warn_covered(problems: Problems, terrain: Terrain, position: FilePosition) -> None:
    fix = "raise it above the wall, or leave a break in the wall"
    problems.warn(f"this {ids.words(terrain)} is covered by a wall; {fix}", position)


class EdgeBuilder:
    """`outlined` has the visible edges that have no art in the map."""

    def __init__(self, geometry: ObjectGeometry, problems: Problems, size: BoardSize) -> None:
        self._geometry, self._problems, self._size = geometry, problems, size
        self._edges: dict[Edge, Feature] = {}
        self._lines: list[tuple[list[Point], Feature, bool]] = []
        self._openings: list[tuple[list[Edge], Terrain, FilePosition]] = []
        self._drawn: set[Edge] = set()  # those under a line
        self._lately_drawn: list[Edge] = []  # more of them; only thin pieces need the set, which is slow to fill
        self.outlined: set[Edge] = set()

    def finished(self) -> dict[Edge, Feature]:
        for edges, terrain, position in self._openings:
            if edges and all(self._edges[edge].terrain is Terrain.WALL for edge in edges):
                warn_covered(self._problems, terrain, position)
        for index, edge in cracks_between_lines([points for points, _, _ in self._lines], self._size):
            _, feature, bare = self._lines[index]
            if feature.terrain in _WALLS and edge not in self._edges:
                self._lay([edge], feature, bare)
        return self._edges

    def _lay(self, edges: list[Edge], feature: Feature, bare: bool) -> None:
        self._edges.update(dict.fromkeys(edges, feature))
        if bare and feature.terrain is not Terrain.OPEN:
            self.outlined.update(edges)
        else:
            self.outlined.difference_update(edges)

    def add_line(self, points: list[Point], feature: Feature, bare: bool, position: FilePosition) -> list[Edge]:
        is_opening = feature.terrain in OPENINGS
        edges = self._geometry.edges(points, at_least_one=is_opening)
        if is_opening:
            self._openings.append((edges, feature.terrain, position))
        if len(points) > 1 and feature.terrain is not Terrain.OPEN:
            self._lines.append((points, feature, bare))
        self._lately_drawn += edges
        self._lay(edges, feature, bare)
        return edges

    def add_pieces(self, edges: Iterable[Edge], feature: Feature) -> None:
        """Thin pieces of our art. A line on the same edge says what is really there, so it wins from any layer."""
        self._drawn.update(self._lately_drawn)
        self._lately_drawn.clear()
        free = [edge for edge in edges if rasterise.is_inside(edge, self._size) and edge not in self._drawn]
        self._lay(free, feature, bare=False)

    def add_opening(self, outline: list[Point], feature: Feature, bare: bool, position: FilePosition) -> list[Edge]:
        """Put a door, a window or open ground into the thin wall that its shape lies across, if there is one."""
        crossed = self._walls_under(outline, CRACK if len(set(outline)) == 1 else 0) if self._edges else []
        if feature.terrain is Terrain.OPEN:
            crossed = [edge for edge in crossed if self._edges[edge].terrain is Terrain.WALL]
        if crossed and feature.terrain in OPENINGS:
            self._openings.append((crossed, feature.terrain, position))
        self._lay(crossed, feature if feature.terrain in OPENINGS else OPEN, bare)
        return crossed

    def warn_if_walled(self, patch: Patch, position: FilePosition) -> None:
        """For an `open` shape that has changed nothing, and so was probably meant to open a thin wall."""
        if not self._edges or patch.mask.size > _MOST_SQUARES:
            return
        squares = set(patch.squares())
        # The walls round a large shape are those of its room.
        walls = (edge for square in squares for edge in sides_of(square) if len(squares) <= 2 or squares >= set(edge))
        if any(self._edges.get(edge, OPEN).terrain is Terrain.WALL for edge in walls):
            fix = "to make a break, centre a small shape on the wall, or draw a polyline along it"
            self._problems.warn(f"this open shape does not open the thin wall that it touches; {fix}", position)

    def _walls_under(self, outline: list[Point], reach: float) -> list[Edge]:
        """The walls that run through a small shape's bounds, or for a point the nearest one within `reach`."""
        (left, right), (top, bottom) = ((min(along), max(along)) for along in zip(*outline, strict=True))
        width, height = right - left, bottom - top
        if max(width, height) > _WIDEST:
            return []
        columns, rows = (range(math.floor(a) - 1, math.floor(b) + 1) for a, b in ((left, right), (top, bottom)))
        near = (((x, y), (x + dx, y + 1 - dx)) for x in columns for y in rows for dx in (0, 1))
        found = []
        for edge in (edge for edge in near if self._edges.get(edge, OPEN).terrain in _WALLS):
            x, y = centre(edge)
            upright = edge[0][1] == edge[1][1]
            across, along = abs(x - left - width / 2), abs(y - top - height / 2)
            across, along, depth, span = (across, along, width, height) if upright else (along, across, height, width)
            # A shape that only touches a wall, or barely laps it, stands beside it.
            reaches = across <= reach or across < depth / 2 - min(CRACK, depth / 4)
            if reaches and along <= max(span / 2 - 0.01, 0.5) and depth <= _DEEPEST:
                found.append((along + across, edge))
        return [edge for _, edge in sorted(found)[: max(1, round(max(width, height)))]]
