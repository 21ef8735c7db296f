"""A game master's hands."""

import pygame

from tactics.battle import Battle
from tactics.ui.gm.audience.projector import find_projector
from tactics.ui.kit.screen import Screen
from tactics.ui.opening import run_table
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


def open_gm_screen(hands, battle, speed="instant"):
    hands.app.settings.speed = speed
    if not hands.app.window.screens:
        hands.app.push(Blank())
    run_table(hands.app, battle)
    hands.wait(0.2)
    return hands.screen


def pixel(table, point):
    """Of a square's middle, or of a point given in floats."""
    camera = table.under_mouse()[0]
    return tuple(map(round, camera.pixel(point) if isinstance(point[0], float) else camera.middle(point)))


def tap(hands, point, button=1):
    hands.click_at(pixel(hands.screen, point), button)
    hands.wait()


def drag(hands, start, end):
    start, end = pixel(hands.screen, start), pixel(hands.screen, end)
    hands.point(start)
    hands.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    hands.point(end, (1, 0, 0))
    hands.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    hands.wait()


def answer(hands, text):
    hands.wait()
    hands.type(text)
    hands.press("return")


def audience_pixels(hands):
    """The pixels of the audience's window, as the loop has left them."""
    return pygame.image.tobytes(find_projector(hands.app).window.native.get_surface(), "RGB")


def audience_text(table):
    return " ".join(table.picture.frame.words)
