"""Warnings for words in a map that the game's fonts cannot draw."""

from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.typefaces import letters_warning
from tactics.model.scenario import Scenario


def check_letters(scenario: Scenario, problems: Problems, position: FilePosition) -> None:
    rules = scenario.ruleset
    rows = (rules.weapons, rules.armour, rules.pack_items, rules.traits, rules.conditions, rules.spells)
    texts = {
        "the title": scenario.title,
        "the briefing": scenario.briefing,
        "a figure's name or side": " ".join(figure.name + figure.side for figure in scenario.figures),
        "a zone's name": " ".join(zone.name for zone in scenario.zones),
        "a trigger's words": " ".join(action.text for trigger in scenario.triggers for action in trigger.actions),
        "a pack's names": " ".join(row.name for table in rows for row in table.values()),
    }
    for what, text in texts.items():
        if warning := letters_warning(text):
            problems.warn(f"in {what}, {warning}", position)
