"""Exact odds for every aim, from the hundred pairs of rolls."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tactics.model.locations import LOCATIONS, Location, LocationMask, outside
from tactics.model.strike import Strike
from tactics.rules.combat.arithmetic import cs_lost, force_of, through_armour

_AIM, _ATTACK, _DEFENCE = np.indices((10, 10, 10))
# What the dice add to the combat ratio, by [aim, attack roll, defence roll].
SWING = cs_lost(_ATTACK, _DEFENCE) - cs_lost(_AIM, _ATTACK)
# The same thousand cases in one row, where numpy is quickest.
_AIMS, _LANDINGS, _SWINGS = _AIM.ravel(), _ATTACK.ravel(), SWING.ravel()
_BITS = 1 << _LANDINGS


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


def tabulate(weapon: int, edge: int, armour: tuple[int, ...], hidden: LocationMask, ep: int) -> Odds:
    """`edge` is attack CS less defence CS, before the dice."""
    damage = through_armour(force_of(weapon + edge, _SWINGS), np.array(armour).take(_LANDINGS))
    if hidden:
        damage *= hidden & _BITS == 0
    points = np.arange(max(1, weapon + edge + 10))
    counts = np.bincount(damage + _AIMS * len(points), minlength=10 * len(points)).reshape(10, -1)
    measures = np.array([points, points > 0, points >= ep, np.minimum(points, ep)], float)
    mean, wound, fell, taken = (measures.dot(counts.T) / 100).tolist()
    return Odds(outside(hidden) if hidden else LOCATIONS, mean, wound, fell, taken, counts)


_remembered = lru_cache(maxsize=1 << 10)(tabulate)


def odds(strike: Strike) -> Odds:
    edge = -999_999 if strike.futile else strike.attack - strike.defence
    return _remembered(strike.damage, edge, strike.armour, strike.hidden, strike.target_ep)
