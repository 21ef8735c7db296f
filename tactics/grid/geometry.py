"""Squares are (x, y) from the top left; an edge is the two squares that share it."""

import math
from enum import Enum, StrEnum
from typing import TypeGuard

Square = tuple[int, int]
Edge = tuple[Square, Square]
Place = Square | Edge


class Diagonals(StrEnum):
    EQUAL = "equal"
    ALTERNATING = "alternating"
    NONE = "none"


class Direction(StrEnum):
    NORTH = "north"
    NORTH_EAST = "north_east"
    EAST = "east"
    SOUTH_EAST = "south_east"
    SOUTH = "south"
    SOUTH_WEST = "south_west"
    WEST = "west"
    NORTH_WEST = "north_west"

    @property
    def offset(self) -> Square:
        return _OFFSET_OF[self]


OFFSETS: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_COMPASS = tuple(Direction)
_OFFSET_OF: dict[Enum, Square] = dict(zip(_COMPASS, OFFSETS, strict=True))


def edge(a: Square, b: Square) -> Edge:
    """The edge between two squares that share a side, the same whichever is named first."""
    return (a, b) if a < b else (b, a)


def is_edge(place: Place) -> TypeGuard[Edge]:
    return isinstance(place[0], tuple)


def squares_of(place: Place) -> tuple[Square, ...]:
    """The square itself, or the two on either side of an edge."""
    x, y = place
    if isinstance(x, int) and isinstance(y, int):
        return ((x, y),)
    assert isinstance(x, tuple) and isinstance(y, tuple)
    return (x, y)


def centre(place: Place) -> tuple[float, float]:
    """The middle of a square or an edge, in squares from the board's corner."""
    squares = squares_of(place)
    return (squares[0][0] + squares[-1][0] + 1) / 2, (squares[0][1] + squares[-1][1] + 1) / 2


def touches(place: Place, square: Square) -> bool:
    """Whether a square or an edge meets the square, at a side or a corner."""
    return all(abs(x - square[0]) <= 1 and abs(y - square[1]) <= 1 for x, y in squares_of(place))


def distance(a: Square, b: Square, diagonals: Diagonals = Diagonals.EQUAL) -> int:
    """Squares from one to the other over open ground.

    >>> [distance((0, 0), (4, 3), rule) for rule in Diagonals]
    [4, 5, 7]
    """
    long, short = abs(a[0] - b[0]), abs(a[1] - b[1])
    if long < short:
        long, short = short, long
    if diagonals == "equal":
        return long
    return long + (short // 2 if diagonals == "alternating" else short)


def towards(a: Square, b: Square) -> Direction:
    """The nearest of the eight directions from one square to another.

    >>> towards((0, 0), (5, 1)).value
    'east'
    """
    return _COMPASS[round(math.atan2(b[0] - a[0], a[1] - b[1]) / (math.pi / 4)) % 8]


def behind(square: Square, facing: Direction, other: Square) -> bool:
    """Whether the other square lies 135° or more from the facing. Exact, in whole numbers."""
    fx, fy = facing.offset
    dx, dy = other[0] - square[0], other[1] - square[1]
    dot = fx * dx + fy * dy
    return dot < 0 and 2 * dot * dot >= (fx * fx + fy * fy) * (dx * dx + dy * dy)


def label(square: Square) -> str:
    return f"{square[0]},{square[1]}"
