import pytest

from tactics.ui.destinations import ToPlay
from tactics.ui.toolkit.screen import Screen


class Blank(Screen):
    def draw(self, ui):
        ui.box(ui.rect, ui.theme.back)


@pytest.fixture
def fight(driver):
    """Opens a battle at instant speed, and gives its screen."""

    def start(battle):
        driver.app.settings.speed = "instant"
        driver.app.push(Blank())
        driver.app.go(ToPlay(battle))
        driver.wait()
        return driver.screen

    return start
