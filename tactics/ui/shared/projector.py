"""The audience's window: opening it, and keeping it on its display."""

from collections.abc import Callable
from typing import Protocol

import pygame

from tactics.files.user.settings import Settings
from tactics.ui.app import TITLE, App
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.display import bring_to_front, native_window
from tactics.ui.toolkit.keys import ON_MAC
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.window import Window


class Renderer(Protocol):
    def paint(self, surface: pygame.Surface) -> None: ...


def missing_display(settings: Settings) -> str:
    """What to say if the chosen display is not there."""
    wanted = settings.audience_display
    if wanted < pygame.display.get_num_displays():
        return ""
    when = "you choose Look for displays" if ON_MAC else "that display appears"
    return (
        f"Display {wanted + 1} is not connected, so the audience's window is on this one. "
        f"It moves across when {when}; extend the desktop rather than mirror it."
    )


class ProjectorScreen(Screen):
    """Stays open and black after a battle, so that the desktop never shows between two lessons."""

    def __init__(self, window: Window, settings: Settings, notify: Callable[[str], object]) -> None:
        self.window, self._settings, self._notify = window, settings, notify
        self.renderer: Renderer | None = None
        self._place = _place(settings)

    def show(self, renderer: Renderer | None) -> None:
        self.renderer, self.window.dirty = renderer, True

    def update(self, seconds: float) -> bool:
        if (place := _place(self._settings)) == self._place:
            return False
        self._place = place
        self.move()
        if missing := missing_display(self._settings):
            self._notify(missing)
        return True

    def move(self) -> None:
        display, fullscreen = self._place
        native = self.window.native
        native.set_windowed()
        native.position = (pygame.WINDOWPOS_CENTERED | display,) * 2
        if fullscreen:
            native.set_fullscreen(desktop=True)

    def draw(self, ui: Canvas) -> None:
        if self.renderer:
            self.renderer.paint(ui.surface)
        else:
            ui.surface.fill((0, 0, 0))


def _place(settings: Settings) -> tuple[int, bool]:
    """The display, and whether to fill it. If its own display is missing, it must not fill the game master's."""
    return (0, False) if missing_display(settings) else (settings.audience_display, settings.audience_fullscreen)


def find_projector(app: App) -> ProjectorScreen | None:
    return next((window.top for window in app.other_windows if isinstance(window.top, ProjectorScreen)), None)


def open_projector(app: App) -> ProjectorScreen:
    if found := find_projector(app):
        return found
    display = _place(app.settings)[0]
    width = min(1280, pygame.display.get_desktop_sizes()[display][0] * (4 if display else 2) // 5)
    size = max(640, width), max(360, width * 9 // 16)
    window = Window(native_window(f"{TITLE}: the audience", size, (640, 360), "projector_screen"))
    shown = ProjectorScreen(window, app.settings, app.notify)
    window.push(shown)
    app.other_windows.append(window)
    shown.move()
    # It is drawn first, because on Wayland a window appears only with its first frame.
    window.present()
    bring_to_front(app.window.native)
    if missing := missing_display(app.settings):
        app.notify(missing)
    return shown


def look_for_displays(app: App) -> None:
    """For a projector that was plugged in after the game began. The audience's window opens again."""
    shown = find_projector(app)
    renderer = shown.renderer if shown else None
    app.look_for_displays()
    if shown:
        open_projector(app).show(renderer)
