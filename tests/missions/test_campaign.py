from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.missions.campaign import back_in_camp, founded_at
from tactics.model.board import Feature, Terrain
from tactics.model.objective import Objective
from tactics.model.state import Quarter
from tests.arena import foe, hero, scenario, skip
from tests.rules.scripting import play

TAKE_IT = (Objective("heroes", "take", name="key"),)
KEYED_DOOR = {(2, 0): Feature(Terrain.DOOR, key="key")}


def keys_after_a_win(objectives=(), features=None, carries=""):
    """Those that the hero has, and those in the loot. The enemy had one."""
    field = scenario("F G .", features, F=hero(cs=40, carries=carries), G=foe(ep=1, carries="key"))
    battle = Battle(replace(field, objectives=objectives))
    skip(battle, Quarter.COMBAT)
    play(battle, "dice 5 5; F attack G chest")
    party = back_in_camp(founded_at(battle, "heroes"), battle)[0].party
    return party.members[0].carries.count("key"), sum(thing.item == "key" for thing in party.loot)


@pytest.mark.parametrize("use", [{"objectives": TAKE_IT}, {"features": KEYED_DOOR}])
def test_a_maps_own_key_is_left_behind(use):
    assert keys_after_a_win(**use) == (0, 0)


def test_any_other_key_is_loot_and_one_that_was_brought_is_kept():
    assert keys_after_a_win() == (0, 1)
    assert keys_after_a_win(features=KEYED_DOOR, carries="key")[0] == 1
