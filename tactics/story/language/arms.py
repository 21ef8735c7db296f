"""What a figure's weapon is called."""

from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Ruleset


def bites(figure: Figure, weapon: str, ruleset: Ruleset) -> bool:
    return weapon == UNARMED and body_plan(figure, ruleset).beast


def weapon_name(figure: Figure, ruleset: Ruleset, weapon: str | None = None) -> str:
    """By default, of what it holds. A beast has a bite where others have bare hands."""
    weapon = weapon or figure.holding or UNARMED
    return "bite" if bites(figure, weapon, ruleset) else ruleset.name_of(weapon)
