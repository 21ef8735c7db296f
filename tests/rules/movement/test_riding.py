import pytest

from tactics.model.events import Dismounted, Mounted
from tactics.model.overrides import Scatter
from tactics.model.scenario import Horse
from tactics.rules.movement.riding import mounting_cost
from tests.arena import arena, foe, hero
from tests.rules.scripting import left, only, play


@pytest.mark.parametrize(("ground", "cost"), [(".", 2), ("x", 3), ("o", 3), ("t", 3)])
def test_dismounting_pays_what_the_ground_asks_on_top(ground, cost):
    battle = arena(f"F {ground} . . . G", F=hero(mounted=True), G=foe())
    assert mounting_cost(battle.state, (0, 0), (1, 0)) == cost
    assert only(play(battle, "F dismount 1,0"), Dismounted)[0].cost == cost
    assert left(battle) == 4 - cost


def test_mounting_a_horse_that_stands_over_a_body_pays_for_the_body():
    battle = arena("F x . . . G", F=hero(), G=foe())
    battle.give(Scatter(Horse("horse", (1, 0))))
    assert only(play(battle, "F mount horse"), Mounted)[0].cost == 3
