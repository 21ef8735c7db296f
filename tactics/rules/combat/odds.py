"""Exact odds for every aim, from the hundred pairs of rolls."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.model.condition import ConditionKind
from tactics.model.locations import LOCATIONS, Location, LocationMask, outside
from tactics.model.strike import Infliction, Strike
from tactics.rules.combat.arithmetic import AIM_TABLE, LANDING_TABLE, damage_table, inflicts, is_telling, power_of
from tactics.rules.combat.lasting_harm import ep_in_effect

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
    telling: list[float] | None = None  # the chance of a telling blow, under `wounds`
    inflicted: tuple[list[float], ...] = ()  # the chance of each of the strike's inflictions, on a target that survives
    harm: list[float] | None = None  # as `taken`, with what the inflictions are worth

    def distribution(self, aim: Location) -> dict[int, float]:
        return {damage: count / 100 for damage, count in enumerate(self.counts[aim].tolist()) if count}

    @property
    def best(self) -> Location:
        """The aim that does most for the fight: EP taken, with a fall counted as a good wound more."""
        harm = self.harm or self.taken
        return max(self.aims, key=lambda aim: (harm[aim] + 4 * self.fell[aim], -abs(aim - 5), aim))


def cover_chance(covered: LocationMask) -> float:
    """That a shot strikes the cover, whatever its aim."""
    return covered.bit_count() / len(LOCATIONS)


def tabulate(power: int, armour: tuple[int, ...], covered: LocationMask, ep: int, telling_damage: int = 0) -> Odds:
    """`power` is as `arithmetic.power_of` gives it."""
    damage = damage_table(power, armour, covered, telling_damage).ravel()
    points = np.arange(damage.max() + 1 if telling_damage else max(1, power + 10))
    counts = np.bincount(damage + _AIM_OF_CASE * len(points), minlength=10 * len(points)).reshape(10, -1)
    measures = np.array([points, points > 0, points >= ep, np.minimum(points, ep)], float)
    mean, wound, fell, taken = (measures.dot(counts.T) / 100).tolist()
    return Odds(outside(covered) if covered else LOCATIONS, mean, wound, fell, taken, counts)


_cached = lru_cache(maxsize=1 << 10)(tabulate)


@lru_cache(maxsize=1 << 9)
def _with_inflictions(
    power: int,
    armour: tuple[int, ...],
    covered: LocationMask,
    ep: int,
    telling_damage: int,
    inflictions: tuple[Infliction, ...],
) -> Odds:
    def by_aim(cases: NDArray[Any]) -> list[float]:
        chances: list[float] = (cases.sum(axis=(1, 2)) / 100).tolist()
        return chances

    passed = damage_table(power, armour, covered)
    left = ep_in_effect(power, armour, covered, ep, telling_damage, inflictions)
    return replace(
        tabulate(power, armour, covered, ep, telling_damage),
        telling=by_aim(is_telling(telling_damage, AIM_TABLE, LANDING_TABLE, passed)) if telling_damage else None,
        inflicted=tuple(by_aim(inflicts(each, AIM_TABLE, LANDING_TABLE, passed) & (left > 0)) for each in inflictions),
        harm=by_aim(ep - left),
    )


def odds(strike: Strike) -> Odds:
    terms = _NO_POWER if strike.futile else power_of(strike), strike.armour, strike.covered, strike.target_ep
    if strike.telling_damage or strike.inflictions:
        return _with_inflictions(*terms, strike.telling_damage, strike.inflictions)
    return _cached(*terms)


def condition_chances(strike: Strike, aim: Location) -> list[tuple[ConditionKind, float]]:
    """Each new condition that this aim can leave a surviving target with, and its chance, likeliest first."""
    if strike.futile or not strike.inflictions:
        return []
    terms = power_of(strike), strike.armour, strike.covered
    passed, survives = damage_table(*terms), damage_table(*terms, strike.telling_damage) < strike.target_ep
    cases: dict[ConditionKind, Any] = {}
    for each in strike.inflictions:
        if not each.held:
            cases[each.kind] = cases.get(each.kind, False) | inflicts(each, AIM_TABLE, LANDING_TABLE, passed) & survives
    chances = ((kind, int(found[aim].sum()) / 100) for kind, found in cases.items())
    return sorted((pair for pair in chances if pair[1]), key=lambda pair: -pair[1])
