"""Every condition that one figure's blows can reduce another to, and the chance of each step."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tactics.model.figure import Figure
from tactics.model.locations import LOCATIONS
from tactics.model.ruleset import Ruleset
from tactics.rules.combat.arithmetic import at_least_zero, force_of, through_armour
from tactics.rules.combat.odds import SWING, odds
from tactics.rules.combat.strikes import melee_weapon, strike_off_board

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]

FALLEN = 0
# Positions worked on at once: few enough that their outcomes stay in the processor's cache.
_BATCH = 1024


def count_states(figure: Figure) -> int:
    return figure.ep * math.prod(piece.rating + 1 for piece in figure.armour)


class Transitions:
    """A condition is the target's EP with the rating of each piece of its armour.

    Conditions are numbered from FALLEN up to `fresh` in order of `stamina`, the sum of those numbers, which
    falls with every blow that strikes at all. An outcome is a blow's force with the pieces that it meets.
    """

    def __init__(self, ruleset: Ruleset, attacker: Figure, target: Figure) -> None:
        # A game master's boon lasts one blow, and nobody stays unaware toe to toe.
        attacker, target = replace(attacker, boons=()), replace(target, boons=(), alert=True)
        strike = strike_off_board(ruleset, attacker, target, melee_weapon(ruleset, attacker))
        force = force_of(strike.damage, SWING + strike.attack - strike.defence)
        strikes = force > 0
        self.harmless = not strikes.any()

        # An aim that never strikes is never the best. Of equals, the solver takes the first.
        mean = odds(strike).mean
        useful = [aim for aim in LOCATIONS if strikes[aim].any() or self.harmless]
        self.aims = sorted(useful, key=lambda aim: (-mean[aim], abs(aim - 5), -aim))
        self.miss: Floats = 1 - strikes[self.aims].mean(axis=(1, 2))

        covers = [ruleset.armour[piece.id].covers for piece in target.armour]
        outcomes: dict[tuple[int, tuple[int, ...]], Floats] = {}
        for landed in LOCATIONS:
            met = tuple(cover >> landed & 1 for cover in covers)
            forces = force[self.aims, landed]
            for points in set(forces[forces > 0].tolist()):
                chance = (forces == points).sum(axis=1) / 100
                outcomes[points, met] = outcomes.get((points, met), 0) + chance
        # By [aim, outcome].
        self.chance: Floats = np.array(list(outcomes.values())).reshape(-1, len(self.aims)).T

        shape = (target.ep + 1, *(piece.rating + 1 for piece in target.armour))
        every = np.indices(shape).reshape(len(shape), -1)
        standing = every[:, every[0] > 0]
        conditions = np.insert(standing[:, standing.sum(axis=0).argsort(kind="stable")], FALLEN, 0, axis=1)
        self.number: Indices = np.zeros(shape, np.intp)  # [EP, rating of each piece]
        self.number[tuple(conditions)] = np.arange(conditions.shape[1])
        self.fresh: int = conditions.shape[1] - 1
        self.stamina: Indices = conditions.sum(axis=0)
        self.ep: Indices = conditions[0]

        self.after: Indices = np.empty((self.fresh + 1, len(outcomes)), np.intp)  # [condition, outcome]
        for outcome, (points, met) in enumerate(outcomes):
            ratings, struck = conditions[1:], np.array(met, np.intp)
            ep = at_least_zero(self.ep - through_armour(np.array(points), struck @ ratings))
            self.after[:, outcome] = self.number[(ep, *at_least_zero(ratings - struck[:, None]))]

    def unworn(self, ep: int) -> int:
        """The condition with this EP, and armour as the fight began."""
        return int(self.number[ep].flat[-1])


def position_batches(
    first: Transitions, second: Transitions, onwards: bool = False
) -> Iterator[tuple[Indices, Indices]]:
    """Every pair of standing conditions, in batches, from the end of the fight back to its start.

    The pairs in a batch have the same stamina between them, so that none leads to another.
    """
    totals = range(2, first.stamina[-1] + second.stamina[-1] + 1)
    rows = np.arange(1, first.fresh + 1)
    for total in reversed(totals) if onwards else totals:
        wanted = total - first.stamina[1:]
        begins = second.stamina[1:].searchsorted(wanted, "left")
        counts = second.stamina[1:].searchsorted(wanted, "right") - begins
        a = rows.repeat(counts)
        b = np.arange(1, len(a) + 1) + (begins + counts - counts.cumsum()).repeat(counts)
        for start in range(0, len(a), _BATCH):
            yield a[start : start + _BATCH], b[start : start + _BATCH]
