import pytest

from tactics.analysis.simulation.win_counts import WinCounts
from tactics.ui.menus.title_screen import TitleScreen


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
    driver.app.push(TitleScreen(driver.app))
    return driver


@pytest.fixture
def opened(monkeypatch):
    """The battles that the menus hand over, with the way in; the battle screens have tests of their own."""
    calls = []
    for way in ("fight", "watch_replay", "teach", "run_table"):
        monkeypatch.setattr(
            f"tactics.ui.opening.{way}", lambda app, battle, *_title, way=way, **_: calls.append((way, battle))
        )
    return calls
