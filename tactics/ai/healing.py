"""What healing is worth, in the same coin as a blow."""

from tactics.ai.sketch import Pawn, Sketch
from tactics.ai.worth import MOST_EP, STANDING
from tactics.model.ruleset import LAUMSPUR
from tactics.rules.spells import castable

# WP that could be lightning are worth more as lightning.
_THRIFT = 0.6


def healed(patient: Pawn | None, amount: int) -> float:
    """Nothing, if more than a point of it would be wasted."""
    if patient is None or (missing := patient.figure.max_ep - patient.figure.ep) < max(1, amount - 1):
        return 0.0
    return patient.worth * (STANDING[min(MOST_EP, patient.ep + min(amount, missing))] - STANDING[patient.ep])


def mended(sketch: Sketch, healer: Pawn, patient: Pawn | None, amount: int) -> float:
    return healed(patient, amount) * (_THRIFT if castable(sketch.state, healer.figure, "missile") else 1)


def patients(sketch: Sketch, me: Pawn) -> list[tuple[float, Pawn]]:
    """Those whom it has the means to heal, itself included, the neediest first."""
    if sketch.imagined:
        return []
    found = [(healed(me, sketch.numbers.laumspur), me)] if LAUMSPUR in me.carries else []
    for spell in castable(sketch.state, me.figure, "heal") if me.figure.spells else ():
        side = (pawn for pawn in sketch.pawns if pawn.side == me.side and pawn.bit)
        found += [(mended(sketch, me, pawn, spell.amount), pawn) for pawn in side]
    return sorted((each for each in found if each[0]), key=lambda each: -each[0])
