"""The gauntlet tells a computer that died without trying from one that tried."""

import pytest

from tests.ai.harness import field, play
from tests.arena import foe, hero
from tests.benchmarks import gauntlet, gauntlet_fields
from tests.benchmarks.habits import HABITS


@pytest.mark.parametrize(("level", "verdict"), [(None, gauntlet.IDLE), ("veteran", None)])
def test_counts_a_figure_that_stands_and_is_shot(level, verdict):
    battle = field("A . . . . . . . . X", A=hero(cs=20, weapon="bow", carries="sword"), X=foe(ep=30))
    assert play(battle, heroes="recruit", raiders=level).winner == "heroes"
    assert gauntlet.silent_defeat(battle, "heroes") == verdict


@pytest.mark.parametrize(("seed", "habit"), list(zip((15, 32, 34, 2, 120, 1, 7), HABITS, strict=True)))
def test_no_habit_beats_the_veteran_without_its_trying(seed, habit):
    battle = gauntlet.play(gauntlet_fields.field(seed), seed, habit, "veteran")
    assert gauntlet.silent_defeat(battle, "heroes") != gauntlet.IDLE
