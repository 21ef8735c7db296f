"""What healing is worth, on the same scale as a blow."""

from tactics.ai.position.combatant import Combatant
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import EP_VALUE, MOST_EP
from tactics.model.ruleset import LAUMSPUR
from tactics.rules.actions.spells import castable, healing_by

# WP that could pay for a missile spell are usually better spent on it.
_WP_DISCOUNT = 0.6


def healing_value(patient: Combatant | None, amount: int) -> float:
    """Nothing, if more than a point of it would be wasted."""
    if patient is None or (missing := patient.figure.max_ep - patient.figure.ep) < max(1, amount - 1):
        return 0.0
    return patient.worth * (EP_VALUE[min(MOST_EP, patient.ep + min(amount, missing))] - EP_VALUE[patient.ep])


def healing_spell_value(snapshot: Snapshot, healer: Combatant, patient: Combatant | None, amount: int) -> float:
    value = healing_value(patient, healing_by(snapshot.state, healer.figure, amount))
    return value * (_WP_DISCOUNT if castable(snapshot.state, healer.figure, "missile") else 1)


def patients(snapshot: Snapshot, me: Combatant) -> list[tuple[float, Combatant]]:
    """Those whom it has the means to heal, itself included, the neediest first."""
    if snapshot.in_rollout:
        return []
    found = []
    if LAUMSPUR in me.carries:
        found.append((healing_value(me, healing_by(snapshot.state, me.figure, snapshot.numbers.laumspur)), me))
    for spell in castable(snapshot.state, me.figure, "heal") if me.figure.spells else ():
        side = (friend for friend in snapshot.friends_of(me) if friend.bit)
        found += [(healing_spell_value(snapshot, me, combatant, spell.amount), combatant) for combatant in side]
    return sorted((each for each in found if each[0]), key=lambda each: -each[0])
