"""What a figure is worth to its side, and how much of that a strike takes away.

A figure's worth grows as the square root of its EP, since it hits as hard at 1 EP as at 20. That one
curve is why the computer finishes the wounded and piles its blows on one enemy.
"""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from tactics.model.locations import Location, LocationMask
from tactics.rules.combat.odds import tabulate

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
    odds = tabulate(min(power, 2 * MOST_EP), armour, covered, 1)
    aims = np.array(sorted(odds.aims, key=lambda aim: abs(aim - Location.CHEST)))
    damage = np.arange(odds.counts.shape[1])[:, None]
    losses = odds.counts[aims] @ (_EP_VALUE - _EP_VALUE[np.maximum(0, _EP - damage)])
    best = aims[losses.argmax(axis=0)]
    survived = odds.counts[best].T * (damage < _EP)
    survivals = survived.sum(axis=0)
    return StrikeValue(
        (losses.max(axis=0) / 100_000).tolist(),
        best.tolist(),
        (1 - survivals / 100).tolist(),
        ((survived * damage).sum(axis=0) / np.maximum(1, survivals)).tolist(),
    )


def fighting_worth(power_dealt: int, power_taken: int, armour: tuple[int, ...]) -> float:
    """What multiplies EP_VALUE: more for one who hits hard, or is hard to hurt."""
    deals = strike_value(min(power_dealt, 20), BARE, 0).wound[MOST_EP]
    takes = strike_value(min(power_taken, 20), armour, 0).wound[MOST_EP]
    return sqrt((deals + 0.5) / (takes + 1))
