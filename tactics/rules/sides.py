"""Who is whose enemy or ally. Nothing else compares two figures' sides to find that out."""

from collections.abc import Iterable
from itertools import combinations

from tactics.model.figure import Figure
from tactics.model.scenario import Options
from tactics.model.state import State


def are_allies(options: Options, a: str, b: str) -> bool:
    """Whether two sides share sight, let each other pass and count for outnumbering. A side is its own ally."""
    return a == b


def are_enemies(options: Options, a: str, b: str) -> bool:
    """Whether two sides engage and may strike each other."""
    return not are_allies(options, a, b)


def any_enemies(options: Options, sides: Iterable[str]) -> bool:
    for a, b in combinations(sides, 2):  # noqa: SIM110 - a generator would cost three times as much, at every command
        if are_enemies(options, a, b):
            return True
    return False


def allied_sides(state: State, side: str) -> set[str]:
    """The side's allies, including itself."""
    return {other for other in (side, *state.sides) if are_allies(state.options, side, other)}


def enemy_sides(state: State, side: str) -> set[str]:
    return {other for other in state.sides if are_enemies(state.options, side, other)}


def enemies_of(state: State, figure: Figure) -> list[Figure]:
    """Those that are on the board and standing."""
    sides = enemy_sides(state, figure.side)
    return [other for other in state.fighters() if other.side in sides]


def allies_of(state: State, figure: Figure) -> list[Figure]:
    """The others that are on the board and standing."""
    sides = allied_sides(state, figure.side)
    return [other for other in state.fighters() if other.side in sides and other.id != figure.id]
