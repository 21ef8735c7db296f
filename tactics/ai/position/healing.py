"""What healing is worth, in the same coin as a blow."""

from tactics.ai.position.snapshot import Combatant, Snapshot
from tactics.ai.position.valuation import EP_VALUE, MOST_EP
from tactics.model.ruleset import LAUMSPUR
from tactics.rules.actions.spells import castable

# WP that could be lightning are worth more as lightning.
_THRIFT = 0.6


def healing_value(patient: Combatant | None, amount: int) -> float:
    """Nothing, if more than a point of it would be wasted."""
    if patient is None or (missing := patient.figure.max_ep - patient.figure.ep) < max(1, amount - 1):
        return 0.0
    return patient.worth * (EP_VALUE[min(MOST_EP, patient.ep + min(amount, missing))] - EP_VALUE[patient.ep])


def healing_spell_value(sketch: Snapshot, healer: Combatant, patient: Combatant | None, amount: int) -> float:
    return healing_value(patient, amount) * (_THRIFT if castable(sketch.state, healer.figure, "missile") else 1)


def patients(sketch: Snapshot, me: Combatant) -> list[tuple[float, Combatant]]:
    """Those whom it has the means to heal, itself included, the neediest first."""
    if sketch.imagined:
        return []
    found = [(healing_value(me, sketch.numbers.laumspur), me)] if LAUMSPUR in me.carries else []
    for spell in castable(sketch.state, me.figure, "heal") if me.figure.spells else ():
        side = (pawn for pawn in sketch.pawns if pawn.side == me.side and pawn.bit)
        found += [(healing_spell_value(sketch, me, pawn, spell.amount), pawn) for pawn in side]
    return sorted((each for each in found if each[0]), key=lambda each: -each[0])
