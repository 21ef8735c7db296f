"""Gaining and losing conditions. Their numbers count in `combat/modifiers`, `movement/allowance` and `act_limits`."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.condition import AIMING, BUILT_IN, GRANTED, Condition, StrikeRole
from tactics.model.figure import Figure
from tactics.model.state import Quarter, State
from tactics.model.strike import Strike
from tactics.rules.transaction import Transaction


def listed_conditions(figure: Figure) -> list[Condition]:
    """Those that come from a pack's table, and not from being unaware, aiming and the like."""
    return [condition for condition in figure.conditions if condition.id not in BUILT_IN]


def _has_lost_its_act(state: State, figure: Figure) -> bool:
    """Whether a condition has already cost it this round's turn in the Combat Quarter."""
    passed_over = state.quarter is Quarter.COMBAT and figure.id not in (state.turn, *state.queue)
    return passed_over and any(condition.no_act for condition in figure.conditions)


def inflict(tx: Transaction, figure_id: str, condition_id: str) -> None:
    """Give a figure a condition from the table. One that it already has starts afresh. The fallen gain none."""
    figure, kind = tx.figure(figure_id), tx.state.ruleset.conditions.get(condition_id)
    if kind is None:
        raise Refused(f"There is no condition called '{condition_id}'")
    # A condition that costs acts begins with the first that the figure still has.
    act_spent = kind.no_act and (figure.effort.acted or figure.effort.ran or _has_lost_its_act(tx.state, figure))
    condition = kind.starting(max(1, tx.state.round + act_spent))
    if figure.ep > 0 and figure.condition(condition_id) != condition:
        tx.emit(events.ConditionGained(figure_id, condition))


def cure(tx: Transaction, figure_id: str, condition_id: str) -> None:
    """End a condition, if the figure has it."""
    figure = tx.figure(figure_id)
    if condition := figure.condition(condition_id):
        end_condition(tx, figure, condition)


def end_condition(tx: Transaction, figure: Figure, condition: Condition) -> None:
    if condition.id == AIMING:
        tx.emit(events.AimEnded(figure.id, "lapsed"))
    else:
        tx.emit(events.ConditionEnded(figure.id, condition))


def end_expired(tx: Transaction, figure: Figure) -> None:
    """As a round begins."""
    for condition in figure.conditions:
        if condition.last_round is not None and condition.last_round < tx.state.round:
            end_condition(tx, figure, condition)


def lose_aim(tx: Transaction, figure: Figure) -> None:
    """Spending a square spoils the aim."""
    if tx.state.figures[figure.id].aim:
        tx.emit(events.AimEnded(figure.id, "moved"))


def use_up(tx: Transaction, strike: Strike, role: StrikeRole) -> None:
    """End the conditions that last for one attack or one defence."""
    figure = tx.state.figures[strike.attacker if role == "attack" else strike.target]
    if not figure.conditions:
        return
    # A modifier that was granted after the strike was declared did not count, and is kept for the next.
    counted = strike.attack_modifiers if role == "attack" else strike.defence_modifiers
    if used := sum(modifier.source == "gm" for modifier in counted):
        spent = [index for index, grant in enumerate(figure.grants) if grant.used_up_by == role][:used]
        tx.emit(events.GrantsUsed(figure.id, tuple(g for index, g in enumerate(figure.grants) if index not in spent)))
    for condition in figure.conditions:
        if condition.used_up_by == role and condition.id != GRANTED:
            end_condition(tx, figure, condition)
