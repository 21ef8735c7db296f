"""Wounds, spent WP and worn armour, as a warband's member or a map's figure states them."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from tactics.errors import InputError
from tactics.files.packs.figure_properties import known_id
from tactics.files.values import Number, split_list
from tactics.model.figure import LARGEST_SCORE, ArmourPiece, Figure
from tactics.model.ruleset import Ruleset

_Loss = Annotated[Number, Field(ge=0, le=LARGEST_SCORE)]


def _as_table(value: Any) -> Any:
    """A map has no tables, so it writes "chainmail 2, helmet 1"."""
    return dict(each.rpartition(" ")[::2] for each in split_list(value)) if isinstance(value, str) else value


class Losses(BaseModel):
    wounds: _Loss = 0
    wp_spent: _Loss = 0
    wear: Annotated[dict[str, _Loss], BeforeValidator(_as_table)] = {}


def with_losses(figure: Figure, given: Losses, ruleset: Ruleset) -> Figure:
    """Raises InputError, whose cause begins with the property."""
    if given.wounds >= figure.ep:
        raise InputError(f"wounds: {given.wounds} would leave none of its {figure.ep} EP")
    if given.wp_spent > figure.wp:
        raise InputError(f"wp_spent: {given.wp_spent} is more than its {figure.wp} WP")
    ratings = {piece.id: piece.rating for piece in figure.armour}
    for text, lost in given.wear.items():
        try:
            piece = known_id(text, ruleset.armour, "armour", ruleset)
        except InputError as error:
            raise InputError(f"wear: {error.cause}") from None
        if piece not in ratings:
            raise InputError(f"wear: it wears no {ruleset.name_of(piece)}")
        if lost > ratings[piece]:
            raise InputError(f"wear: {lost} is more than the rating of its {ruleset.name_of(piece)}")
        ratings[piece] -= lost
    armour = tuple(ArmourPiece(*each) for each in ratings.items())
    return replace(figure, ep=figure.ep - given.wounds, wp=figure.wp - given.wp_spent, armour=armour)


def losses_of(figure: Figure, ruleset: Ruleset) -> dict[str, Any]:
    """Those that it has."""
    wear = {piece.id: ruleset.armour[piece.id].rating - piece.rating for piece in figure.armour}
    worn = {piece: lost for piece, lost in wear.items() if lost > 0}
    losses = {"wounds": figure.max_ep - figure.ep, "wp_spent": figure.max_wp - figure.wp, "wear": worn}
    return {key: lost for key, lost in losses.items() if lost}
