"""The order of the sides, which gives each its colour and shape on the screen, on paper and in reports."""

from tactics.model.scenario import HEROES, Scenario
from tactics.model.state import State


def sides_in_order(field: Scenario | State) -> list[str]:
    """The heroes first, and then as the map has them."""
    return sorted(field.sides, key=lambda side: side != HEROES)


def side_number(field: Scenario | State, side: str) -> int:
    """The side's index in `sides_in_order`. One that is not in the battle comes after the rest."""
    sides = sides_in_order(field)
    return sides.index(side) if side in sides else len(sides)
