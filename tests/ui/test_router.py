import pytest

from tactics.files.saves import Autosaver
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.destinations import ToTitle
from tactics.ui.gm.gm_screen import GameMasterScreen
from tests.arena import arena, foe, hero


@pytest.mark.parametrize(("players", "screen"), [({"raiders": "recruit"}, PlayScreen), ({}, GameMasterScreen)])
def test_continue_goes_back_to_the_screen_that_was_left(driver, players, screen):
    Autosaver(arena("F . G", seed=1, players=players, F=hero(), G=foe())).save()
    driver.app.go(ToTitle())
    driver.click("Continue")
    assert type(driver.screen) is screen
