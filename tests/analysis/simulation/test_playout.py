"""Battles of a run share their opening, and are still what they would be alone."""

import pytest

from tactics.analysis.simulation.playout import play_out
from tactics.battle import Battle
from tactics.model.scenario import Options
from tests.benchmarks.fields_of_battle import SIDES, mirrored


@pytest.mark.parametrize("fog", [False, True])
def test_a_shared_opening_changes_no_battle(fog):
    scenario = mirrored(2, a_side=2, options=Options(fog=fog))
    for seed, level in ((1, "veteran"), (2, "veteran"), (2, "recruit")):
        players = dict.fromkeys(SIDES, level)
        alone = Battle(scenario, seed, players)
        alone.advance()
        assert play_out(scenario, seed, players).journal == alone.journal
