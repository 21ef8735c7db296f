"""The states that one figure's blows can leave another in, and the chance of each transition."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.analysis.duel.steady_strike import steady_strike
from tactics.model.figure import Figure
from tactics.model.locations import LOCATIONS
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import AUTHORS_RULES, Options
from tactics.model.strike import Strike
from tactics.rules.combat.arithmetic import (
    at_least_zero,
    force_table,
    inflicts,
    is_telling,
    power_of,
    rating_after,
    through_armour,
    wound_damage,
)
from tactics.rules.combat.odds import odds

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]

FALLEN = 0
# Positions worked on at once: few enough that their outcomes stay in the processor's cache.
_BATCH = 1024
_AMPLE = 1000  # damage that is enough for any effect


def count_states(figure: Figure) -> int:
    return figure.ep * math.prod(piece.rating + 1 for piece in figure.armour)


def _effects(strike: Strike, aim: int, landed: int, passed: Any) -> tuple[Any, tuple[Any, ...]]:
    """The damage done when so much passes the armour, and whether each of the strike's inflictions follows."""
    telling = strike.telling_damage > 0 and is_telling(strike.telling_damage, aim, landed, passed)
    inflicted = tuple(inflicts(each, aim, landed, passed) for each in strike.inflictions)
    return wound_damage(telling, landed, passed), inflicted


class Transitions:
    """A state is the target's EP with the rating of each piece of its armour.

    States are numbered from FALLEN up to `start` in order of `points`, the sum of those numbers, which falls with every
    blow that strikes at all. An outcome is a blow's force, with the pieces that it meets and what it may inflict.
    """

    def __init__(self, ruleset: Ruleset, attacker: Figure, target: Figure, options: Options = AUTHORS_RULES) -> None:
        self.strike = strike = steady_strike(ruleset, attacker, target, options)
        force = force_table(power_of(strike))
        strikes = force > 0
        self.harmless = not strikes.any()

        # An aim that never strikes is never the best. Of equals, the solver takes the first.
        mean = odds(strike).mean
        useful = [aim for aim in LOCATIONS if strikes[aim].any() or self.harmless]
        self.aims = sorted(useful, key=lambda aim: (-mean[aim], abs(aim - 5), -aim))
        self.miss: Floats = 1 - strikes[self.aims].mean(axis=(1, 2))

        covers = [ruleset.armour[piece.id].covers for piece in target.armour]
        outcomes: dict[tuple[int, tuple[int, ...], tuple[int, int]], Floats] = {}
        alike: dict[object, tuple[int, int]] = {}  # an aim and a landing that stand for all with the same effects
        for (row, aim), landed in product(enumerate(self.aims), map(int, LOCATIONS)):
            met = tuple(cover >> landed & 1 for cover in covers)
            dice = alike.setdefault(_effects(strike, int(aim), landed, _AMPLE), (int(aim), landed))
            for amount in force[aim, landed][strikes[aim, landed]].tolist():
                outcomes.setdefault((amount, met, dice), np.zeros(len(self.aims)))[row] += 1
        # By [aim, outcome].
        self.chance: Floats = np.array(list(outcomes.values())).reshape(-1, len(self.aims)).T / 100

        shape = (target.ep + 1, *(piece.rating + 1 for piece in target.armour))
        every = np.indices(shape).reshape(len(shape), -1)
        standing = every[:, every[0] > 0]
        states = np.insert(standing[:, standing.sum(axis=0).argsort(kind="stable")], FALLEN, 0, axis=1)
        self.index: Indices = np.zeros(shape, np.intp)  # [EP, rating of each piece]
        self.index[tuple(states)] = np.arange(states.shape[1])
        self.start: int = states.shape[1] - 1
        self.points: Indices = states.sum(axis=0)
        self.ep: Indices = states[0]

        self.after: Indices = np.empty((self.start + 1, len(outcomes)), np.intp)  # [state, outcome]
        # For each condition that the target lacks, whether it gains it, by [state, outcome].
        self.gains = {each.kind: np.zeros(self.after.shape, bool) for each in strike.inflictions if not each.held}
        for outcome, (amount, met, dice) in enumerate(outcomes):
            blow, ratings, struck = np.array(amount), states[1:], np.array(met, np.intp)
            damage, inflicted = _effects(strike, *dice, through_armour(blow, struck @ ratings))
            ep = at_least_zero(self.ep - damage)
            worn = np.where(struck[:, None], rating_after(blow, ratings), ratings)
            self.after[:, outcome] = self.index[(ep, *worn)]
            for each, cases in zip(strike.inflictions, inflicted, strict=True):
                if not each.held:
                    self.gains[each.kind][:, outcome] |= cases & (ep > 0)

    def state_with_ep(self, ep: int) -> int:
        """The state with this EP, and armour as the fight began."""
        return int(self.index[ep].flat[-1])


def position_batches(
    first: Transitions, second: Transitions, forwards: bool = False
) -> Iterator[tuple[Indices, Indices]]:
    """Every position (a state of each figure, neither fallen) in batches, from the end of the fight backwards.

    The positions in a batch have the same total of points, so that none leads to another.
    """
    totals = range(2, first.points[-1] + second.points[-1] + 1)
    rows = np.arange(1, first.start + 1)
    for total in reversed(totals) if forwards else totals:
        wanted = total - first.points[1:]
        begins = second.points[1:].searchsorted(wanted, "left")
        counts = second.points[1:].searchsorted(wanted, "right") - begins
        a = rows.repeat(counts)
        b = np.arange(1, len(a) + 1) + (begins + counts - counts.cumsum()).repeat(counts)
        for at in range(0, len(a), _BATCH):
            yield a[at : at + _BATCH], b[at : at + _BATCH]
