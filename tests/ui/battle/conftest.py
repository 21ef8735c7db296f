import pytest

from tactics.ui import opening
from tactics.ui.kit.screen import Screen


class Blank(Screen):
    def draw(self, ui):
        ui.box(ui.rect, ui.theme.back)


@pytest.fixture
def fight(hands):
    """Opens a battle at instant speed, and gives its screen."""

    def start(battle):
        hands.app.settings.speed = "instant"
        hands.app.push(Blank())
        opening.fight(hands.app, battle, briefing=False)
        hands.wait()
        return hands.screen

    return start
