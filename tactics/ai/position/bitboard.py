"""Bitboards: a set of squares as the bits of one integer.

A flood fill over bits costs a fiftieth of a route search, which lets a figure ask where every enemy could go.
The price of each step comes from the rules' step graph.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tactics.grid.dijkstra import Costs
from tactics.grid.geometry import OFFSETS, Square, squares_of
from tactics.model.board import Feature, Terrain
from tactics.rules.board.distance_map import step_costs
from tactics.rules.board.ground import Ground
from tactics.rules.board.sight import hides

Bits = int
ANYWHERE: Bits = -1
# A larger board is covered by overlapping windows, with at least WINDOW_MARGIN squares on every side of the figure.
WINDOW_MARGIN, _WINDOW_STEP = 24, 16
_WINDOW_SIDE = 2 * WINDOW_MARGIN + _WINDOW_STEP


class StepSet(NamedTuple):
    """Every step of one price: the squares that have one, and by how many bits each shifts up or down."""

    price: int
    origins: Bits
    ups: list[tuple[int, Bits]]
    downs: list[tuple[int, Bits]]


class Bitboard:
    def __init__(self, ground: Ground, left: int, top: int) -> None:
        board = ground.board
        self.ground, self.left, self.top = ground, left, top
        self.width, self.height = min(_WINDOW_SIDE, board.width), min(_WINDOW_SIDE, board.height)
        self.whole = (self.width, self.height) == (board.width, board.height)
        self.window = (slice(top, top + self.height), slice(left, left + self.width))
        # A spare column keeps the end of one row from touching the start of the next.
        self._stride = self.width + 1
        self.everywhere = self.pack(np.ones((self.height, self.width), bool))
        self.step_sets = lru_cache(maxsize=None)(self._step_sets)
        self.contacts = lru_cache(maxsize=None)(self._contacts)
        self.terrain = lru_cache(maxsize=None)(self._terrain)
        self.in_sight_of = lru_cache(maxsize=1024)(self._in_sight_of)
        # A row and a column more, for the edges along the window's far sides.
        wider = (slice(top, top + self.height + 1), slice(left, left + self.width + 1))
        cover, east, south = ground.layers(self._gives_cover, bool, wider)
        cover[:, :-1] |= east
        cover[:-1] |= south
        self.sheltered = self.around(self.pack(cover[: self.height, : self.width]))

    def _gives_cover(self, feature: Feature) -> bool:
        return bool(hides(feature, self.ground.rules))

    def pack(self, mask: NDArray[np.bool_]) -> Bits:
        """From a mask of the window's own shape."""
        padded = np.zeros((self.height, self._stride), bool)
        padded[:, :-1] = mask
        return int.from_bytes(np.packbits(padded, bitorder="little").tobytes(), "little")

    def bit(self, square: Square) -> Bits:
        """Nothing, for a square outside the window."""
        x, y = square[0] - self.left, square[1] - self.top
        return 1 << y * self._stride + x if 0 <= x < self.width and 0 <= y < self.height else 0

    def bits(self, squares: Iterable[Square]) -> Bits:
        found = 0
        for square in squares:
            found |= self.bit(square)
        return found

    def squares(self, bits: Bits) -> Iterator[Square]:
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            y, x = divmod(index, self._stride)
            yield x + self.left, y + self.top

    def any_square(self, bits: Bits) -> Square:
        y, x = divmod(bits.bit_length() - 1, self._stride)
        return x + self.left, y + self.top

    def nearest(self, bits: Bits, to: tuple[float, float]) -> Square:
        x, y, stride = to[0] - self.left, to[1] - self.top, self._stride
        least, found = inf, (0, 0)
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            b, a = divmod(index, stride)
            if (gap := (a - x) * (a - x) + (b - y) * (b - y)) <= least:
                least, found = gap, (a, b)
        return found[0] + self.left, found[1] + self.top

    def around(self, bits: Bits) -> Bits:
        """These squares and their neighbours, whatever lies between."""
        bits |= bits << 1 | bits >> 1
        return (bits | bits << self._stride | bits >> self._stride) & self.everywhere

    def _contacts(self, square: Square) -> Bits:
        return self.bits(self.ground.contacts(square))

    def _terrain(self, terrain: Terrain) -> Bits:
        return self.pack(self.ground.layers(lambda feature: feature.terrain is terrain, bool, self.window)[0])

    def _in_sight_of(self, square: Square) -> Bits:
        return self.pack(self.ground.visible(square)[self.window])

    def _prices(self, mounted: bool, through_locks: bool) -> Costs:
        ground = self.ground
        prices = np.floor(step_costs(ground, mounted, self.window))
        locks = [] if through_locks else ground.board.places(Terrain.DOOR)
        for door in (square for place in locks if ground.board.at(place).locked for square in squares_of(place)):
            for x, y in filter(self.bit, ground.neighbours(door)):
                for way in ground.exits((x, y)):
                    if way.locked:
                        direction = OFFSETS.index((way.to[0] - x, way.to[1] - y))
                        prices[direction, y - self.top, x - self.left] = np.inf
        return prices

    def _step_sets(self, mounted: bool, backwards: bool) -> list[StepSet]:
        """Forwards, the steps of this turn. Backwards, those of a long route, which may pass locks."""
        prices, step_sets = self._prices(mounted, backwards), []
        for price in np.unique(prices[np.isfinite(prices)]).tolist():
            origins, ups, downs = 0, [], []
            for (dx, dy), priced in zip(OFFSETS, prices == price, strict=True):
                shift = dy * self._stride + dx
                ends = _shifted(self.pack(priced), shift) & self.everywhere
                starts, shift = (ends, -shift) if backwards else (_shifted(ends, -shift), shift)
                origins |= starts
                if starts and shift > 0:
                    ups.append((shift, starts))
                elif starts:
                    downs.append((-shift, starts))
            step_sets.append(StepSet(int(price), origins, ups, downs))
        return step_sets

    def step_back(self, step_sets: list[StepSet], bit: Bits, layers: list[Bits], cost: int) -> Bits:
        """The squares of a flood fill from which one step arrives on this square at this cost."""
        found = 0
        for price, _, ups, downs in step_sets:
            if price <= cost:
                for shift, starts in ups:
                    found |= bit >> shift & starts & layers[cost - price]
                for shift, starts in downs:
                    found |= bit << shift & starts & layers[cost - price]
        return found


