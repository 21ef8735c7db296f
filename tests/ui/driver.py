"""Drives the game through pygame's own event queue, as a player would."""

import time

import pygame

from tactics.ui.app import App
from tactics.ui.router import open_screen

_MODS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT, "cmd": pygame.KMOD_LGUI}


class Driver:
    def __init__(self, size=(1280, 720)):
        self.app = App(open_screen, size)
        pygame.event.clear()

    @property
    def screen(self):
        return self.app.window.top

    @property
    def frame(self):
        self.app.window.draw()
        return self.app.window.frame

    @property
    def text(self):
        return " ".join(self.frame.texts)

    def wait(self, seconds=0.0, step=0.1):
        for _ in range(max(1, round(seconds / step))):
            self.app.step(step if seconds else 0.0)

    def post(self, kind, window=None, **fields):
        pygame.event.post(pygame.Event(kind, window=(window or self.app.window).native, **fields))
        self.wait()

    def point(self, pixel, buttons=(0, 0, 0)):
        x, y = self.app.window.mouse
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(pixel[0] - x, pixel[1] - y), buttons=buttons)

    def click_at(self, pixel, button=1):
        self.point(pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def can(self, name):
        spot = self.frame.named(name)
        return bool(spot and spot.click)

    def click(self, name):
        """Click the spot of this name: for a button, its label."""
        spot = self.frame.named(name)
        assert spot, f"no '{name}' among {[each.name for each in self.frame.hotspots]}"
        if spot.reveal:
            spot.reveal()
            spot = self.frame.named(name)
        scale = self.app.window.scale
        self.click_at((round(spot.rect.centerx * scale), round(spot.rect.centery * scale)))

    def press(self, *chords):
        for chord in chords:
            *mods, name = chord.split("+")
            mod = sum(_MODS[each] for each in mods)
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode=name if len(name) == 1 else "")
            pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.key.key_code(name), mod=mod))

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def screenshot(self, path):
        self.app.window.draw()
        pygame.image.save(self.app.window.native.get_surface(), path)

    def _pixel_of(self, square):
        self.wait(1)
        self.app.window.draw()
        return tuple(map(round, self.screen.board.camera.centre_of(square)))

    def point_at_square(self, square):
        self.point(self._pixel_of(square))

    def click_square(self, square, button=1):
        self.click_at(self._pixel_of(square), button)

    def until(self, condition, steps=2000):
        """Let time pass, also for the computer's thread."""
        for _ in range(steps):
            if condition():
                return
            self.wait(0.1)
            time.sleep(0.001)
        raise AssertionError("it never came about")
