import pytest

from tactics.ui.battle import turn_input
from tactics.ui.destinations import ToPlay
from tactics.ui.toolkit.screen import Screen


class Blank(Screen):
    def draw(self, ui):
        ui.box(ui.rect, ui.theme.back)


@pytest.fixture
def fight(driver, monkeypatch):
    """Opens a battle at instant speed, and gives its screen."""
    # Or a busy machine would need more frames to reach the next decision.
    monkeypatch.setattr(turn_input, "_CATCH_UP_SECONDS", 1.0)

    def start(battle):
        driver.app.settings.speed = "instant"
        driver.app.push(Blank())
        driver.app.go(ToPlay(battle))
        driver.wait()
        return driver.screen

    return start
