from functools import partial

from tactics.files.saves import load_battle
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.ui.crash import rescue
from tactics.ui.destinations import ToPlay, ToTitle
from tests.arena import arena, foe, hero


def test_an_unexpected_error_saves_the_battle_with_a_script_and_stays_open(driver, monkeypatch):
    battle, app = arena("F . . . G", seed=1, F=hero(), G=foe()), driver.app
    app.settings.speed, app.on_crash = "instant", partial(rescue, app)
    app.go(ToTitle())
    app.go(ToPlay(battle))
    driver.click_square((1, 0))
    with monkeypatch.context() as patch:
        patch.setattr("tactics.ui.battle.modes.move_mode.MoveMode.click", lambda *_: 1 / 0)
        driver.click_square((2, 0))
    assert "Something went wrong" in driver.text
    assert "ZeroDivisionError" in (home.reports() / "error.txt").read_text(encoding="utf-8")
    assert load_battle(home.saves() / "rescued.save").state == battle.state
    assert open_script(home.reports() / "error.battle").state.figures["F"].square == (1, 0)
