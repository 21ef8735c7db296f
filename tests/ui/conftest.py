import pytest

from tactics.ui.battle import turn_input
from tests.ui.driver import Driver


@pytest.fixture
def driver(monkeypatch):
    # Or a busy machine would need more frames to reach the next decision.
    monkeypatch.setattr(turn_input, "_CATCH_UP_SECONDS", 1.0)
    driver = Driver()
    yield driver
    driver.app.close()
