import os
from unittest import mock

import pygame
import pytest

from tactics.ui.app import App


@pytest.mark.parametrize(
    ("driver", "hint"), [("x11", "0"), ("cocoa", None), ("wayland", None), ("windows", None)]
)
def test_acceleration_is_turned_off_only_on_x11(monkeypatch, driver, hint):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    with mock.patch.dict(os.environ):
        os.environ.pop("SDL_FRAMEBUFFER_ACCELERATION", None)
        App((640, 480)).close()
        assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint
