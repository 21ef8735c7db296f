"""Who is whose enemy or ally, and who counts as standing. Nothing else compares two figures' sides to find that out."""

from collections.abc import Iterable
from itertools import combinations

from tactics.model.condition import FLEEING
from tactics.model.figure import Figure
from tactics.model.scenario import Options
from tactics.model.state import State


def are_allies(options: Options, a: str, b: str) -> bool:
    """Whether two sides share sight, let each other pass and count for outnumbering. A side is its own ally."""
    if a == b or not options.allies:
        return a == b
    neutral = a in options.neutral or b in options.neutral
    return not neutral and any(a in alliance and b in alliance for alliance in options.allies)


def are_enemies(options: Options, a: str, b: str) -> bool:
    """Whether two sides engage and may strike each other."""
    if not (options.allies or options.neutral):
        return a != b
    return not (a in options.neutral or b in options.neutral or are_allies(options, a, b))


def are_foes(options: Options, a: Figure, b: Figure) -> bool:
    """Whether two figures engage and may strike each other."""
    return are_enemies(options, a.side, b.side) and not (a.passive or b.passive)


def are_friends(options: Options, a: Figure, b: Figure) -> bool:
    """Whether two figures let each other pass, and can heal each other."""
    return are_allies(options, a.side, b.side) and not (a.surrendered or b.surrendered)


def on_same_side(a: Figure, b: Figure) -> bool:
    """Whether one player has both. An ally of another side is a friend, but takes no commands from that player."""
    return a.side == b.side


def why_not_foe(options: Options, figure: Figure, target: Figure) -> str | None:
    if are_foes(options, figure, target):
        return None
    if target.passive:
        return f"{target.subject} {'is a captive' if target.captive else 'has surrendered'}, and cannot be struck"
    if are_allies(options, figure.side, target.side):
        return f"{target.subject} is an ally"
    return f"{(target if target.side in options.neutral else figure).subject} is neutral, and nobody's enemy"


def is_standing(figure: Figure) -> bool:
    """Whether it keeps its side in the battle. A reinforcement does before it arrives."""
    if figure.ep <= 0 or figure.arrives < 0 or figure.captive:
        return False
    return not (figure.conditions and (figure.surrendered or figure.condition(FLEEING)))


def any_enemies(options: Options, sides: Iterable[str]) -> bool:
    for a, b in combinations(sides, 2):  # noqa: SIM110 - a generator would cost three times as much, at every command
        if are_enemies(options, a, b):
            return True
    return False


def allied_sides(state: State, side: str) -> set[str]:
    """The side's allies, including itself."""
    if not state.options.allies:
        return {side}
    return {other for other in (side, *state.sides) if are_allies(state.options, side, other)}


def enemy_sides(state: State, side: str) -> set[str]:
    return {other for other in state.sides if are_enemies(state.options, side, other)}


def enemies_of(state: State, figure: Figure) -> list[Figure]:
    """Those on the board that it could strike."""
    sides = enemy_sides(state, figure.side)
    return [other for other in state.fighters() if other.side in sides and not other.passive]


def allies_of(state: State, figure: Figure) -> list[Figure]:
    """The others on the board that fight beside it."""
    sides = allied_sides(state, figure.side)
    return [other for other in state.fighters() if other.side in sides and other.id != figure.id and not other.passive]


def figures_called(state: State, name: str) -> list[Figure]:
    """The figure with this id, or else the members of this group, or else those of this side."""
    if name in state.figures:
        return [state.figures[name]]
    return [figure for figure in state.figures.values() if figure.group == name] or figures_of(state, name)


def figures_of(state: State, side: str) -> list[Figure]:
    """Wherever they are, the fallen too."""
    return [figure for figure in state.figures.values() if figure.side == side]
