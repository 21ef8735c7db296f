"""Choosing each side's deployment area on any map, such that the sides can reach each other."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
import scipy
from numpy.typing import NDArray

from tactics.errors import InputError
from tactics.grid.dijkstra import Costs
from tactics.grid.geometry import Square
from tactics.model.board import Terrain
from tactics.model.figure import Figure
from tactics.model.scenario import Scenario
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import Ground, ground_for

_SquareMask = NDArray[np.bool_]
MAX_START_DISTANCE = 12  # the most squares from a side to the middle, where the map does not say where sides start
_TRIES = 12  # walled-off parts of a map to look into


def _squares(mask: _SquareMask) -> list[Square]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


class DeploymentPlanner:
    """Divides a map's largest connected open region between the sides."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.ground: Ground = ground_for(scenario.board, scenario.options.diagonals, scenario.ruleset.terrain)
        self.clear: _SquareMask = self.ground.layers(lambda feature: feature.terrain is Terrain.OPEN, bool)[0]
        for x, y in (horse.square for horse in scenario.horses):
            self.clear[y, x] = False

    def areas(self, sizes: Sequence[int]) -> list[list[Square]]:
        """For each side, the squares that it may deploy on, best first. No two sides' squares touch."""
        for choose in (self._zone_starts, self._figure_starts, self._opposite_starts, self._farthest_starts):
            starts = choose(len(sizes))
            if len(starts) == len(sizes) and (areas := self._areas_around(starts, sizes, choose == self._zone_starts)):
                return areas
        raise InputError(f"this map has too little connected open ground for {sum(sizes)} figures")

    def _by_side(self, found: dict[str, list[Square]], sides: int) -> list[list[Square]]:
        order = sorted(found, key=lambda side: side != self.scenario.home_side)
        return [found[side] for side in order[:sides]]

    def _zone_starts(self, sides: int) -> list[list[Square]]:
        goals = {objective.zone for objective in self.scenario.objectives}
        found: dict[str, list[Square]] = {}
        for zone in self.scenario.zones:
            if zone.side and zone.id not in goals:
                found.setdefault(zone.side, []).extend(sorted(zone.squares))
        return self._by_side(found, sides)

    def _figure_starts(self, sides: int) -> list[list[Square]]:
        found: dict[str, list[Square]] = {}
        for figure in self.scenario.figures:
            if figure.fighting:
                found.setdefault(figure.side, []).append(figure.square)
        return [[_central(squares)] for squares in self._by_side(found, sides)]

    def _opposite_starts(self, sides: int) -> list[list[Square]]:
        """Starts spaced evenly round the region's centre, at equal walking distance from it."""
        region = self._largest_region
        if not region.any():
            return []
        ys, xs = np.nonzero(region)
        middle = _central(_squares(region))
        distance = costs_to(self.ground, [middle])[ys, xs]
        first = math.pi if np.ptp(xs) >= np.ptp(ys) else math.pi / 2
        dx, dy = xs - middle[0], ys - middle[1]
        scores = []
        for angle in (first + 2 * math.pi * side / sides for side in range(sides)):
            cos, sin = math.cos(angle), math.sin(angle)
            scores.append(dx * cos + dy * sin - 0.5 * np.abs(dy * cos - dx * sin))
        reach = min(distance[np.where(distance <= MAX_START_DISTANCE, score, -np.inf).argmax()] for score in scores)
        chosen = [(score - 1000 * np.abs(distance - reach)).argmax() for score in scores]
        return [[(int(xs[index]), int(ys[index]))] for index in chosen]

    def _farthest_starts(self, sides: int) -> list[list[Square]]:
        """Starts as far apart as possible: the fallback for cramped or winding maps."""
        chosen = _squares(self._largest_region)[:1]
        for turn in range(sides if chosen else 0):
            costs = np.where(self._largest_region, costs_to(self.ground, chosen), -1)
            y, x = divmod(int(costs.argmax()), costs.shape[1])
            chosen = [*chosen, (x, y)] if turn else [(x, y)]
        return [[square] for square in sorted(chosen)]

    @cached_property
    def _largest_region(self) -> _SquareMask:
        best, unseen = np.zeros_like(self.clear), self.clear.copy()
        for _ in range(_TRIES):
            if unseen.sum() <= best.sum():
                break
            # The middle of the widest clearing is the likeliest to belong to it.
            depth = scipy.ndimage.distance_transform_cdt(np.pad(unseen, 1))[1:-1, 1:-1]
            y, x = divmod(int(depth.argmax()), unseen.shape[1])
            region = np.isfinite(costs_to(self.ground, [(x, y)])) & self.clear
            unseen &= ~region
            best = region if region.sum() > best.sum() else best
        return best

    def _areas_around(self, starts: list[list[Square]], sizes: Sequence[int], zoned: bool) -> list[list[Square]]:
        if zoned:
            region = self._largest_region
            starts = [[(x, y) for x, y in start if region[y, x]] for start in starts]
        if not all(starts):
            return []
        centres = [_central(start) for start in starts]
        costs = [costs_to(self.ground, [centre]) for centre in centres]
        if not all(np.isfinite(costs[a][centres[b][::-1]]) for a, b in combinations(range(len(centres)), 2)):
            return []
        areas: list[list[Square]] = []
        free = self.clear.copy()
        for side, (start, size) in enumerate(zip(starts, sizes, strict=True)):
            zone = np.zeros_like(free)
            zone[tuple(np.array(start).T[::-1])] = zoned
            others = np.min([*costs[:side], *costs[side + 1 :], np.full(free.shape, np.inf)], axis=0)
            ours = free & np.isfinite(costs[side]) & (zone | (costs[side] + 1 < others))
            room = max(size, int((ours & zone).sum())) if zoned else max(25, 3 * size)
            area = _nearest(ours, zone, costs[side], centres[side])[:room]
            if len(area) < size:
                return []
            taken = np.zeros_like(free)
            taken[tuple(np.array(area).T[::-1])] = True
            free &= ~scipy.ndimage.binary_dilation(taken, np.ones((3, 3), bool))
            areas.append(area)
        return areas

    def formation(self, members: Sequence[Figure], area: list[Square], enemies: list[Square]) -> list[Square]:
        """A square for each member: close together, and those who fight hand to hand in front."""
        to_enemies = costs_to(self.ground, enemies)
        squares = sorted(area[: len(members)], key=lambda square: to_enemies[square[1], square[0]])
        order = sorted(range(len(members)), key=lambda index: self._is_ranged(members[index]))
        return [square for _, square in sorted(zip(order, squares, strict=True))]

    def _is_ranged(self, figure: Figure) -> bool:
        weapon = self.scenario.ruleset.weapons.get(figure.holding or "")
        return bool(figure.spells) or (weapon is not None and not weapon.melee)


def _central(squares: list[Square]) -> Square:
    points = np.array(squares)
    return squares[int(((points - points.mean(axis=0)) ** 2).sum(axis=1).argmin())]


def _nearest(allowed: _SquareMask, zone: _SquareMask, costs: Costs, centre: Square) -> list[Square]:
    ys, xs = np.nonzero(allowed)
    straight = (xs - centre[0]) ** 2 + (ys - centre[1]) ** 2
    order = np.lexsort((straight, costs[ys, xs], ~zone[ys, xs]))
    return list(zip(xs[order].tolist(), ys[order].tolist(), strict=True))
