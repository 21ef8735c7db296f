"""Reading content packs: the standard tables in assets/rules, and users' own beside their maps."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import read_text
from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.tables import (
    PACK_FORMAT,
    ArmourRow,
    ClassRow,
    ModifierRow,
    NumbersTable,
    Pack,
    SpellRow,
    TerrainTable,
    TraitRow,
    WeaponRow,
)
from tactics.files.packs.when import parse_when
from tactics.files.values import canonical_keys, validated
from tactics.model import ruleset as rows
from tactics.model.ruleset import Ruleset
from tactics.paths import ASSETS

_STANDARD = [ASSETS / "rules" / f"{name}.toml" for name in ("rules", "arms", "bestiary", "heroes")]

Row = TypeVar("Row")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"is not valid TOML: {error}", path) from None
    except (RecursionError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("holds a value too large or too deeply nested to read", path) from None


def _read(path: Path) -> Pack:
    tables = read_toml(path)
    if isinstance(tables.get("format"), int) and tables["format"] > PACK_FORMAT:
        raise InputError("was written for a newer version of Four Quarters", path)
    try:
        return validated(Pack, canonical_keys(tables, Pack.model_fields, "table"))
    except InputError as error:
        raise InputError(error.cause, path) from None


class _Tables:
    """Packs laid over one another, field by field, so that a pack need say only what it changes."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.packs = [(path, _read(path)) for path in paths]

    def layered(self, model: type[BaseModel], layers: Iterable[tuple[Path, Any]], place: str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for path, layer in layers:
            try:
                fields |= canonical_keys(layer, model.model_fields)
                checked = validated(model, fields)
            except InputError as error:
                raise InputError(error.cause, path, place) from None
        return dict(checked)

    def numbers(self, table: str, model: type[BaseModel]) -> dict[str, Any]:
        return self.layered(model, [(path, getattr(pack, table)) for path, pack in self.packs], f"[{table}]")

    def layers(self, table: str) -> dict[str, list[tuple[Path, dict[str, Any]]]]:
        found: dict[str, list[tuple[Path, dict[str, Any]]]] = {}
        spelt: dict[str, str] = {}
        for path, pack in self.packs:
            for name, fields in getattr(pack, table).items():
                row_id = spelt.setdefault(ids.key(name), ids.to_id(name))
                first = {} if row_id in found else {"name": ids.words(row_id)}
                found.setdefault(row_id, []).append((path, first | fields))
        return found

    def rows(self, table: str, model: type[BaseModel], row: type[Row]) -> dict[str, Row]:
        return {
            row_id: row(**{"id": row_id} | self.layered(model, layers, f"[{table}.{row_id}]"))
            for row_id, layers in self.layers(table).items()
        }


def _with_profiles(ruleset: Ruleset, tables: _Tables) -> Ruleset:
    profiles = dict(ruleset.profiles)
    ruleset = replace(ruleset, profiles=profiles)
    for profile, layers in tables.layers("profiles").items():
        for path, fields in layers:
            properties: dict[str, Any] = {"profile": profile} if profile in profiles else {}
            properties |= {key: value for key, value in fields.items() if ids.key(key) != "name"}
            names = [str(value) for key, value in fields.items() if ids.key(key) == "name"]
            name = names[-1][:1].upper() + names[-1][1:] if names else ""
            try:
                figure = build_figure(ruleset, properties, id=profile, name=name, side="raiders", file=path)
            except InputError as error:
                raise InputError(error.cause, path, f"[profiles.{profile}]") from None
            profiles[profile] = replace(figure, profile=profile)
    return ruleset


def _with_modifiers(ruleset: Ruleset, tables: _Tables) -> Ruleset:
    modifiers = {}
    for row_id, layers in tables.layers("modifiers").items():
        place = f"[modifiers.{row_id}]"
        row = tables.layered(ModifierRow, layers, place)
        try:
            when = parse_when(row["when"], ruleset)
        except InputError as error:
            path = next(path for path, fields in reversed(layers) if ids.find("when", fields))
            raise InputError(error.cause, path, place) from None
        name = row["name"] or ids.words(row_id)
        name = name[:1].upper() + name[1:]
        modifiers[row_id] = rows.PackModifier(row_id, name, row["attack"], row["defence"], row["damage"], when)
    return replace(ruleset, modifiers=modifiers)


def _cross_check(weapons: Mapping[str, rows.Weapon], spells: Mapping[str, rows.Spell], tables: _Tables) -> None:
    for weapon in weapons.values():
        if weapon.id in rows.GEAR:
            cause = f"{weapon.id} is not a weapon; choose another name"
            raise InputError(cause, tables.layers("weapons")[weapon.id][-1][0], f"[weapons.{weapon.id}]")
        sizeless = weapon.id == rows.UNARMED or weapon.missile == "spell"
        if sizeless == bool(weapon.size) or (weapon.id == rows.UNARMED and not weapon.melee):
            cause = "cannot have a size" if weapon.size else "size: give small, medium, large or fixed"
            raise InputError(cause, tables.layers("weapons")[weapon.id][-1][0], f"[weapons.{weapon.id}]")
    for spell in spells.values():
        if spell.effect == "missile" and (spell.id not in weapons or weapons[spell.id].missile != "spell"):
            cause = f'a missile spell also needs [weapons.{spell.id}] with missile = "spell"'
            raise InputError(cause, tables.layers("spells")[spell.id][-1][0], f"[spells.{spell.id}]")


def load_ruleset(packs: Iterable[Path] = ()) -> Ruleset:
    """The standard tables with these packs laid over them, in order."""
    packs = list(packs)
    return _build(packs) if packs else standard_ruleset()


@cache
def standard_ruleset() -> Ruleset:
    return _build([])


def _build(packs: list[Path]) -> Ruleset:
    tables = _Tables([*_STANDARD, *packs])
    ruleset = Ruleset(
        numbers=rows.Numbers(**tables.numbers("numbers", NumbersTable)),
        terrain=rows.TerrainRules(**tables.numbers("terrain", TerrainTable)),
        covers={ids.to_id(name): mask for _, pack in tables.packs for name, mask in pack.covers.items()},
        weapons=tables.rows("weapons", WeaponRow, rows.Weapon),
        armour=tables.rows("armour", ArmourRow, rows.Armour),
        classes=tables.rows("classes", ClassRow, rows.CharacterClass),
        traits=tables.rows("traits", TraitRow, rows.Trait),
        spells=tables.rows("spells", SpellRow, rows.Spell),
        profiles={},
        aliases={name: ids.to_id(meant) for _, pack in tables.packs for name, meant in pack.aliases.items()},
    )
    _cross_check(ruleset.weapons, ruleset.spells, tables)
    return _with_modifiers(_with_profiles(ruleset, tables), tables)


def packs_beside(map_path: Path) -> list[Path]:
    """Where a map's packs would be: one for its whole folder, then one of its own."""
    return [map_path.with_name("pack.toml"), map_path.with_name(f"{map_path.stem}.pack.toml")]


def ruleset_for(map_path: Path) -> Ruleset:
    return load_ruleset(path for path in packs_beside(map_path) if path.is_file())
