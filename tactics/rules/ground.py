"""One board's steps, contacts and sight, remembered as they are asked for."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import OFFSETS, Diagonals, Place, Square
from tactics.grid.shadows import Blockers, Mask, visible_from
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.ruleset import TerrainRules
from tactics.model.state import State
from tactics.rules.sight import Sightline, sightline, within_arms_reach
from tactics.rules.steps import Exit, exit_between, impassable

Layers = tuple[NDArray[Any], NDArray[Any], NDArray[Any]]
_MASK_BYTES_KEPT = 4 << 20


class Ground:
    def __init__(self, board: Board, diagonals: Diagonals, rules: TerrainRules) -> None:
        self.board = board
        self.diagonals = diagonals
        self.rules = rules
        self._offsets = OFFSETS[::2] if diagonals is Diagonals.NONE else OFFSETS
        self.exits = lru_cache(maxsize=1 << 14)(self._exits)
        self.contacts = lru_cache(maxsize=1 << 14)(self._contacts)
        self.sightline = lru_cache(maxsize=1 << 15)(self._sightline)
        self.visible = lru_cache(maxsize=max(4, _MASK_BYTES_KEPT // board.cells.size))(self._visible)

    def neighbours(self, square: Square) -> list[Square]:
        near = ((square[0] + dx, square[1] + dy) for dx, dy in self._offsets)
        return [other for other in near if other in self.board]

    def standable(self, square: Square) -> bool:
        return (
            square in self.board and not impassable(self.board.at(square)) and not self.board.at(square).shut
        )

    def sees(self, a: Square, b: Square) -> bool:
        return self.sightline(a, b).clear

    def exit_to(self, start: Square, to: Square) -> Exit | None:
        return next((each for each in self.exits(start) if each.to == to), None)

    def with_open(self, door: Place) -> "Ground":
        board = self.board.with_feature(door, swung(self.board.at(door), True))
        return ground_for(board, self.diagonals, self.rules)

    def layers(self, value: Callable[[Feature], float], dtype: type) -> Layers:
        """A value for every square [y, x], every edge to the east of one, and every edge to the south."""
        board = self.board
        squares: NDArray[Any] = np.array([value(feature) for feature in board.palette], dtype)[board.cells]
        east: NDArray[Any] = np.full((board.height, board.width - 1), value(OPEN), dtype)
        south: NDArray[Any] = np.full((board.height - 1, board.width), value(OPEN), dtype)
        for ((x, y), (_, other_y)), feature in board.edges.items():
            (east if other_y == y else south)[y, x] = value(feature)
        return squares, east, south

    @cached_property
    def blockers(self) -> Blockers:
        return Blockers(*self.layers(lambda feature: feature.opaque, bool))

    def _exits(self, square: Square) -> tuple[Exit, ...]:
        found = (exit_between(self.board, self.rules, square, to) for to in self.neighbours(square))
        return tuple(each for each in found if each)

    def _contacts(self, square: Square) -> tuple[Square, ...]:
        return tuple(near for near in self.neighbours(square) if within_arms_reach(self.board, square, near))

    def _sightline(self, shooter: Square, target: Square) -> Sightline:
        return sightline(self.board, self.rules, shooter, target)

    def _visible(self, square: Square) -> Mask:
        """`sees` from this square to every other, as a mask [y, x]."""
        mask = visible_from(square, self.blockers)
        mask.flags.writeable = False
        return mask


def swung(door: Feature, wide: bool) -> Feature:
    """The door open or shut, and unlocked."""
    return Feature(Terrain.DOOR, door.cover, wide)


@lru_cache(maxsize=24)
def ground_for(board: Board, diagonals: Diagonals, rules: TerrainRules) -> Ground:
    return Ground(board, diagonals, rules)


def ground_of(state: State) -> Ground:
    return ground_for(state.board, state.options.diagonals, state.ruleset.terrain)
