"""Rulesets from content packs: the standard tables in assets/rules, and users' own beside their maps."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs import tables as models
from tactics.files.packs.figure_properties import build_figure, known_id, known_powers
from tactics.files.packs.layers import Tables, read_pack
from tactics.files.packs.layers import read_toml as read_toml
from tactics.files.packs.tables import Pack
from tactics.files.packs.when import parse_facts
from tactics.files.values import canonical_keys, validated
from tactics.model import ruleset as rows
from tactics.model.condition import BUILT_IN, ConditionKind
from tactics.model.ruleset import Ruleset
from tactics.paths import ASSETS
from tactics.story.language.grammar import capital

_RELEASED = ("rules", "arms", "bestiary", "heroes")
_ADDED = ("additions", "powers")


@cache
def _bundled(name: str) -> tuple[Path, Pack]:
    path = ASSETS / "rules" / f"{name}.toml"
    return path, read_pack(path)


@cache
def added_ids(table: str) -> frozenset[str]:
    """The standard rows of a pack's table that release 0.1.0 did not have."""
    return frozenset(row_id for name in _ADDED for row_id in getattr(_bundled(name)[1], table))


def power_traits() -> frozenset[str]:
    """The standard traits that no figure has but under the option `powers`."""
    return frozenset(_bundled("powers")[1].traits)


def displaced_by(traits: Iterable[str], things: Iterable[str]) -> set[tuple[str, str]]:
    """The added rows, by table and id, that give way to a pack's own traits and things of the same ids.

    A pack may be older than the rows, and must go on meaning what it did.
    """
    traits, things = set(map(ids.key, traits)), set(map(ids.key, things))
    found = {("traits", row_id) for row_id in added_ids("traits") if ids.key(row_id) in traits}
    found |= {
        (table, row_id) for table in ("weapons", "items") for row_id in added_ids(table) if ids.key(row_id) in things
    }
    for row_id in added_ids("modifiers"):
        if ids.key(standard_ruleset().modifiers[row_id].needs or "") in traits | things:
            found.add(("modifiers", row_id))
    return found


def _is_whole_weapon(fields: dict[str, Any]) -> bool:
    try:
        validated(models.WeaponRow, {"name": ""} | canonical_keys(fields, models.WeaponRow.model_fields))
    except InputError:
        return False
    return True


def _added_packs(own: list[Pack]) -> list[tuple[Path, Pack]]:
    """Less the rows that these packs displace. A row that only changes part of one displaces nothing."""
    added = [_bundled(name) for name in _ADDED]
    if not own:
        return added
    things = [name for pack in own for name, fields in pack.weapons.items() if _is_whole_weapon(fields)]
    things += [name for pack in own for name in (*pack.armour, *pack.aliases)]
    things += [name for pack in own for name in pack.items if not ids.find(name, added_ids("items"))]
    gone = displaced_by([name for pack in own for name in pack.traits], things)
    whole = [name for pack in own for name, fields in pack.modifiers.items() if ids.find("when", fields)]
    gone |= {("modifiers", row_id) for row_id in added_ids("modifiers") if ids.find(row_id, whole)}

    def kept(pack: Pack, table: str) -> dict[str, Any]:
        return {row_id: row for row_id, row in getattr(pack, table).items() if (table, row_id) not in gone}

    return [(path, pack.model_copy(update={table: kept(pack, table) for table, _ in gone})) for path, pack in added]


def _with_powers(ruleset: Ruleset, tables: Tables) -> Ruleset:
    """Kept apart from the classes and profiles, so that a figure is saved as it always was."""
    found: dict[str, dict[str, tuple[str, ...]]] = {"classes": {}, "profiles": {}}
    for table, powers in found.items():
        for row_id, layers in tables.layers(table).items():
            for path, fields in layers:
                base = ids.find(str(fields.get(ids.find("profile", fields) or "", "")), powers)
                if base and base != row_id:
                    powers[row_id] = powers[base]
                if key := ids.find("powers", fields):
                    try:
                        powers[row_id] = known_powers(fields[key], ruleset)
                    except InputError as error:
                        raise InputError(f"powers: {error.cause}", path, f"[{table}.{row_id}]") from None
    return replace(ruleset, class_powers=found["classes"], profile_powers=found["profiles"])


def _with_profiles(ruleset: Ruleset, tables: Tables) -> Ruleset:
    profiles = dict(ruleset.profiles)
    ruleset = replace(ruleset, profiles=profiles)
    for profile, layers in tables.layers("profiles").items():
        for path, fields in layers:
            properties = {key: value for key, value in fields.items() if ids.key(key) not in ("name", "powers")}
            names = [str(value) for key, value in fields.items() if ids.key(key) == "name"]
            if not (properties or names):
                continue
            properties = ({"profile": profile} if profile in profiles else {}) | properties
            name = capital(names[-1]) if names else ""
            try:
                figure = build_figure(ruleset, properties, id=profile, name=name, side="raiders", file=path)
            except InputError as error:
                raise InputError(error.cause, path, f"[profiles.{profile}]") from None
            profiles[profile] = replace(figure, profile=profile)
    return ruleset


