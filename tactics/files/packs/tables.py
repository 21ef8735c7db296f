"""What each table and row of a pack may hold, for pydantic to check."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from tactics.files import values
from tactics.files.values import Flag, Names, Number, Text, one_of
from tactics.model.ruleset import MissileKind, Temper, WeaponSize, WeaponStyle

PACK_FORMAT = 1

Amount = Annotated[Number, Field(ge=0, le=99)]
Signed = Annotated[Number, Field(ge=-99, le=99)]
Feet = Annotated[Number, Field(ge=0, le=99_999)]
Locations = Annotated[int, BeforeValidator(lambda value: values.parse_cover(value, {}))]
CommaList = BeforeValidator(values.split_list)


class WeaponRow(BaseModel):
    name: Text
    damage: Amount
    style: Annotated[WeaponStyle, one_of(get_args(WeaponStyle), "style")] = "blade"
    size: Annotated[WeaponSize, one_of(get_args(WeaponSize), "size")] | None = None
    melee: Flag = False
    missile: Annotated[MissileKind, one_of(get_args(MissileKind), "kind of missile")] | None = None
    ranges: Annotated[tuple[Feet, Feet, Feet], CommaList] = (0, 0, 0)

    @model_validator(mode="after")
    def usable(self) -> "WeaponRow":
        if not self.melee and not self.missile:
            raise ValueError("needs melee = true, a missile, or both")
        if self.missile and not 0 < self.ranges[0] <= self.ranges[1] <= self.ranges[2]:
            raise ValueError("ranges: a missile needs Short, Medium and Long in feet, in rising order")
        return self


class ArmourRow(BaseModel):
    name: Text
    rating: Amount
    covers: Locations


class ClassRow(BaseModel):
    name: Text
    movement: Amount
    trait: Text | None = None
    powers: Names = ()


class TraitRow(BaseModel):
    name: Text
    movement: Amount = 0
    when: Literal["always", "on_skis", "in_wilderness"] = "always"
    note: Text = ""
    locks: Signed = 0
    nerve: Signed = 0
    regain: Amount = 0
    unseen_feet: Feet = 0
    watchful: Flag = False
    mends: Amount = 0
    one_weapon: Flag = False
    temper: Annotated[Temper, one_of(get_args(Temper), "temper")] | None = None


class ConditionRow(BaseModel):
    name: Text
    attack: Signed = 0
    defence: Signed = 0
    movement: Signed = 0
    no_act: Flag = False
    rounds: Annotated[Number, Field(ge=1, le=9999)] | None = None


class ItemRow(BaseModel):
    name: Text
    note: Text = ""
    heals: Amount = 0
    gives: Text | None = None


class SpellRow(BaseModel):
    name: Text
    wp: Amount
    effect: Literal["missile", "quicken", "heal", "counter"]
    amount: Amount = 0


class ModifierRow(BaseModel):
    name: Text
    attack: Signed = 0
    defence: Signed = 0
    damage: Signed = 0
    when: Names = ()
    inflicts: Text | None = None
    least_damage: Annotated[Number, Field(ge=1, le=99)] = 1

    @model_validator(mode="after")
    def has_a_number(self) -> "ModifierRow":
        if not self.model_fields_set & {"attack", "defence", "damage", "inflicts"}:
            raise ValueError("needs attack, defence or damage, or a condition that it inflicts")
        return self


class NumbersTable(BaseModel):
    shield: Amount
    outnumbering: Amount
    outnumbering_most: Amount
    range_penalties: tuple[Signed, Signed, Signed, Signed]
    run: Amount
    horse: Amount
    mount: Amount
    body: Amount
    pick_up: Amount
    draw: tuple[Amount, Amount, Amount]
    alert_feet: Feet
    laumspur: Amount
    repair: Amount
    stand: Amount
    telling: Annotated[Number, Field(ge=1, le=99)]
    nerve: Annotated[Number, Field(ge=0, le=9)]
    unaware_defence: Signed
    shout_feet: Feet


class TerrainTable(BaseModel):
    table: Amount
    obstacle: Amount
    window: Amount
    low_wall: Amount
    door: Amount
    table_cover: Locations
    obstacle_cover: Locations
    window_cover: Locations
    low_wall_cover: Locations


class Pack(BaseModel):
    format: Annotated[Number, Field(ge=1)] = PACK_FORMAT
    numbers: dict[str, Any] = {}
    terrain: dict[str, Any] = {}
    covers: dict[str, Locations] = {}
    aliases: dict[str, Text] = {}
    weapons: dict[str, dict[str, Any]] = {}
    armour: dict[str, dict[str, Any]] = {}
    classes: dict[str, dict[str, Any]] = {}
    traits: dict[str, dict[str, Any]] = {}
    spells: dict[str, dict[str, Any]] = {}
    conditions: dict[str, dict[str, Any]] = {}
    items: dict[str, dict[str, Any]] = {}
    modifiers: dict[str, dict[str, Any]] = {}
    profiles: dict[str, dict[str, Any]] = {}
