"""The chance of winning from every position of a duel, each figure aiming as well as it can."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tactics.analysis.duel.transitions import FALLEN, Floats, Transitions, count_states, position_batches
from tactics.errors import InputError
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.ruleset import Ruleset
from tactics.rules.board.contact import precedence

MOST_POSITIONS = 16_000_000
MOST_STATES = 100_000
# Aims whose chances differ by less than this differ only in their rounding.
_TOLERANCE = 1e-12


@dataclass(frozen=True, eq=False)
class Solution:
    """Pairs are in the order that the figures were given: 0 is the first and 1 the second."""

    figures: tuple[Figure, Figure]
    leader: int  # who strikes first in each round
    wins: tuple[float, float]  # both 0 in a stalemate
    transitions: tuple[Transitions, Transitions]  # of each figure, under the other's blows
    # Each figure's best aim, as an index into the aims of its blows, by [leader's state, follower's].
    best_aims: tuple[NDArray[np.int8], NDArray[np.int8]]

    @property
    def stalemate(self) -> bool:
        return not any(self.wins)

    def best_aim(self, striker: int, own_ep: int, foe_ep: int) -> Location | None:
        """With all armour as the fight began. None if no aim of the striker's can do anything."""
        blows = self.transitions[1 - striker]
        own, foe = self.transitions[striker].state_with_ep(own_ep), blows.state_with_ep(foe_ep)
        position = (own, foe) if striker == self.leader else (foe, own)
        return None if blows.harmless else blows.aims[self.best_aims[striker][position]]


def solve(ruleset: Ruleset, first: Figure, second: Figure) -> Solution:
    """The higher CS strikes first, and on a tie the first figure.

    Raises InputError if the duel is too large, or if a modifier would change in the course of it.
    """
    _check_size(first, second)
    transitions = Transitions(ruleset, second, first), Transitions(ruleset, first, second)
    # Rank breaks no tie here, so that the caller can choose who strikes first.
    leader = int(precedence(replace(second, rank=first.rank)) < precedence(first))
    if all(each.harmless for each in transitions):
        nothing = np.zeros((0, 0), np.int8)
        return Solution((first, second), leader, (0.0, 0.0), transitions, (nothing, nothing))
    chance, leads, follows = _backward_induction(transitions[leader], transitions[1 - leader])
    if leader:
        return Solution((first, second), leader, (1 - chance, chance), transitions, (follows, leads))
    return Solution((first, second), leader, (chance, 1 - chance), transitions, (leads, follows))


def _check_size(first: Figure, second: Figure) -> None:
    advice = "lower an EP or leave out a piece of armour, or put the two on a map and simulate it"
    states = count_states(first), count_states(second)
    for size, most, what in (
        (states[0] * states[1], MOST_POSITIONS, "positions"),
        (max(states), MOST_STATES, "states of EP and armour for one figure"),
    ):
        if size > most:
            raise InputError(f"this duel has {size:,} {what}, and the limit is {most:,}; {advice}")


def _backward_induction(leader: Transitions, follower: Transitions) -> tuple[float, NDArray[np.int8], NDArray[np.int8]]:
    """The leader's chance from the start, and the aims of each."""
    shape = leader.start + 1, follower.start + 1
    # The leader's chance, by [its state, the follower's], as each is about to strike.
    leading, following = np.zeros(shape), np.zeros(shape)
    following[:, FALLEN] = 1
    leads, follows = np.zeros(shape, np.int8), np.zeros(shape, np.int8)
    leader_rows = leader.after * shape[1]
    lead_miss, follow_miss = follower.miss[:, None], leader.miss[:, None]
    double_miss = _DoubleMiss(follower.miss, leader.miss)
    for a, b in position_batches(leader, follower):
        row = a * shape[1]
        here = row + b
        lead = follower.chance @ following.take(follower.after.take(b, axis=0) + row[:, None]).T
        follow = leader.chance @ leading.take(leader_rows.take(a, axis=0) + b[:, None]).T
        before_lead = double_miss.value(lead, follow)
        follow += follow_miss * before_lead
        before_follow = follow.min(axis=0)
        lead += lead_miss * before_follow
        leading.put(here, before_lead)
        following.put(here, before_follow)
        leads.put(here, (lead >= before_lead - _TOLERANCE).argmax(axis=0))
        follows.put(here, (follow <= before_follow + _TOLERANCE).argmax(axis=0))
    chance = 0.0 if follower.harmless else 1.0 if leader.harmless else float(leading[-1, -1].clip(0, 1))
    return chance, leads, follows


class _DoubleMiss:
    """When both miss, a position leads back to itself, so its value is the sum of a geometric series.

    With x and y what each one's blows that strike are worth, and p and q their chances of missing, that is
    (x + p·y) / (1 − p·q), for the aim that the leader likes best against the follower's best reply.
    """

    def __init__(self, lead_miss: Floats, follow_miss: Floats) -> None:
        p, self._lead_groups = _group_by_miss_chance(lead_miss)
        q, self._follow_groups = _group_by_miss_chance(follow_miss)
        self._p = p[:, None, None]
        self._series = 1 / (1 - self._p * q[:, None])

    def value(self, lead: Floats, follow: Floats) -> Floats:
        x, y = lead[self._lead_groups].max(axis=1), follow[self._follow_groups].min(axis=1)
        value: Floats = ((x[:, None] + self._p * y) * self._series).min(axis=1).max(axis=0)
        return value


def _group_by_miss_chance(miss: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """Each chance of missing, and the aims that share it: only the best of those need be compared."""
    chances = np.unique(miss)
    groups = [np.flatnonzero(miss == chance) for chance in chances]
    return chances, np.array([np.resize(group, max(map(len, groups))) for group in groups])
