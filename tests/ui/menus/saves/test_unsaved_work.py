import pygame
import pytest

from tactics.battle import Battle
from tactics.files.saves import list_saves
from tactics.files.user import home
from tactics.ui.destinations import ToPlay, ToSave
from tactics.ui.shared.unsaved_work import UnsavedWorkGuard
from tests.arena import foe, hero, scenario


@pytest.fixture
def battle():
    return Battle(scenario("A . . . B", A=hero(), B=foe()), 1)


@pytest.fixture
def unsaved(menus, battle):
    """A battle on the screen, with a user's folder that cannot be written."""
    UnsavedWorkGuard(menus.app)
    home.folder().write_text("in the way")
    menus.app.go(ToPlay(battle))
    menus.wait(0.2)
    assert "Nothing is being saved" in menus.text
    return menus


def choose(driver, folder):
    driver.click("Choose another folder")
    driver.click("path")
    driver.type(str(folder))
    driver.press("return")
    assert "everything is kept in" in driver.text
    driver.press("return")


def test_another_folder_takes_the_battle(unsaved, tmp_path):
    choose(unsaved, tmp_path / "stick")
    assert [listed.path.parent for listed in list_saves()] == [tmp_path / "stick" / "Four Quarters" / "saves" / "auto"]
    unsaved.post(pygame.QUIT)
    assert not unsaved.app.running


def test_the_menu_says_so_and_closing_asks_even_from_the_title(unsaved):
    unsaved.press("escape", "escape")
    assert "not being saved" in unsaved.text
    unsaved.click("Leave for the title")
    unsaved.post(pygame.QUIT)
    unsaved.post(pygame.QUIT)
    unsaved.click("Stay")
    assert unsaved.app.running and "will be lost" not in unsaved.text
    unsaved.post(pygame.QUIT)
    unsaved.click("Close anyway")
    assert not unsaved.app.running


def test_a_named_save_offers_another_folder(unsaved, battle, tmp_path):
    unsaved.press("escape")
    unsaved.app.go(ToSave(battle))
    unsaved.wait()
    unsaved.press("return")
    choose(unsaved, tmp_path / "stick")
    assert len(list_saves(home.saves())) == 1