def _condition_named(field: str, text: str | None, ruleset: Ruleset) -> str | None:
    try:
        return known_id(text, ruleset.conditions, "condition", ruleset) if text else None
    except InputError as error:
        raise InputError(f"{field}: {error.cause}") from None


def _with_items(ruleset: Ruleset, tables: Tables) -> Ruleset:
    items = tables.rows("items", models.ItemRow, rows.PackItem)
    for row_id, row in items.items():
        try:
            if taken := ids.find(row_id, [*ruleset.weapons, *ruleset.items]):
                raise InputError(f"there is already a weapon, armour or item called {taken}; choose another name")
            items[row_id] = replace(row, gives=_condition_named("gives", row.gives, ruleset))
        except InputError as error:
            raise tables.error(error.cause, "items", row_id) from None
    return replace(ruleset, pack_items=items)


def _with_modifiers(ruleset: Ruleset, tables: Tables) -> Ruleset:
    modifiers = {}
    for row_id, layers in tables.layers("modifiers").items():
        place = f"[modifiers.{row_id}]"
        row = tables.layered(models.ModifierRow, layers, place)
        try:
            row["when"] = parse_facts(row["when"], ruleset)
        except InputError as error:
            path = next(path for path, fields in reversed(layers) if ids.find("when", fields))
            raise InputError(error.cause, path, place) from None
        try:
            row["inflicts"] = _condition_named("inflicts", row["inflicts"], ruleset)
        except InputError as error:
            raise tables.error(error.cause, "modifiers", row_id) from None
        row["name"] = capital(row["name"] or ids.words(row_id))
        modifiers[row_id] = rows.PackModifier(row_id, **row)
    return replace(ruleset, modifiers=modifiers)


def _conditions(tables: Tables) -> dict[str, ConditionKind]:
    kinds = tables.rows("conditions", models.ConditionRow, ConditionKind)
    for row_id in kinds:
        if ids.find(row_id, BUILT_IN):
            raise tables.error(f"{row_id} is the game's own condition; choose another name", "conditions", row_id)
    return {row_id: replace(kind, name=capital(kind.name or ids.words(row_id))) for row_id, kind in kinds.items()}


def _classes(tables: Tables) -> dict[str, rows.CharacterClass]:
    found = {}
    for row_id, layers in tables.layers("classes").items():
        row = tables.layered(models.ClassRow, layers, f"[classes.{row_id}]")
        found[row_id] = rows.CharacterClass(row_id, row["name"], row["movement"], row["trait"])
    return found


def _cross_check(ruleset: Ruleset, tables: Tables) -> None:
    weapons = ruleset.weapons
    for weapon in weapons.values():
        if weapon.id in rows.GEAR:
            raise tables.error(f"{weapon.id} is not a weapon; choose another name", "weapons", weapon.id)
        sizeless = weapon.id == rows.UNARMED or weapon.missile == "spell"
        if sizeless == bool(weapon.size) or (weapon.id == rows.UNARMED and not weapon.melee):
            cause = "cannot have a size" if weapon.size else "size: give small, medium, large or fixed"
            raise tables.error(cause, "weapons", weapon.id)
    for spell in ruleset.spells.values():
        if spell.effect == "missile" and (spell.id not in weapons or weapons[spell.id].missile != "spell"):
            cause = f'a missile spell also needs [weapons.{spell.id}] with missile = "spell"'
            raise tables.error(cause, "spells", spell.id)


def load_ruleset(packs: Iterable[Path] = ()) -> Ruleset:
    """The standard tables with these packs laid over them, in order."""
    packs = list(packs)
    return _build(packs) if packs else standard_ruleset()


@cache
def standard_ruleset() -> Ruleset:
    return _build([])


def _build(paths: list[Path]) -> Ruleset:
    own = [(path, read_pack(path)) for path in paths]
    tables = Tables([*map(_bundled, _RELEASED), *_added_packs([pack for _, pack in own]), *own])
    ruleset = Ruleset(
        numbers=rows.Numbers(**tables.numbers("numbers", models.NumbersTable)),
        terrain=rows.TerrainRules(**tables.numbers("terrain", models.TerrainTable)),
        covers={ids.to_id(name): mask for _, pack in tables.packs for name, mask in pack.covers.items()},
        weapons=tables.rows("weapons", models.WeaponRow, rows.Weapon),
        armour=tables.rows("armour", models.ArmourRow, rows.Armour),
        classes=_classes(tables),
        traits=tables.rows("traits", models.TraitRow, rows.Trait),
        spells=tables.rows("spells", models.SpellRow, rows.Spell),
        profiles={},
        aliases={name: ids.to_id(meant) for _, pack in tables.packs for name, meant in pack.aliases.items()},
        conditions=_conditions(tables),
    )
    _cross_check(ruleset, tables)
    for add in (_with_items, _with_powers, _with_profiles, _with_modifiers):
        ruleset = add(ruleset, tables)
    return ruleset


def packs_beside(map_path: Path) -> list[Path]:
    """Where a map's packs would be: one for its whole folder, then one of its own."""
    return [map_path.with_name("pack.toml"), map_path.with_name(f"{map_path.stem}.pack.toml")]


def ruleset_for(map_path: Path) -> Ruleset:
    return load_ruleset(path for path in packs_beside(map_path) if path.is_file())
