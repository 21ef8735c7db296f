from functools import partial

import pygame
import pytest
from pygame import FRect

from tactics.ui.toolkit import fonts
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.text_field import number_field, text_field


class Form(Screen):
    name, cs, bonus = "Lone Wolf of Sommerlund", 18, 0

    def draw(self, ui):
        text_field(ui, FRect(0, 0, 400, 40), "name", self.name, partial(setattr, self, "name"), most=30)
        number_field(ui, FRect(0, 50, 90, 40), "CS", self.cs, partial(setattr, self, "cs"), 0, 9999)
        number_field(ui, FRect(0, 100, 90, 40), "bonus", self.bonus, partial(setattr, self, "bonus"), -99, 99)


@pytest.fixture
def form(driver):
    driver.app.push(Form())
    driver.click("name")
    return driver


def after(words):
    return 10 + fonts.width(words, "regular", 15), 20


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("ctrl+a", "X"),
        ("cmd+a", "X"),
        ("ctrl+backspace", "Lone Wolf of X"),
        ("home ctrl+delete", "X Wolf of Sommerlund"),
        ("home shift+right shift+right", "Xne Wolf of Sommerlund"),
        ("ctrl+shift+left ctrl+shift+left", "Lone Wolf X"),
        ("ctrl+a left", "XLone Wolf of Sommerlund"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "SommerlundXLone Wolf of "),
        ("ctrl+a ctrl+c end ctrl+v backspace", "Lone Wolf of SommerlundLone WX"),
    ],
)
def test_editing_keys(form, keys, left):
    form.press("end", *keys.split())
    form.type("X")
    assert form.screen.name == left


def test_on_a_mac_alt_goes_by_words_and_command_to_the_ends(form, monkeypatch):
    monkeypatch.setattr("tactics.ui.toolkit.keys.ON_MAC", True)
    form.press("end", "alt+left", "cmd+backspace")
    assert form.screen.name == "Sommerlund"


def test_the_mouse_places_the_caret_and_selects(form):
    form.click_at(after("Lone"))
    form.type("ly")
    form.post(pygame.MOUSEBUTTONDOWN, pos=after("Lonely Wo"), button=1, clicks=2)
    form.type("Fox")
    form.post(pygame.MOUSEBUTTONDOWN, pos=after("Lonely Fox"), button=1)
    form.point((600, 20), buttons=(1, 0, 0))
    form.press("delete")
    assert form.screen.name == "Lonely Fox"


def test_a_number_is_replaced_when_it_is_typed_over(form):
    form.click("CS")
    for digit in "17":
        form.type(digit)
    form.press("tab")
    for sign in "-2":
        form.type(sign)
    assert (form.screen.cs, form.screen.bonus) == (17, -2)


def test_pasted_lines_become_one_and_accents_join_their_letters(form):
    pygame.scrap.put_text("Nguye\u0302\u0303n\r\nVăn\r\n")
    form.press("ctrl+a", "ctrl+v")
    assert form.screen.name == "Nguy\u1ec5n Văn"
