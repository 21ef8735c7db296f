"""Who is engaged with whom, how far apart they stand, and which way they face."""

from collections.abc import Iterable

from tactics.grid.geometry import Diagonals, Direction, Square, distance, towards
from tactics.model.figure import Figure, Rank
from tactics.model.state import State
from tactics.rules.board.ground import ground_of

FEET_A_SQUARE = 5


def figures_in_contact(state: State, square: Square) -> list[Figure]:
    occupants, figures = state.occupants, state.figures
    return [figures[occupants[near]] for near in ground_of(state).contacts(square) if near in occupants]


def engaged_with(state: State, figure: Figure, square: Square | None = None) -> list[Figure]:
    """The enemies in contact with a figure where it stands, or if it stood on another square."""
    if not figure.fighting or state.occupants.keys().isdisjoint(ground_of(state).contacts(square or figure.square)):
        return []
    return [other for other in figures_in_contact(state, square or figure.square) if other.side != figure.side]


def in_contact(state: State, a: Square, b: Square) -> bool:
    return b in ground_of(state).contacts(a)


def feet_between(state: State, a: Square, b: Square) -> int:
    return FEET_A_SQUARE * distance(a, b, state.options.diagonals)


def by_combat_skill(state: State, chosen: Iterable[Figure]) -> tuple[str, ...]:
    """Highest CS first; on a tie players, and then the map's order."""
    wanted = {figure.id for figure in chosen}
    figures = [figure for figure in state.figures.values() if figure.id in wanted]
    return tuple(f.id for f in sorted(figures, key=lambda f: (-f.cs, f.rank is not Rank.PLAYER)))


def towards_nearest_enemy(figure: Figure, figures: Iterable[Figure], diagonals: Diagonals) -> Direction:
    """The facing of a figure whose map gives it none. Enemies yet to arrive count only if there are no others."""
    enemies = [other for other in figures if other.side != figure.side and other.square != figure.square]
    nearest = min(
        enemies,
        key=lambda other: (other.arrives > figure.arrives, distance(figure.square, other.square, diagonals)),
        default=None,
    )
    return figure.facing if nearest is None else towards(figure.square, nearest.square)
