import os
from unittest import mock

import pygame
import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.router import open_screen
from tactics.ui.toolkit.window import Window


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("cocoa", None), ("wayland", None), ("windows", None)])
def test_acceleration_is_turned_off_only_on_x11(monkeypatch, driver, hint):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    with mock.patch.dict(os.environ):
        os.environ.pop("SDL_FRAMEBUFFER_ACCELERATION", None)
        App(open_screen, (640, 480)).close()
        assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint


def test_a_window_whose_surface_has_alpha_shows_the_same_picture(driver):
    pictures = []
    for flags in (0, pygame.SRCALPHA):
        surface = pygame.Surface((800, 600), flags, 32)
        window = Window(mock.Mock(size=surface.size, get_surface=mock.Mock(return_value=surface)))
        window.push(
            screen := PlayScreen(driver.app, PlayerControls(driver.app, Battle(load_map("bridge").scenario, 1)))
        )
        while window.dirty or screen.board.map_cache.unfinished:
            window.view_moved = True
            window.present()
        window.pop()
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert len(set(pictures)) == 1
    assert len(set(pictures[0])) > 200
