import pygame
import pytest

from tactics.ui.toolkit.keys import shortcut_name

CTRL, SHIFT, ALT, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_RALT


@pytest.mark.parametrize(
    ("key", "place", "mod", "typed", "name"),
    [
        pytest.param("-", "6", 0, "-", "6", id="AZERTY 6"),
        pytest.param("6", "6", 0, "-", "6", id="AZERTY 6, as SDL renames it"),
        pytest.param("-", "6", SHIFT, "6", "6", id="AZERTY 6 with Shift"),
        pytest.param(")", "MINUS", 0, ")", "-", id="AZERTY zoom"),
        pytest.param("z", "W", CTRL, "", "ctrl+z", id="AZERTY undo"),
        pytest.param("я", "Z", CTRL, "", "ctrl+z", id="Russian undo"),
        pytest.param("к", "R", 0, "к", "r", id="Russian letter"),
        pytest.param("+", "1", 0, "+", "1", id="Czech 1"),
        pytest.param("1", "1", SHIFT, "+", "+", id="Swiss plus"),
        pytest.param("a", "A", CTRL | ALT_GR, "ą", "alt+ą", id="Polish AltGr on Windows"),
        pytest.param("\r", "RETURN", ALT, "\r", "alt+return", id="Alt+Enter"),
        pytest.param("z", "Z", pygame.KMOD_LGUI | SHIFT, "", "ctrl+shift+z", id="Command"),
    ],
)
def test_a_key_has_the_same_name_on_every_layout(driver, key, place, mod, typed, name):
    scancode = getattr(pygame, f"KSCAN_{place}")
    assert shortcut_name(pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, mod=mod, unicode=typed)) == name
