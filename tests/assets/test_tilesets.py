from itertools import product

import numpy as np
import pytest
from PIL import Image

from assets.paint.__main__ import PAINTERS
from assets.paint.tileset import save_tileset
from tactics.files.packs.loading import standard_ruleset
from tactics.files.tilesets import autotile
from tactics.files.tilesets.bundled import TILESET_FOLDER, bundled_tileset, portrait_for
from tactics.picture.sprites.atlas import tile_image


@pytest.mark.parametrize("name", ["tables", "washes"])
def test_the_program_paints_what_is_committed(tmp_path, name):
    save_tileset(PAINTERS[name](), name, tmp_path)
    fresh, kept = (np.asarray(Image.open(folder / f"{name}.png"), int) for folder in (tmp_path, TILESET_FOLDER))
    assert np.abs(fresh - kept).mean() < 0.1
    assert (tmp_path / f"{name}.tsx").read_text(encoding="utf-8") == (TILESET_FOLDER / f"{name}.tsx").read_text(
        encoding="utf-8"
    )


def test_every_tileset_has_a_painter_and_all_fit_in_twelve_megabytes():
    assert {path.stem for path in TILESET_FOLDER.iterdir()} == set(PAINTERS)
    assert sum(path.stat().st_size for path in TILESET_FOLDER.iterdir()) < 12_000_000


def test_a_shore_tile_is_a_gap_when_it_is_mostly_water():
    water = bundled_tileset("water")
    for number in range(water.count):
        red, _, blue, alpha = np.moveaxis(np.asarray(tile_image("water", number), int), -1, 0)
        wet = ((alpha > 200) & (blue >= red)).mean()
        assert wet > 0.4 if number in water.features else wet < 0.52


def test_any_field_of_depths_and_any_wall_has_its_tiles():
    rng = np.random.default_rng(1)
    levels = autotile.corner_levels(rng.normal(size=(60, 60)))
    touched = levels[:-1, :-1] + levels[1:, :-1] + levels[:-1, 1:] + levels[1:, 1:] > 0
    assert ((autotile.ground_tiles(bundled_tileset("road"), levels, rng) >= 0) == touched).all()
    for around in product((False, True), repeat=8):
        mask = np.array([*around[:4], True, *around[4:]]).reshape(3, 3)
        assert ((autotile.wall_tiles(bundled_tileset("walls"), mask, rng) >= 0) == mask).all()


def test_every_weapon_and_profile_has_a_picture_of_its_own_kind():
    ruleset = standard_ruleset()
    faces = {name: portrait_for(name, "kai_lord" * (name == "bright_fox")) for name in ruleset.profiles}
    assert set(ruleset.weapons) <= set(bundled_tileset("items").pictures)
    assert set(faces.values()) <= set(bundled_tileset("tokens").pictures) - {"commoner"}
