"""Exact odds for every aim, from the hundred pairs of rolls."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tactics.model.locations import LOCATIONS, Location, LocationMask, outside
from tactics.model.strike import Strike
from tactics.rules.combat.arithmetic import damage_table, power_of

_AIM_OF_CASE = np.repeat(np.arange(10), 100)
_NO_POWER = -999_999


@dataclass(frozen=True, slots=True)
class Odds:
    """Each list is indexed by the aim. Damage is after armour, and is not capped at the target's EP."""

    aims: tuple[Location, ...]  # those that cover does not hide
    mean: list[float]
    wound: list[float]
    fell: list[float]
    taken: list[float]  # mean EP taken: damage that is capped
    counts: NDArray[np.intp]  # [aim, damage]: pairs of rolls, out of 100

    def distribution(self, aim: Location) -> dict[int, float]:
        return {damage: count / 100 for damage, count in enumerate(self.counts[aim].tolist()) if count}

    @property
    def best(self) -> Location:
        """The aim that does most for the fight: EP taken, with a fall counted as a good wound more."""
        return max(self.aims, key=lambda aim: (self.taken[aim] + 4 * self.fell[aim], -abs(aim - 5), aim))


def cover_chance(covered: LocationMask) -> float:
    """That a shot strikes the cover, whatever its aim."""
    return covered.bit_count() / len(LOCATIONS)


def tabulate(power: int, armour: tuple[int, ...], covered: LocationMask, ep: int) -> Odds:
    """`power` is as `arithmetic.power_of` gives it."""
    damage = damage_table(power, armour, covered).ravel()
    points = np.arange(max(1, power + 10))
    counts = np.bincount(damage + _AIM_OF_CASE * len(points), minlength=10 * len(points)).reshape(10, -1)
    measures = np.array([points, points > 0, points >= ep, np.minimum(points, ep)], float)
    mean, wound, fell, taken = (measures.dot(counts.T) / 100).tolist()
    return Odds(outside(covered) if covered else LOCATIONS, mean, wound, fell, taken, counts)


_cached = lru_cache(maxsize=1 << 10)(tabulate)


def odds(strike: Strike) -> Odds:
    return _cached(_NO_POWER if strike.futile else power_of(strike), strike.armour, strike.covered, strike.target_ep)
