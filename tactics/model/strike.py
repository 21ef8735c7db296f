"""A strike before the dice, and its arithmetic after them."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Place
from tactics.model.condition import ConditionKind
from tactics.model.locations import EVERYTHING, Location, LocationMask

Band = Literal["short", "medium", "long", "extreme"]
WeaponUse = Literal["melee", "thrown", "shot", "spell"]


@dataclass(frozen=True, slots=True)
class Modifier:
    source: str  # the rule that gave it: "range", "outnumbering", "shield", "gm", "stealth", "condition" or "pack"
    value: int  # 0 where it is listed only to say why it does not count
    reason: str


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum([modifier.value for modifier in modifiers])


@dataclass(frozen=True, slots=True)
class Cover:
    """One thing that a target stands behind."""

    name: str  # "parapet", "table", "undergrowth"
    hides: LocationMask
    place: Place


@dataclass(frozen=True, slots=True)
class Infliction:
    """A condition that a strike gives its target, if it does enough damage after armour."""

    kind: ConditionKind
    least_damage: int
    reason: str
    aimed_within: LocationMask = EVERYTHING  # both the aim and the attack die must be among these
    held: bool = False  # the target has the condition already


@dataclass(frozen=True, slots=True)
class Strike:
    """All that settles a strike, but for the aim and the two dice."""

    attacker: str
    target: str
    weapon: str
    use: WeaponUse
    weapon_damage: int
    attacker_cs: int
    target_cs: int
    target_ep: int
    attack_modifiers: tuple[Modifier, ...] = ()
    defence_modifiers: tuple[Modifier, ...] = ()
    armour: tuple[int, ...] = (0,) * 10  # what each location's armour takes off
    covered: LocationMask = 0
    covers: tuple[Cover, ...] = ()
    feet: int = 5
    band: Band | None = None
    futile: bool = False  # beyond Long without a round of aiming
    damage_modifiers: tuple[Modifier, ...] = ()
    telling_damage: int = 0  # the least that makes a telling blow; 0 without the option `wounds`
    inflictions: tuple[Infliction, ...] = ()
    trap: bool = False  # no figure makes it, so `attacker` is the target too

    @property
    def attack(self) -> int:
        return self.attacker_cs + total(self.attack_modifiers)

    @property
    def defence(self) -> int:
        return self.target_cs + total(self.defence_modifiers)

    @property
    def damage(self) -> int:
        return self.weapon_damage + total(self.damage_modifiers)

    def cover_over(self, location: int) -> Cover | None:
        return next((cover for cover in self.covers if cover.hides >> location & 1), None)


@dataclass(frozen=True, slots=True)
class Blow:
    """A strike that was not stopped by cover, with every line of the arithmetic."""

    aim: Location
    location: Location  # the attack roll
    defence_roll: int
    attack_cs: int
    defence_cs: int
    ratio: int
    force: int  # the strike's damage plus the ratio, at least 0
    absorbed: int
    damage: int
    telling: bool = False

    @property
    def passed(self) -> int:
        """The damage that passed the armour, before a telling blow multiplies it."""
        return self.force - self.absorbed
