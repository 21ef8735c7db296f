"""A figure made whole, and its armour's wear carried from one map to the next."""

from dataclasses import replace

from tactics.model.figure import ArmourPiece, Figure
from tactics.model.ruleset import Ruleset


def fully_restored(ruleset: Ruleset, figure: Figure) -> Figure:
    """With all its EP and WP, and its armour as new."""
    armour = tuple(ArmourPiece(piece.id, ruleset.armour[piece.id].rating) for piece in figure.armour)
    return replace(figure, ep=figure.max_ep, wp=figure.max_wp, armour=armour)


def refitted(piece: ArmourPiece, own: Ruleset, local: Ruleset) -> ArmourPiece:
    """Wear carries over where the map rates the armour otherwise."""
    wear = own.armour[piece.id].rating - piece.rating
    return ArmourPiece(piece.id, max(0, local.armour[piece.id].rating - wear))
