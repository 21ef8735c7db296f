"""Shot at from where it cannot answer, the computer gets into range, finds a missile, hides, or closes."""

import pytest

from tactics.model import commands as c
from tactics.model.objective import Objective
from tactics.model.scenario import Options
from tactics.rules.board.ground import ground_of
from tests.ai.harness import UPPER, field, orders, play, reasons, square
from tests.arena import foe, hero

both = pytest.mark.parametrize("level", UPPER)
ARCHER = hero(cs=15, ep=20, weapon="bow", movement=0)


def shot_at(picture, level, rounds=8, **rest):
    """The hero stands and shoots."""
    return play(field(picture, **{"A": ARCHER} | rest), rounds, heroes="recruit", raiders=level)


def is_seen(battle):
    return ground_of(battle.state).sees(square(battle, "A"), square(battle, "X"))


@both
@pytest.mark.parametrize("arms", [{"weapon": "sling"}, {"carries": "sling"}, {"weapon": "sling", "mounted": True}])
def test_walks_into_range(level, arms):
    assert orders(shot_at("A ~ " + ". " * 20 + "X", level, X=foe(ep=48, **arms)), c.Shoot, "X")


@both
@pytest.mark.parametrize("lying", [(4, 0), (13, 0)])
def test_fetches_a_bow(level, lying):
    battle = shot_at("A ~ ~ . X . . . . . . . . .", level, X=foe(ep=48), items=[("bow", lying)])
    assert orders(battle, c.Shoot, "X")
    assert battle.state.figures["X"].holding == "bow"


@both
def test_gets_out_of_sight_and_stays_there(level):
    picture = """
        A ~ . X . . . . . . . . . .
        . ~ . . . . . . . . . . # .
    """
    battle = shot_at(picture, level, X=foe())
    assert not is_seen(battle)
    assert len(orders(battle, c.Shoot, "A")) <= 1
    assert "keeps out of the archers' sight" in reasons(battle, "X")


@both
def test_throws_its_sword_if_there_is_nothing_else(level):
    assert orders(shot_at("A ~ . . . . . . . X", level, X=foe(ep=48)), c.Shoot, "X")


@both
@pytest.mark.parametrize(("ep", "hides"), [(6, True), (48, False)])
def test_crosses_open_ground_only_if_it_would_live_to_arrive(level, ep, hides):
    picture = "A " + ". " * 24 + "X . .\n" + ". " * 26 + "# ."
    battle = shot_at(picture, level, X=foe(ep=ep))
    assert bool(orders(battle, c.Attack, "X")) != hides
    assert not hides or not is_seen(battle)


@both
@pytest.mark.parametrize(
    "objective",
    [
        Objective("raiders", "survive", count=30),
        Objective("raiders", "hold", "gate", count=20),
        Objective("heroes", "hold", "gate", count=3),
    ],
)
def test_leaves_an_objective_that_it_would_not_live_to_gain(level, objective):
    battle = shot_at("A . . . . . . . . X", level, objectives=[objective], zone=[(9, 0)], X=foe(cs=20))
    assert battle.winner == "raiders"
    assert orders(battle, c.Attack, "X")


@both
def test_keeps_to_an_objective_that_it_will_live_to_gain(level):
    hold = [Objective("raiders", "hold", "gate", count=3)]
    battle = shot_at("A . . . . . . . . X", level, objectives=hold, zone=[(9, 0)], X=foe(cs=20))
    assert (battle.winner, battle.state.round, square(battle, "X")) == ("raiders", 3, (9, 0))


@both
def test_hides_from_a_stronger_archer_when_it_need_only_survive(level):
    picture = """
        A . . . . . . . . X . .
        . . . . . . . . . . # .
    """
    survive, archer = [Objective("raiders", "survive", count=8)], ARCHER | {"cs": 22, "ep": 40}
    assert (
        shot_at(picture, level, objectives=survive, A=archer, X=foe(cs=23, ep=4, weapon="unarmed")).winner == "raiders"
    )


@both
@pytest.mark.parametrize("mounted", [False, True])
def test_a_guard_does_not_wait_to_be_shot_where_a_runner_would_pass(level, mounted):
    picture = """
        . . . . . . . . # . . .
        A . . . . . . . w X . .
        . . . . . . . . # . . .
    """
    reach = [Objective("heroes", "reach", "gate")]
    battle = shot_at(picture, level, objectives=reach, zone=[(11, 0)], X=foe(ep=48, mounted=mounted))
    assert orders(battle, c.Attack, "X")


@both
def test_does_not_turn_back_for_a_hiding_place_that_is_farther_than_the_archer(level):
    picture = "A " + ". " * 7 + "X " + ". " * 14 + ".\n" + ". " * 22 + "# ."
    survive, archer = [Objective("raiders", "survive", count=30)], ARCHER | {"ep": 48}
    assert orders(shot_at(picture, level, objectives=survive, A=archer, X=foe(cs=18, ep=12)), c.Attack, "X")


@both
def test_a_lone_figure_does_not_stop_short_of_an_archer(level):
    battle = field("A . . . X", wounds={"X": 1}, A=hero(weapon="bow", carries="dagger"), X=foe(movement=3))
    assert square(play(battle, 1, raiders=level), "X") == (1, 0)


@both
def test_does_not_go_back_to_a_zone_from_which_its_sling_cannot_answer(level):
    hold = [Objective("raiders", "hold", "gate", count=20)]
    picture = "A " + ". " * 11 + "X" + " ." * 12
    battle = shot_at(picture, level, 3, objectives=hold, zone=[(24, 0)], X=foe(ep=40, carries="sling"))
    assert square(battle, "X")[0] <= 12


@both
def test_under_fog_it_does_not_forget_the_archer_as_soon_as_it_has_hidden(level):
    picture = """
        A ~ . . . . . . . . # . . .
        . ~ . . . . . . X . . . . .
        . ~ . . . . . . . . . . . .
    """
    battle = shot_at(picture, level, rounds=3, X=foe(ep=48), options=Options(fog=True))
    assert not is_seen(battle)
    assert len(orders(battle, c.Shoot, "A")) <= 1
