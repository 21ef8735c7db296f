"""Rules and figures back into the words of a content pack."""

from dataclasses import asdict, fields
from typing import Any

import tomli_w

from tactics.files.packs.loading import standard_ruleset
from tactics.files.packs.tables import PACK_FORMAT
from tactics.files.packs.when import fact_text
from tactics.model.figure import Figure
from tactics.model.locations import LocationMask, within
from tactics.model.ruleset import ROW_TABLES, WEAPONSKILL, Ruleset, Trait

PackTables = dict[str, dict[str, Any]]
_PLAIN = Figure("", "", "", cs=0, ep=1, max_ep=1)
_ALWAYS_WRITTEN = ("cs", "ep")


def _properties(figure: Figure) -> dict[str, Any]:
    return {
        "character_class": figure.character_class,
        "rank": figure.rank.value,
        "pronoun": figure.pronoun,
        "body_plan": figure.body_plan,
        "cs": figure.cs,
        "ep": figure.max_ep,
        "wp": figure.max_wp,
        "movement": figure.movement,
        "weapon": figure.holding or "",
        "carries": ", ".join(figure.carries),
        "armour": ", ".join(piece.id for piece in figure.armour),
        "shield": figure.shield,
        "mounted": figure.mounted,
        "traits": ", ".join(figure.traits),
        "spells": ", ".join(figure.spells),
        "powers": None if figure.powers is None else ", ".join(figure.powers) or "none",
        "weaponskill": figure.weaponskill if WEAPONSKILL in figure.traits else None,
        "nerve": figure.nerve,
        "portrait": figure.portrait or None,
    }


def properties_of(figure: Figure, base: Figure | None = None) -> dict[str, Any]:
    """The properties that build the figure afresh, over `base` if it has a profile.

    They are spelt out even where the profile gives the same, so that a change to it changes nobody.
    """
    plain, inherited = _properties(_PLAIN), _properties(base or _PLAIN)
    return {
        key: value
        for key, value in _properties(figure).items()
        if value is not None and (key in _ALWAYS_WRITTEN or value != plain[key] or value != inherited[key])
    }


def _locations(mask: LocationMask) -> list[str]:
    return [location.id for location in within(mask)]


def _row(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _locations(value) if key.endswith(("covers", "_cover")) else value
        for key, value in fields.items()
        if key != "id" and value is not None
    }


def _trait_row(trait: Trait) -> dict[str, Any]:
    """Without the fields that have their defaults, which release 0.1.0 may not know."""
    return {each.name: value for each in fields(trait)[1:] if (value := getattr(trait, each.name)) != each.default}


def pack_tables(ruleset: Ruleset) -> PackTables:
    """The tables of a pack that turns the standard tables into these."""
    standard = standard_ruleset()

    def changed(table: str) -> dict[str, Any]:
        before = getattr(standard, table)
        return {key: row for key, row in getattr(ruleset, table).items() if before.get(key) != row}

    tables: dict[str, Any] = {
        "numbers": dict(sorted(asdict(ruleset.numbers).items() - asdict(standard.numbers).items())),
        "terrain": _row(ruleset.terrain._asdict()) if ruleset.terrain != standard.terrain else {},
        "covers": {name: _locations(mask) for name, mask in changed("covers").items()},
        "aliases": changed("aliases"),
        **{table: {key: _row(asdict(row)) for key, row in changed(table).items()} for table in ROW_TABLES},
        "traits": {key: _trait_row(row) for key, row in changed("traits").items()},
        "modifiers": {
            key: _row(asdict(row)) | {"when": ", ".join(map(fact_text, row.when))}
            for key, row in ruleset.modifiers.items()
            if standard.modifiers.get(key) != row or row.needs in changed("traits")
        },
        "profiles": {
            key: {"name": row.name, "side": row.side} | properties_of(row, standard.profiles.get(key))
            for key, row in changed("profiles").items()
        },
    }
    tables["items"] = tables.pop("pack_items")
    for table, powers in (("classes", "class_powers"), ("profiles", "profile_powers")):
        for key, names in changed(powers).items():
            tables[table].setdefault(key, {})["powers"] = ", ".join(names)
    return tables


def pack_text(ruleset: Ruleset) -> str:
    return tables_text(pack_tables(ruleset))


def tables_text(tables: PackTables) -> str:
    # Without any table, the file would not be known for a pack.
    filled = {name: table for name, table in tables.items() if table} or {"weapons": {}}
    return tomli_w.dumps({"format": PACK_FORMAT} | filled)


def rows_lacking(present: Ruleset, wanted: Ruleset, changed_too: bool = False) -> PackTables:
    """The rows of `wanted` whose ids `present` does not have. With `changed_too`, also those that it has otherwise."""
    have = pack_tables(present)

    def lacks(table: str, key: str, row: Any) -> bool:
        if changed_too:
            return bool(have[table].get(key) != row)
        return table not in ("numbers", "terrain") and key not in getattr(
            present, {"items": "pack_items"}.get(table, table)
        )

    tables = pack_tables(wanted).items()
    found = {table: {key: row for key, row in rows.items() if lacks(table, key, row)} for table, rows in tables}
    return {table: rows for table, rows in found.items() if rows}
