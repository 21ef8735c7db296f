"""The rule tables, as read from a content pack."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tactics.model.condition import ConditionKind
from tactics.model.figure import Figure
from tactics.model.locations import LocationMask

WeaponSize = Literal["small", "medium", "large", "fixed"]
MissileKind = Literal["thrown", "shot", "spell"]
# How a weapon wounds, which chooses its words, its picture and its sound.
WeaponStyle = Literal["fist", "blade", "axe", "blunt", "point", "arrow", "stone", "gun", "cannon", "lightning"]
# How the computer plays a figure. It changes no rule.
Temper = Literal["swarm", "line", "stalk"]

UNARMED = "unarmed"
SKIS = "skis"
LAUMSPUR = "laumspur"
REPAIR_KIT = "repair_kit"
GEAR = (SKIS, LAUMSPUR, REPAIR_KIT)
SHIELD = "shield"
WEAPONSKILL = "weaponskill"
# The attributes of a `Ruleset` whose rows a figure can name.
ROW_TABLES = ("weapons", "armour", "classes", "traits", "spells", "conditions", "pack_items")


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

    @property
    def is_fixed(self) -> bool:
        """Whether it is a gun that is manned where it stands, and cannot be carried."""
        return self.size == "fixed"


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
    note: str = ""  # what it does, in a few words
    locks: int = 0  # added to its rolls to pick a lock
    nerve: int = 0  # added to its nerve
    regain: int = 0  # EP at the close of a round in which it is not engaged
    unseen_feet: int = 0  # taken off the distance at which the unaware notice it
    watchful: bool = False  # nothing counts as behind it
    mends: int = 0  # added to the EP that its spells and potions give
    one_weapon: bool = False  # it is for one weapon, which the figure names
    temper: Temper | None = None


@dataclass(frozen=True, slots=True)
class PackItem:
    """A row of a pack's table of items. One that heals or gives a condition is used up as an act."""

    id: str
    name: str
    note: str = ""
    heals: int = 0
    gives: str | None = None

    @property
    def usable(self) -> bool:
        return bool(self.heals or self.gives)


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
    inflicts: str | None = None  # a condition for the target, if the blow does `least_damage` or more
    least_damage: int = 1

    @property
    def needs(self) -> str | None:
        """Something that one of the two figures must have, if there is any such thing."""
        return next((fact.id for fact in self.when if fact.test == "has" and not fact.negated), None)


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
    stand: int = 2
    telling: int = 4
    nerve: int = 5
    unaware_defence: int = -4
    shout_feet: int = 60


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
    conditions: Mapping[str, ConditionKind] = field(default_factory=dict)
    pack_items: Mapping[str, PackItem] = field(default_factory=dict)
    # Traits and spells that count only under the option `powers`.
    profile_powers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    class_powers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def arms(self) -> list[str]:
        """The weapons that can be held."""
        return [weapon.id for weapon in self.weapons.values() if weapon.size]

    @property
    def items(self) -> list[str]:
        """All that can lie on the ground."""
        return list(dict.fromkeys([*self.arms, *GEAR, *self.pack_items, *self.armour, SHIELD]))

    @property
    def portable(self) -> list[str]:
        """The items that can be carried: all but fixed guns and what is worn."""
        return [*(item for item in self.arms if not self.weapons[item].is_fixed), *GEAR, *self.pack_items]

    def is_worn(self, item: str) -> bool:
        """Whether it is armour or a shield."""
        return (item == SHIELD or item in self.armour) and item not in self.weapons and item not in GEAR

    def name_of(self, item: str) -> str:
        """Any item as it reads in a sentence."""
        row = self.weapons.get(item) or self.armour.get(item) or self.pack_items.get(item)
        return row.name if row else item.replace("_", " ")
