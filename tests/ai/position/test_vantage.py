"""A pack rewards striking from a table, and the computer, which knows nothing of it, climbs."""

import pytest

from tactics.model.board import Terrain
from tactics.model.events import Attacked
from tests.ai.harness import UPPER, field, play, reasons
from tests.arena import foe, hero

HIGH_GROUND = '[modifiers.high_ground]\nattack = 10\nwhen = "attacker on_table, not target on_table"'
BESIDE_THE_FOE = """
    . . . t . .
    A . . . X .
    . . . . . .
"""
BEYOND_A_WALK = """
    . . . . . . . . . . t .
    A . . . . . . . . . . X
    . . . . . . . . . . . .
"""
ALREADY_ENGAGED = """
    . . t .
    . A X .
    . . . .
"""
OFF_THE_WAY = """
    t . . . . . . . . . . .
    . . . . . . . . . . . .
    . . A . . . . . . . . X
"""


def blows(picture, level, pack=HIGH_GROUND, rounds=4, raiders=None, **own):
    """For each of A's strikes, whether it had the modifier."""
    battle = field(picture, pack=pack, A=hero(cs=16, ep=48, **own), X=foe(ep=48))
    play(battle, rounds, heroes=level, raiders=raiders)
    strikes = [event.strike for event in battle.events if isinstance(event, Attacked) and event.strike.attacker == "A"]
    return [any(each.source == "pack" for each in strike.attack_modifiers) for strike in strikes], battle


@pytest.mark.parametrize("level", UPPER)
@pytest.mark.parametrize("picture", [BESIDE_THE_FOE, BEYOND_A_WALK, ALREADY_ENGAGED], ids=range(3))
def test_it_strikes_one_who_stands_still_from_the_table(level, picture):
    found, battle = blows(picture, level)
    assert found and all(found)
    assert "for +10 CS: High ground" in reasons(battle, "A")


@pytest.mark.parametrize("level", UPPER)
@pytest.mark.parametrize("raiders", ["recruit", "veteran"])
def test_it_turns_aside_to_wait_on_a_table_for_one_who_is_coming(level, raiders):
    found, _ = blows(OFF_THE_WAY, level, rounds=6, raiders=raiders)
    assert found and all(found)


@pytest.mark.parametrize("level", UPPER)
def test_an_archer_shoots_from_a_table(level):
    found, _ = blows(OFF_THE_WAY, level, rounds=2, weapon="bow")
    assert found == [True, True]


@pytest.mark.parametrize("level", UPPER)
def test_it_does_not_wait_on_a_table_for_ever(level):
    _, battle = blows(OFF_THE_WAY, level, rounds=50)
    assert battle.winner == "heroes"


@pytest.mark.parametrize("level", UPPER)
@pytest.mark.parametrize("picture", [BESIDE_THE_FOE, ALREADY_ENGAGED, OFF_THE_WAY], ids=range(3))
def test_without_the_pack_it_stays_on_the_floor(level, picture):
    _, battle = blows(picture, level, pack=None)
    visited = {entry.state.figures["A"].square for entry in battle.journal}
    assert not visited & set(battle.state.board.places(Terrain.TABLE))


@pytest.mark.parametrize("level", UPPER)
def test_it_takes_a_table_that_helps_its_defence(level):
    _, battle = blows(BESIDE_THE_FOE, level, '[modifiers.high]\ndefence = 10\nwhen = "target on_table"', 1)
    assert battle.state.figures["A"].square == (3, 0)
