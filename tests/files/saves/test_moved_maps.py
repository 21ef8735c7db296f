from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.saves import load_battle, save_battle
from tactics.files.saves.moved_maps import remember_move
from tests.arena import foe, hero, scenario


def source_after_opening(source, save):
    save_battle(Battle(replace(scenario("A B", A=hero(), B=foe()), source=source)), save)
    return load_battle(save).scenario.source


@pytest.mark.parametrize("old", ["/gone/project/maps/ford.tmx", r"C:\Games\project\maps\ford.tmx"])
@pytest.mark.parametrize("save", ["a.save", "maps/a.save", "saves/old/a.save"])
def test_a_map_that_moved_with_its_save_is_found(tmp_path, old, save):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "ford.tmx").touch()
    assert source_after_opening(old, tmp_path / save) == str(tmp_path / "maps" / "ford.tmx")


def test_a_map_that_the_user_has_found_is_found_for_other_saves(tmp_path):
    assert source_after_opening("/gone/ford.tmx", tmp_path / "a.save") == "/gone/ford.tmx"
    (tmp_path / "renamed.tmx").touch()
    remember_move("/gone/ford.tmx", str(tmp_path / "renamed.tmx"))
    assert source_after_opening("/gone/ford.tmx", tmp_path / "b.save") == str(tmp_path / "renamed.tmx")