def _shifted(bits: Bits, shift: int) -> Bits:
    return bits << shift if shift > 0 else bits >> -shift


def flood_fill(
    step_sets: list[StepSet],
    start: Bits,
    most: int,
    blocked: Bits = 0,
    halts: Bits = 0,
    tolled: Bits = 0,
    toll: int = 0,
    until: Bits = 0,
) -> list[Bits]:
    """The squares first reached at each cost from 0. None goes on from `halts`; `tolled` ones cost a toll more."""
    layers, unseen, front, onward = [start], ~(start | blocked), start, ~halts
    due: dict[int, Bits] = {}
    for cost in range(most):
        if layers[cost] & until or not (front or due):
            break
        for price, origins, ups, downs in step_sets:
            if front & origins:
                new = 0
                for shift, starts in ups:
                    new |= (front & starts) << shift
                for shift, starts in downs:
                    new |= (front & starts) >> shift
                new &= unseen
                if late := new & tolled:
                    due[cost + price + toll] = due.get(cost + price + toll, 0) | late
                    new ^= late
                if new:
                    due[cost + price] = due.get(cost + price, 0) | new
        layer = due.pop(cost + 1, 0) & unseen
        unseen ^= layer
        layers.append(layer)
        front = layer & onward
    return layers


def bitboard_around(ground: Ground, square: Square) -> Bitboard:
    board = ground.board
    left = max(0, min(square[0] // _WINDOW_STEP * _WINDOW_STEP - WINDOW_MARGIN, board.width - _WINDOW_SIDE))
    top = max(0, min(square[1] // _WINDOW_STEP * _WINDOW_STEP - WINDOW_MARGIN, board.height - _WINDOW_SIDE))
    return _bitboard(ground, left, top)


_bitboard = lru_cache(maxsize=24)(Bitboard)
