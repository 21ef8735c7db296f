from tactics.ui import opening
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.gm.gm_screen import GameMasterScreen
from tests.arena import arena, foe, hero


def test_a_scripts_save_is_given_dice_and_an_opponent(driver):
    battle = arena("F . G", F=hero(), G=foe())
    opening.play_on(driver.app, battle)
    assert battle.seed is not None
    assert battle.state.players == {"raiders": "veteran"}


def test_two_people_stay_two_people(driver):
    battle = arena("F . G", players={"heroes": "person", "raiders": "person"}, F=hero(), G=foe())
    opening.play_on(driver.app, battle)
    assert set(battle.state.players.values()) == {"person"}


def test_continue_goes_back_to_the_screen_that_was_left(driver):
    opening.carry_on(driver.app, arena("F . G", players={"raiders": "recruit"}, F=hero(), G=foe()))
    assert type(driver.screen) is PlayScreen
    opening.carry_on(driver.app, arena("F . G", F=hero(), G=foe()))
    assert type(driver.screen) is GameMasterScreen
