"""The board: a feature on every square, and on some edges."""

import hashlib
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tactics.grid.cache import lru_cache_by_size
from tactics.grid.geometry import Edge, Place, Square, is_edge, squares_of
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
    lock: int = 0

    @property
    def shut(self) -> bool:
        return self.terrain is Terrain.DOOR and not self.open

    @property
    def opaque(self) -> bool:
        """A wall with a cover is a loophole, and is seen through."""
        return self.shut or (self.terrain is Terrain.WALL and self.cover is None)


OPEN = Feature()


class Board:
    """`cells[y, x]` indexes `palette`. Boards with the same features are equal, however they were made."""

    __slots__ = ("_edge_digest", "_plain", "_square_digest", "cells", "edges", "height", "palette", "size", "width")

    def __init__(self, cells: NDArray[np.integer], palette: Sequence[Feature], edges: Mapping[Edge, Feature]) -> None:
        self.height: int = cells.shape[0]
        self.width: int = cells.shape[1]
        self.size: int = cells.size
        self.edges: Mapping[Edge, Feature] = {}
        self._edge_digest = 0
        self._lay_squares(cells, palette)
        self._lay_edges(edges)

    def _lay_squares(self, cells: NDArray[np.integer], palette: Sequence[Feature]) -> None:
        used = np.flatnonzero(np.bincount(cells.ravel())).tolist()
        self.palette: tuple[Feature, ...] = tuple(sorted({palette[index] for index in used}, key=repr))
        position = {feature: index for index, feature in enumerate(self.palette)}
        renumbered = np.array([position.get(feature, 0) for feature in palette], np.uint16)
        self.cells: NDArray[np.uint16] = renumbered[cells]
        self.cells.flags.writeable = False
        self._square_digest = _digest(repr((self.width, self.palette)).encode() + self.cells.tobytes())
        self._plain: bytes | None = None

    def _lay_edges(self, features: Mapping[Edge, Feature]) -> None:
        edges = dict(self.edges)
        for place, feature in features.items():
            if place in edges:
                self._edge_digest ^= _edge_digest(place, edges[place])
            if feature.terrain is not Terrain.OPEN and place[0] in self and place[1] in self:
                self._edge_digest ^= _edge_digest(place, feature)
                edges[place] = feature
            else:
                edges.pop(place, None)
        self.edges = edges if features.keys() <= self.edges.keys() else dict(sorted(edges.items()))
        self._plain = None

    @staticmethod
    def of(width: int, height: int, features: Mapping[Place, Feature] | None = None) -> "Board":
        """Open ground, but for the features given."""
        return Board(np.zeros((height, width), np.uint16), [OPEN], {}).with_features(features or {})

    def at(self, place: Place) -> Feature:
        x, y = place
        if type(x) is tuple:
            return self.edges.get(place, OPEN)  # type: ignore[arg-type]
        return self.palette[self.cells.item(y, x)]  # type: ignore[arg-type]

    @property
    def plain(self) -> bytes:
        """Row by row, whether a square is bare, and its sides too: lines and steps skip the checks on those."""
        if self._plain is None:
            plain = np.array([feature == OPEN for feature in self.palette])[self.cells]
            ends = self.edge_ends().reshape(-1, 2)
            plain[ends[:, 1], ends[:, 0]] = False
            self._plain = plain.tobytes()
        return self._plain

    def edge_ends(self) -> NDArray[np.intp]:
        """A row for each of `edges`: the x and y of one square, then of the other."""
        numbers = chain.from_iterable(chain.from_iterable(self.edges))
        return np.fromiter(numbers, np.intp, 4 * len(self.edges)).reshape(-1, 4)

    def places(self, terrain: Terrain) -> list[Place]:
        """Every square and edge of one terrain."""
        wanted = np.array([feature.terrain is terrain for feature in self.palette])
        found: list[Place] = [(x, y) for y, x in np.argwhere(wanted[self.cells]).tolist()]
        return found + [place for place, feature in self.edges.items() if feature.terrain is terrain]

    def with_features(self, features: Mapping[Place, Feature]) -> "Board":
        board = copy(self)
        edges = {place: feature for place, feature in features.items() if is_edge(place)}
        if edges:
            board._lay_edges(edges)
        if len(edges) < len(features):
            cells, position = (self.cells.copy(), {feature: index for index, feature in enumerate(self.palette)})
            for place, feature in features.items():
                if not is_edge(place):
                    cells[squares_of(place)[0][::-1]] = position.setdefault(feature, len(position))
            board._lay_squares(cells, list(position))
        return board

    def with_feature(self, place: Place, feature: Feature) -> "Board":
        return _with_feature(self, place, feature)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Board)
            and self._square_digest == other._square_digest
            and self._edge_digest == other._edge_digest
        )

    def __hash__(self) -> int:
        return hash(self._square_digest ^ self._edge_digest)

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height} {hash(self) & 0xFFFF_FFFF:08x}>"


def _digest(content: bytes) -> int:
    return int.from_bytes(hashlib.sha256(content).digest()[:16])


def _edge_digest(place: Edge, feature: Feature) -> int:
    (ax, ay), (bx, by) = place
    return _digest(f"{ax} {ay} {bx} {by} {feature.terrain} {feature.cover} {feature.open} {feature.lock}".encode())


# Route searches open the same few doors over and over.
@lru_cache_by_size(8 << 20, most=64)
def _with_feature(board: Board, place: Place, feature: Feature) -> Board:
    return board.with_features({place: feature})
