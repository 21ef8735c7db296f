"""Matching a party's enemies to a wanted chance of winning, with as few simulated battles as will do.

Each batch is played at the strength that the results so far make likeliest, by Bayes's rule on a logistic curve.
"""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tactics import progress
from tactics.analysis.simulation.parallel import play_battles
from tactics.analysis.simulation.playout import players_for
from tactics.analysis.simulation.sample import Sample
from tactics.battle import battle_seed
from tactics.model.figure import LARGEST_SCORE, Figure
from tactics.model.scenario import Scenario
from tactics.rules.sides import are_allies

_BATCHES = (2, 2, 4, 4, 6, 6, 12, 12, 16, 16, 20, 20)
_SEARCHING_BATCHES = 6
_FULL_RUN_FIGURES = 11  # a larger battle takes longer, and gets fewer
_SLOPES = np.array([0.5, 0.8, 1.2, 1.8, 2.7, 4.0])[:, None]  # of the odds' logarithm, for a point of strength
_SLOPE_WEIGHTS = np.log([0.4, 0.8, 1, 1, 0.7, 0.3])[:, None]
_OFFSETS = np.arange(-16, 16, 0.05)
_SURPRISE = 0.01  # the chance of any result, however one-sided the battle
_EP_WITHIN_A_POINT, _EP_A_POINT = 1.3, 1.04


class Match(NamedTuple):
    strength: float
    chance: float  # of winning, as the simulation estimates it


def strengthened(scenario: Scenario, enemies: Collection[str], strength: float) -> Scenario:
    """Strength is points of CS. They are given to one enemy after another, and EP smooths the steps between."""
    place = {name: index for index, name in enumerate(enemies)}

    def changed(figure: Figure) -> Figure:
        share = strength + (place[figure.id] + 0.5) / len(place)
        points = math.floor(share)
        scale = _EP_WITHIN_A_POINT ** (share - points - 0.5) * _EP_A_POINT ** min(strength, 20)
        ep = min(LARGEST_SCORE, max(1, round(figure.ep * scale)))
        return replace(figure, cs=min(LARGEST_SCORE, max(0, figure.cs + points)), ep=ep, max_ep=ep)

    return replace(scenario, figures=tuple(changed(f) if f.id in place else f for f in scenario.figures))


def batches_for(scenario: Scenario) -> list[int]:
    share = max(0.4, min(1, _FULL_RUN_FIGURES / len(scenario.figures)))
    return [2 * max(1, round(size * share / 2)) for size in _BATCHES]


def match_strength(
    scenario: Scenario,
    enemies: Collection[str],
    want: float,
    first_guess: float,
    seed: int,
    jobs: int | None = None,
    on_battle: Callable[[], None] = lambda: None,
) -> Match:
    """The strength at which the home side wins `want` of its battles, with the veteran playing every side."""
    even = first_guess + _OFFSETS  # the strengths at which it might be an even fight
    belief = _SLOPE_WEIGHTS - 1.5 * np.log1p((_OFFSETS / 2.5) ** 2)
    players, side, tried = players_for(scenario), scenario.home_side, []

    def chances(strength: float) -> np.ndarray:
        return np.asarray(_SURPRISE + (1 - 2 * _SURPRISE) / (1 + np.exp(_SLOPES * (strength - even))))

    def expected(strength: float) -> float:
        weights = np.exp(belief - belief.max())
        return float((weights * chances(strength)).sum() / weights.sum())

    def likeliest(chance: float) -> float:
        low, high = even[0], even[-1]
        for _ in range(14):
            low, high = (middle, high) if expected(middle := (low + high) / 2) > chance else (low, middle)
        return round(float(low), 2)

    for number, size in enumerate(progress.over(batches_for(scenario))):
        # An even fight says the most about where the curve lies, so the first batches look for one.
        strength = likeliest(0.5 if number < _SEARCHING_BATCHES else want)
        sample = Sample(strengthened(scenario, enemies, strength), players, battle_seed(seed, -number))
        play_battles(sample, size, jobs, on_battle)
        wins = sum(are_allies(scenario.options, record.winner, side) for record in sample.records)
        belief = belief + wins * np.log(chances(strength)) + (size - wins) * np.log1p(-chances(strength))
        tried.append((wins, size))
    # The last batches were played near the answer, so they show whether the curve is to be believed.
    wins, played = np.sum(tried[-4:], axis=0).tolist()
    doubt = 3 * math.sqrt(max(0.05, want * (1 - want)) / played)
    return Match(
        strength := likeliest(want), expected(strength) if abs(wins / played - want) <= doubt else wins / played
    )
