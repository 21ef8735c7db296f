import pytest

from tactics.errors import Refused
from tactics.files.saves import load_battle, save_battle
from tactics.files.scripts.runner import play_line
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.board import Feature, Terrain
from tactics.model.prompts import Reaction, Turn
from tactics.model.scenario import Options
from tests.arena import arena, foe, hero

DOOR = ((1, 0), (2, 0))
OPEN = {DOOR: Feature(Terrain.DOOR, open=True)}


def play(battle, *lines):
    for line in lines:
        play_line(battle, line)
    return battle


def slamming(ep=26, **rest):
    return play(arena(". F G", features=OPEN, F=hero(ep=ep), G=foe(), **rest), "F run", "F close 2,0")


def test_a_parting_blow_comes_before_the_door_is_closed():
    battle = slamming()
    assert battle.awaited == Reaction("G", "parting_blow", "F") and battle.state.board.at(DOOR).open
    play(battle, "dice 5 5", "G attack F chest")
    assert battle.state.figures["F"].ep < 26 and battle.state.board.at(DOOR).shut
    assert (battle.awaited, battle.state.figures["F"].effort.spent) == (Turn("F", "movement"), 2)


def test_an_evader_that_is_cut_down_leaves_the_door_open():
    assert play(slamming(ep=1), "dice 5 5", "G attack F chest").state.board.at(DOOR).open


def test_a_save_made_at_the_offer_goes_on_to_close_the_door(tmp_path):
    save_battle(slamming(), tmp_path / "slam.save")
    assert play(load_battle(tmp_path / "slam.save"), "G done").state.board.at(DOOR).shut


def test_a_script_that_goes_straight_on_declines_the_blow():
    battle = slamming()
    with pytest.raises(Refused, match="must first strike"):
        battle.give(c.Move("F", ((0, 0),)))
    assert play(battle, "F move 0,0").state.figures["F"].square == (0, 0)
    assert battle.state.board.at(DOOR).shut


def test_a_door_that_the_game_master_removes_is_not_closed():
    battle = slamming()
    battle.give(gm.Paint((DOOR,), Feature()))
    assert (battle.awaited, battle.state.board.at(DOOR)) == (Turn("F", "movement"), Feature())


def test_without_the_option_the_door_closes_at_once():
    assert slamming(options=Options(parting_blows=False)).state.board.at(DOOR).shut


def test_a_door_that_breaks_no_contact_leaves_the_blow_for_the_first_step():
    battle = play(arena("G F .\n. . .", features=OPEN, F=hero(), G=foe()), "F run", "F close 2,0")
    assert battle.awaited == Turn("F", "movement") and battle.state.board.at(DOOR).shut
    assert play(battle, "F move 1,1").awaited == Reaction("G", "parting_blow", "F")
