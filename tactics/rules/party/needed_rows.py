"""The rows of a ruleset that one figure cannot do without."""

from dataclasses import replace
from typing import Any

from tactics.model.figure import Figure
from tactics.model.ruleset import ROW_TABLES, Ruleset
from tactics.model.warband import Warband
from tactics.rules.party.bringing import with_rows_of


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
    return with_rows_of(ruleset, [Warband("", (), replace(source, **tables))])
