import pytest

from tactics.ui.table import chances


@pytest.fixture(autouse=True)
def no_estimate(monkeypatch):
    """Its process would only slow the tests."""
    monkeypatch.setattr(chances, "_SETTLE_SECONDS", float("inf"))
