"""Where a Tiled object lies, in squares and edges."""

import math
from itertools import pairwise

import numpy as np

from tactics.files.maps.our_tiles import footprint
from tactics.files.maps.problems import FilePosition
from tactics.files.tiled import limits
from tactics.files.tiled.document import Document, Layer, MapObject
from tactics.grid import rasterise
from tactics.grid.geometry import Edge, Square
from tactics.grid.rasterise import Point


class ObjectGeometry:
    """Rasterises objects. It counts the work against the limits, so that many huge shapes are refused early."""

    def __init__(self, document: Document) -> None:
        self._path, self._grid = document.path, document.tile_size
        self._size = document.width, document.height
        self._area = self._length = 0

    def _in_squares(self, layer: Layer, point: Point) -> Point:
        return (point[0] + layer.offset[0]) / self._grid[0], (point[1] + layer.offset[1]) / self._grid[1]

    def placed(self, layer: Layer, obj: MapObject, points: tuple[Point, ...]) -> list[Point]:
        return [self._in_squares(layer, obj.to_map(*point)) for point in points]

    def _corners(self, layer: Layer, obj: MapObject) -> list[Point]:
        left, top, width, height = footprint(obj)
        right, bottom = left + width, top + height
        return self.placed(layer, obj, ((left, top), (right, top), (right, bottom), (left, bottom)))

    def outline(self, layer: Layer, obj: MapObject) -> list[Point]:
        """Its points, or else the corners of its box."""
        return self.placed(layer, obj, obj.points) or self._corners(layer, obj)

    def centre(self, layer: Layer, obj: MapObject) -> Point:
        left, top, width, height = footprint(obj)
        return self._in_squares(layer, obj.to_map(left + width / 2, top + height / 2))

    def middle_line(self, layer: Layer, obj: MapObject) -> list[Point]:
        """The line along a turned rectangle that is too thin to hold an unbroken row of squares; otherwise none."""
        if obj.shape != "rectangle" or obj.rotation % 90 == 0:
            return []
        a, b, c, d = self._corners(layer, obj)
        a, b, c, d = (a, b, c, d) if math.dist(a, b) >= math.dist(b, c) else (b, c, d, a)
        length = math.dist(a, b)
        if length < 1 or math.dist(b, c) >= max(abs(a[0] - b[0]), abs(a[1] - b[1])) / length:
            return []
        return [((p[0] + q[0]) / 2, (p[1] + q[1]) / 2) for p, q in ((a, d), (b, c))]

    def square(self, layer: Layer, obj: MapObject) -> Square:
        """The square that holds its centre, which may be off the map."""
        x, y = self.centre(layer, obj)
        # Rounding first keeps a turned object's centre from slipping off a grid line.
        return math.floor(round(x, 6)), math.floor(round(y, 6))

    def position(self, layer: Layer, obj: MapObject) -> FilePosition:
        """Where it is, for a message."""
        part = f"layer '{layer.name}', object {obj.id}" + (f" '{obj.name}'" if obj.name else "")
        return FilePosition(self._path, part, self.square(layer, obj))

    def area(self, layer: Layer, obj: MapObject) -> rasterise.Patch:
        """The squares whose centres are inside it. A point, or a small tile of ours, has the square that it is in."""
        _, _, width, height = box = footprint(obj)
        corners = self._corners(layer, obj)
        if not (width or height) or (box != obj.box and width <= self._grid[0] and height <= self._grid[1]):
            x, y = self.square(layer, obj)
            inside = 0 <= x < self._size[0] and 0 <= y < self._size[1]
            return (
                rasterise.Patch(x, y, np.ones((1, 1), np.bool_))
                if inside
                else rasterise.in_polygon([(0, 0)], self._size)
            )
        if obj.shape in ("ellipse", "capsule") and width and height:
            short = min(abs(width), abs(height))
            radii = (short / abs(width) / 2, short / abs(height) / 2) if obj.shape == "capsule" else (0.5, 0.5)
            patch = rasterise.in_oval((corners[0], corners[1], corners[3]), radii, self._size)
        else:
            patch = rasterise.in_polygon(self.outline(layer, obj), self._size)
        # A side of a polygon takes about as long as a thousand squares.
        self._area += patch.mask.size + 1000 * len(obj.points)
        limits.at_most(self._area, limits.SHAPE_SQUARES, "squares under the map's shapes")
        return patch

    def squares_touched(self, layer: Layer, obj: MapObject) -> frozenset[Square]:
        """Its area; for a polyline, the squares that it runs through; for a small shape, the square that it is in."""
        if obj.shape == "polyline" and len(points := self.outline(layer, obj)) > 1:
            squares = self._squares_along(points)
        else:
            squares = list(self.area(layer, obj).squares()) or [self.square(layer, obj)]
        return frozenset((x, y) for x, y in squares if 0 <= x < self._size[0] and 0 <= y < self._size[1])

    def _squares_along(self, points: list[Point]) -> list[Square]:
        """With no diagonal gaps, which a figure could step through."""
        squares = [(math.floor(x), math.floor(y)) for x, y in points]
        self._length += sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(squares))
        limits.at_most(self._length, limits.LINE_EDGES, "edges under the map's polylines")
        found = squares[:1]
        for (x, y), end in pairwise(squares):
            across, down, done = abs(end[0] - x), abs(end[1] - y), [0, 0]
            while (x, y) != end:
                sideways = (2 * done[0] + 1) * down < (2 * done[1] + 1) * across
                done[not sideways] += 1
                x, y = (x + (1 if end[0] > x else -1), y) if sideways else (x, y + (1 if end[1] > y else -1))
                found.append((x, y))
        return found

    def edges(self, points: list[Point], at_least_one: bool) -> list[Edge]:
        if len(points) < 2:
            return []
        self._length += sum(
            min(round(abs(a[axis] - b[axis])) + 1, self._size[axis]) for a, b in pairwise(points) for axis in (0, 1)
        )
        limits.at_most(self._length, limits.LINE_EDGES, "edges under the map's polylines")
        edges = rasterise.edges_along(points, self._size)
        if at_least_one and not edges and len(set(rasterise.corners_along(points, self._size))) == 1:
            nearest = rasterise.nearest_edge(points[0], points[-1])
            return [nearest] if rasterise.is_inside(nearest, self._size) else []
        return edges
