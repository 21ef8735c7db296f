"""Adding figures to a side, or leaving some out."""

from collections import Counter
from dataclasses import replace
from itertools import count

import numpy as np

from tactics.errors import InputError
from tactics.grid.geometry import Square
from tactics.model.figure import Figure, Rank
from tactics.model.scenario import Scenario
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_for
from tactics.rules.party.bringing import named_by_story


def removable_figures(scenario: Scenario, side: str) -> list[Figure]:
    """The figures that can be left out, in order: unnamed ones first, from the last in the map."""
    needed = set(named_by_story(scenario))
    own = [figure for figure in reversed(scenario.figures) if figure.side == side]
    free = sorted((f for f in own if f.id not in needed), key=lambda f: f.rank is not Rank.UNNAMED)
    return free[: len(own) - 1]


def with_numbers(scenario: Scenario, side: str, change: int) -> Scenario:
    """The scenario with `change` figures more on a side; fewer, if it is negative."""
    if change >= 0:
        return replace(scenario, figures=scenario.figures + _extra_figures(scenario, side, change))
    leaving = removable_figures(scenario, side)
    if -change > len(leaving):
        raise InputError(f"'{side}' can spare {len(leaving)} of its figures, not {-change}")
    return replace(scenario, figures=tuple(f for f in scenario.figures if f not in leaving[:-change]))


def room_for(scenario: Scenario, side: str) -> int:
    """How many figures can be added to a side."""
    return len(_free_squares(scenario, _commonest_figure(scenario, side).square))


def _commonest_figure(scenario: Scenario, side: str) -> Figure:
    own = [figure for figure in reversed(scenario.figures) if figure.side == side]
    kinds = Counter((f.cs, f.ep, f.holding) for f in own)
    return max(own, key=lambda f: (not f.captive, f.rank is Rank.UNNAMED, kinds[f.cs, f.ep, f.holding]))


def _extra_figures(scenario: Scenario, side: str, wanted: int) -> tuple[Figure, ...]:
    """Copies of the side's commonest figure, on the free squares nearest to it."""
    model = _commonest_figure(scenario, side)
    squares = _free_squares(scenario, model.square)
    if len(squares) < wanted:
        raise InputError(f"the map has room for {len(squares)} more figures of '{side}', not {wanted}")
    taken = {figure.id for figure in scenario.figures}
    names = (name for n in count(1) if (name := f"{model.id}_extra_{n}") not in taken)
    return tuple(
        replace(model, id=name, square=square).with_own_horse(model.mounted)
        for square, name in zip(squares[:wanted], names, strict=False)
    )


def _free_squares(scenario: Scenario, near: Square) -> list[Square]:
    ground = ground_for(scenario.board, scenario.options.diagonals, scenario.ruleset.terrain)
    costs = costs_to(ground, [near])
    taken = {figure.square for figure in scenario.figures} | {horse.square for horse in scenario.horses}
    nearest = np.argsort(costs, axis=None, kind="stable")[: min(np.isfinite(costs).sum(), len(taken) + 400)]
    squares = (divmod(index, scenario.board.width)[::-1] for index in nearest.tolist())
    return [(x, y) for x, y in squares if (x, y) not in taken and ground.standable((x, y))]
