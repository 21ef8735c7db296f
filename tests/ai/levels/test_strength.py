"""A few battles, as an alarm. The scores themselves come from the tournament among the benchmarks."""

import pytest

from tactics.battle import Battle
from tests.ai.harness import UPPER
from tests.ai.harness import play as play_on
from tests.benchmarks.fields_of_battle import SIDES, mirrored
from tests.benchmarks.tournament import play, wilson_interval


def test_the_veteran_beats_the_recruit():
    points = play("veteran", "recruit", range(20))["all"]
    assert sum(points) >= 0.75 * len(points)


def test_the_master_comes_out_of_the_first_clash_ahead_of_the_veteran():
    left = {"master": 0, "veteran": 0}
    for levels in (dict(zip(SIDES, order, strict=True)) for order in (UPPER, UPPER[::-1])):
        for seed in (0, 4):
            for figure in play_on(Battle(mirrored(seed), seed), 5, **levels).state.fighters():
                left[levels[figure.side]] += figure.ep
    assert left["master"] > left["veteran"]


def test_wilson_interval():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
