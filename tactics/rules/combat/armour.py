"""Which armour is over which location."""

from functools import cache

from tactics.model.figure import ArmourPiece, Figure
from tactics.model.locations import Location, within
from tactics.model.ruleset import Ruleset

_locations = cache(within)


def armour_by_location(ruleset: Ruleset, figure: Figure) -> tuple[int, ...]:
    ratings = [0] * 10
    for piece in figure.armour:
        for location in _locations(ruleset.armour[piece.id].covers):
            ratings[location] += piece.rating
    return tuple(ratings)


def pieces_over(ruleset: Ruleset, figure: Figure, location: Location) -> list[ArmourPiece]:
    """The armour that still protects a location. Every piece of it absorbs a blow there, and wears."""
    return [p for p in figure.armour if p.rating and ruleset.armour[p.id].covers >> location & 1]
