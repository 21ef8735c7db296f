"""Whether a battle can be fought out: who can get at whom, and which objectives can be met."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np

from tactics import ids
from tactics.files.maps.problems import FilePosition, Problems
from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.scenario import Objective, Scenario
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.board.ground import ground_for
from tactics.rules.board.step_cost import impassable
from tactics.rules.combat.ranges import band_limits

# The search for a shot stops after looking over this many squares, and then assumes that there is one.
_MOST_LOOKING = 30_000_000
_A_LOOK = 50_000
_MOST_PAIRS = 5000


class _Regions:
    """The parts of the board between which nobody can walk, however many doors they open."""

    def __init__(self, scenario: Scenario) -> None:
        from scipy import ndimage

        self._scenario, board = scenario, scenario.board
        self._ground = ground_for(board, scenario.options.diagonals, scenario.ruleset.terrain)
        # A diagonal step is only ever allowed where two straight ones would do, so sides are enough.
        free = np.zeros((2 * board.height - 1, 2 * board.width - 1), np.bool_)
        free[::2, ::2], free[::2, 1::2], free[1::2, ::2] = self._ground.layers(lambda f: not impassable(f), bool)
        self._labels = ndimage.label(free)[0][::2, ::2]
        self._has_overlook = any(impassable(f) and not f.opaque for f in (*board.palette, *board.edges.values()))
        self._budget = _MOST_LOOKING
        self._shots: dict[tuple[int, int, int], bool] = {}
        self._lying: dict[int, set[str]] = defaultdict(set)
        for item in scenario.items:
            self._lying[self.of(item.square)].add(item.id)

    def of(self, square: Square) -> int:
        return int(self._labels[square[1], square[0]])

    def _range(self, figure: Figure) -> int:
        """In squares, with the best that it has or could pick up."""
        weapons = self._scenario.ruleset.weapons
        means = {figure.holding or "", *figure.carries, *figure.spells, *self._lying[self.of(figure.square)]}
        missiles = (weapons[name] for name in means if name in weapons and weapons[name].missile)
        return max((band_limits(weapon)[-1] // FEET_A_SQUARE for weapon in missiles), default=0)

    def threatens(self, attackers: list[Figure], targets: list[Figure]) -> bool:
        goals = {self.of(target.square) for target in targets}
        if any(self.of(attacker.square) in goals for attacker in attackers):
            return True
        posts = {(self.of(each.square), self._range(each)) for each in attackers} if self._has_overlook else ()
        return any(self._has_shot(post, goal, reach) for post, reach in sorted(posts) if reach for goal in goals)

    def _has_shot(self, post: int, goal: int, reach: int) -> bool:
        if (post, goal, reach) not in self._shots:
            self._shots[post, goal, reach] = self._budget <= 0 or self._look(post, goal, reach)
        return self._shots[post, goal, reach]

    def _look(self, post: int, goal: int, reach: int) -> bool:
        from scipy import ndimage

        self._budget -= self._labels.size + _A_LOOK
        goals = self._labels == goal
        away = ndimage.distance_transform_cdt(~goals, metric="chessboard")
        posts = np.argwhere((self._labels == post) & (away <= reach))
        for y, x in posts[np.argsort(away[posts[:, 0], posts[:, 1]], kind="stable")].tolist():
            self._budget -= self._labels.size + _A_LOOK
            near = slice(max(y - reach, 0), y + reach + 1), slice(max(x - reach, 0), x + reach + 1)
            if self._budget <= 0 or (self._ground.visible((x, y))[near] & goals[near]).any():
                return True
        return False


def check_reachability(scenario: Scenario, problems: Problems, path: Path) -> None:
    if len(scenario.sides) < 2 and not scenario.objectives:
        return
    regions = _Regions(scenario)
    _note_cut_off(scenario, regions, problems, path)
    for objective in scenario.objectives:
        for cause in _hindrances(objective, scenario, regions):
            aim = f"{objective.kind} {objective.zone or objective.figure or ''}".strip()
            problems.warn(
                f"the objective '{aim}' of {objective.side} cannot be met: {cause}",
                FilePosition(path, "map properties"),
            )


def _note_cut_off(scenario: Scenario, regions: _Regions, problems: Problems, path: Path) -> None:
    def meet(ours: list[Figure], theirs: list[Figure]) -> bool:
        return regions.threatens(ours, theirs) or regions.threatens(theirs, ours)

    sides: dict[str, list[Figure]] = defaultdict(list)
    bands: dict[tuple[str, int], list[Figure]] = defaultdict(list)
    for figure in scenario.figures:
        sides[figure.side].append(figure)
        bands[figure.side, regions.of(figure.square)].append(figure)
    if len(sides) < 2 or len(bands) ** 2 > _MOST_PAIRS:
        return
    told = set()
    fix = "add a door, a bridge or a missile weapon"
    for one, other in combinations(sides, 2):
        if not meet(sides[one], sides[other]):
            told |= {one, other}
            problems.warn(f"the sides {one} and {other} can never reach or shoot each other; {fix}", FilePosition(path))
    for (side, _), band in bands.items():
        if side not in told and not meet(band, [figure for figure in scenario.figures if figure.side != side]):
            cause = f"{band[0].name} is cut off, and can never reach, shoot or be shot by an enemy; {fix}"
            problems.warn(cause, FilePosition(path, square=band[0].square))


def _hindrances(objective: Objective, scenario: Scenario, regions: _Regions) -> Iterator[str]:
    ours = [figure for figure in scenario.figures if figure.side == objective.side]
    named = [figure for figure in scenario.figures if figure.id == objective.figure]
    limit = scenario.options.round_limit
    if len(scenario.sides) == 1:
        yield "a map with one side never ends; add an enemy"
    if objective.kind in ("hold", "survive") and objective.count > limit:
        yield f"the battle is a draw after {limit} rounds; raise round_limit"
    if named and named[0].arrives > limit:
        yield f"{named[0].name} arrives after the last round; raise round_limit"
    # A side with no figures yet is deployed when the battle is set up.
    if not ours:
        return
    if objective.kind == "slay" and named[0].side == objective.side:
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
