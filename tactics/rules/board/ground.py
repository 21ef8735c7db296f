"""One board's steps, contacts and sight lines, each cached when it is first asked for."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial

from tactics.grid.cache import lru_cache_by_size
from tactics.grid.field_of_view import Blockers, FieldOfView, SquareMask, field_of_view
from tactics.grid.geometry import OFFSETS, Diagonals, Place, Square
from tactics.grid.layers import WHOLE, Slices
from tactics.model.board import Board, BoardArrays, Feature, Terrain
from tactics.model.ruleset import TerrainRules
from tactics.model.state import State
from tactics.rules.board.sight import sightline, within_arms_reach
from tactics.rules.board.step_cost import Exit, exit_between, impassable

_LONG_LINE = 200  # squares; a longer line is checked for blockers all at once before it is walked
_MASK_BYTES_KEPT = 4 << 20


class Ground:
    """A board under one set of rules, with cached answers.

    They are `exits(square)`, `contacts(square)`, `terrain(square)`, `sightline(a, b)`, and `field_of_view(square)`.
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
        self.sightline = lru_cache(maxsize=1 << 13)(partial(sightline, board, rules))
        self.field_of_view = lru_cache(max(4, _MASK_BYTES_KEPT // self.size))(partial(_field_of_view, blockers))

    def neighbours(self, square: Square) -> list[Square]:
        return [near for near, _ in _around(self.board, self._offsets, square)]

    def standable(self, square: Square) -> bool:
        return square in self.board and not (impassable(feature := self.board.at(square)) or feature.shut)

    def sees(self, a: Square, b: Square) -> bool:
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) > _LONG_LINE and not self.blockers.near_line(a, b):
            return True
        return self.sightline(a, b).clear

    def exit_to(self, start: Square, to: Square) -> Exit | None:
        return next((each for each in self.exits(start) if each.to == to), None)

    def with_open(self, door: Place) -> "Ground":
        board = self.board.with_feature(door, unlocked_door(self.board.at(door), True))
        return ground_for(board, self.diagonals, self.rules)

    def layers(self, value: Callable[[Feature], float], dtype: type, window: Slices = WHOLE) -> BoardArrays:
        return self.board.layers(value, dtype, window)

    def visible(self, square: Square) -> SquareMask:
        """`sees` as a mask [y, x]."""
        return self.field_of_view(square).mask

    @property
    def blockers(self) -> Blockers:
        return self._blockers()


def _terrain(board: Board, square: Square) -> Terrain:
    return board.at(square).terrain


def _blockers(board: Board) -> Blockers:
    return Blockers(b"".join(board.marks), board.width)


def _field_of_view(blockers: Callable[[], Blockers], square: Square) -> FieldOfView:
    return field_of_view(square, blockers())


def _around(board: Board, offsets: tuple[Square, ...], square: Square) -> Iterator[tuple[Square, bool]]:
    """Each neighbour, and whether there is only bare ground between the two."""
    if square not in board:
        return
    marks, width, height = board.marks, board.width, board.height
    x, y = square
    for dx, dy in offsets:
        if 0 <= x + dx < width and 0 <= y + dy < height:
            here, there = marks[y], marks[y + dy]
            yield (x + dx, y + dy), not (here[x] or here[x + dx] or there[x] or there[x + dx])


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
    """The door open or shut, and unlocked. A sealed one stays sealed."""
    return Feature(Terrain.DOOR, door.cover, opened, sealed=door.sealed)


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
