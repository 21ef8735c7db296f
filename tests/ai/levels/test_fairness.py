"""A decision depends on the side's view and on nothing else, and is always one that the rules accept."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.model.commands import Move
from tactics.model.orders import Orders
from tactics.model.overrides import QueueDice
from tactics.model.prompts import Turn
from tactics.model.scenario import Options
from tests.ai.harness import UPPER, ask, field, play
from tests.arena import foe, hero
from tests.benchmarks.fields_of_battle import SIDES, mirrored
from tests.soak.chance import random_scenario
from tests.soak.stories import with_story


def record(seed):
    battle = Battle(mirrored(seed, a_side=2), seed, dict(zip(SIDES, UPPER, strict=True)))
    battle.advance()
    return repr([(entry.command, entry.reason) for entry in battle.journal])


def test_a_fresh_process_with_other_hashes_and_cold_caches_plays_the_same():
    code = "from tests.ai.levels.test_fairness import record; print(record(3))"
    settings = os.environ | {"PYTHONHASHSEED": "12345", "PYTHONUTF8": "1"}
    root = Path(__file__).parents[3]
    other = subprocess.run([sys.executable, "-c", code], cwd=root, env=settings, capture_output=True, check=True)
    assert other.stdout.decode().strip() == record(3)


def test_threads_and_going_back_change_no_decision():
    battle = Battle(mirrored(7, options=Options(fog=True)), 7)
    views, decisions = {}, []
    while battle.state.round < 6 and battle.awaited.figure:
        if isinstance(battle.awaited, Turn):
            views[battle.cursor] = battle.side_awaited()
            decisions.append(ask(battle))
            battle.play_decision(decisions[-1], "veteran")
        else:
            play(battle, battle.state.round, west="veteran", east="veteran")
    record = [(entry.command, entry.events, entry.by, entry.reason) for entry in battle.journal]
    reloaded = Battle.restore(battle.scenario, 7, record)
    with ThreadPoolExecutor(4) as pool:
        again = pool.map(LEVELS["veteran"], [reloaded.view(side, index) for index, side in views.items()])
    assert len(decisions) > 20
    assert list(again) == decisions


@pytest.mark.parametrize("level", UPPER)
def test_a_hidden_fact_changes_nothing(level):
    def decision(far_room, dice, **lurker):
        picture = f"A . . . . # {far_room}\n. . . X . # . . ."
        battle = field(picture, options=Options(fog=True), A=hero(), X=foe(), Y=foe(**lurker))
        battle.give(QueueDice(dice))
        return ask(battle, level)

    assert decision("Y . .", (0, 0)) == decision("t o Y", (9, 9), cs=3, weapon="bow")


@pytest.mark.parametrize("seed", range(24))
def test_plays_any_battle_to_its_end_with_legal_orders_and_reasons(seed):
    scenario = random_scenario(random.Random(seed))
    level = "master" if seed % 6 == 0 else "veteran"
    battle = Battle(scenario, seed, dict.fromkeys(scenario.sides, level))
    battle.advance()
    assert battle.winner
    assert all(entry.reason for entry in battle.journal if entry.by == level)
    if not scenario.options.fog and not any(figure.hidden for figure in scenario.figures):
        assert not [entry for entry in battle.journal if entry.reason.startswith("cannot do")]


@pytest.mark.parametrize("seed", range(15))
def test_plays_any_story_with_legal_orders_and_holds_when_told(seed):
    rng, level = random.Random(seed), list(LEVELS)[seed % 3]
    scenario = with_story(rng, random_scenario(rng, fog=False, **dict.fromkeys(("morale", "stealth", "powers"), True)))
    battle = Battle(scenario, seed, dict.fromkeys(scenario.sides, level))
    battle.advance()
    for before, entry in pairwise(battle.journal):
        assert not entry.reason.startswith("cannot do")
        if isinstance(entry.command, Move):
            assert before.state.figures[entry.command.figure].orders != Orders("hold")
