"""The rule tables, as read from a content pack."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tactics.model.figure import Figure
from tactics.model.locations import LocationMask

WeaponSize = Literal["small", "medium", "large", "fixed"]
MissileKind = Literal["thrown", "shot", "spell"]
# How a weapon wounds, which chooses its words, its picture and its sound.
WeaponStyle = Literal["fist", "blade", "axe", "blunt", "point", "arrow", "stone", "gun", "cannon", "lightning"]

UNARMED = "unarmed"
SKIS = "skis"
LAUMSPUR = "laumspur"
REPAIR_KIT = "repair_kit"
GEAR = (SKIS, LAUMSPUR, REPAIR_KIT)


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: str
    damage: int
    style: WeaponStyle
    size: WeaponSize | None = None  # None for what cannot be held: a fist or a spell
    melee: bool = False
    missile: MissileKind | None = None
    ranges: tuple[int, int, int] = (0, 0, 0)  # Short, Medium and Long, in feet


@dataclass(frozen=True, slots=True)
class Armour:
    id: str
    name: str
    rating: int
    covers: LocationMask


@dataclass(frozen=True, slots=True)
class CharacterClass:
    id: str
    name: str
    movement: int
    trait: str | None = None  # the trait that the class may learn; it is never granted


@dataclass(frozen=True, slots=True)
class Trait:
    id: str
    name: str
    movement: int
    when: Literal["always", "on_skis", "in_wilderness"] = "always"


@dataclass(frozen=True, slots=True)
class Spell:
    """A missile spell also has a row among the weapons."""

    id: str
    name: str
    wp: int
    effect: Literal["missile", "quicken", "heal", "counter"]
    amount: int = 0


@dataclass(frozen=True, slots=True)
class Fact:
    """One test of a strike, such as "not target has mindshield"."""

    test: str  # "melee", "on_table", "has", and so on
    of: Literal["strike", "attacker", "target"] = "strike"
    id: str | None = None  # what `weapon` or `has` names
    negated: bool = False


@dataclass(frozen=True, slots=True)
class PackModifier:
    """It applies to every strike of which all the facts in `when` hold."""

    id: str
    name: str
    attack: int = 0
    defence: int = 0
    damage: int = 0
    when: tuple[Fact, ...] = ()


class TerrainRules(NamedTuple):
    """Squares that each thing costs on top of the step, and what each hides by default."""

    table: int
    obstacle: int
    window: int
    low_wall: int
    door: int
    table_cover: LocationMask
    obstacle_cover: LocationMask
    window_cover: LocationMask
    low_wall_cover: LocationMask


@dataclass(frozen=True, slots=True)
class Numbers:
    shield: int
    outnumbering: int
    outnumbering_most: int
    range_penalties: tuple[int, int, int, int]
    run: int
    horse: int
    mount: int
    body: int
    pick_up: int
    draw: tuple[int, int, int]  # small, medium, large
    alert_feet: int
    laumspur: int
    repair: int


@dataclass(frozen=True, slots=True)
class Ruleset:
    numbers: Numbers
    terrain: TerrainRules
    covers: Mapping[str, LocationMask]
    weapons: Mapping[str, Weapon]
    armour: Mapping[str, Armour]
    classes: Mapping[str, CharacterClass]
    traits: Mapping[str, Trait]
    spells: Mapping[str, Spell]
    profiles: Mapping[str, Figure]
    aliases: Mapping[str, str]  # other spellings of an id
    modifiers: Mapping[str, PackModifier] = field(default_factory=dict)

    @property
    def arms(self) -> list[str]:
        """The weapons that can be held."""
        return [weapon.id for weapon in self.weapons.values() if weapon.size]

    @property
    def items(self) -> list[str]:
        """All that can lie on the ground."""
        return [*self.arms, *GEAR]

    @property
    def portable(self) -> list[str]:
        """The items that can be carried: all but fixed guns."""
        return [item for item in self.items if item not in self.weapons or self.weapons[item].size != "fixed"]

    def name_of(self, item: str) -> str:
        """A weapon, a piece of armour or gear as it reads in a sentence."""
        row = self.weapons.get(item) or self.armour.get(item)
        return row.name if row else item.replace("_", " ")
