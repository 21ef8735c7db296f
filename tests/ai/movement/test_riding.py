"""Loose horses and worked doors do not stop the computer."""

import pytest

from tactics.model import commands as c
from tests.ai.harness import UPPER, field, orders, play
from tests.arena import foe, hero

both = pytest.mark.parametrize("level", UPPER)


@both
@pytest.mark.parametrize("mounted", [False, True])
@pytest.mark.parametrize(
    "lane", ["X . . . h . . A", ". X h . . A", "X . h h . A", "X . . h A", "X . h . . . . . . . . . . . . . . . . A"]
)
def test_gets_past_loose_horses_in_a_lane(level, mounted, lane):
    battle = field(lane, A=hero(), X=foe(mounted=mounted))
    assert orders(play(battle, 9, raiders=level), c.Attack, "X")


@both
@pytest.mark.parametrize("door", "+_")
def test_keeps_to_one_route_while_a_door_is_opened_and_shut(level, door):
    rows = [". . ~ . . ."] * 30 + [". . . . . ."]
    rows[1], rows[11] = f". A {door} . . .", ". . ~ . . X"
    battle = field("\n".join(rows), A=hero(weapon="bow"), X=foe(mounted=True))
    for round_ in range(1, 6):
        for command in battle.legal_commands():
            if isinstance(command, c.Open | c.Close):
                battle.give(command)
        play(battle, round_, raiders=level)
    assert orders(battle, c.Attack, "X")


@both
def test_walks_up_to_a_horse_in_its_way_and_mounts_in_one_turn(level):
    battle = play(field("X . . h . . A", A=hero(weapon="bow"), X=foe()), 1, raiders=level)
    assert orders(battle, c.Mount, "X")
