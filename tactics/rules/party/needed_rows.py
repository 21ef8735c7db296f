"""Adding the rows of one ruleset to another: all that it lacks, or only those that one figure needs."""

from dataclasses import replace
from typing import Any

from tactics.model.figure import Figure
from tactics.model.ruleset import ROW_TABLES, Ruleset


def with_rows_of(ruleset: Ruleset, *others: Ruleset) -> Ruleset:
    """The ruleset, plus any rows that only the others have.

    A modifier comes only with an item, trait or condition that it needs. Any other would change the rules.
    """
    tables: dict[str, Any] = {
        table: dict(getattr(ruleset, table)) for table in (*ROW_TABLES, "profiles", "profile_powers", "class_powers")
    }
    modifiers = dict(ruleset.modifiers)
    for other in others:
        brought: set[str] = set()
        for table, rows in tables.items():
            new = {key: row for key, row in getattr(other, table).items() if key not in rows}
            rows |= new
            if table in ("weapons", "armour", "traits", "conditions", "pack_items"):
                brought.update(new)
        for modifier in other.modifiers.values():
            if any(fact.id in brought and not fact.negated for fact in modifier.when):
                modifiers.setdefault(modifier.id, modifier)
    return replace(ruleset, modifiers=modifiers, **tables)


def with_rows_needed(ruleset: Ruleset, figure: Figure, source: Ruleset) -> Ruleset:
    """The ruleset, plus what it lacks of the figure's things, with their modifiers and whatever those name."""
    kit = (figure.holding, figure.weaponskill, *figure.carries, *(piece.id for piece in figure.armour))
    used = {figure.character_class, *kit, *figure.traits, *figure.spells, *(figure.powers or ())}
    used |= set(source.profile_powers.get(figure.profile or "", ()))
    own = [row for key, row in source.modifiers.items() if key not in ruleset.modifiers]
    count = 0
    while count < len(used):
        count = len(used)
        used |= {row.gives for key, row in source.pack_items.items() if key in used and row.gives}
        for row in own:
            if any(fact.id and fact.id in used and not fact.negated for fact in row.when):
                used |= {row.inflicts, *(fact.id for fact in row.when)}
    wanted = dict.fromkeys((*ROW_TABLES, "class_powers"), used)
    wanted["profiles"] = wanted["profile_powers"] = {figure.profile}
    tables: dict[str, Any] = {
        table: {key: row for key, row in getattr(source, table).items() if key in keys}
        for table, keys in wanted.items()
    }
    return with_rows_of(ruleset, replace(source, **tables))
