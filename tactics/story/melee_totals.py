"""What a figure's bonuses come to in melee, face to face with an enemy who has nothing special."""

from typing import NamedTuple

from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.strike import Modifier
from tactics.rules.combat.matchup import Matchup, fighter_of, plain_fighter
from tactics.rules.combat.strikes import melee_weapon, strike_for
from tactics.rules.powers import Rules
from tactics.story.language.grammar import capital, signed


class MeleeTotal(NamedTuple):
    name: str
    total: int
    base: str
    modifiers: tuple[Modifier, ...]

    @property
    def terms(self) -> str:
        return ", ".join([self.base, *(f"{each.reason} {signed(each.value)}" for each in self.modifiers)])


def melee_totals(ruleset: Ruleset, figure: Figure, rules: Rules | None = None) -> list[MeleeTotal]:
    weapon, fighter, foe = melee_weapon(ruleset, figure.holding), fighter_of(figure, rules), plain_fighter(0)
    blow = strike_for(ruleset, Matchup(fighter, foe, weapon.id))
    parry = strike_for(ruleset, Matchup(foe, fighter, UNARMED))
    return [
        MeleeTotal("Attack", blow.attack, f"CS {figure.cs}", blow.attack_modifiers),
        MeleeTotal("Defence", parry.defence, f"CS {figure.cs}", parry.defence_modifiers),
        MeleeTotal("Damage", blow.damage, f"{capital(weapon.name)} {weapon.damage}", blow.damage_modifiers),
    ]
