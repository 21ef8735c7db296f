"""The rule tables as a save holds them: without the standard rows that are newer than format 1.

So a battle that uses none of those rows is still saved as format 1, and a save of that format opens with them.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from tactics.files.packs.loading import added_ids, displaced_by, standard_ruleset
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset

# Each attribute of a ruleset that has such rows, and its table in a pack.
_TABLES = {
    "weapons": "weapons",
    "traits": "traits",
    "pack_items": "items",
    "conditions": "conditions",
    "modifiers": "modifiers",
    "profile_powers": "profiles",
    "class_powers": "classes",
}


def _added(attribute: str) -> dict[str, Any]:
    rows = getattr(standard_ruleset(), attribute)
    return {row_id: row for row_id, row in rows.items() if row_id in added_ids(_TABLES[attribute])}


def _changed(ruleset: Ruleset, attribute: str) -> dict[str, Any]:
    added = _added(attribute)
    return {row_id: row for row_id, row in getattr(ruleset, attribute).items() if added.get(row_id) != row}


def _displaced(ruleset: Ruleset) -> set[tuple[str, str]]:
    things = [*_changed(ruleset, "weapons"), *_changed(ruleset, "pack_items"), *ruleset.armour, *ruleset.aliases]
    return displaced_by(_changed(ruleset, "traits"), things)


def stored_rows(ruleset: Ruleset, attribute: str) -> Mapping[str, Any]:
    changed, displaced = _changed(ruleset, attribute), _displaced(ruleset)
    return {
        row_id: row
        for row_id, row in getattr(ruleset, attribute).items()
        if row_id in changed or (_TABLES[attribute], row_id) in displaced
    }


def stored_ruleset(**stored: Any) -> Ruleset:
    displaced = _displaced(Ruleset(**stored))
    for attribute, table in _TABLES.items():
        added = {row_id: row for row_id, row in _added(attribute).items() if (table, row_id) not in displaced}
        own = dict(stored[attribute])
        stored[attribute] = added | own if attribute == "modifiers" else own | added | own
    return Ruleset(**stored)


def unstored_ids(ruleset: Ruleset) -> frozenset[str]:
    """The ids that a reader of format 1 would not know as a trait, or as something carried or on the ground."""
    found = {item for item in ruleset.items if ruleset.is_worn(item)}
    for attribute in ("weapons", "traits", "pack_items"):
        found |= getattr(ruleset, attribute).keys() - stored_rows(ruleset, attribute).keys()
    return frozenset(found)


def ids_in(figure: Figure) -> Iterator[str]:
    yield from (*figure.traits, *figure.carries, figure.holding or "")
