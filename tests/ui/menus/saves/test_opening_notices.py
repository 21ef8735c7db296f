from dataclasses import replace

import pygame
import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import Autosaver, load_battle, save_battle
from tactics.model.board import Feature, Terrain
from tactics.model.overrides import Say
from tactics.paths import ASSETS, MAPS
from tactics.picture.saved_scenery import picture_fault, scenery_for
from tactics.ui.destinations import ToGameMaster, ToPlay, ToReplay
from tests.arena import foe, hero, scenario


@pytest.fixture
def own_map(tmp_path):
    path = tmp_path / "ford.tmx"
    path.write_text(
        (MAPS / "champion.tmx").read_text(encoding="utf-8").replace("../assets", ASSETS.as_posix()), encoding="utf-8"
    )
    return path


def corner(scenario):
    surface = pygame.Surface((32, 32))
    scenery_for(scenario).paint(surface, 0, 0, 16)
    return pygame.image.tobytes(surface, "RGB")


def test_the_picture_stays_when_the_map_is_edited_or_its_pack_mistyped(driver, own_map):
    begun = load_map(own_map).scenario
    picture = corner(begun)
    own_map.with_name("pack.toml").write_text("[oops")
    begun = replace(begun, board=begun.board.with_features({(9, 9): Feature(Terrain.TABLE)}))
    assert corner(begun) == picture != corner(replace(begun, source="")) and picture_fault(begun) is None


@pytest.mark.parametrize("destination", [ToPlay, ToReplay, ToGameMaster])
def test_a_missing_map_is_named_and_can_be_found(menus, own_map, tmp_path, destination):
    save_battle(Battle(load_map(own_map).scenario, 1), tmp_path / "a.save")
    moved = own_map.rename(tmp_path / "renamed.tmx")
    menus.app.go(destination(load_battle(tmp_path / "a.save")))
    menus.wait()
    assert "no such" in menus.text
    menus.click("Find the map")
    menus.click("path")
    menus.type(str(moved))
    menus.press("return")
    assert len(menus.app.window.screens) == 2 and menus.screen.feed.bare_scenario.source == str(moved)
    assert load_battle(tmp_path / "a.save").scenario.source == str(moved)


def test_continue_says_that_an_autosave_was_damaged(menus):
    battle = Battle(scenario("A . B", A=hero(), B=foe()), 1)
    saver = Autosaver(battle)
    saver.save()
    battle.give(Say("lost"))
    saver.save()
    saver.path.write_bytes(saver.path.read_bytes()[:-30] + bytes(30))
    menus.press("c")
    assert "Part of the autosave was lost" in menus.text
