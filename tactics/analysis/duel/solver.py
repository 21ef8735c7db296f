"""The chance of winning from every position of a duel, each figure aiming as well as it can."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tactics.analysis.duel.layers import FOLLOWING, FOLLOWING_PRONE, LEADING, DuelLayer, DuelLayers
from tactics.analysis.duel.transitions import FALLEN, Floats, Transitions, position_batches
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import AUTHORS_RULES, Options
from tactics.rules.board.contact import precedence

# Aims whose chances differ by less than this differ only in their rounding.
_TOLERANCE = 1e-12


@dataclass(frozen=True, eq=False)
class Solution:
    """Pairs are in the order that the figures were given: 0 is the first and 1 the second."""

    figures: tuple[Figure, Figure]
    leader: int  # who strikes first in each round
    wins: tuple[float, float]  # both 0 in a stalemate
    layers: DuelLayers
    best_aims: NDArray[np.int8]  # by position, as an index into the aims of the blows that are struck there

    @property
    def stalemate(self) -> bool:
        return not any(self.wins)

    def opening_blows(self, striker: int) -> Transitions:
        opening = self.layers.opening
        return (opening.lead if striker == self.leader else opening.follow).transitions

    def best_aim(self, striker: int, own_ep: int, foe_ep: int) -> Location | None:
        """With all armour and conditions as the fight began. None if no aim of the striker's can do anything."""
        blows = self.opening_blows(striker)
        own, foe = self.opening_blows(1 - striker).state_with_ep(own_ep), blows.state_with_ep(foe_ep)
        position = (LEADING, own, foe) if striker == self.leader else (FOLLOWING, foe, own)
        return None if blows.harmless else blows.aims[self.best_aims[position]]


def solve(ruleset: Ruleset, first: Figure, second: Figure, options: Options = AUTHORS_RULES) -> Solution:
    """The higher CS strikes first, and on a tie the first figure.

    Raises InputError if the duel is too large, or if a modifier would change in a way that is not followed.
    """
    # Rank breaks no tie here, so that the caller can choose who strikes first.
    figures, leader = (first, second), int(precedence(replace(second, rank=first.rank)) < precedence(first))
    layers = DuelLayers(ruleset, figures[leader], figures[1 - leader], options)
    best_aims = np.zeros(layers.shape, np.int8)
    if layers.stalemate:
        return Solution(figures, leader, (0.0, 0.0), layers, best_aims)
    chances = np.zeros(layers.shape)  # the leader's
    for layer in reversed(layers):
        chances[:, :, layer.column + FALLEN] = 1
        _backward_induction(layer, chances, best_aims)
    lead, follow = layers.opening.lead.transitions, layers.opening.follow.transitions
    chance = float(chances[LEADING, follow.start, lead.start].clip(0, 1))
    chance = 0.0 if lead.harmless else 1.0 if all(each.follow.transitions.harmless for each in layers) else chance
    return Solution(figures, leader, (1 - chance, chance) if leader else (chance, 1 - chance), layers, best_aims)


def _backward_induction(layer: DuelLayer, chances: Floats, best_aims: NDArray[np.int8]) -> None:
    """Fill in one layer, given all that its blows can lead to."""
    leads, follows, width = layer.lead.transitions, layer.follow.transitions, chances.shape[2]
    lead_miss, follow_miss = leads.miss[:, None], follows.miss[:, None]
    double_miss = _DoubleMiss(leads.miss, follows.miss)
    for a, b in position_batches(follows, leads):
        row, column = (a + layer.row) * width, b + layer.column
        here = row + column
        lead = leads.chance @ chances.take(layer.lead.reached.take(b, axis=0) + row[:, None]).T
        follow = follows.chance @ chances.take(layer.follow.reached.take(a, axis=0) + column[:, None]).T
        before_lead = double_miss.value(lead, follow)
        follow += follow_miss * before_lead
        before_follow = follow.min(axis=0)
        lead += lead_miss * before_follow
        chances[LEADING].put(here, before_lead)
        chances[FOLLOWING].put(here, before_follow)
        best_aims[LEADING].put(here, (lead >= before_lead - _TOLERANCE).argmax(axis=0))
        best_aims[FOLLOWING].put(here, (follow <= before_follow + _TOLERANCE).argmax(axis=0))
        if layer.prone:
            blows, reached = layer.prone
            prone = blows.chance @ chances.take(reached.take(a, axis=0) + column[:, None]).T
            prone += blows.miss[:, None] * before_lead
            chances[FOLLOWING_PRONE].put(here, least := prone.min(axis=0))
            best_aims[FOLLOWING_PRONE].put(here, (prone <= least + _TOLERANCE).argmax(axis=0))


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
