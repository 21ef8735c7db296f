import shutil

import numpy as np
import pytest

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.files.maps.check import check_map
from tactics.model.board import OPEN, Terrain
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_for
from tactics.skirmish.generator import BIOME_IDS, generate_battlefield


@pytest.mark.parametrize("setting", BIOME_IDS)
def test_every_open_square_can_be_reached_and_both_zones_are_clear(tmp_path, setting):
    for seed, (width, height) in enumerate([(12, 12), (13, 30), (28, 18), (28, 18), (45, 13), (60, 40)]):
        path = tmp_path / f"{seed}.tmx"
        generate_battlefield(path, seed, width, height, setting)
        scenario = load_map(str(path)).scenario
        board, (west, east) = scenario.board, scenario.zones
        ground = ground_for(board, scenario.options.diagonals, scenario.ruleset.terrain)
        reached = np.isfinite(costs_to(ground, [min(west.squares)]))
        shut_in = {(x, y) for y, x in np.argwhere(~reached).tolist()}

        assert (board.width, board.height, scenario.figures) == (width, height, ())
        assert shut_in <= {*board.places(Terrain.WALL), *board.places(Terrain.GAP)}
        assert (west.side, len(west.squares), east.side, len(east.squares)) == ("heroes", 24, "enemies", 24)
        assert {board.at(square) for square in west.squares | east.squares} == {OPEN}


def test_a_seed_gives_one_map_and_another_seed_another(tmp_path):
    for name, seed in (("a", 7), ("b", 7), ("c", -7)):
        generate_battlefield(tmp_path / f"{name}.tmx", seed, setting="Ruins")
    a, b, c = ((tmp_path / f"{name}.tmx").read_bytes() for name in "abc")
    assert a == b != c


def test_the_folder_can_be_moved(tmp_path):
    generate_battlefield(tmp_path / "here" / "field.tmx", 1, setting="river")
    shutil.move(tmp_path / "here", tmp_path / "there")
    assert check_map(str(tmp_path / "there" / "field.tmx")).ok


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"width": 11}, "12 to 320"), ({"height": 321}, "not 28 by 321"), ({"setting": "forrest"}, "'forest'")],
)
def test_bad_choices_are_named_and_nothing_is_written(tmp_path, choices, cause):
    with pytest.raises(InputError, match=cause):
        generate_battlefield(tmp_path / "field.tmx", 1, **choices)
    assert not list(tmp_path.iterdir())
