"""A solved duel's expected length, the winner's mean EP, and how often each aim is used."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tactics.analysis.duel.layers import FOLLOWING, FOLLOWING_PRONE, LEADING, Blows, DuelLayer
from tactics.analysis.duel.solver import Solution
from tactics.analysis.duel.transitions import FALLEN, Floats, Indices, Transitions, position_batches
from tactics.model.locations import LOCATIONS, Location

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
    layers = solution.layers
    lead, follow = layers.opening.lead.transitions, layers.opening.follow.transitions
    # The chance that a blow brings the fight to each position.
    reached = np.zeros(layers.shape)
    reached[LEADING, follow.start, lead.start] = 1
    blows = np.zeros((2, len(LOCATIONS)))  # the leader's and the follower's, by aim
    rounds = sum(_propagate(layer, solution.best_aims, reached, blows) for layer in layers)
    endings = reached.sum(axis=0).reshape(-1, follow.start + 1, layers.shape[2] // (lead.start + 1), lead.start + 1)
    endings = endings.sum(axis=(0, 2))
    left = _mean_ep(follow, endings[:, FALLEN]), _mean_ep(lead, endings[FALLEN])
    aims = _shares(lead, blows[0]), _shares(follow, blows[1])
    order = solution.leader, 1 - solution.leader
    return DuelAverages(rounds, tuple(left[i] for i in order), tuple(aims[i] for i in order))


def _propagate(layer: DuelLayer, best_aims: NDArray[np.int8], reached: Floats, blows: Floats) -> float:
    """Carry the chances through one layer, and add to `blows`. Returns the rounds that begin with its blows."""
    leads, follows = layer.lead.transitions, layer.follow.transitions
    flat, by_turn, rounds = reached.reshape(-1), reached.reshape(len(reached), -1), 0.0

    def strike(kind: Blows, turn: int, counts: Floats, states: Indices, own: Indices) -> float:
        """Returns how many of these blows cost their target its act."""
        aims, there = best_aims[turn].take(here), kind.reached[states]
        blows[int(turn != LEADING)] += np.bincount(np.take(kind.transitions.aims, aims), counts, len(LOCATIONS))
        chances = kind.transitions.chance.take(aims, axis=0) * counts[:, None]
        np.add.at(flat, (there + own[:, None]).ravel(), chances.ravel())
        stuns = turn != LEADING and kind.transitions.gains
        return float(chances[there // by_turn.shape[1] == FOLLOWING].sum()) if stuns else 0.0

    for a, b in position_batches(follows, leads, forwards=True):
        row, column = (a + layer.row) * reached.shape[2], b + layer.column
        likely = by_turn[:, row + column].sum(axis=0) > _NEGLIGIBLE
        if not likely.any():
            continue
        a, b, row, column = a[likely], b[likely], row[likely], column[likely]
        here = row + column
        leading, following = by_turn[LEADING, here], by_turn[FOLLOWING, here]
        if layer.prone:
            prone = by_turn[FOLLOWING_PRONE, here]
            rounds += strike(layer.prone, FOLLOWING_PRONE, prone, a, column)
            leading += prone * layer.prone.transitions.miss[best_aims[FOLLOWING_PRONE].take(here)]
        p, q = leads.miss[best_aims[LEADING].take(here)], follows.miss[best_aims[FOLLOWING].take(here)]
        # Blows expected here, counting every return after two misses.
        lead_blows = (leading + q * following) / (1 - p * q)
        strike(layer.lead, LEADING, lead_blows, b, row)
        # A round has either a blow of the leader's, or an act that it has lost.
        rounds += float(lead_blows.sum()) + strike(layer.follow, FOLLOWING, following + p * lead_blows, a, column)
    return rounds


def _mean_ep(winner: Transitions, endings: Floats) -> float | None:
    return float(endings @ winner.ep / endings.sum()) if endings.sum() > 1e-6 else None


def _shares(blows: Transitions, counts: Floats) -> dict[Location, float]:
    used = [] if blows.harmless else [aim for aim in dict.fromkeys([*blows.aims, *LOCATIONS]) if counts[aim]]
    return {aim: float(counts[aim] / counts.sum()) for aim in sorted(used, key=lambda aim: -counts[aim])}
