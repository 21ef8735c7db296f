"""The board: a feature on every square, and on some edges."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.grid import field_of_view as fov
from tactics.grid.cache import lru_cache_by_size
from tactics.grid.geometry import Edge, Place, Square
from tactics.grid.layers import (
    EAST,
    SOUTH,
    SQUARES,
    WHOLE,
    Rows,
    Slices,
    as_array,
    as_rows,
    edges_where,
    index_edges,
    index_of,
    places_at,
    with_cells,
)
from tactics.grid.rasterise import Patch
from tactics.model.locations import LocationMask


class Terrain(StrEnum):
    OPEN = "open"
    WALL = "wall"
    GAP = "gap"
    DOOR = "door"
    WINDOW = "window"
    LOW_WALL = "low_wall"
    TABLE = "table"
    OBSTACLE = "obstacle"
    ANVIL = "anvil"


EDGE_TERRAINS = (Terrain.WALL, Terrain.DOOR, Terrain.WINDOW, Terrain.LOW_WALL)


@dataclass(frozen=True, slots=True)
class Feature:
    terrain: Terrain = Terrain.OPEN
    cover: LocationMask | None = None  # None: whatever this terrain hides by default
    open: bool = False
    lock: int = 0  # the roll that picks it
    key: str = ""  # the item that opens it
    sealed: bool = False  # no figure can move it
    traced: bool = False  # the map's picture shows it already, so it is not drawn

    @property
    def shut(self) -> bool:
        return self.terrain is Terrain.DOOR and not self.open

    @property
    def locked(self) -> bool:
        """Whether it is a shut door that not everyone can open."""
        return bool(self.lock or self.key or self.sealed) and self.shut

    @property
    def pickable(self) -> bool:
        return bool(self.lock) and self.shut and not self.sealed

    @property
    def opaque(self) -> bool:
        """A wall with a cover is a loophole, and is seen through."""
        return self.shut or (self.terrain is Terrain.WALL and self.cover is None)


OPEN = Feature()
BoardArrays = tuple[NDArray[Any], NDArray[Any], NDArray[Any]]
_FEATURED = 128  # in `marks`, beside the bits of `fov.Blockers`


class Board:
    """Boards with the same features are equal, however they were made.

    A changed board shares every unchanged row with the old one, so a door costs the same on a board of any size.
    `marks[y][x]` is 0 where a square is bare, and its sides too: lines and steps skip the checks on those.
    """

    __slots__ = ("_digest", "_features", "_layers", "_numbers", "height", "marks", "size", "width")

    def __init__(self, cells: NDArray[np.integer], palette: Sequence[Feature], edges: Mapping[Edge, Feature]) -> None:
        """`cells[y, x]` indexes `palette`. Edges that are not on the board are left out."""
        self.height: int = cells.shape[0]
        self.width: int = cells.shape[1]
        self.size: int = cells.size
        # The layers hold indices into the features, which are only ever added to.
        self._features: tuple[Feature, ...] = (OPEN,)
        self._numbers = {OPEN: 0}
        layers = np.zeros((3, *cells.shape), np.uint16)
        layers[SQUARES] = np.array([self._number(feature, SQUARES) for feature in palette], np.uint16)[cells]
        self._lay(layers, edges)

    def _number(self, feature: Feature, layer: int) -> int:
        if layer != SQUARES and feature.terrain is Terrain.OPEN:
            return 0
        if (number := self._numbers.get(feature)) is None:
            number = len(self._features)
            if number >> 16:
                raise ValueError("too many different features")
            self._features, self._numbers = (*self._features, feature), {**self._numbers, feature: number}
        return number

    def _lay(self, layers: NDArray[np.uint16], edges: Mapping[Edge, Feature]) -> None:
        """Work everything out afresh, which is quicker than changing a great many places one by one."""
        if edges:
            # A board has a handful of kinds of edge, and may have thousands of each.
            kinds = {id(feature): feature for feature in edges.values()}
            number_of = {key: self._number(feature, EAST) for key, feature in kinds.items()}
            numbers = np.array([number_of[id(feature)] for feature in edges.values()], np.uint16)
            on_board, index = index_edges(edges, self.width, self.height)
            layers[index] = numbers[on_board]
        self._layers: tuple[Rows, ...] = tuple(as_rows(layer, "H") for layer in layers)
        featured = np.flatnonzero(layers)
        codes = np.array([_code(feature) for feature in self._features], np.uint64)[layers.ravel()[featured]]
        self._digest = int(np.bitwise_xor.reduce(_scrambled(codes + featured.astype(np.uint64))))
        marks = np.zeros(layers.shape[1:], np.uint8)
        for layer, bit in ((SQUARES, fov.SOLID), (EAST, fov.EAST), (SOUTH, fov.SOUTH)):
            marks |= np.array([_mark(feature, bit) for feature in self._features], np.uint8)[layers[layer]]
        marks[:, 1:] |= np.array([_mark(f, fov.WEST) for f in self._features], np.uint8)[layers[EAST, :, :-1]]
        marks[1:] |= np.array([_mark(f, fov.NORTH) for f in self._features], np.uint8)[layers[SOUTH, :-1]]
        self.marks: Rows = as_rows(marks, "B")

    @staticmethod
    def of(width: int, height: int, features: Mapping[Place, Feature] | None = None) -> "Board":
        """Open ground, but for the features given."""
        return Board(np.zeros((height, width), np.uint16), [OPEN], {}).with_features(features or {})

    def at(self, place: Place) -> Feature:
        x, y = place
        if type(x) is not tuple:
            return self._features[self._layers[0][y][x]]  # type: ignore[index]
        index = index_of(place, self.width, self.height)
        return self._features[self._layers[index[0]][index[1]][index[2]]] if index else OPEN

    @property
    def features(self) -> tuple[Feature, ...]:
        """Every different feature of its squares and edges, and perhaps some that it no longer has."""
        return self._features

    @property
    def palette(self) -> tuple[Feature, ...]:
        """The features that are on squares, in an order that depends on nothing else."""
        return _palette_and_cells(self)[0]

    @property
    def cells(self) -> NDArray[np.uint16]:
        """Indices [y, x] into `palette`."""
        return _palette_and_cells(self)[1]

    @property
    def edges(self) -> Mapping[Edge, Feature]:
        """The edges that have a feature, in order."""
        return _Edges(self)

    def edges_among(self, window: Slices) -> list[Edge]:
        """The edges that have a feature, between the squares of a part of the board."""
        (rows, columns), (_, east, south) = window, self.layers(lambda feature: feature is not OPEN, bool, window)
        left, top = columns.start, rows.start
        return [((a + left, b + top), (c + left, d + top)) for (a, b), (c, d) in edges_where(east, south)]

    def layers(self, value: Callable[[Feature], object], dtype: type, window: Slices = WHOLE) -> BoardArrays:
        """A value for every square [y, x], every edge to the east of one, and every edge to the south."""
        values: NDArray[Any] = np.array([value(feature) for feature in self._features], dtype)
        squares, east, south = (as_array(rows[window[0]])[:, window[1]] for rows in self._layers)
        return values.take(squares), values.take(east[:, :-1]), values.take(south[:-1])

    def places(self, terrain: Terrain) -> list[Place]:
        """Every square and edge of one terrain."""
        if all(feature.terrain is not terrain for feature in self._features):
            return []
        squares, east, south = self.layers(lambda feature: feature.terrain is terrain, bool)
        edges = [] if terrain is Terrain.OPEN else edges_where(east, south)
        return [*places_at(SQUARES, *np.nonzero(squares)), *edges]

    def differences(self, other: "Board", among: Patch | None = None) -> list[Place]:
        """Where another board of the same size has another feature: anywhere, or on some squares and their sides."""
        if self == other:
            return []
        as_ours = np.array([self._numbers.get(feature, -1) for feature in other._features], np.int32)
        rows, columns = among.window if among else (slice(0, self.height), slice(0, self.width))
        top, left = max(0, rows.start - 1), max(0, columns.start - 1)
        found: list[Place] = []
        for layer, (ours, theirs) in enumerate(zip(self._layers, other._layers, strict=True)):
            if ours is theirs or not (unshared := [y for y in range(top, rows.stop) if ours[y] is not theirs[y]]):
                continue
            here, there = (as_array([each[y] for y in unshared])[:, left : columns.stop] for each in (ours, theirs))
            row, column = np.nonzero(here != as_ours.take(there))
            if len(row):
                ys, xs = np.array(unshared)[row], column + left
                if among:
                    wanted = among.holds(xs, ys) | among.holds(xs + (layer == EAST), ys + (layer == SOUTH))
                    ys, xs = ys[wanted], xs[wanted]
                found += places_at(layer, ys, xs)
        return found

    def with_features(self, features: Mapping[Place, Feature]) -> "Board":
        board = Board.__new__(Board)
        board.width, board.height, board.size = self.width, self.height, self.size
        board._features, board._numbers, board._layers = self._features, self._numbers, self._layers
        board._digest, board.marks = self._digest, self.marks
        cells: tuple[dict[Square, int], ...] = ({}, {}, {})
        for place, feature in features.items():
            if index := index_of(place, self.width, self.height):
                cells[index[0]][index[2], index[1]] = board._number(feature, index[0])
        if len(features) > 32 + self.size // 128:
            board._lay(np.array([as_array(with_cells(*each)) for each in zip(self._layers, cells, strict=True)]), {})
        else:
            board._change(cells)
        return board

    def _change(self, cells: tuple[dict[Square, int], ...]) -> None:
        touched: list[Square] = []
        for layer, changes in enumerate(cells):
            for (x, y), new in changes.items():
                position = layer * self.size + y * self.width + x
                for number in filter(None, (self._layers[layer][y][x], new)):
                    self._digest ^= _scrambled(_code(self._features[number]) + position)
                touched += (x, y), (x + (layer == EAST), y + (layer == SOUTH))
        self._layers = tuple(map(with_cells, self._layers, cells))
        self.marks = with_cells(self.marks, {square: self._marks_at(*square) for square in set(touched)})

    def _marks_at(self, x: int, y: int) -> int:
        (squares, east, south), marks = self._layers, 0
        for number, bit in (
            (squares[y][x], fov.SOLID),
            (east[y][x], fov.EAST),
            (south[y][x], fov.SOUTH),
            (x and east[y][x - 1], fov.WEST),
            (y and south[y - 1][x], fov.NORTH),
        ):
            if number:
                marks |= _mark(self._features[number], bit)
        return marks

    def with_feature(self, place: Place, feature: Feature) -> "Board":
        return _with_feature(self, place, feature)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Board)
            and self._digest == other._digest
            and self.width == other.width
            and self.height == other.height
        )

    def __hash__(self) -> int:
        return hash(self._digest + self.size)

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height} {hash(self) & 0xFFFF_FFFF:08x}>"


class _Edges(Mapping[Edge, Feature]):
    def __init__(self, board: Board) -> None:
        self._board = board

    def __getitem__(self, place: Edge) -> Feature:
        if place not in self:
            raise KeyError(place)
        return self._board.at(place)

    def __contains__(self, place: Any) -> bool:
        return type(place[0]) is tuple and self._board.at(place) is not OPEN

    def __iter__(self) -> Iterator[Edge]:
        return iter(edges_where(*(as_array(self._board._layers[layer]) for layer in (EAST, SOUTH))))

    def __len__(self) -> int:
        return sum(int(np.count_nonzero(as_array(self._board._layers[layer]))) for layer in (EAST, SOUTH))


def _mark(feature: Feature, bit: int) -> int:
    return 0 if feature is OPEN else _FEATURED | bit * feature.opaque


@lru_cache(maxsize=1024)
def _code(feature: Feature) -> int:
    text = f"{feature.terrain} {feature.cover} {feature.open} {feature.lock} {feature.key} {feature.sealed}"
    text += " traced" * feature.traced
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8]) >> 1


def _scrambled(bits: Any) -> Any:
    """SplitMix64's finaliser, for a number or an array. A digest is the XOR of it for each code plus its position."""
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & 0xFFFF_FFFF_FFFF_FFFF
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & 0xFFFF_FFFF_FFFF_FFFF
    return bits ^ bits >> 31


@lru_cache_by_size(4 << 20, most=16)
def _palette_and_cells(board: Board) -> tuple[tuple[Feature, ...], NDArray[np.uint16]]:
    numbers = as_array(board._layers[SQUARES])
    used = np.flatnonzero(np.bincount(numbers.ravel())).tolist()
    palette = tuple(sorted((board._features[number] for number in used), key=repr))
    position = {feature: index for index, feature in enumerate(palette)}
    cells = np.array([position.get(feature, 0) for feature in board._features], np.uint16)[numbers]
    cells.flags.writeable = False
    return palette, cells


# Route searches open the same few doors over and over.
@lru_cache(maxsize=64)
def _with_feature(board: Board, place: Place, feature: Feature) -> Board:
    return board.with_features({place: feature})
