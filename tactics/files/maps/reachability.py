"""Warnings for sides that can never reach or shoot each other, and for objectives that cannot be met."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tactics import ids
from tactics.files.maps.problems import FilePosition, Problems
from tactics.grid.geometry import OFFSETS, Square
from tactics.model.board import OPEN, Board
from tactics.model.figure import Figure
from tactics.model.objective import Objective
from tactics.model.scenario import Scenario
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.board.distance_map import step_graph
from tactics.rules.board.ground import Ground, ground_for
from tactics.rules.board.step_cost import impassable
from tactics.rules.combat.ranges import band_limits
from tactics.rules.sides import any_enemies, are_allies, are_enemies

# The search for a shot stops after examining this many squares, and then assumes that there is one.
_SEARCH_BUDGET = 30_000_000
_SEARCH_OVERHEAD = 50_000  # what one sweep of the board costs besides its squares
_MOST_PAIRS = 5000


def walkable_regions(ground: Ground) -> NDArray[np.integer]:
    """The connected components of the step graph, as a label for each square [y, x]. An impassable square has 0."""
    from scipy import ndimage

    costs, board = step_graph(ground).costs, ground.board
    # Squares at even indices, and the steps between them at odd ones. A diagonal step is allowed only where two
    # straight ones are, so it joins nothing more.
    joined = np.zeros((2 * board.height - 1, 2 * board.width - 1), np.bool_)
    joined[::2, ::2] = ~ground.layers(impassable, bool)[0]
    joined[::2, 1::2] = np.isfinite(costs[OFFSETS.index((1, 0)), :, :-1])
    joined[1::2, ::2] = np.isfinite(costs[OFFSETS.index((0, 1)), :-1])
    return ndimage.label(joined)[0][::2, ::2]


def _with_painted_ways(scenario: Scenario) -> Board:
    """The board with every bridge and breach that a trigger can make."""
    actions = (action for trigger in scenario.triggers for action in trigger.actions)
    painted = {action.name for action in actions if action.feature and not impassable(action.feature)}
    ways = (square for zone in scenario.zones if zone.id in painted for square in zone.squares)
    return scenario.board.with_features(dict.fromkeys(ways, OPEN)) if painted else scenario.board


class _Regions:
    """Which walkable region each square is in, and whether a shot can pass from one region to another."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, board = scenario, _with_painted_ways(scenario)
        self._ground = ground_for(board, scenario.options.diagonals, scenario.ruleset.terrain)
        self._labels = walkable_regions(self._ground)
        self._can_shoot_across = any(impassable(f) and not f.opaque for f in (*board.palette, *board.edges.values()))
        self._budget = _SEARCH_BUDGET
        self._shots: dict[tuple[int, int, int], bool] = {}
        self._items: dict[int, set[str]] = defaultdict(set)
        for item in scenario.items:
            self._items[self.of(item.square)].add(item.id)

    def of(self, square: Square) -> int:
        return int(self._labels[square[1], square[0]])

    def _range(self, figure: Figure) -> int:
        """The longest range, in squares, of any missile that the figure has or could pick up."""
        weapons = self._scenario.ruleset.weapons
        available = {figure.holding or "", *figure.carries, *figure.spells, *self._items[self.of(figure.square)]}
        missiles = (weapons[name] for name in available if name in weapons and weapons[name].missile)
        return max((band_limits(weapon)[-1] // FEET_A_SQUARE for weapon in missiles), default=0)

    def threatens(self, attackers: list[Figure], targets: list[Figure]) -> bool:
        goals = {self.of(target.square) for target in targets}
        if any(self.of(attacker.square) in goals for attacker in attackers):
            return True
        origins = {(self.of(each.square), self._range(each)) for each in attackers} if self._can_shoot_across else ()
        return any(self._has_shot(origin, goal, reach) for origin, reach in sorted(origins) if reach for goal in goals)

    def _has_shot(self, origin: int, goal: int, reach: int) -> bool:
        if (origin, goal, reach) not in self._shots:
            self._shots[origin, goal, reach] = self._budget <= 0 or self._search_for_shot(origin, goal, reach)
        return self._shots[origin, goal, reach]

    def _search_for_shot(self, origin: int, goal: int, reach: int) -> bool:
        from scipy import ndimage

        self._budget -= self._labels.size + _SEARCH_OVERHEAD
        goals = self._labels == goal
        away = ndimage.distance_transform_cdt(~goals, metric="chessboard")
        origins = np.argwhere((self._labels == origin) & (away <= reach))
        for y, x in origins[np.argsort(away[origins[:, 0], origins[:, 1]], kind="stable")].tolist():
            self._budget -= self._labels.size + _SEARCH_OVERHEAD
            near = slice(max(y - reach, 0), y + reach + 1), slice(max(x - reach, 0), x + reach + 1)
            if self._budget <= 0 or (self._ground.visible((x, y))[near] & goals[near]).any():
                return True
        return False


def check_reachability(scenario: Scenario, problems: Problems, path: Path) -> None:
    if len(scenario.sides) < 2 and not scenario.objectives:
        return
    if any(action.verb == "put" for trigger in scenario.triggers for action in trigger.actions):
        return  # anyone might be put anywhere
    regions = _Regions(scenario)
    _warn_cut_off(scenario, regions, problems, path)
    for objective in scenario.objectives:
        for cause in _why_impossible(objective, scenario, regions):
            aim = f"{objective.kind} {objective.zone or objective.figure or ''}".strip()
            problems.warn(
                f"the objective '{aim}' of {objective.side} cannot be met: {cause}",
                FilePosition(path, "map properties"),
            )


def _warn_cut_off(scenario: Scenario, regions: _Regions, problems: Problems, path: Path) -> None:
    def meet(ours: list[Figure], theirs: list[Figure]) -> bool:
        return regions.threatens(ours, theirs) or regions.threatens(theirs, ours)

    sides: dict[str, list[Figure]] = defaultdict(list)
    groups: dict[tuple[str, int], list[Figure]] = defaultdict(list)
    for figure in (figure for figure in scenario.figures if not figure.captive):
        sides[figure.side].append(figure)
        groups[figure.side, regions.of(figure.square)].append(figure)
    if len(groups) ** 2 > _MOST_PAIRS or not any_enemies(scenario.options, sides):
        return
    reported = set()
    fix = "add a door, a bridge or a missile weapon"
    for one, other in combinations(sides, 2):
        if are_enemies(scenario.options, one, other) and not meet(sides[one], sides[other]):
            reported |= {one, other}
            problems.warn(f"the sides {one} and {other} can never reach or shoot each other; {fix}", FilePosition(path))
    for (side, _), group in groups.items():
        enemies = [figure for figure in scenario.figures if are_enemies(scenario.options, figure.side, side)]
        if side not in reported and side not in scenario.options.neutral and not meet(group, enemies):
            cause = f"{group[0].name} is cut off, and can never reach, shoot or be shot by an enemy; {fix}"
            problems.warn(cause, FilePosition(path, square=group[0].square))


def _why_impossible(objective: Objective, scenario: Scenario, regions: _Regions) -> Iterator[str]:
    ours = [figure for figure in scenario.figures if figure.side == objective.side]
    named = [figure for figure in scenario.figures if figure.id == objective.figure]
    limit = scenario.options.round_limit
    if objective.kind == "rout" and scenario.sides and not any_enemies(scenario.options, scenario.sides):
        yield "there is nobody to rout; add an enemy"
    if objective.kind in ("hold", "survive") and objective.count > limit:
        yield f"the battle is a draw after {limit} rounds; raise round_limit"
    if named and named[0].arrives > limit:
        yield f"{named[0].name} arrives after the last round; raise round_limit"
    # A side with no figures yet is deployed when the battle is set up.
    if not ours:
        return
    if objective.kind == "slay" and are_allies(scenario.options, named[0].side, objective.side):
        yield f"{named[0].name} is on that side itself"
    elif objective.kind == "slay" and not regions.threatens(ours, named):
        yield f"nobody on that side can reach or shoot {named[0].name}"
    for zone in (zone for zone in scenario.zones if zone.id == objective.zone):
        room = [region for region in map(regions.of, zone.squares) if region]
        runners, ways_in = named or ours, set(room)
        needed = (objective.count or len(runners)) if objective.kind == "reach" else 1
        able = sum(regions.of(runner.square) in ways_in for runner in runners)
        if len(room) < needed:
            yield f"'{ids.words(zone.id)}' has room for {len(room)}, and needs {needed}"
        elif able < needed:
            yield f"{able} of its figures can walk there, and it needs {needed}"
