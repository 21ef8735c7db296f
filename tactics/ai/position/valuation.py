"""What a figure is worth to its side, and how much of that a strike takes away.

A figure's worth grows as the square root of its EP, since it hits as hard at 1 EP as at 20. That one
curve is why the computer finishes the wounded and piles its blows on one enemy.
"""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from tactics.model.locations import Location, LocationMask, outside
from tactics.model.strike import Infliction, Strike
from tactics.rules.combat.arithmetic import power_of
from tactics.rules.combat.lasting_harm import ep_in_effect
from tactics.rules.combat.odds import odds, tabulate

MOST_EP = 48  # anything hardier is judged as if it had this many
BARE = (0,) * 10
# The 3 is the half of a last blow that is wasted. Whole numbers, so that every machine breaks ties alike.
_EP_VALUE = np.array([0] + [round(1000 * sqrt(ep + 3)) for ep in range(1, MOST_EP + 1)])
EP_VALUE: list[float] = (_EP_VALUE / 1000).tolist()
_EP = np.arange(MOST_EP + 1)


class StrikeValue(NamedTuple):
    """A strike with its best aim. Each list is indexed by the target's EP."""

    loss: list[float]  # of EP_VALUE
    aim: list[int]
    fell: list[float]
    wound: list[float]  # the mean damage, if the target stays on its feet


@lru_cache(maxsize=1 << 11)
def strike_value(power: int, armour: tuple[int, ...], covered: LocationMask) -> StrikeValue:
    """`power` is as the rules' `power_of` gives it."""
    exact = tabulate(min(power, 2 * MOST_EP), armour, covered, 1)
    aims = np.array(sorted(exact.aims, key=lambda aim: abs(aim - Location.CHEST)))
    damage = np.arange(exact.counts.shape[1])[:, None]
    losses = exact.counts[aims] @ (_EP_VALUE - _EP_VALUE[np.maximum(0, _EP - damage)])
    best = aims[losses.argmax(axis=0)]
    survived = exact.counts[best].T * (damage < _EP)
    survivals = survived.sum(axis=0)
    return StrikeValue(
        (losses.max(axis=0) / 100_000).tolist(),
        best.tolist(),
        (1 - survivals / 100).tolist(),
        ((survived * damage).sum(axis=0) / np.maximum(1, survivals)).tolist(),
    )


@lru_cache(maxsize=1 << 10)
def _best_with_conditions(
    power: int,
    armour: tuple[int, ...],
    covered: LocationMask,
    ep: int,
    telling_damage: int,
    inflictions: tuple[Infliction, ...],
) -> tuple[float, int]:
    left = ep_in_effect(power, armour, covered, ep, telling_damage, inflictions)
    losses = (_EP_VALUE[ep] - np.interp(left, _EP, _EP_VALUE).round()).sum(axis=(1, 2))
    aim = max(outside(covered), key=lambda aim: (losses[aim], -abs(aim - Location.CHEST)))
    return float(losses[aim]) / 100_000, aim


def best_aim(strike: Strike) -> tuple[float, Location, float]:
    """The loss of EP_VALUE by the best aim, that aim, and its chance of felling. Conditions count."""
    power, ep = power_of(strike), min(strike.target_ep, MOST_EP)
    if strike.telling_damage or strike.inflictions:
        loss, aim = _best_with_conditions(
            power, strike.armour, strike.covered, ep, strike.telling_damage, strike.inflictions
        )
        return loss, Location(aim), odds(strike).fell[aim]
    table = strike_value(power, strike.armour, strike.covered)
    return table.loss[ep], Location(table.aim[ep]), table.fell[ep]


def fighting_worth(power_dealt: int, power_taken: int, armour: tuple[int, ...]) -> float:
    """What multiplies EP_VALUE: more for one who hits hard, or is hard to hurt."""
    deals = strike_value(min(power_dealt, 20), BARE, 0).wound[MOST_EP]
    takes = strike_value(min(power_taken, 20), armour, 0).wound[MOST_EP]
    return sqrt((deals + 0.5) / (takes + 1))
