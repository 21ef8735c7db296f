"""Matching a party's enemies to a wanted chance of winning, with as few simulated battles as will do.

Each batch is played at the strength that the results so far make likeliest, by Bayes's rule on a logistic curve.
CS is settled first. A point of it can change the order of play and make a step in the curve, so EP alone does the rest.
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

_BATCHES = (2, 2, 4, 4, 6, 6, 8, 10, 12, 14, 16, 18, 20)
_EVEN_BATCHES, _CS_BATCHES = 6, 8
_FULL_RUN_FIGURES = 11  # a larger battle takes longer and gets fewer, and a smaller one gets more
_SLOPES = np.array([0.5, 0.8, 1.2, 1.8, 2.7, 4.0])[:, None]  # of the odds' logarithm, for a point of strength
_SLOPE_WEIGHTS = np.log([0.4, 0.8, 1, 1, 0.7, 0.3])[:, None]
_OFFSETS = np.arange(-16, 16, 0.05)
_GUESS_SPREAD, _STEP_SPREAD = 2.5, 0.8  # in points: how far out the first guess may be, and the answer for CS
_MOST_TOUGHNESS = 4
_SURPRISE = 0.01  # the chance of any result, however one-sided the battle
_EP_WITHIN_A_POINT, _EP_A_POINT = 1.3, 1.04


class Match(NamedTuple):
    strength: float
    chance: float  # of winning, as the simulation estimates it
    toughness: float = 0  # further points of strength, given as EP alone


def strengthened(scenario: Scenario, enemies: Collection[str], match: Match) -> Scenario:
    """Strength is points of CS. They are given to one enemy after another, and EP smooths the steps between."""
    place, strength = {name: index for index, name in enumerate(enemies)}, match.strength

    def changed(figure: Figure) -> Figure:
        share = strength + (place[figure.id] + 0.5) / len(place)
        points = math.floor(share)
        scale = _EP_WITHIN_A_POINT ** (share - points - 0.5 + match.toughness) * _EP_A_POINT ** min(strength, 20)
        ep = min(LARGEST_SCORE, max(1, round(figure.ep * scale)))
        return replace(figure, cs=min(LARGEST_SCORE, max(0, figure.cs + points)), ep=ep, max_ep=ep)

    return replace(scenario, figures=tuple(changed(f) if f.id in place else f for f in scenario.figures))


def batches_for(scenario: Scenario) -> list[int]:
    share = max(0.4, min(2.5, _FULL_RUN_FIGURES / len(scenario.figures)))
    return [2 * max(1, round(size * share / 2)) for size in _BATCHES]


class _Curve:
    """What is believed of how the chance of winning falls as the enemy gains points. It gives `chance` near `guess`."""

    def __init__(self, guess: float, spread: float, chance: float = 0.5) -> None:
        chance = min(max(chance, _SURPRISE), 1 - _SURPRISE)
        self._guess = guess
        self._even = guess + _OFFSETS + math.log(chance / (1 - chance)) / _SLOPES  # where the fight might be even
        self._belief = _SLOPE_WEIGHTS - 1.5 * np.log1p((_OFFSETS / spread) ** 2)

    def _chances(self, points: float) -> np.ndarray:
        return np.asarray(_SURPRISE + (1 - 2 * _SURPRISE) / (1 + np.exp(_SLOPES * (points - self._even))))

    def chance_at(self, points: float) -> float:
        weights = np.exp(self._belief - self._belief.max())
        return float((weights * self._chances(points)).sum() / weights.sum())

    def points_for(self, chance: float, farthest: float = _OFFSETS[-1]) -> float:
        low, high = self._guess - farthest, self._guess + farthest
        for _ in range(14):
            low, high = (middle, high) if self.chance_at(middle := (low + high) / 2) > chance else (low, middle)
        return round(float(low), 2)

    def observe(self, points: float, wins: int, played: int) -> None:
        chances = self._chances(points)
        self._belief = self._belief + wins * np.log(chances) + (played - wins) * np.log1p(-chances)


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
    players, side, tried = players_for(scenario), scenario.home_side, []
    by_cs, by_ep = _Curve(first_guess, _GUESS_SPREAD), _Curve(0, _STEP_SPREAD, want)
    for number, size in enumerate(progress.over(batches_for(scenario))):
        # An even fight says the most about where the curve lies, so the first batches look for one.
        strength = by_cs.points_for(0.5 if number < _EVEN_BATCHES else want)
        toughness = 0 if number < _CS_BATCHES else by_ep.points_for(want, _MOST_TOUGHNESS)
        field = strengthened(scenario, enemies, Match(strength, want, toughness))
        sample = Sample(field, players, battle_seed(seed, -number))
        play_battles(sample, size, jobs, on_battle)
        wins = sum(are_allies(scenario.options, record.winner, side) for record in sample.records)
        curve, points = (by_cs, strength) if number < _CS_BATCHES else (by_ep, toughness)
        curve.observe(points, wins, size)
        tried.append((wins, size))
    # The last batches were played near the answer, so they show whether the curve is to be believed.
    wins, played = np.sum(tried[-4:], axis=0).tolist()
    doubt = 3 * math.sqrt(max(0.05, want * (1 - want)) / played)
    toughness = by_ep.points_for(want, _MOST_TOUGHNESS)
    chance = by_ep.chance_at(toughness) if abs(wins / played - want) <= doubt else wins / played
    return Match(by_cs.points_for(want), chance, toughness)
