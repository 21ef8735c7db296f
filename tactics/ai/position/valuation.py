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
_TYPICAL_WEAPON = 5
# The 3 is the half of a last blow that is wasted. Whole numbers, so that every machine breaks ties alike.
_STANDING = np.array([0] + [round(1000 * sqrt(ep + 3)) for ep in range(1, MOST_EP + 1)])
EP_VALUE: list[float] = (_STANDING / 1000).tolist()
_EP = np.arange(MOST_EP + 1)


class StrikeValue(NamedTuple):
    """A strike with its best aim. Each list is indexed by the target's EP."""

    loss: list[float]  # of STANDING
    aim: list[int]
    fell: list[float]
    wound: list[float]  # the mean damage, if the target stays on its feet


@lru_cache(maxsize=1 << 11)
def strike_value(power: int, armour: tuple[int, ...], hidden: LocationMask = 0) -> StrikeValue:
    """`power` is the weapon's damage, plus attack CS, less defence CS."""
    odds = tabulate(min(power, 2 * MOST_EP), armour, hidden, 1)
    aims = np.array(sorted(odds.aims, key=lambda aim: abs(aim - Location.CHEST)))
    damage = np.arange(odds.counts.shape[1])[:, None]
    losses = odds.counts[aims] @ (_STANDING - _STANDING[np.maximum(0, _EP - damage)])
    best = aims[losses.argmax(axis=0)]
    survived = odds.counts[best].T * (damage < _EP)
    survivals = survived.sum(axis=0)
    return StrikeValue(
        (losses.max(axis=0) / 100_000).tolist(),
        best.tolist(),
        (1 - survivals / 100).tolist(),
        ((survived * damage).sum(axis=0) / np.maximum(1, survivals)).tolist(),
    )


@lru_cache(maxsize=1 << 11)
def fighting_worth(damage: int, attack: int, defence: int, armour: tuple[int, ...]) -> float:
    """What multiplies STANDING: more for one who hits hard, or is hard to hurt. CS is relative to the enemy's."""
    deals = strike_value(min(damage + attack, 20), BARE).wound[MOST_EP]
    takes = strike_value(min(_TYPICAL_WEAPON - defence, 20), armour).wound[MOST_EP]
    return sqrt((deals + 0.5) / (takes + 1))
