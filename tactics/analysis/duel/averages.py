"""A solved duel's expected length, the winner's mean EP, and how often each aim is used."""

from dataclasses import dataclass

import numpy as np

from tactics.analysis.duel.solver import Solution
from tactics.analysis.duel.transitions import FALLEN, Floats, Transitions, position_batches
from tactics.model.locations import Location

# Positions less likely than this are not followed. All of them together come to under 2 in a million.
_NEGLIGIBLE = 1e-13


@dataclass(frozen=True, slots=True)
class DuelAverages:
    """Pairs are in the order that the figures were given."""

    rounds: float
    ep_left: tuple[float | None, ...]  # on average when it wins; None if it all but never does
    aims: tuple[dict[Location, float], ...]  # the share of its blows, commonest first


def duel_averages(solution: Solution) -> DuelAverages | None:
    """Propagate the chance of each position forwards from the start. None for a stalemate, which has no end."""
    if solution.stalemate:
        return None
    order = solution.leader, 1 - solution.leader
    leader, follower = (solution.transitions[each] for each in order)
    leads, follows = (solution.best_aims[each] for each in order)
    width = follower.start + 1
    # The chance that a blow brings the fight to a position, with the leader or the follower to strike.
    leading, following = np.zeros(leads.size), np.zeros(leads.size)
    leading[-1] = 1
    lead_aims, follow_aims = np.zeros(len(follower.aims)), np.zeros(len(leader.aims))
    for a, b in position_batches(leader, follower, forwards=True):
        here = a * width + b
        reached = leading[here] + following[here] > _NEGLIGIBLE
        if not reached.any():
            continue
        a, b, here = a[reached], b[reached], here[reached]
        lead, follow = leads.take(here), follows.take(here)
        p, q = follower.miss[lead], leader.miss[follow]
        # Blows expected here, counting every return after two misses.
        lead_blows = (leading[here] + q * following[here]) / (1 - p * q)
        follow_blows = following[here] + p * lead_blows
        lead_aims += np.bincount(lead, lead_blows, len(lead_aims))
        follow_aims += np.bincount(follow, follow_blows, len(follow_aims))
        there = follower.after[b] + (a * width)[:, None]
        np.add.at(following, there.ravel(), (follower.chance.take(lead, axis=0) * lead_blows[:, None]).ravel())
        there = leader.after[a] * width + b[:, None]
        np.add.at(leading, there.ravel(), (leader.chance.take(follow, axis=0) * follow_blows[:, None]).ravel())
    left = _mean_ep(leader, following[FALLEN::width]), _mean_ep(follower, leading[:width])
    aims = _shares(follower, lead_aims), _shares(leader, follow_aims)
    return DuelAverages(float(lead_aims.sum()), tuple(left[i] for i in order), tuple(aims[i] for i in order))


def _mean_ep(winner: Transitions, endings: Floats) -> float | None:
    return float(endings @ winner.ep / endings.sum()) if endings.sum() > 1e-6 else None


def _shares(blows: Transitions, counts: Floats) -> dict[Location, float]:
    used = [] if blows.harmless else [index for index in np.argsort(-counts, kind="stable") if counts[index]]
    return {blows.aims[index]: float(counts[index] / counts.sum()) for index in used}
