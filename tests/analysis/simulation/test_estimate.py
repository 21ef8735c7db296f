import time

from tactics.analysis.simulation.estimate import Estimate
from tactics.analysis.simulation.playout import play_out
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.battle import battle_seed
from tactics.model.commands import Attack
from tactics.model.overrides import SetDice
from tactics.model.scenario import Options
from tests.arena import arena, foe, hero, scenario, skip

RECRUITS = {"heroes": "recruit", "raiders": "recruit"}


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_it_counts_the_same_battles_as_a_run_in_this_process():
    fight = scenario("H . . G", H=hero(cs=15, ep=20), G=foe())
    estimate = Estimate(fight, RECRUITS, battles=12, seed=3)
    until(lambda: not estimate.running)
    winners = [play_out(fight, battle_seed(3, number), RECRUITS).winner for number in range(1, 13)]
    assert set(winners) == {"heroes", "raiders"}
    assert (estimate.chances, estimate.failed) == (WinCounts.of(fight.sides, winners), False)


def test_cancelling_ends_the_process_and_keeps_the_count():
    estimate = Estimate(scenario("H G", H=hero(), G=foe()), RECRUITS, battles=10**6)
    until(lambda: estimate.chances.battles)
    estimate.cancel()
    until(lambda: estimate._worker.returncode is not None)
    assert estimate.chances.battles > 0
    assert not estimate.running and not estimate.failed


def test_a_sandbox_has_nothing_to_estimate():
    estimate = Estimate(scenario("H .", H=hero()))
    assert (estimate.running, estimate.failed, estimate.chances) == (False, False, WinCounts({"heroes": 0}))


def test_a_battle_goes_on_from_between_two_real_dice_under_fog():
    battle = arena("H G", H=hero(ep=1), G=foe(cs=17, ep=1), options=Options(fog=True))
    battle.give(SetDice("heroes", True))
    skip(battle, "combat", figure="H").do(Attack("H", "G", 5))
    assert battle.state.rolling
    ended = play_out(battle.state, 1, RECRUITS)
    assert (ended.winner, ended.state.round) == ("heroes", 1)
