"""Warbands, packs, settings and recorded lessons, as the release wrote or documented them."""

import shutil

import pytest

import tactics
from tests.release import private, public
from tests.release.released import assert_kept, cases, record


@pytest.mark.parametrize("name", cases("warbands"))
def test_a_warband_has_the_same_members_and_keeps_them_when_rewritten(old, name, tmp_path):
    assert_kept(record(f"warbands/{name}"), private.read_warband(old / name))
    private.rewrite_warband(old / name, tmp_path / "band.toml")
    assert_kept(record(f"warbands/{name}"), private.read_warband(tmp_path / "band.toml"))


def test_the_bundled_warbands_are_still_offered():
    names = {record(f"warbands/{name}")["name"] for name in cases("warbands") if name.split("/")[1][0].isdigit()}
    assert len(names) == 6
    assert names <= {band["name"] for band in private.read_bundled_warbands()}


def test_every_table_and_key_of_a_pack_is_read(old, tmp_path):
    scenario = public.stored_scenario(tactics.load(old / "yard/yard.tmx"), tmp_path / "yard.save")
    assert_kept(record("pack"), public.rule_rows(scenario))


def test_a_pack_that_the_release_wrote_gives_the_same_tables(old, tmp_path):
    shutil.copy(old / "yard/yard.tmx", tmp_path)
    shutil.copy(old / "warbands/with_pack.pack.toml", tmp_path / "pack.toml")
    rows = public.rule_rows(public.stored_scenario(tactics.load(tmp_path / "yard.tmx"), tmp_path / "yard.save"))
    # A written pack leaves out the properties that belong to one battle.
    assert_kept(record("pack"), rows, ignoring=("alert", "facing", "arrives"))


def test_every_setting_is_read_and_the_file_left_alone(old, tmp_path):
    shutil.copytree(old / "home", tmp_path / "home")
    settings, complaint = private.read_settings()
    assert complaint is None
    assert_kept(record("settings"), settings)
    assert (tmp_path / "home/settings.toml").read_bytes() == (old / "home/settings.toml").read_bytes()


def test_the_bundled_lessons_and_a_recorded_one_are_listed(old, tmp_path):
    shutil.copytree(old / "home", tmp_path / "home")
    *bundled, recorded = record("lessons")
    listed = private.listed_lessons()
    assert {lesson["file"] for lesson in bundled} <= {lesson["file"] for lesson in listed}
    assert recorded in listed
