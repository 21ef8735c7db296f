"""The chores of a skirmish's survivors before their next battle. This ruling is ours. An adventure's are in `camp`."""

from dataclasses import dataclass, replace
from typing import Literal

from tactics.model.figure import ArmourPiece, Figure
from tactics.model.ruleset import LAUMSPUR, Ruleset
from tactics.rules.possessions import less_one

CHORES = 3
REST = 2  # EP, and as many WP


@dataclass(frozen=True, slots=True)
class Chore:
    kind: Literal["repair", "rest", "drink"]
    after: Figure
    armour: str | None = None


def chores_for(ruleset: Ruleset, figure: Figure) -> list[Chore]:
    """Each thing that would do the figure some good. A camp has tools, so repairs need no kit."""
    chores = []
    for piece in figure.armour:
        whole = ruleset.armour[piece.id].rating
        if piece.rating < whole:
            mended = ArmourPiece(piece.id, min(whole, piece.rating + ruleset.numbers.repair))
            armour = tuple(mended if each is piece else each for each in figure.armour)
            chores.append(Chore("repair", replace(figure, armour=armour), piece.id))
    ep, wp = min(figure.max_ep, figure.ep + REST), min(figure.max_wp, figure.wp + REST)
    if (ep, wp) != (figure.ep, figure.wp):
        chores.append(Chore("rest", replace(figure, ep=ep, wp=wp)))
    if LAUMSPUR in figure.carries and figure.ep < figure.max_ep:
        ep = min(figure.max_ep, figure.ep + ruleset.numbers.laumspur)
        chores.append(Chore("drink", replace(figure, ep=ep, carries=less_one(figure.carries, LAUMSPUR))))
    return chores


def fully_restored(ruleset: Ruleset, figure: Figure) -> Figure:
    """With all its EP and WP, and its armour as new."""
    armour = tuple(ArmourPiece(piece.id, ruleset.armour[piece.id].rating) for piece in figure.armour)
    return replace(figure, ep=figure.max_ep, wp=figure.max_wp, armour=armour)


def refitted(piece: ArmourPiece, own: Ruleset, local: Ruleset) -> ArmourPiece:
    """Wear carries over where the map rates the armour otherwise."""
    wear = own.armour[piece.id].rating - piece.rating
    return ArmourPiece(piece.id, max(0, local.armour[piece.id].rating - wear))
