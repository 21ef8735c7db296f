"""Ids and positions that users' maps, packs and scripts refer to."""

import pytest

import tactics
from tests.release import public
from tests.release.released import assert_kept, cases, record


@pytest.mark.parametrize("name", cases("maps"))
def test_a_map_starts_as_it_did(old, name, tmp_path):
    """A bundled scenario by its name, or a map's file as it was released."""
    was, source = record(f"maps/{name}"), old / name if name.endswith(".tmx") else name
    game = tactics.load(source, seed=1)
    assert_kept(was["position"], public.position(game))
    assert game.options() == was["options"]
    scenario = public.stored_scenario(game, tmp_path / "start.save")
    assert_kept(was["field"], scenario)
    assert_kept(was["size"], scenario["board"])
    assert_kept(was["board"], public.board(scenario))


def test_every_profile_weapon_and_other_row_keeps_its_id(tmp_path):
    rows = public.rule_rows(public.stored_scenario(tactics.load("champion"), tmp_path / "start.save"))
    assert set(record("rule_ids")) <= set(rows)


@pytest.mark.parametrize("name", cases("tilesets"))
def test_every_tile_keeps_its_position_and_its_rules(kit, name):
    was, found = record(f"tilesets/{name}"), public.tileset(kit / "tilesets" / name)
    assert found["tilecount"] >= was.pop("tilecount")
    assert_kept(was, found)


def test_every_template_keeps_its_path(kit):
    assert [name for name in record("templates") if not (kit / name).is_file()] == []
