"""Starting SDL's video, and opening the system's windows, with what each desktop needs."""

import os

import pygame

from tactics.errors import InputError
from tactics.picture.sprites import icons
from tactics.ui.toolkit.theme import DARK

_NO_DISPLAY = (
    "There is no display to open a window on. These commands need none: "
    "run, show, check, bundle, render, print, odds, duel, simulate, new, mission and import."
)
_HINTS = {
    # Without this, the click that gives a window the focus is lost.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # Windows then gives sizes in points and surfaces in pixels, as macOS and Wayland do, and stretches nothing.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # The system's list of candidates, for typing Chinese or Japanese.
    "SDL_IME_SHOW_UI": "1",
}
_USUAL_DESKTOP = (1920, 1080)
_MARGINS = (20, 90)  # for the window's frame and the task bar


def open_display() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error:
        raise InputError(_NO_DISPLAY) from None
    driver = pygame.display.get_driver()
    # With no display, SDL falls back on an invisible driver.
    if driver in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(_NO_DISPLAY)
    # Without this, a flip with no GPU takes a whole frame. On macOS and Wayland it leaves a window no surface.
    if driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.key.set_repeat(350, 50)


def first_size(wanted: tuple[int, int], desktop: tuple[int, int], grows: bool) -> tuple[int, int]:
    """A size that fits the desktop. With `grows`, it takes the same share of a large one as of a usual one.

    >>> first_size((1440, 900), (3840, 2160), True), first_size((1440, 900), (1366, 768), True)
    ((2880, 1800), (1346, 678))
    """
    growth = max(1.0, min(desktop[0] / _USUAL_DESKTOP[0], desktop[1] / _USUAL_DESKTOP[1])) if grows else 1
    width, height = (min(round(wanted[axis] * growth), desktop[axis] - _MARGINS[axis]) for axis in (0, 1))
    return width, height


def native_window(title: str, size: tuple[int, int], smallest: tuple[int, int], icon: str) -> pygame.Window:
    native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
    native.minimum_size = smallest
    native.set_icon(icons.icon(icon, 64, DARK.gold[:3]))
    return native


def bring_to_front(native: pygame.Window) -> None:
    if pygame.display.get_driver() == "wayland":
        # A program cannot raise its window there, but one that has just appeared goes on top.
        native.hide()
        native.show()
    native.focus()
