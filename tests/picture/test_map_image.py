import numpy as np
import pygame
import pytest
from PIL import Image

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.picture.map_image import render_map
from tactics.picture.scenery import Scenery
from tests.files.tiled.tmx import figure, line, objects, thing, tiles, tileset, write_map

WALLS = thing("wall", 1, 1, 1, 1), line("low_wall", (4, 0), (4, 3))
PAINTING = '<imagelayer><image source="painting.png"/></imagelayer>'


def painters(folder, *parts):
    return [type(each).__name__ for each in Scenery.of_map(load_map(write_map(folder, *parts))).painters]


def test_the_game_draws_only_what_has_no_art(tmp_path):
    Image.new("RGB", (192, 96)).save(tmp_path / "painting.png")
    floor = tileset(tmp_path), tiles(*["111111"] * 3)
    assert painters(tmp_path, objects(*WALLS)) == ["GroundPainter", "TiledMapPainter", "FeaturePainter"]
    assert painters(tmp_path, *floor, objects(*WALLS)) == ["TiledMapPainter", "FeaturePainter"]
    assert painters(tmp_path, *floor, objects(*WALLS, extra='visible="0"')) == ["TiledMapPainter"]
    assert painters(tmp_path, PAINTING, objects(*WALLS)) == ["TiledMapPainter"]


def test_a_bare_board_looks_like_its_map_without_art(tmp_path):
    loaded = load_map(write_map(tmp_path, objects(*WALLS)))
    surface = pygame.Surface((96, 48), depth=32)
    Scenery.of_board(loaded.scenario.board, wilderness=False).paint(surface, 0, 0, 16)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(render_map(loaded, 16, grid=False), "RGB")


def test_figures_and_grid_can_be_left_out(tmp_path):
    loaded = load_map(write_map(tmp_path, objects(figure("Fox", 4, 1))))

    def changed(**options):
        plain = {"grid": False, "figures": False}
        before, after = (pygame.surfarray.array3d(render_map(loaded, 32, **each)) for each in (plain, plain | options))
        return (before != after).any(axis=2)

    assert tuple(np.argwhere(changed(figures=True)).mean(axis=0) // 32) == (4, 1)
    assert changed(grid=True)[32].all()
    assert not changed(grid=True)[16, 16]


def test_a_picture_too_large_is_refused(tmp_path):
    with pytest.raises(InputError, match="smaller --scale"):
        render_map(load_map(write_map(tmp_path, size=(200, 200))), 256)
