"""How a target met a blow. The rules give only a defence roll; the words and the board both take the rest from here."""

from typing import Literal

from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Blow, Strike
from tactics.story.language.anatomy import is_beast

Means = Literal["unaware", "shield", "shield_behind", "parry", "block", "dodge"]
_GUARD_REACH = 3  # how far the defence roll may be from the blow, for a guard to have touched it


def means_of_defence(strike: Strike, target: Figure, state: State) -> Means:
    shield = next((modifier for modifier in strike.defence_modifiers if modifier.source == "shield"), None)
    held = state.ruleset.weapons.get(target.holding or "")
    if not target.alert:
        return "unaware"
    if shield:
        return "shield" if shield.value else "shield_behind"
    if strike.use == "melee" and held and held.melee and held.style != "fist":
        return "parry"
    return "block" if strike.use == "melee" and not is_beast(target, state.ruleset) else "dodge"


def raised_guard(strike: Strike, blow: Blow, state: State) -> Means | None:
    """The shield or the parry that came near a blow, whether or not it held."""
    means = means_of_defence(strike, state.figures[strike.target], state)
    stoppable = state.ruleset.weapons[strike.weapon].style not in ("cannon", "lightning")
    near = stoppable and abs(blow.defence_roll - blow.location) <= _GUARD_REACH
    return means if near and means in ("shield", "parry") else None


def turned_by(strike: Strike, blow: Blow, state: State) -> Means | None:
    """The shield or the parry that took a blow with no force. None if it simply missed, or got through."""
    return None if blow.force else raised_guard(strike, blow, state)
