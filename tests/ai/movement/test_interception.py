"""A guard cuts off a runner, and shuts a door when that helps."""

import pytest

from tactics.model import commands as c
from tactics.model.objective import Objective
from tactics.model.scenario import Options
from tests.ai.harness import UPPER, field, orders, play, reasons, square
from tests.arena import foe, hero

both = pytest.mark.parametrize("level", UPPER)
REACH = [Objective("heroes", "reach", "gate")]


@both
def test_makes_for_a_point_ahead_of_a_runner(level):
    rows = [["."] * 30 for _ in range(13)]
    rows[0][0], rows[12][10] = "A", "X"
    for y in range(1, 13):
        rows[y][21] = "#"
    picture = "\n".join(" ".join(row) for row in rows)
    battle = field(picture, REACH, [(29, 0)], A=hero(movement=6), X=foe())
    play(battle, heroes="veteran", raiders=level)
    assert "must take to the gate" in reasons(battle, "X")
    assert any(type(event).__name__ == "Engaged" for event in battle.events)


@both
def test_goes_back_to_what_it_guards_when_nobody_is_in_sight(level):
    picture = """
        A # . . . . . . . . . .
        . # X . . . . . . . . .
    """
    battle = field(picture, REACH, [(11, 0)], options=Options(fog=True), A=hero(), X=foe())
    assert square(play(battle, 4, raiders=level), "X") == (11, 0)


@both
def test_a_guard_shuts_the_door_that_a_rider_needs(level):
    picture = """
        A . . . . . . . . . . . . . . . . . . . . . # . .
        . . . . . . . . . . . . . . . . . . . . . X _ . .
    """
    battle = field(picture, REACH, [(24, 0)], A=hero(mounted=True), X=foe())
    assert play(battle, 2, raiders=level).state.board.at((22, 1)).shut


@both
def test_shuts_a_door_on_an_archer_that_it_cannot_reach(level):
    battle = field("A ~ . _ X", A=hero(cs=10, weapon="bow"), X=foe(weapon="unarmed"))
    play(battle, 4, heroes="recruit", raiders=level)
    assert orders(battle, c.Close, "X")
    assert not orders(battle, c.Shoot, "A")


@both
def test_shuts_a_door_on_a_pursuer_when_time_is_on_its_side(level):
    battle = field("A . . . . . . . . . _ X", [Objective("raiders", "survive", count=9)], A=hero(), X=foe())
    assert orders(play(battle, 1, raiders=level), c.Close, "X")


@both
def test_stands_off_where_it_will_cost_a_runner_a_round(level):
    picture = """
        A . . . . . . . . . . . . # #
        . . . . . . . . . . . . . . .
        . . . . . . . . . X . . . # #
    """
    battle = field(picture, REACH, [(14, 1)], A=hero(movement=5), X=foe())
    assert play(battle, 2, heroes="veteran", raiders=level).winner is None
    assert square(battle, "X")[0] > 8


@both
def test_shoots_the_runner_who_would_arrive_and_not_an_easier_one(level):
    picture = "B . . A . . . . . . . . . . . . . . . . . . . . ~ X\n" + ". " * 24 + "~ ."
    battle = field(picture, REACH, [(23, 1)], A=hero(), B=hero(cs=15), X=foe(weapon="crossbow"))
    assert orders(play(battle, 1, raiders=level), c.Shoot)[0].target == "A"


@both
def test_one_who_must_arrive_lets_its_escort_clear_the_way(level):
    picture = "A B . . . . . . . . . . X . . . . . . . . . .\n" + ". " * 23
    envoy = [Objective("heroes", "reach", "gate", "A")]
    battle = field(picture, envoy, [(22, 0)], A=hero(cs=12, ep=10), B=hero(cs=24), X=foe(cs=17))
    assert play(battle, heroes=level, raiders="recruit").winner == "heroes"
    assert battle.state.figures["A"].ep == 10


@both
def test_a_guard_leaves_a_melee_to_keep_a_lock_from_being_picked(level):
    picture = """
        A . . . . . . . # . .
        . . . . . . . . & . .
        . . . B X . . . # . .
    """
    battle = field(picture, REACH, [(10, 1)], A=hero(), B=hero(cs=12), X=foe(ep=48))
    play(battle, 4, heroes="veteran", raiders=level)
    assert not orders(battle, c.PickLock)
