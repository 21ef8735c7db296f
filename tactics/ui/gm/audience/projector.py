"""The audience's window: opening it, and keeping it on its display."""

import pygame

from tactics.picture.sprites import icons
from tactics.ui.app import TITLE, App
from tactics.ui.gm.audience.renderer import AudienceRenderer
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.theme import DARK
from tactics.ui.toolkit.window import Window


def missing_display(app: App) -> str:
    """What to say if the chosen display is not there."""
    wanted = app.settings.audience_display
    if wanted < pygame.display.get_num_displays():
        return ""
    return (
        f"Display {wanted + 1} is not connected, so the audience's window is on this one. "
        "It moves across when that display appears; extend the desktop rather than mirror it."
    )


class ProjectorScreen(Screen):
    """It outlasts a battle, dark, so that the desktop never shows between two lessons."""

    def __init__(self, app: App, window: Window) -> None:
        self.app, self.window = app, window
        self.picture: AudienceRenderer | None = None
        self._place = _place(app)

    def show(self, picture: AudienceRenderer | None) -> None:
        self.picture, self.window.dirty = picture, True

    def update(self, seconds: float) -> bool:
        if (place := _place(self.app)) == self._place:
            return False
        self._place = place
        self.move()
        if missing := missing_display(self.app):
            self.app.notify(missing)
        return True

    def move(self) -> None:
        display, fullscreen = self._place
        native = self.window.native
        native.set_windowed()
        native.position = (pygame.WINDOWPOS_CENTERED | display,) * 2
        if fullscreen:
            native.set_fullscreen(desktop=True)

    def draw(self, ui: Canvas) -> None:
        if self.picture:
            self.picture.paint(ui.surface)
        else:
            ui.surface.fill((0, 0, 0))


def _place(app: App) -> tuple[int, bool]:
    """Without its display it must not fill the game master's."""
    settings = app.settings
    return (0, False) if missing_display(app) else (settings.audience_display, settings.audience_fullscreen)


def find_projector(app: App) -> ProjectorScreen | None:
    return next((window.top for window in app.other_windows if isinstance(window.top, ProjectorScreen)), None)


def open_projector(app: App) -> ProjectorScreen:
    if found := find_projector(app):
        return found
    display = _place(app)[0]
    width = min(1280, pygame.display.get_desktop_sizes()[display][0] * (4 if display else 2) // 5)
    native = pygame.Window(f"{TITLE}: the audience", (max(640, width), max(360, width * 9 // 16)), resizable=True)
    native.minimum_size = (640, 360)
    native.set_icon(icons.icon("projector_screen", 64, DARK.gold[:3]))
    window = Window(native)
    shown = ProjectorScreen(app, window)
    window.push(shown)
    app.other_windows.append(window)
    shown.move()
    app.window.native.focus()
    if missing := missing_display(app):
        app.notify(missing)
    return shown
