"""Who is engaged with whom, how far apart they stand, and which way they face."""

from collections.abc import Iterable

from tactics.grid.geometry import Direction, Square, distance, towards
from tactics.model.figure import Figure, Rank
from tactics.model.scenario import Options
from tactics.model.state import State
from tactics.rules.board.ground import ground_of
from tactics.rules.sides import are_foes

FEET_A_SQUARE = 5


def figures_in_contact(state: State, square: Square) -> list[Figure]:
    occupants, figures = state.occupants, state.figures
    return [figures[occupants[near]] for near in ground_of(state).contacts(square) if near in occupants]


def engaged_with(state: State, figure: Figure, square: Square | None = None) -> list[Figure]:
    """The enemies in contact with a figure where it stands, or if it stood on another square."""
    if not figure.fighting or state.occupants.keys().isdisjoint(ground_of(state).contacts(square or figure.square)):
        return []
    near = figures_in_contact(state, square or figure.square)
    return [other for other in near if are_foes(state.options, other, figure)]


def in_contact(state: State, a: Square, b: Square) -> bool:
    return b in ground_of(state).contacts(a)


def feet_between(state: State, a: Square, b: Square) -> int:
    return FEET_A_SQUARE * distance(a, b, state.options.diagonals)


def precedence(figure: Figure) -> tuple[int, bool]:
    """A sort key for the order of play: highest CS first, and on a tie players."""
    return -figure.cs, figure.rank is not Rank.PLAYER


def by_combat_skill(state: State, chosen: Iterable[Figure]) -> tuple[str, ...]:
    """By `precedence`, and then in the map's order."""
    wanted = {figure.id for figure in chosen}
    figures = [figure for figure in state.figures.values() if figure.id in wanted]
    return tuple(f.id for f in sorted(figures, key=precedence))


def towards_nearest_enemy(figure: Figure, figures: Iterable[Figure], options: Options) -> Direction:
    """The facing of a figure whose map gives it none. Enemies yet to arrive count only if there are no others."""
    enemies = [f for f in figures if are_foes(options, f, figure) and f.square != figure.square]
    nearest = min(
        enemies,
        key=lambda other: (
            other.arrives > figure.arrives or other.waiting,
            distance(figure.square, other.square, options.diagonals),
        ),
        default=None,
    )
    return figure.facing if nearest is None else towards(figure.square, nearest.square)
