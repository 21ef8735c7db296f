"""Where a Tiled object lies, in squares and edges."""

import math
from itertools import pairwise

import numpy as np

from tactics.files.tiled import limits
from tactics.files.tiled.document import Document, Layer, MapObject
from tactics.grid import rasterise
from tactics.grid.geometry import Edge, Square
from tactics.grid.rasterise import Point


class ObjectGeometry:
    """Rasterises objects. It counts the work against the limits, so that many huge shapes are refused early."""

    def __init__(self, document: Document) -> None:
        self._grid = document.tile_size
        self._size = document.width, document.height
        self._area = self._length = 0

    def _in_squares(self, layer: Layer, point: Point) -> Point:
        return (point[0] + layer.offset[0]) / self._grid[0], (point[1] + layer.offset[1]) / self._grid[1]

    def _placed(self, layer: Layer, obj: MapObject, points: tuple[Point, ...]) -> list[Point]:
        return [self._in_squares(layer, obj.to_map(*point)) for point in points]

    def square(self, layer: Layer, obj: MapObject) -> Square:
        """The square that holds its centre, which may be off the map."""
        x, y = self._in_squares(layer, obj.centre)
        # Rounding first keeps a turned object's centre from slipping off a grid line.
        return math.floor(round(x, 6)), math.floor(round(y, 6))

    def area(self, layer: Layer, obj: MapObject) -> rasterise.Patch:
        """The squares whose centres are inside it. A point has the square that it is in."""
        left, top, width, height = obj.box
        right, bottom = left + width, top + height
        corners = self._placed(layer, obj, ((left, top), (right, top), (right, bottom), (left, bottom)))
        if not (width or height):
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
            patch = rasterise.in_polygon(self._placed(layer, obj, obj.points) or corners, self._size)
        # A side of a polygon takes about as long as a thousand squares.
        self._area += patch.mask.size + 1000 * len(obj.points)
        limits.at_most(self._area, limits.SHAPE_SQUARES, "squares under the map's shapes")
        return patch

    def edges(self, layer: Layer, obj: MapObject, at_least_one: bool) -> list[Edge]:
        points = self._placed(layer, obj, obj.points)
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
