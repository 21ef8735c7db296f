"""A figure as the computer holds it: mutable, so that a rollout can move and wound it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from tactics.ai.position.bitboard import Bitboard, Bits
from tactics.ai.position.valuation import MOST_EP, fighting_worth, strike_value
from tactics.grid.geometry import Direction, Square
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Temper, Weapon
from tactics.model.state import State
from tactics.rules.act_limits import has_act
from tactics.rules.combat.armour import armour_by_location
from tactics.rules.combat.matchup import Fighter, fighter_of, plain_fighter
from tactics.rules.combat.missile import spell_missiles
from tactics.rules.combat.power_cache import PowerCache
from tactics.rules.combat.strikes import melee_weapon
from tactics.rules.movement.allowance import movement_rating
from tactics.rules.powers import RulesOffBoard, spells_of, traits_of
from tactics.rules.sides import is_standing

# What one who is fleeing counts for, as a share of its worth.
_FLEEING = 0.1


class Armament(NamedTuple):
    melee: Weapon  # what it would strike with now
    best_melee: Weapon  # the best that it holds or could draw
    missile: Weapon | None  # what it can shoot or cast round after round


@lru_cache(maxsize=1 << 12)
def strength(powers: PowerCache, fighter: Fighter, weapon_id: str, shot: bool) -> int:
    """The power of a weapon in these hands, against an equal with no shield or special qualities."""
    return powers.typical(fighter, powers.ruleset.weapons[weapon_id], plain_fighter(fighter.cs), shot)


@lru_cache(maxsize=1 << 11)
def _armament(
    powers: PowerCache,
    fighter: Fighter,
    holding: str | None,
    carries: tuple[str, ...],
    spells: tuple[str, ...],
    wp: int,
) -> Armament:
    ruleset = powers.ruleset
    weapons, melee = ruleset.weapons, melee_weapon(ruleset, holding)
    spares = [weapons[item] for item in carries if item in weapons and weapons[item].melee]
    missiles = [weapons[holding]] if holding and weapons[holding].missile == "shot" else []
    missiles += spell_missiles(ruleset, spells, wp)
    return Armament(
        melee,
        max([melee, *spares], key=lambda weapon: strength(powers, fighter, weapon.id, False)),
        max(missiles, key=lambda weapon: strength(powers, fighter, weapon.id, True), default=None),
    )


@dataclass(eq=False)
class Combatant:
    figure: Figure  # as it was when the snapshot was taken
    powers: PowerCache
    side: str
    square: Square
    facing: Direction
    ep: int
    wp: int
    movement: int
    armour: tuple[int, ...]
    holding: str | None
    carries: tuple[str, ...]
    alert: bool
    spent: bool  # has no act left this round
    fighter: Fighter
    rules: RulesOffBoard
    temper: Temper | None
    bit: Bits = 0
    moved: bool = False  # has had its Movement turn
    worth: float = 1.0
    survival: float = 1.0  # in a rollout, the chance that it is still standing
    melee: Weapon = field(init=False)
    best_melee: Weapon = field(init=False)
    missile: Weapon | None = field(init=False)

    def __post_init__(self) -> None:
        self.melee, self.best_melee, self.missile = self.armament(self.holding, self.carries)

    def armament(self, holding: str | None, carries: tuple[str, ...]) -> Armament:
        """What it could use with these in its hand and its pack."""
        return _armament(self.powers, self.fighter, holding, carries, spells_of(self.rules, self.figure), self.wp)

    def equip(self, holding: str | None, carries: tuple[str, ...]) -> None:
        self.holding, self.carries = holding, carries
        self._update_fighter()

    def become_alert(self) -> None:
        if not self.alert:
            self.alert = True
            self._update_fighter()

    def _update_fighter(self) -> None:
        self.fighter = fighter_of(
            replace(self.figure.with_alert(self.alert), holding=self.holding, carries=self.carries), self.rules
        )
        self.melee, self.best_melee, self.missile = self.armament(self.holding, self.carries)

    def strength(self, weapon: Weapon, shot: bool = False) -> int:
        return strength(self.powers, self.fighter, weapon.id, shot)

    def plain_loss_from(self, attacker: "Combatant", weapon: Weapon, shot: bool = False) -> float:
        """`loss` by a typical strike that only its CS and armour resist: a rough measure of the attacker."""
        return self.loss(self.powers.typical(attacker.fighter, weapon, plain_fighter(self.fighter.cs), shot))

    def loss(self, power: int) -> float:
        """What its side may expect to lose by a strike of this power on it."""
        return self.worth * strike_value(power, self.armour, 0).loss[self.ep]

    @property
    def has_hands(self) -> bool:
        """The rules would let a Doomwolf take up a sword or ride a horse; the computer does not."""
        kind = self.powers.ruleset.profiles.get(self.figure.profile or "")
        return not (kind and kind.pronoun == "it" and not kind.holding and not kind.carries)


@lru_cache(maxsize=1 << 11)
def _worth(
    powers: PowerCache, fighter: Fighter, melee: str, missile: str | None, armour: tuple[int, ...], average: Fighter
) -> float:
    """By the strikes that it would exchange with an average swordsman. A missile counts a point more, for its reach."""
    weapons = powers.ruleset.weapons
    dealt = [powers.typical(fighter, weapons[melee], average)]
    dealt += [powers.typical(fighter, weapons[missile], average, shot=True) + 1] if missile else []
    return fighting_worth(max(dealt), powers.typical(average, weapons.get("sword", weapons[UNARMED]), fighter), armour)


def _from_figure(state: State, powers: PowerCache, figure: Figure) -> Combatant:
    return Combatant(
        figure,
        powers,
        figure.side,
        figure.square,
        figure.facing,
        min(figure.ep, MOST_EP),
        figure.wp,
        movement_rating(state, figure),
        armour_by_location(state.ruleset, figure),
        figure.holding,
        figure.carries,
        figure.alert,
        not has_act(figure),
        fighter_of(figure, state),
        RulesOffBoard(state.ruleset, state.options),
        next((trait.temper for trait in traits_of(state, figure) if trait.temper), None),
    )


# Most figures are unchanged from one decision to the next. Hashing one costs too much, so they are told by identity.
_latest: dict[str, tuple[Combatant, object]] = {}
_MOST_CACHED = 1 << 10


def combatant_for(
    state: State, powers: PowerCache, figure: Figure, bitboard: Bitboard, moved: bool, average: Fighter, weight: float
) -> Combatant:
    """Snapshots share it, so only a rollout's copy may be changed. `weight` multiplies its worth."""
    setting = (bitboard.left, bitboard.top, bitboard.width, bitboard.height, moved, average, weight)
    found, was_in = _latest.get(figure.id, (None, None))
    if not (found and found.figure is figure and found.powers is powers and found.rules.options is state.options):
        found = _from_figure(state, powers, figure)
    elif was_in == setting:
        return found
    fighter = found.fighter if found.alert else fighter_of(figure.with_alert(True), state)
    worth = _worth(powers, fighter, found.best_melee.id, found.missile and found.missile.id, found.armour, average)
    worth *= weight if not figure.conditions or is_standing(figure) else _FLEEING
    found = replace(found, bit=bitboard.bit(figure.square), moved=moved, worth=worth)
    if len(_latest) >= _MOST_CACHED:
        _latest.clear()
    _latest[figure.id] = found, setting
    return found
