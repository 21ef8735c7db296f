"""Shapes as signed distances, measured in squares."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from assets.paint.textures import Array

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Array, Array], Array]
    bounds: tuple[float, float, float, float]

    def __or__(self, other: "Shape") -> "Shape":
        a, b = self.bounds, other.bounds
        bounds = min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)), bounds)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)), self.bounds)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)), self.bounds)

    def grown(self, by: float) -> "Shape":
        left, top, right, bottom = self.bounds
        return Shape(lambda x, y: self.distance(x, y) - by, (left - by, top - by, right + by, bottom + by))

    def outline(self, width: float) -> "Shape":
        return Shape(lambda x, y: np.abs(self.distance(x, y)), self.bounds).grown(width / 2)

    def mirrored(self) -> "Shape":
        """Together with its reflection, left to right."""
        left, top, right, bottom = self.bounds
        return self | Shape(lambda x, y: self.distance(-x, y), (-right, top, -left, bottom))


def disc(x: float, y: float, radius: float) -> Shape:
    return Shape(lambda u, v: np.hypot(u - x, v - y), (x, y, x, y)).grown(radius)


def oval(x: float, y: float, across: float, down: float) -> Shape:
    def distance(u: Array, v: Array) -> Array:
        return np.asarray((np.hypot((u - x) / across, (v - y) / down) - 1) * min(across, down))

    return Shape(distance, (x - across, y - down, x + across, y + down))


def box(left: float, top: float, right: float, bottom: float, corner: float = 0.012) -> Shape:
    def distance(u: Array, v: Array) -> Array:
        dx, dy = np.maximum(left - u, u - right) + corner, np.maximum(top - v, v - bottom) + corner
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner)

    return Shape(distance, (left, top, right, bottom))


def _to_segment(u: Array, v: Array, start: Point, end: Point) -> Array:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = np.clip(((u - start[0]) * dx + (v - start[1]) * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
    return np.asarray(np.hypot(u - start[0] - along * dx, v - start[1] - along * dy))


def line(width: float, *points: Point) -> Shape:
    def distance(u: Array, v: Array) -> Array:
        return np.asarray(np.min([_to_segment(u, v, a, b) for a, b in pairwise(points)], 0))

    xs, ys = zip(*points, strict=True)
    return Shape(distance, (min(xs), min(ys), max(xs), max(ys))).grown(width / 2)


def polygon(*points: Point) -> Shape:
    rim = line(0, *points, points[0])

    def distance(u: Array, v: Array) -> Array:
        inside = np.zeros(u.shape, bool)
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            if ay != by:
                inside ^= ((ay > v) != (by > v)) & (u < ax + (v - ay) * (bx - ax) / (by - ay))
        return np.asarray(rim.distance(u, v) * np.where(inside, -1, 1))

    return Shape(distance, rim.bounds)


def polar(turn: float, radius: float, x: float = 0, y: float = 0) -> Point:
    """A point so many whole turns clockwise from east."""
    return x + radius * float(np.cos(turn * 2 * np.pi)), y + radius * float(np.sin(turn * 2 * np.pi))


def lump(rng: np.random.Generator, x: float, y: float, radius: float, sides: int = 8) -> Shape:
    start = rng.random()
    turns = (start + (side + rng.uniform(-0.3, 0.3)) / sides for side in range(sides))
    corners = (polar(turn, radius * rng.uniform(0.68, 0.95), x, y) for turn in turns)
    return polygon(*corners).grown(radius * 0.12)
