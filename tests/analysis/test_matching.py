import math
import random
from itertools import pairwise
from types import SimpleNamespace

import pytest

from tactics.analysis.what_if import matching
from tactics.analysis.what_if.matching import Match, match_strength, strengthened
from tests.arena import foe, hero, scenario

FIELD = scenario("F . G H K", F=hero(), G=foe(ep=100), H=foe(ep=100), K=foe(ep=100))


def might(field):
    return sum(figure.cs - 15 + math.log(figure.ep / 100, 1.4) for figure in field.figures[1:]) / 3


def test_strength_rises_by_small_steps_and_spares_the_heroes():
    fields = [strengthened(FIELD, "GHK", Match(tenths / 10, 0.5)) for tenths in range(-40, 40)]
    steps = [might(b) - might(a) for a, b in pairwise(fields)]
    assert min(steps) > 0 and max(steps) < 0.25
    assert {field.figures[0] for field in fields} == {FIELD.figures[0]}


@pytest.mark.parametrize(("even", "slope", "want"), [(0, 1.5, 0.7), (-6, 1, 0.3), (7, 3, 0.9), (2, 0.6, 0.5)])
def test_it_finds_the_strength_for_a_known_curve_even_from_a_bad_guess(monkeypatch, even, slope, want):
    rng = random.Random(1)

    def chance(field):
        return 1 / (1 + math.exp(slope * (might(field) - even)))

    def play(sample, battles, *_):
        winners = ("heroes" if rng.random() < chance(sample.scenario) else "raiders" for _ in range(battles))
        sample.records += [SimpleNamespace(winner=winner) for winner in winners]

    monkeypatch.setattr(matching, "play_battles", play)
    match = match_strength(FIELD, "GHK", want, 0, seed=1)
    assert chance(strengthened(FIELD, "GHK", match)) == pytest.approx(want, abs=0.12)


def test_it_finds_a_chance_that_lies_within_a_step_of_the_curve(monkeypatch):
    rng = random.Random(1)

    def chance(field):
        moves_first = min(figure.cs for figure in field.figures[1:]) >= 16
        return 1 / (1 + math.exp(1.5 * (might(field) - 0.8) + (2 if moves_first else -2)))

    def play(sample, battles, *_):
        winners = ("heroes" if rng.random() < chance(sample.scenario) else "raiders" for _ in range(battles))
        sample.records += [SimpleNamespace(winner=winner) for winner in winners]

    monkeypatch.setattr(matching, "play_battles", play)
    assert chance(strengthened(FIELD, "GHK", match_strength(FIELD, "GHK", 0.5, 0, 1))) == pytest.approx(0.5, abs=0.15)
