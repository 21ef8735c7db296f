import pytest

from tactics.analysis.simulation.win_counts import WinCounts
from tactics.ui.destinations import ToGameMaster, ToLesson, ToPlay, ToReplay, ToTitle
from tactics.ui.menus.common.map_preview import MapPreview


class FinishedEstimate:
    """Replaces the estimate, which would start a process."""

    def __init__(self, start, players, battles):
        self.start, self.players, self.running = start, players, False
        self.chances = WinCounts.of(start.sides, [*start.sides[:1] * 30, *start.sides[-1:] * 9, "draw"])

    def cancel(self):
        self.running = False


@pytest.fixture
def title_screen(driver, monkeypatch):
    """The game at its title screen."""
    monkeypatch.setattr("tactics.ui.menus.common.forecast_panel.Estimate", FinishedEstimate)
    driver.app.go(ToTitle())
    return driver


@pytest.fixture
def menus(title_screen, monkeypatch):
    """The same without the background picture, which is slow to paint."""
    monkeypatch.setattr("tactics.ui.menus.common.background.background_picture", lambda: MapPreview(None))
    monkeypatch.setattr("tactics.ui.menus.common.menu_screen.MenuScreen.update", lambda *_: False)
    monkeypatch.setattr("tactics.ui.menus.title_screen.TitleScreen.update", lambda *_: False)
    return title_screen


@pytest.fixture
def opened(driver, monkeypatch):
    """Records the battle screens that the menus ask for, and opens none: those have tests of their own."""
    destinations, go = [], driver.app.go

    def record(destination):
        is_battle = isinstance(destination, ToPlay | ToReplay | ToLesson | ToGameMaster)
        (destinations.append if is_battle else go)(destination)

    monkeypatch.setattr(driver.app, "go", record)
    return destinations
