import pytest

from tactics.ui.gm.tabs import win_chances


@pytest.fixture(autouse=True)
def no_estimate(monkeypatch):
    """Its process would only slow the tests."""
    monkeypatch.setattr(win_chances, "_SETTLE_SECONDS", float("inf"))
