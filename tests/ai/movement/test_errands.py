"""The computer plays stories: captives, prizes, keys, levers, traps, allies and neutrals."""

import pytest

from tactics.ai.levels.registry import LEVELS
from tactics.grid.geometry import distance
from tactics.model import commands as c
from tactics.model.events import Hurt
from tests.ai.harness import UPPER, orders, play, square
from tests.ai.stories import FOE, HERO, lever, story, visited, zone

both = pytest.mark.parametrize("level", UPPER)
every = pytest.mark.parametrize("level", LEVELS)
fogs = pytest.mark.parametrize("fog", [False, True])
GATE = {"kind": "door", "name": "gate", "sealed": True}
KEYED = {"kind": "door", "key": "brass_key"}
CAPTIVE = HERO | {"cs": 8, "ep": 10, "captive": True}


def won(battle, level, rounds=40):
    return play(battle, rounds, **dict.fromkeys(battle.state.sides, level)).winner == "heroes"


@both
@fogs
def test_rescues_a_captive_by_a_chest_a_key_and_a_lever(tmp_path, level, fog):
    picture = """
        e A . . # . . . # . . . # . .
        e B . . + . . . k . . . g . C
        . . . . # . X . # . . . # . .
        . . . . # # + # # # + # # # #
        . . . . # c . . # . . l # . .
    """
    marks = {"A": HERO, "B": HERO, "C": CAPTIVE, "X": FOE | {"alert": False}, "e": zone("exit"), "k": KEYED, "g": GATE}
    marks |= {"c": lever("chest", "give who brass_key"), "l": lever("lever", "open gate")}
    assert won(story(tmp_path, picture, marks, objective="free C and reach exit with C; no rout", fog=fog), level)


@both
@fogs
def test_comes_back_with_what_a_lever_needs(tmp_path, level, fog):
    picture = """
        A l . . . . . . . c
        # # # g # # # # # #
        . . . . . . . . . e
    """
    marks = {"A": HERO, "g": GATE, "e": zone("exit"), "c": lever("chest", "give who idol")}
    marks["l"] = lever("altar", "open gate", **{"if": "has idol"})
    battle = story(tmp_path, picture, marks, objective="reach exit", fog=fog)
    assert won(battle, level)
    assert [command.trigger for command in orders(battle, c.UseTrigger)] == ["altar", "chest", "altar"]


@both
@fogs
def test_takes_a_key_from_a_fallen_enemy(tmp_path, level, fog):
    marks = {"A": HERO, "X": FOE | {"carries": "brass_key", "orders": "hold"}, "k": KEYED}
    marks["i"] = {"kind": "item", "item": "idol"}
    battle = story(tmp_path, "i . k . A . . . . . . X", marks, objective="take idol; no rout", fog=fog)
    assert won(battle, level)


@both
@fogs
@pytest.mark.parametrize("setter", [lever("bell", "set rung"), {"kind": "trigger", "when": "enter", "do": "set rung"}])
def test_sets_a_flag_on_a_map_with_one_side(tmp_path, level, fog, setter):
    battle = story(tmp_path, "A . . + . t t t t t", {"A": HERO, "t": setter}, objective="flag rung", fog=fog)
    assert won(battle, level)


@every
def test_opens_a_door_with_its_key_and_goes_round_one_without(tmp_path, level):
    picture = """
        A . . k . . X
        . . . # . . .
        . . . # . . .
        . . . # . . .
        . . . # . . .
        . . . # . . .
        . . . . . . .
    """
    for carries in ("brass_key", ""):
        battle = story(tmp_path, picture, {"A": HERO | {"carries": carries}, "X": FOE, "k": KEYED})
        assert play(battle, 12, heroes=level).winner == "heroes"
        assert ((3, 0) in visited(battle, "a") or not battle.state.board.at((3, 0)).shut) == bool(carries)


@both
def test_guards_leave_the_levers_alone(tmp_path, level):
    battle = story(tmp_path, "A . g . l X", {"A": HERO, "X": FOE, "g": GATE, "l": lever("lever", "open gate")})
    assert not orders(play(battle, 6, raiders=level), c.UseTrigger)


@both
@pytest.mark.parametrize(("way_round", "springs"), [(".", 1), ("#", 2)])
def test_goes_round_a_trap_that_it_has_seen_if_it_can(tmp_path, level, way_round, springs):
    picture = f"""
        e A . t . . i
        # # . # . # #
        # # . {way_round} . # #
    """
    marks = {"A": HERO, "e": zone("exit"), "i": {"kind": "item", "item": "idol"}}
    marks["t"] = {"kind": "trigger", "when": "enter", "do": "hurt who 2", "repeat": True}
    battle = story(tmp_path, picture, marks, objective="take idol and reach exit")
    assert won(battle, level)
    assert sum(isinstance(event, Hurt) for event in battle.events) == springs


@every
@fogs
def test_a_neutral_stands_by_and_is_walked_round(tmp_path, level, fog):
    picture = "A . . N . . X\n. # # # # # .\n. . . . . . ."
    marks = {"A": HERO, "X": FOE | {"orders": "hold"}, "N": FOE | {"side": "folk"}}
    battle = story(tmp_path, picture, marks, neutral="folk", fog=fog)
    assert won(battle, level)
    assert set(visited(battle, "n")) == {(3, 0)}


@both
def test_an_ally_fights_and_leaves_the_zone_to_those_who_must_reach_it(tmp_path, level):
    marks = {"A": HERO, "W": HERO | {"side": "watch"}, "X": FOE | {"orders": "hold"}, "e": zone("exit")}
    picture = "A " + ". " * 20 + "W . e\n" + ". " * 24 + "\n" + ". " * 24 + "\n" + ". " * 23 + "X"
    battle = story(tmp_path, picture, marks, allies="heroes, watch", objective="reach exit; no rout")
    assert won(battle, level)
    assert orders(battle, c.Attack, "w")


@both
def test_a_party_keeps_together_on_unknown_ground(tmp_path, level):
    rows = [["."] * 24 for _ in range(13)]
    for y in range(1, 12):
        rows[y][3] = "#"
    rows[5][0], rows[7][0], rows[6][23] = "A", "B", "e"
    marks = {"A": HERO, "B": HERO, "e": zone("exit")}
    battle = story(tmp_path, "\n".join(map(" ".join, rows)), marks, objective="reach exit", fog=True)
    play(battle, 3, heroes=level)
    assert distance(square(battle, "a"), square(battle, "b")) <= 2
    assert won(battle, level)
