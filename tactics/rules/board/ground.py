"""One board's steps, contacts and sight lines, each cached when it is first asked for."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.grid.cache import lru_cache_by_size
from tactics.grid.field_of_view import Blockers, SquareMask, visible_from
from tactics.grid.geometry import OFFSETS, Diagonals, Place, Square
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.ruleset import TerrainRules
from tactics.model.state import State
from tactics.rules.board.sight import sightline, within_arms_reach
from tactics.rules.board.step_cost import Exit, exit_between, impassable

Layers = tuple[NDArray[Any], NDArray[Any], NDArray[Any]]
_MASK_BYTES_KEPT = 4 << 20


class Ground:
    """A board under one set of rules, with cached answers.

    They are `exits(square)`, `contacts(square)`, `terrain(square)`, `sightline(a, b)`, and `visible(square)`, which is
    `sees` as a mask [y, x].
    """

    def __init__(self, board: Board, diagonals: Diagonals, rules: TerrainRules) -> None:
        self.board = board
        self.size = board.size
        self.diagonals = diagonals
        self.rules = rules
        self._offsets = offsets = OFFSETS[::2] if diagonals is Diagonals.NONE else OFFSETS
        # None of these refers back to the ground, so one that is dropped frees its arrays at once.
        self._blockers = blockers = cache(partial(_blockers, board))
        self.exits = lru_cache(maxsize=1 << 12)(partial(_exits, board, rules, offsets))
        self.contacts = lru_cache(maxsize=1 << 13)(partial(_contacts, board, offsets))
        self.terrain = lru_cache(maxsize=1 << 12)(partial(_terrain, board))
        self.sightline = lru_cache(maxsize=1 << 11)(partial(sightline, board, rules))
        self.visible = lru_cache(maxsize=max(4, _MASK_BYTES_KEPT // self.size))(partial(_visible, blockers))

    def neighbours(self, square: Square) -> list[Square]:
        return [near for near, _ in _around(self.board, self._offsets, square)]

    def standable(self, square: Square) -> bool:
        return square in self.board and not (impassable(feature := self.board.at(square)) or feature.shut)

    def sees(self, a: Square, b: Square) -> bool:
        return self.sightline(a, b).clear

    def exit_to(self, start: Square, to: Square) -> Exit | None:
        return next((each for each in self.exits(start) if each.to == to), None)

    def with_open(self, door: Place) -> "Ground":
        board = self.board.with_feature(door, unlocked_door(self.board.at(door), True))
        return ground_for(board, self.diagonals, self.rules)

    def layers(self, value: Callable[[Feature], float], dtype: type) -> Layers:
        """A value for every square [y, x], every edge to the east of one, and every edge to the south."""
        return _layers(self.board, value, dtype)

    @property
    def blockers(self) -> Blockers:
        return self._blockers()

    @cached_property
    def edge_ends(self) -> NDArray[np.intp]:
        return self.board.edge_ends()


def _layers(board: Board, value: Callable[[Feature], float], dtype: type) -> Layers:
    squares: NDArray[Any] = np.array([value(feature) for feature in board.palette], dtype)[board.cells]
    east: NDArray[Any] = np.full((board.height, board.width - 1), value(OPEN), dtype)
    south: NDArray[Any] = np.full((board.height - 1, board.width), value(OPEN), dtype)
    if board.edges:
        # A board has a handful of kinds of edge, and may have thousands of each.
        kinds = {id(feature): feature for feature in board.edges.values()}
        worth = {key: value(feature) for key, feature in kinds.items()}
        values: NDArray[Any] = np.array([worth[id(feature)] for feature in board.edges.values()], dtype)
        x, y, _, other_y = board.edge_ends().T
        for side, chosen in ((east, y == other_y), (south, y != other_y)):
            side[y[chosen], x[chosen]] = values[chosen]
    return squares, east, south


def _terrain(board: Board, square: Square) -> Terrain:
    return board.at(square).terrain


def _blockers(board: Board) -> Blockers:
    return Blockers(*_layers(board, lambda feature: feature.opaque, bool))


def _visible(blockers: Callable[[], Blockers], square: Square) -> SquareMask:
    mask = visible_from(square, blockers())
    mask.flags.writeable = False
    return mask


def _around(board: Board, offsets: tuple[Square, ...], square: Square) -> Iterator[tuple[Square, bool]]:
    """Each neighbour, and whether there is only bare ground between the two."""
    if square not in board:
        return
    plain, width, height = board.plain, board.width, board.height
    x, y = square
    for dx, dy in offsets:
        if 0 <= x + dx < width and 0 <= y + dy < height:
            here, below = y * width + x, (y + dy) * width + x
            yield (x + dx, y + dy), bool(plain[here] & plain[here + dx] & plain[below] & plain[below + dx])


def _exits(board: Board, rules: TerrainRules, offsets: tuple[Square, ...], square: Square) -> tuple[Exit, ...]:
    found = (
        Exit(to, to[0] != square[0] and to[1] != square[1]) if bare else exit_between(board, rules, square, to)
        for to, bare in _around(board, offsets, square)
    )
    return tuple(each for each in found if each)


def _contacts(board: Board, offsets: tuple[Square, ...], square: Square) -> tuple[Square, ...]:
    around = _around(board, offsets, square)
    return tuple(near for near, bare in around if bare or within_arms_reach(board, square, near))


def unlocked_door(door: Feature, opened: bool) -> Feature:
    """The door open or shut, and unlocked."""
    return Feature(Terrain.DOOR, door.cover, opened)


@lru_cache_by_size(2 << 20, most=32, least=4)
def ground_for(board: Board, diagonals: Diagonals, rules: TerrainRules) -> Ground:
    return Ground(board, diagonals, rules)


_last: list[tuple[Board, Ground] | None] = [None]


def ground_of(state: State) -> Ground:
    # Nearly every call asks for the same ground as the last, and hashing the question would cost more than the rest.
    if last := _last[0]:
        board, ground = last
        if (
            board is state.board
            and ground.diagonals is state.options.diagonals
            and (ground.rules is (rules := state.ruleset.terrain) or ground.rules == rules)
        ):
            return ground
    ground = ground_for(state.board, state.options.diagonals, state.ruleset.terrain)
    _last[0] = state.board, ground
    return ground
