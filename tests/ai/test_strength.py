"""A few battles, as an alarm. The scores themselves come from tests.benchmarks.tournament."""

import pytest

from tests.benchmarks.tournament import play, wilson


def test_the_veteran_beats_the_recruit():
    points = play("veteran", "recruit", range(20))["all"]
    assert sum(points) >= 0.75 * len(points)


def test_the_master_beats_the_veteran():
    points = play("master", "veteran", [0, 8])["all"]
    assert sum(points) >= 3


def test_wilson_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
