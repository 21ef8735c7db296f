"""The ground: a feature on every square, and on some edges."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import Edge, Place, Square, is_edge, squares_of
from tactics.model.body import Mask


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
    cover: Mask | None = None  # None: whatever this terrain hides by default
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

    __slots__ = ("_digest", "cells", "edges", "height", "palette", "width")

    def __init__(
        self, cells: NDArray[np.integer], palette: Sequence[Feature], edges: Mapping[Edge, Feature]
    ) -> None:
        used = np.flatnonzero(np.bincount(cells.ravel())).tolist()
        self.palette: tuple[Feature, ...] = tuple(sorted({palette[index] for index in used}, key=repr))
        position = {feature: index for index, feature in enumerate(self.palette)}
        renumbered = np.array([position.get(feature, 0) for feature in palette], np.uint16)
        self.cells: NDArray[np.uint16] = renumbered[cells]
        self.cells.flags.writeable = False
        self.height: int = cells.shape[0]
        self.width: int = cells.shape[1]
        self.edges: Mapping[Edge, Feature] = {
            place: edges[place]
            for place in sorted(edges)
            if edges[place].terrain is not Terrain.OPEN and place[0] in self and place[1] in self
        }
        thin = [(place, f.terrain.value, f.cover, f.open, f.lock) for place, f in self.edges.items()]
        content = repr((self.width, self.palette, thin)).encode() + self.cells.tobytes()
        self._digest = hashlib.blake2b(content, digest_size=16).digest()

    @staticmethod
    def of(width: int, height: int, features: Mapping[Place, Feature] | None = None) -> "Board":
        """Open ground, but for the features given."""
        return Board(np.zeros((height, width), np.uint16), [OPEN], {}).with_features(features or {})

    def at(self, place: Place) -> Feature:
        x, y = place
        if isinstance(x, int) and isinstance(y, int):
            return self.palette[self.cells.item(y, x)]
        return self.edges.get(place, OPEN)  # type: ignore[arg-type]

    def places(self, terrain: Terrain) -> list[Place]:
        """Every square and edge of one terrain."""
        wanted = np.array([feature.terrain is terrain for feature in self.palette])
        found: list[Place] = [(x, y) for y, x in np.argwhere(wanted[self.cells]).tolist()]
        return found + [place for place, feature in self.edges.items() if feature.terrain is terrain]

    def with_features(self, features: Mapping[Place, Feature]) -> "Board":
        cells, edges = self.cells.copy(), dict(self.edges)
        position = {feature: index for index, feature in enumerate(self.palette)}
        for place, feature in features.items():
            if is_edge(place):
                edges[place] = feature
            else:
                x, y = squares_of(place)[0]
                cells[y, x] = position.setdefault(feature, len(position))
        return Board(cells, list(position), edges)

    def with_feature(self, place: Place, feature: Feature) -> "Board":
        return _with_feature(self, place, feature)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height} {self._digest.hex()[:8]}>"


# Route searches open the same few doors over and over.
@lru_cache(maxsize=64)
def _with_feature(board: Board, place: Place, feature: Feature) -> Board:
    return board.with_features({place: feature})
