"""Battles under rules other than the standard ones."""

from dataclasses import replace

from tactics.battle import Battle
from tactics.model.overrides import Say


def with_numbers(battle, **numbers):
    """The same opening under other numbers."""
    ruleset = battle.scenario.ruleset
    ruleset = replace(ruleset, numbers=replace(ruleset.numbers, **numbers))
    return Battle(replace(battle.scenario, ruleset=ruleset), battle.seed)


def with_events(battle, *events):
    """The battle with one more entry, of events that no standard rule gives."""
    record = [(entry.command, entry.events, entry.by, entry.reason) for entry in battle.journal]
    return Battle.restore(battle.scenario, battle.seed, [*record, (Say(""), events, "person", "")])
