"""What must hold for a trigger to fire: its `repeat`, its `who` and its `if`."""

from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.triggers import Trigger, TriggerTest
from tactics.rules.combat.matchup import fighter_of
from tactics.rules.sides import figures_called, is_standing


def is_spent(state: State, trigger: Trigger) -> bool:
    return not trigger.repeat and trigger.number in state.story.fired


def may_set_off(trigger: Trigger, setter: Figure | None) -> bool:
    return (
        not trigger.who or setter is None or any(name in trigger.who for name in (setter.id, setter.group, setter.side))
    )


def _holds(state: State, test: TriggerTest, setter: Figure | None) -> bool:
    if test.kind == "flag":
        return test.name in state.story.flags
    if test.kind == "has":
        return setter is not None and test.name in fighter_of(setter, state).has
    return any(map(is_standing, figures_called(state, test.name)))


def can_fire(state: State, trigger: Trigger, setter: Figure | None) -> bool:
    if is_spent(state, trigger) or not may_set_off(trigger, setter):
        return False
    return all(_holds(state, test, setter) != test.negated for test in trigger.tests)
