import pytest

from tactics.analysis.simulation.win_counts import WinCounts
from tactics.ui.destinations import ToGameMaster, ToLesson, ToPlay, ToReplay, ToTitle


class CountedAlready:
    """Stands in for the estimate's process."""

    def __init__(self, start, players, battles):
        self.start, self.players, self.running = start, players, False
        self.chances = WinCounts.of(start.sides, [*start.sides[:1] * 30, *start.sides[-1:] * 9, "draw"])

    def cancel(self):
        self.running = False


@pytest.fixture
def menus(driver, monkeypatch):
    """The game at its title screen."""
    monkeypatch.setattr("tactics.ui.menus.common.forecast_panel.Estimate", CountedAlready)
    driver.app.go(ToTitle())
    return driver


@pytest.fixture
def opened(driver, monkeypatch):
    """Records the battle screens that the menus ask for, and opens none: those have tests of their own."""
    destinations, go = [], driver.app.go

    def record(destination):
        is_battle = isinstance(destination, ToPlay | ToReplay | ToLesson | ToGameMaster)
        (destinations.append if is_battle else go)(destination)

    monkeypatch.setattr(driver.app, "go", record)
    return destinations
