"""Tempers are data: a trait with one changes where a figure goes. And stealth is played for."""

import pytest

from tactics.grid.geometry import distance
from tactics.model import commands as c
from tactics.model.events import Struck
from tactics.model.scenario import Options
from tests.ai.harness import UPPER, field, orders, play, square
from tests.arena import foe, hero


def with_and_without(temper, picture, rounds, **figures):
    pack = f'[traits.mood]\ntemper = "{temper}"'
    for traits in ("mood", ""):
        cast = {
            name: each | {"traits": traits} if each["side"] == "raiders" else each for name, each in figures.items()
        }
        yield play(field(picture, pack=pack, **cast), rounds, raiders="veteran")


def test_a_stalker_passes_a_pair_for_one_who_is_alone():
    picture = "A . B . . X . . . . . C . .\n. . . . . . . . . . . . . ."
    battles = with_and_without("stalk", picture, 5, A=hero(), B=hero(ep=14), C=hero(), X=foe(cs=21))
    assert [orders(battle, c.Attack)[0].target == "C" for battle in battles] == [True, False]


def test_a_line_advances_shoulder_to_shoulder():
    picture = ". " * 20 + "X\nA" + " ." * 20 + "\n" + ". " * 20 + "Y"
    battles = with_and_without("line", picture, 2, A=hero(), X=foe(movement=3, cs=16), Y=foe(movement=5))
    assert [distance(square(battle, "X"), square(battle, "Y")) == 1 for battle in battles] == [True, False]


def test_a_swarm_piles_on_one_enemy():
    picture = """
        . A X . . .
        . . . . . .
        . . . . Y .
        . B . . . .
    """
    battles = with_and_without("swarm", picture, 1, A=hero(), B=hero(cs=13, ep=20), X=foe(), Y=foe())
    assert [orders(battle, c.Attack, "Y")[0].target for battle in battles] == ["A", "B"]


@pytest.mark.parametrize("level", UPPER)
def test_creeps_up_behind_a_sentry(level):
    picture = """
        . . . . . . . . . . . .
        . # # # # # # # # # . .
        A # . . . . . . X . . .
        . # . . . . . . . . . .
        . # . . . . . . . . . .
        . . . . . . . . . . . .
    """
    battle = field(picture, options=Options(stealth=True), A=hero(), X=foe(alert=False, facing="west"))
    first = next(event.strike for event in play(battle, 9, heroes=level).events if isinstance(event, Struck))
    assert first.defence == first.target_cs - 4
