import os

import pytest
from hypothesis import settings

from tactics.files.saves.autosave import UNSAVED

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Keep every test away from the real saves and settings."""
    monkeypatch.setenv("TACTICS_HOME", str(tmp_path / "home"))
    UNSAVED.clear()
