"""The search behind `--balance`: the change to one side that comes nearest a wanted win rate."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tactics import ids
from tactics.analysis.what_if.parameters import SIDE_PARAMETERS, Parameter, side_parameter
from tactics.analysis.what_if.side_size import removable_figures, room_for
from tactics.errors import InputError
from tactics.model.scenario import Scenario

# The most that is added: points of CS or EP to each figure, or figures for each one on the side.
_MOST_CS, _MOST_EP, _MOST_EXTRA_FIGURES = 20, 100, 4


@dataclass(frozen=True, slots=True)
class BalanceGoal:
    """Change `changed` until `side` wins this share of the battles."""

    changed: str
    side: str
    share: float
    parameters: tuple[tuple[Parameter, range], ...]  # each with the changes that may be tried


def parse_goal(balance: str, want: str | None, scenario: Scenario) -> BalanceGoal:
    """`balance` is `SIDE` or `SIDE.cs`; `want` is `PERCENT` for the person's side, or `SIDE=PERCENT`."""
    name, numbers = balance, list(SIDE_PARAMETERS)
    if "." in balance and not ids.find(balance, scenario.sides):
        name, _, number = balance.rpartition(".")
        numbers = [ids.lookup(number, SIDE_PARAMETERS, "number of a side")]
    changed = ids.lookup(name, scenario.sides, "side")
    name, _, rate = (want or "50").rpartition("=")
    side = ids.lookup(name, scenario.sides, "side") if name else scenario.home_side
    # A rate below 1 could be a share or a percentage.
    typed = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[0-9]+)?)\s*%?\s*", rate)
    if not typed or not 1 <= float(typed[1]) <= 99:
        raise InputError(f"the wanted win rate should be a percentage from 1 to 99, not '{rate.strip()}'")
    parameters = tuple(
        (side_parameter(changed, each, scenario), _allowed_changes(scenario, changed, each)) for each in numbers
    )
    return BalanceGoal(changed, side, float(typed[1]) / 100, parameters)


def _allowed_changes(scenario: Scenario, side: str, number: str) -> range:
    own = [figure for figure in scenario.figures if figure.side == side]
    if number == "cs":
        return range(-min(_MOST_CS, max(figure.cs for figure in own)), _MOST_CS + 1)
    if number == "ep":
        return range(1 - max(figure.ep for figure in own), _MOST_EP + 1)
    return range(
        -len(removable_figures(scenario, side)), min(_MOST_EXTRA_FIGURES * len(own), room_for(scenario, side)) + 1
    )


def bisect_changes(excess: Callable[[int], float], changes: range) -> None:
    """Try changes until two neighbours lie on either side of the goal, or the range runs out.

    `excess` says how much too strong the side is after a change. Steps double, and then halve.
    """
    start = excess(0)
    if not start:
        return
    direction, limit = (-1, -changes[0]) if start > 0 else (1, changes[-1])

    def falls_short(size: int) -> bool:
        return excess(direction * size) * direction < 0

    near, far = 0, min(1, limit)
    while near < far and falls_short(far):
        near, far = far, min(2 * far, limit)
    while far - near > 1:
        middle = (near + far) // 2
        near, far = (middle, far) if falls_short(middle) else (near, middle)
