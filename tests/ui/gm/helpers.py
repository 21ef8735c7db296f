"""A game master's hands."""

import pygame

from tactics.battle import Battle
from tactics.ui.destinations import ToGameMaster
from tactics.ui.shared.projector import find_projector
from tactics.ui.toolkit.screen import Screen
from tests.arena import scenario

FIELD = """
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . F . . G . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
"""


class Blank(Screen):
    def draw(self, ui):
        ui.box(ui.rect, ui.theme.back)


def field(picture=FIELD, players=None, **rest):
    figures = {"F": {"profile": "bright_fox"}, "G": {"profile": "giak"}}
    return Battle(scenario(picture, **figures | rest), 1, players)


def open_gm_screen(driver, battle, speed="instant"):
    driver.app.settings.speed = speed
    if not driver.app.window.screens:
        driver.app.push(Blank())
    driver.app.go(ToGameMaster(battle))
    driver.wait(0.2)
    return driver.screen


def pixel(screen, point):
    """Of a square's middle, or of a point given in floats."""
    camera = screen.presenter.camera_and_mouse()[0]
    return tuple(map(round, camera.pixel(point) if isinstance(point[0], float) else camera.centre_of(point)))


def tap(driver, point, button=1):
    driver.click_at(pixel(driver.screen, point), button)
    driver.wait()


def drag(driver, start, end):
    start, end = pixel(driver.screen, start), pixel(driver.screen, end)
    driver.point(start)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    driver.point(end, (1, 0, 0))
    driver.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    driver.wait()


def answer(driver, text):
    driver.wait()
    driver.type(text)
    driver.press("return")


def audience_pixels(driver):
    """The pixels of the audience's window, as the loop has left them."""
    return pygame.image.tobytes(find_projector(driver.app).window.native.get_surface(), "RGB")


def audience_text(screen):
    return " ".join(screen.presenter.renderer.frame.texts)
