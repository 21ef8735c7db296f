import pygame
import pytest
from PIL import Image

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import load_battle, save_battle
from tactics.model import commands as c
from tactics.model.state import Quarter
from tactics.picture.map_image import render_map
from tests.files.tiled.tmx import figure, objects, properties, write_map

MAGENTA = (255, 0, 255)


def own_tile_map(folder, when, do):
    Image.new("RGB", (32, 32), MAGENTA).save(folder / "own.png")
    tileset = (
        '<tileset firstgid="1" name="own" tilewidth="32" tileheight="32" tilecount="1" columns="1">'
        '<image source="own.png" width="32" height="32"/></tileset>'
    )
    place = 'name="thing" type="trigger" gid="1" x="32" y="32" width="32" height="32"'
    figures = figure("A", 0, 0, profile="bright_fox"), figure("Z", 5, 0, profile="giak")
    thing = f"<object {place}>{properties(when=when, do=do)}</object>"
    return load_map(write_map(folder, tileset, objects(thing, *figures), size=(6, 1)))


def shows_tile(position):
    return render_map(position, 32, grid=False, figures=False).get_at((48, 16))[:3] == MAGENTA


@pytest.mark.parametrize(("when", "shown"), [("use", True), ("enter", False), ("start", False), ("flag x", False)])
def test_of_an_authors_own_tiles_only_that_of_something_to_use_is_drawn(tmp_path, when, shown):
    assert shows_tile(own_tile_map(tmp_path, when, "set x")) == shown


def test_a_traps_own_tile_appears_when_it_springs_and_is_saved(tmp_path):
    battle = Battle(own_tile_map(tmp_path, "enter", "hurt who 1").scenario, 1)
    assert not shows_tile(battle)
    battle.do(c.Move("a", ((1, 0),)))
    save_battle(battle, tmp_path / "sprung.save")
    assert shows_tile(load_battle(tmp_path / "sprung.save"))


def test_a_shape_called_chest_is_drawn_shut_and_then_open(tmp_path):
    def picture(position):
        return pygame.image.tobytes(render_map(position, 32, figures=False), "RGB")

    pictures = []
    for name in ("altar", "old chest"):
        place = f'name="{name}" type="trigger" x="32" y="0" width="32" height="32"'
        thing = f"<object {place}>{properties(when='use', do='set x')}</object>"
        figures = figure("A", 0, 0, profile="bright_fox"), figure("Z", 5, 0, profile="giak")
        battle = Battle(load_map(write_map(tmp_path, objects(thing, *figures), size=(6, 1))).scenario, 1)
        pictures.append(picture(battle))
    while battle.state.quarter is not Quarter.ACTION:
        battle.do(c.Done(battle.awaited.figure))
    battle.do(c.UseTrigger("a", "old_chest"))
    assert len({*pictures, picture(battle)}) == 3
