"""The game master's brushes. Each turns a stroke on the board into commands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from tactics.errors import Refused
from tactics.grid.geometry import Edge, Place, Square, edge, is_edge, squares_of
from tactics.grid.rasterise import Point, edges_along, is_inside
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, OPEN, Board, Feature, Terrain
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import State

BrushShape = Literal["squares", "edges", "room"]
_NEAR = 0.25  # of a square: a click this close to an edge feature means that edge
_STROKE = 0.7  # squares: a shorter drag paints one edge


def _nearest_edge(point: Point) -> tuple[Edge, float]:
    """The edge, and its distance in squares."""
    x, y = int(point[0]), int(point[1])
    gaps = {(-1, 0): point[0] - x, (1, 0): x + 1 - point[0], (0, -1): point[1] - y, (0, 1): y + 1 - point[1]}
    (dx, dy), gap = min(gaps.items(), key=lambda each: each[1])
    return edge((x, y), (x + dx, y + dy)), gap


def _rectangle(board: Board, start: Point, end: Point) -> list[Square]:
    (left, right), (top, bottom) = (sorted((int(start[axis]), int(end[axis]))) for axis in (0, 1))
    across, down = (range(max(0, left), min(board.width, right + 1)), range(max(0, top), min(board.height, bottom + 1)))
    return [(x, y) for y in down for x in across]


def squares_among(places: Sequence[Place]) -> tuple[Square, ...]:
    return tuple(squares_of(place)[0] for place in places if not is_edge(place))


def _paint(board: Board, places: Sequence[Place], feature: Feature) -> list[gm.Command]:
    changed = tuple(place for place in places if board.at(place) != feature)
    return [gm.Paint(changed, feature)] if changed else []


class Brush:
    def places(self, board: Board, start: Point, end: Point) -> Sequence[Place]:
        """What a stroke from one point to another touches: by default, the rectangle between them."""
        return _rectangle(board, start, end)

    def commands(self, state: State, places: Sequence[Place]) -> list[gm.Command]:
        raise NotImplementedError


@dataclass(frozen=True)
class FeatureBrush(Brush):
    feature: Feature
    shape: BrushShape  # other than squares, only if the feature can stand on an edge

    def places(self, board: Board, start: Point, end: Point) -> Sequence[Place]:
        if self.shape == "squares" or self.feature.terrain not in EDGE_TERRAINS:
            return super().places(board, start, end)
        near, size = _nearest_edge(start)[0], (board.width, board.height)
        dragged = abs(start[0] - end[0]) + abs(start[1] - end[1]) > _STROKE
        corners = [(float(round(x)), float(round(y))) for x, y in (start, (end[0], start[1]), end, (start[0], end[1]))]
        line = [*corners, corners[0]] if self.shape == "room" else [start, end]
        return (list(dict.fromkeys(edges_along(line, size))) if dragged else []) or [near] * is_inside(near, size)

    def commands(self, state: State, places: Sequence[Place]) -> list[gm.Command]:
        return _paint(state.board, places, self.feature)


@dataclass(frozen=True)
class Eraser(Brush):
    """Removes features, loose horses, items and bodies."""

    traced: bool = False  # a painting is left as it is

    def places(self, board: Board, start: Point, end: Point) -> Sequence[Place]:
        squares, (near, gap) = _rectangle(board, start, end), _nearest_edge(start)
        if len(squares) == 1 and gap < _NEAR and near in board.edges:
            return [near]
        if not squares:
            return []
        (left, top), (right, bottom) = min(squares), max(squares)
        return [*squares, *board.edges_among((slice(top, bottom + 1), slice(left, right + 1)))]

    def commands(self, state: State, places: Sequence[Place]) -> list[gm.Command]:
        erased = set(squares_among(places))
        lying: tuple[Horse | Body | Item, ...] = (*state.horses, *state.items, *state.bodies)
        removals = (gm.Scatter(thing, remove=True) for thing in lying if thing.square in erased)
        featured = [place for place in places if state.board.at(place) != OPEN]
        return [*_paint(state.board, featured, Feature(traced=self.traced)), *removals]


@dataclass(frozen=True)
class DoorBrush(Brush):
    """Changes the door that is clicked."""

    change: Callable[[Feature], Feature]

    def places(self, board: Board, start: Point, end: Point) -> Sequence[Place]:
        candidates: list[Place] = [_nearest_edge(start)[0], *_rectangle(board, start, end)[:1]]
        return [place for place in candidates if board.at(place).terrain is Terrain.DOOR][:1]

    def commands(self, state: State, places: Sequence[Place]) -> list[gm.Command]:
        if not places:
            raise Refused("There is no door there")
        return [gm.Paint(tuple(places), self.change(state.board.at(places[0])))]


@dataclass(frozen=True)
class FogBrush(Brush):
    reveals: bool

    def commands(self, state: State, places: Sequence[Place]) -> list[gm.Command]:
        return [gm.Reveal(squares_among(places), self.reveals)]


@dataclass(frozen=True)
class PropBrush(Brush):
    """Lays down one horse, body or item."""

    make: Callable[[Square], Horse | Body | Item]

    def places(self, board: Board, start: Point, end: Point) -> Sequence[Place]:
        return _rectangle(board, start, end)[:1]

    def commands(self, state: State, places: Sequence[Place]) -> list[gm.Command]:
        return [gm.Scatter(self.make(square)) for square in squares_among(places)]
