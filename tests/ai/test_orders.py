"""Every level carries out orders."""

import pytest

from tactics.ai.levels.registry import LEVELS
from tactics.grid.geometry import distance
from tactics.model import commands as c
from tests.ai.harness import orders, play, square
from tests.ai.stories import FOE, HERO, area, path, story, visited

every = pytest.mark.parametrize("level", LEVELS)
LANE = "A " + ". " * 12 + "X . .\n" + ". " * 16 + "\n" + ". " * 16
YARD = area("yard", 11, 0, 4, 3)


def lane(tmp_path, told, hero=None, foe=None, extra=(YARD,), **rest):
    return story(tmp_path, LANE, {"A": HERO | (hero or {}), "X": FOE | {"orders": told} | (foe or {})}, extra, **rest)


@every
@pytest.mark.parametrize("arms", [{}, {"weapon": "bow", "carries": "sword"}, {"mounted": True}])
def test_holds_its_square_and_strikes_what_it_can(tmp_path, level, arms):
    battle = play(lane(tmp_path, "hold", foe={"ep": 40} | arms), 7, heroes="recruit", raiders=level)
    assert set(visited(battle, "x")) == {(13, 0)}
    assert orders(battle, c.Attack, "x")
    assert bool(orders(battle, c.Shoot, "x")) == ("weapon" in arms)


@every
def test_holds_even_under_arrows(tmp_path, level):
    battle = play(lane(tmp_path, "hold", {"weapon": "bow"}), heroes="recruit", raiders=level)
    assert (battle.winner, set(visited(battle, "x"))) == ("heroes", {(13, 0)})


@every
def test_attack_is_the_same_as_no_orders(tmp_path, level):
    told, untold = (play(lane(tmp_path, each), heroes="veteran", raiders=level) for each in ("attack", ""))
    assert [entry.command for entry in told.journal] == [entry.command for entry in untold.journal]


@every
@pytest.mark.parametrize("diagonals", ["equal", "alternating"])
def test_guards_a_zone_without_leaving_it(tmp_path, level, diagonals):
    battle = lane(tmp_path, "guard yard", foe={"ep": 40}, diagonals=diagonals)
    play(play(battle, 3, raiders=level), 9, heroes="recruit", raiders=level)
    assert set(visited(battle, "x")) <= battle.state.zone("yard").squares
    assert orders(battle, c.Attack, "x")


@every
def test_a_guard_goes_to_its_zone_and_stays(tmp_path, level):
    battle = play(lane(tmp_path, "guard yard", extra=[area("yard", 4, 2, 1, 1)]), 5, raiders=level)
    assert square(battle, "x") == (4, 2)
    assert not orders(battle, c.Attack, "x")


@every
def test_a_guard_comes_out_when_it_is_shot(tmp_path, level):
    battle = lane(tmp_path, "guard yard", {"weapon": "bow", "cs": 14}, {"ep": 48})
    assert orders(play(battle, 8, heroes="recruit", raiders=level), c.Attack, "x")


@every
@pytest.mark.parametrize("alert", [True, False])
def test_patrols_to_and_fro(tmp_path, level, alert):
    picture = "A # . . . . . . . X\n. # . . . . . . . ."
    marks = {"A": HERO, "X": FOE | {"orders": "patrol beat", "alert": alert}}
    battle = play(story(tmp_path, picture, marks, [path("beat", (9, 0), (3, 0), (3, 1))]), 4, raiders=level)
    steps = [event.step.to for event in battle.events if type(event).__name__ == "Stepped"]
    assert steps[:14] == [*((x, 0) for x in range(8, 2, -1)), (3, 1), *((x, 0) for x in range(3, 10))]


@every
@pytest.mark.parametrize("alert", [True, False])
def test_a_patrol_attacks_once_it_sees_an_enemy(tmp_path, level, alert):
    battle = lane(tmp_path, "patrol beat", foe={"alert": alert}, extra=[path("beat", (13, 0), (5, 0))])
    assert orders(play(battle, 8, raiders=level), c.Attack, "x")


@every
def test_follows_and_when_its_leader_falls_attacks(tmp_path, level):
    picture = "A " + ". " * 14 + "X Y\n" + ". " * 17
    marks = {"A": HERO | {"cs": 25}, "X": FOE | {"orders": "flee yard"}, "Y": FOE | {"orders": "follow X", "ep": 40}}
    battle = play(story(tmp_path, picture, marks, [area("yard", 6, 1, 1, 1)]), 5, raiders=level)
    assert square(battle, "x") == (6, 1)
    assert distance(square(battle, "y"), (6, 1)) == 1
    assert orders(play(battle, heroes="veteran", raiders=level), c.Attack, "y")


@every
def test_flees_out_of_a_melee(tmp_path, level):
    marks = {"A": HERO, "X": FOE | {"orders": "flee yard", "ep": 40}}
    battle = play(
        story(tmp_path, "A X" + " ." * 14 + "\n" + ". " * 16 + "\n" + ". " * 16, marks, [YARD]), 5, raiders=level
    )
    assert square(battle, "x") in battle.state.zone("yard").squares
    assert not orders(battle, c.Attack, "x")


@every
def test_takes_new_orders_from_a_trigger(tmp_path, level):
    bell = {"kind": "trigger", "when": "round 3", "do": "order X attack"}
    battle = story(tmp_path, "A . . . . . X t", {"A": HERO, "X": FOE | {"orders": "hold"}, "t": bell})
    assert square(play(battle, 2, raiders=level), "x") == (6, 0)
    assert orders(play(battle, 7, raiders=level), c.Attack, "x")
