"""Flags, which an adventure shares with its maps. Each may spell one in its own way."""

from collections.abc import Iterable, Iterator

from tactics import ids
from tactics.model.scenario import Scenario


def flags_set_on(scenario: Scenario) -> Iterator[str]:
    return (action.name for trigger in scenario.triggers for action in trigger.actions if action.verb == "set")


def flags_named_on(scenario: Scenario) -> Iterator[str]:
    objectives = list(scenario.objectives)
    for trigger in scenario.triggers:
        yield from [trigger.when.name] * (trigger.when.kind == "flag")
        yield from (test.name for test in trigger.tests if test.kind == "flag")
        yield from (action.name for action in trigger.actions if action.verb in ("set", "clear"))
        objectives += (objective for action in trigger.actions for objective in action.objectives)
    yield from (objective.name for objective in objectives if objective.kind == "flag" and objective.name)


def respelt(flags: Iterable[str], spellings: Iterable[str]) -> frozenset[str]:
    known = {ids.key(name): name for name in reversed(list(spellings))}
    return frozenset(known.get(ids.key(flag), flag) for flag in flags)
