"""The one strike that a figure repeats throughout a duel."""

from dataclasses import replace

from tactics.errors import InputError
from tactics.model.condition import GRANTED
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import AUTHORS_RULES, Options
from tactics.model.strike import Modifier, Strike
from tactics.rules.combat.strikes import melee_weapon, strike_off_board
from tactics.story.language.grammar import join_with_and


def steady_strike(ruleset: Ruleset, attacker: Figure, target: Figure, options: Options = AUTHORS_RULES) -> Strike:
    """The attacker's blow, with both figures alert, on open ground and with no game master's grants.

    The solver follows EP, armour and what blows inflict. Any other change of a modifier raises InputError.
    """
    # An unaware figure has no turn, so it is alert by the time that it strikes.
    attacker, target = attacker.with_conditions(GRANTED).with_alert(True), target.with_conditions(GRANTED)
    if idle := next((each for each in attacker.conditions if each.no_act), None):
        raise InputError(f"a duel cannot be solved for a figure that cannot act; leave out '{idle.id}'")
    weapon = melee_weapon(ruleset, attacker.holding)
    opening = strike_off_board(ruleset, attacker, target, weapon, options=options)
    steady = strike_off_board(ruleset, _lasting(attacker), _lasting(target), weapon, options=options)
    changing = {modifier for _, modifier in set(added_modifiers(opening)) ^ set(added_modifiers(steady))}
    if changing:
        names = join_with_and(sorted({f"'{modifier.reason}'" for modifier in changing}))
        advice = "leave out alert=false" if not target.alert else "leave out any condition that ends"
        raise InputError(
            f"{names} would count for only part of this duel, which cannot be solved exactly;"
            f" {advice}, or put the two on a map and simulate it"
        )
    return steady


def added_modifiers(strike: Strike) -> list[tuple[str, Modifier]]:
    """A blow's modifiers besides the shield, each with what it adds to: attack, defence or damage."""
    found = {"attack": strike.attack_modifiers, "defence": strike.defence_modifiers, "damage": strike.damage_modifiers}
    return [(to, each) for to, modifiers in found.items() for each in modifiers if each.source != "shield"]


def _lasting(figure: Figure) -> Figure:
    """The figure when it is alert, and has only the conditions that do not run out."""
    kept = tuple(each for each in figure.conditions if each.last_round is None and not each.used_up_by)
    return replace(figure, conditions=kept).with_alert(True)
