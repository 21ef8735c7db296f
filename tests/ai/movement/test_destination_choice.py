"""Objectives, for and against; and no sticking, pacing or waiting for ever."""

from itertools import pairwise

import pytest

from tactics.battle import Battle
from tactics.grid.geometry import Diagonals, distance
from tactics.model import commands as c
from tactics.model.objective import Objective
from tactics.model.scenario import Options
from tests.ai.harness import UPPER, field, orders, play, reasons, square
from tests.arena import foe, hero
from tests.benchmarks.fields_of_battle import mirrored

both = pytest.mark.parametrize("level", UPPER)
YARD = """
    . . . . . . . . . . . . . . . .
    . F . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . A . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . X . . . . . . . . . . .
    . . . . . . . . . . . Y . . . .
"""
GATE = [(15, 0), (15, 1)]


def yard(*objectives, **changes):
    figures = {"A": hero(), "F": hero(cs=12), "X": foe(), "Y": foe()}
    return field(YARD, objectives, GATE, **figures | changes)


@both
@pytest.mark.parametrize("between", ["+", "&", "w", "-", "t", ".|", "./", ".&", ".'", ".:"])
@pytest.mark.parametrize("mounted", [False, True])
def test_gets_past_whatever_is_in_the_only_way(level, between, mounted):
    picture = f". A . . {between:2}X" if between != ".|" else ". A . . .|X\n. . . . . ."
    battle = play(field(picture, A=hero(mounted=mounted), X=foe()), 15, heroes=level)
    assert battle.winner == "heroes"


@both
def test_gets_past_a_loose_horse_in_a_passage(level):
    assert play(field("A . h . X", A=hero(), X=foe()), 12, heroes=level).winner == "heroes"


@both
def test_goes_round_by_the_window_when_a_friend_fills_the_doorway(level):
    picture = """
        . . w . .
        . . # . .
        A F X . .
    """
    battle = play(field(picture, A=hero(), F=hero(), X=foe(ep=99)), 3, heroes=level)
    assert {order.figure for order in orders(battle, c.Attack)} == {"A", "F"}


@pytest.mark.parametrize("seed", range(10))
def test_closes_on_those_who_stand_still_without_going_back_on_its_tracks(seed):
    options = Options(fog=seed % 3 == 0, diagonals=list(Diagonals)[seed // 2 % 3])
    battle = Battle(mirrored(4 * seed, options=options), seed)
    tracks = [[f.square for f in play(battle, n, west="veteran").state.figures.values()] for n in range(25)]
    assert battle.winner == "west"
    for track in zip(*tracks, strict=True):
        stops = [track[0]] + [to for start, to in pairwise(track) if to != start]
        assert not any(stops[n : n + 2] == stops[n + 2 : n + 4] for n in range(len(stops) - 3))


def test_the_master_does_not_outwait_those_who_stand_still():
    assert play(Battle(mirrored(0), 1), 20, west="master").winner == "west"


@pytest.mark.parametrize(("round_limit", "closes"), [(50, False), (2, True)])
def test_late_in_a_battle_an_archer_closes_on_one_who_could_keep_dodging(round_limit, closes):
    battle = yard(A=hero(weapon="bow"), X=foe(movement=0), options=Options(round_limit=round_limit))
    start = square(battle, "A")
    play(battle, 1, heroes="veteran")
    assert (distance(square(battle, "A"), (4, 5)) < distance(start, (4, 5))) == closes


@both
def test_the_last_in_a_zone_that_it_holds_does_not_leave(level):
    hold = [Objective("heroes", "hold", "gate", count=2)]
    battle = field("A . . X", hold, [(0, 0)], A=hero(), X=foe(weapon="bow"), wounds={"X": 1})
    assert square(play(battle, heroes=level), "A") == (0, 0)


@both
def test_searches_out_someone_who_hides_in_the_fog(level):
    picture = """
        A . . . . # . . . . # . . .
        . . . . . + . . . . # . # X
        . . # # # # . # # . + . # #
        . . . . . w . . # . # . . .
    """
    battle = play(field(picture, options=Options(fog=True), A=hero(), X=foe()), 20, heroes=level)
    assert battle.winner == "heroes"
    assert "ground that nobody has seen yet" in reasons(battle, "A")


@both
def test_runs_for_a_zone_that_wins(level):
    battle = play(yard(Objective("heroes", "reach", "gate", "A")), 3, heroes=level)
    assert battle.winner == "heroes"
    assert "towards the gate" in reasons(battle, "A")


@both
def test_waits_in_the_zone_for_the_rest(level):
    battle = yard(Objective("heroes", "reach", "gate", count=0), F=hero(movement=1))
    assert play(battle, 6, heroes=level).winner == "heroes"
    assert "waits for the others in the gate" in reasons(battle, "A")


def test_turns_to_fight_when_too_few_are_left_to_reach_the_zone():
    assert play(yard(Objective("heroes", "reach", "gate", count=3)), 15, heroes="veteran").winner == "heroes"


def test_keeps_out_of_the_sight_of_the_unaware():
    rows = [["."] * 22 for _ in range(14)]
    rows[8][0], rows[2][10] = "A", "X"
    picture = "\n".join(" ".join(row) for row in rows)
    guard = foe(alert=False, facing="south")
    battle = field(picture, [Objective("heroes", "reach", "gate")], [(21, 8)], A=hero(), X=guard)
    assert play(battle, 8, heroes="veteran").winner == "heroes"
    assert not battle.state.figures["X"].alert


@both
def test_holds_a_zone(level):
    battle = play(yard(Objective("heroes", "hold", "gate", count=3)), 6, heroes=level)
    assert battle.winner == "heroes"
    assert battle.state.rounds_held == {0: 3}


@both
def test_contests_the_enemys_zone_and_leaves_it_if_nobody_comes(level):
    battle = yard(Objective("raiders", "hold", "gate", count=3), options=Options(round_limit=30))
    assert square(play(battle, 5, heroes=level), "A") in GATE
    assert play(battle, heroes=level).winner == "heroes"


@both
@pytest.mark.parametrize(
    "objective",
    [
        Objective("heroes", "slay", figure="Y"),
        Objective("raiders", "protect", figure="Y"),
        Objective("raiders", "reach", "gate", "Y"),
    ],
)
def test_goes_for_the_one_on_whom_the_battle_hangs(level, objective):
    battle = yard(objective, A=hero(weapon="bow"), X=foe(movement=0))
    assert orders(play(battle, 1, heroes=level), c.Shoot, "A")[0].target == "Y"


@both
def test_keeps_its_ward_out_of_the_fight(level):
    battle = yard(Objective("heroes", "protect", figure="F"), A=hero(cs=25, ep=60))
    assert play(battle, heroes=level).winner == "heroes"
    assert orders(battle, c.Attack, "F") == []


@both
def test_lets_the_time_run_when_it_need_only_survive(level):
    battle = yard(Objective("heroes", "survive", count=5), X=foe(cs=25), Y=foe(cs=25))
    assert play(battle, heroes=level).winner == "heroes"
    assert orders(battle, c.Attack) == []
