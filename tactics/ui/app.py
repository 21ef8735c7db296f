"""The running game: its windows, its settings and its loop."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from tactics.errors import InputError, Refused
from tactics.files.user.settings import Settings, load_settings, save_settings
from tactics.ui.destinations import ScreenDestination, ToFile
from tactics.ui.toolkit.dialogs import MessageDialog
from tactics.ui.toolkit.display import first_size, native_window, open_display
from tactics.ui.toolkit.jobs import Job, JobDialog
from tactics.ui.toolkit.keys import shortcut_name
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.window import Window

T = TypeVar("T")
TITLE = "Four Quarters"
ICON = "sword_cross"
_FRAME_SECONDS = 1 / 60
_REPEATING_KEYS = (
    "up",
    "down",
    "left",
    "right",
    "backspace",
    "delete",
    "tab",
    "page up",
    "page down",
    "=",
    "-",
    "z",
    "y",
)
_INPUT_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.WINDOWLEAVE,
    pygame.MULTIGESTURE,
)
# macOS keeps F11 for itself.
_FULL_SCREEN_KEYS = ("f11", "alt+return")


def _main_window(size: tuple[int, int]) -> pygame.Window:
    return native_window(TITLE, size, (640, 480), ICON)


class App:
    def __init__(self, router: Callable[["App", ScreenDestination], None], size: tuple[int, int] | None = None) -> None:
        open_display()
        self._router = router
        self.settings, self._settings_error = load_settings()
        wanted = self.settings.window_size
        size = size or first_size(wanted, pygame.display.get_desktop_sizes()[0], wanted == Settings().window_size)
        self.window = Window(_main_window(size))
        self.other_windows: list[Window] = []
        self.running = True
        self.tick_callbacks: list[Callable[[float], None]] = []  # called each step with the seconds passed
        self.on_crash: Callable[[Exception], None] | None = None
        self.may_quit: Callable[[], bool] = lambda: True  # it may open a dialog to ask
        self.job_patience: float | None = None  # seconds that a frame waits for a job; with None, until it ends
        self._fullscreen = False
        self._dropped = False  # a dropped file has been opened in this step
        self._key_down: int | None = None
        self._last_step = time.perf_counter()
        self._apply_settings()

    def go(self, destination: ScreenDestination) -> None:
        """Open another screen."""
        self._router(self, destination)

    def run_job(self, title: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do work that may be long, then hand over its result, unless it was cancelled. Its errors are raised here.

        `work` runs on another thread, so it must leave the window alone. It reports through `tactics.progress`.
        If it is quick, `then` has been called by the time that this returns, and no dialog is shown.
        """
        job = Job(work)
        if job.wait(self.job_patience):
            then(job.outcome.result())
        else:
            self.push(JobDialog(self.window, title, job, then))

    @property
    def busy(self) -> bool:
        """Whether a job is running. Whatever it reads must be left as it is."""
        return any(isinstance(screen, JobDialog) for screen in self.window.screens)

    def push(self, screen: Screen) -> None:
        """For a dialog that belongs to the current screen. Other screens are opened with `go`."""
        self.window.push(screen)

    def pop(self) -> None:
        self.window.pop()
        self.running &= bool(self.window.screens)

    def switch_to(self, screen: Screen) -> None:
        """Close every screen but the title, and push this one."""
        self.back_to_title()
        self.push(screen)

    def back_to_title(self) -> None:
        while len(self.window.screens) > 1:
            self.window.pop()

    def notify(self, message: str) -> None:
        self.window.notify(message)

    def alert(self, title: str, text: str) -> None:
        self.push(MessageDialog(self.window, title, text))

    def quit(self) -> None:
        if self.may_quit():
            self.running = False

    def change_setting(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.settings_changed()

    def settings_changed(self) -> None:
        """Put the settings into effect, and store them."""
        self._apply_settings()
        if error := save_settings(self.settings):
            self.notify(f"The settings were not stored. {error}")

    def _apply_settings(self) -> None:
        self.window.gore = self.settings.gore
        self.window.preferred_scale, self.window.dirty = self.settings.ui_scale, True
        if self.settings.fullscreen != self._fullscreen:
            self._fullscreen = self.settings.fullscreen
            if self._fullscreen:
                self.window.native.set_fullscreen(desktop=True)
            else:
                self.window.native.set_windowed()

    def close_window(self, window: Window) -> None:
        """Close one of `other_windows`."""
        self.other_windows.remove(window)
        while window.screens:
            window.pop()
        window.native.destroy()
        self.window.dirty = True

    def look_for_displays(self) -> None:
        """On macOS, SDL lists the displays only when it starts. So it is started again, and other windows close."""
        for window in list(self.other_windows):
            self.close_window(window)
        size = self.settings.window_size if self._fullscreen else self.window.native.size
        self.window.native.destroy()
        pygame.display.quit()
        open_display()
        self.window.native, self._fullscreen, self._key_down = _main_window(size), False, None
        self._apply_settings()
        self.window.invalidate()

    def run(self) -> None:
        if self._settings_error:
            self.alert("Settings", self._settings_error)
        while self.running:
            started = time.perf_counter()
            self.step()
            time.sleep(max(0.0, _FRAME_SECONDS - (time.perf_counter() - started)))
        self.close()

    def close(self) -> None:
        if not self._fullscreen and tuple(self.settings.window_size) != self.window.native.size:
            self.settings.window_size = self.window.native.size
            self.settings_changed()
        while self.window.screens:
            self.window.pop()
        for window in list(self.other_windows):
            self.close_window(window)
        self.window.native.destroy()

    def step(self, seconds: float | None = None) -> None:
        """One turn of the loop: input, time, and a frame if anything has changed."""
        now = time.perf_counter()
        seconds = min(0.1, now - self._last_step) if seconds is None else seconds
        self._last_step = now
        self._dropped = False
        for event in pygame.event.get():
            self._guarded(self._dispatch, event)
        for update in (*self.tick_callbacks, self.window.update, *(window.update for window in self.other_windows)):
            self._guarded(update, seconds)
        for window in (self.window, *self.other_windows):
            self._guarded(window.present)

    def _guarded(self, work: Callable[..., None], *arguments: object) -> None:
        try:
            work(*arguments)
        except Refused as refusal:
            self.notify(str(refusal))
        except InputError as error:
            self.alert("That did not work", str(error))
        except Exception as error:
            if self.on_crash is None:
                raise
            self.on_crash(error)

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """A key that is held a moment too long must not make the next decision as well."""
        if event.type == pygame.KEYDOWN:
            repeated, self._key_down = event.key == self._key_down, event.key
            return repeated and pygame.key.name(event.key) not in _REPEATING_KEYS
        if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._key_down = None
        return False

    def _dispatch(self, event: pygame.Event) -> None:
        native = getattr(event, "window", None)
        window = next((each for each in self.other_windows if each.native is native), self.window)
        if event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and window is self.window):
            self.quit()
        elif event.type == pygame.WINDOWCLOSE:
            self.close_window(window)
        elif self._is_unwanted_repeat(event):
            return
        elif event.type == pygame.KEYDOWN and shortcut_name(event) in _FULL_SCREEN_KEYS and window is self.window:
            self.settings.fullscreen = not self.settings.fullscreen
            self.settings_changed()
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            # A presentation remote's keys go to whichever window has the focus, and mean the same in either.
            self.window.handle(event)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(event)
        elif event.type in _INPUT_EVENTS:
            # The wheel also comes as buttons 4 and 5.
            if getattr(event, "button", 0) not in (4, 5):
                window.handle(event)
        elif event.type in (
            pygame.WINDOWEXPOSED,
            pygame.WINDOWSIZECHANGED,
            pygame.WINDOWRESTORED,
            pygame.WINDOWDISPLAYCHANGED,
        ):
            window.dirty = True

    def _open_dropped(self, event: pygame.Event) -> None:
        """Of several files dropped together, the first. It goes to the top screen, if that has a use for it."""
        if self.busy or self._dropped:
            self.notify(f"{Path(event.file).name} was not opened. Drop one file at a time.")
            return
        self._dropped = self.window.dirty = True
        if not self.window.top.handle(event):
            self.go(ToFile(Path(event.file)))
