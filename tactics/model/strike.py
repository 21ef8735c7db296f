"""The terms of a strike before the dice, and its working after them."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Place
from tactics.model.locations import Location, LocationMask

Band = Literal["short", "medium", "long", "extreme"]


@dataclass(frozen=True, slots=True)
class Modifier:
    source: Literal["range", "outnumbering", "shield", "gm"]
    value: int  # 0 where it is listed only to say why it does not count
    reason: str


@dataclass(frozen=True, slots=True)
class Screen:
    """One thing that a target stands behind."""

    name: str  # "parapet", "table", "undergrowth"
    hides: LocationMask
    place: Place


@dataclass(frozen=True, slots=True)
class Strike:
    """All that settles a strike, but for the aim and the two dice."""

    attacker: str
    target: str
    weapon: str
    use: Literal["melee", "thrown", "shot", "spell"]
    damage: int
    attacker_cs: int
    target_cs: int
    target_ep: int
    attack_modifiers: tuple[Modifier, ...] = ()
    defence_modifiers: tuple[Modifier, ...] = ()
    armour: tuple[int, ...] = (0,) * 10  # what each location's armour takes off
    hidden: LocationMask = 0
    screens: tuple[Screen, ...] = ()
    feet: int = 5
    band: Band | None = None
    futile: bool = False  # beyond Long without a round of aiming

    @property
    def attack(self) -> int:
        return self.attacker_cs + sum(modifier.value for modifier in self.attack_modifiers)

    @property
    def defence(self) -> int:
        return self.target_cs + sum(modifier.value for modifier in self.defence_modifiers)


@dataclass(frozen=True, slots=True)
class Blow:
    """A strike that reached its target's guard, with every line of the arithmetic."""

    aim: Location
    location: Location  # the attack roll
    defence_roll: int
    attack_cs: int
    defence_cs: int
    ratio: int
    force: int  # weapon + ratio, at least 0
    absorbed: int
    damage: int
