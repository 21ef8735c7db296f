import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from tactics.files.kit import PROJECT, STARTER, bundled_files, write_kit
from tactics.files.maps import bundled_maps, load_map
from tactics.files.maps.check import check_map
from tactics.files.packs.loading import standard_ruleset
from tactics.paths import ASSETS, MAPS
from tests.files.tiled.tmx import figure, objects, write_map

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """Written in one place and moved to another."""
    folder = tmp_path_factory.mktemp("kit")
    write_kit(folder / "first")
    return (folder / "first").rename(folder / "Bö's battles")


def test_the_starter_map_is_sound(kit):
    report = check_map(kit / STARTER)
    assert (report.problems, report.figures) == ((), 5)


def test_the_check_command_runs_the_game_and_nothing_from_the_folder(kit):
    (kit / "tactics.py").write_text("raise SystemExit('a stranger wrote this')")
    (check,) = (
        each for each in json.loads((kit / PROJECT).read_text(encoding="utf-8"))["commands"] if each["name"] == "Check"
    )
    arguments = check["arguments"].replace("%mapfile", STARTER).split()
    assert ": ok, " in subprocess.check_output([check["command"], *arguments], cwd=kit, encoding="utf-8")


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / STARTER).write_text("mine")
    assert write_kit(tmp_path)[1] == [tmp_path / STARTER]
    assert (tmp_path / STARTER).read_text(encoding="utf-8") == "mine"
    assert write_kit(tmp_path)[0] == []


def test_each_template_is_its_profile_or_item_untouched_by_the_projects_defaults(kit):
    ruleset, files = standard_ruleset(), sorted({*kit.glob("templates/*/*.tx")} - {*kit.glob("*/story/*")})
    things = (f'<object template="{path.relative_to(kit)}" x="{96 * n}" y="96"/>' for n, path in enumerate(files))
    scenario = load_map(write_map(kit, objects(*things), size=(3 * len(files), 6))).scenario
    placed = {figure.profile: figure for figure in scenario.figures if figure.profile}
    assert sorted(item.id for item in scenario.items) == sorted(ruleset.items)
    for name, profile in ruleset.profiles.items():
        same = {field: getattr(profile, field) for field in ("id", "square", "facing", "horse")}
        assert replace(placed[name], **same) == profile


def test_defaults_written_out_by_an_export_still_leave_the_profile_alone(kit):
    (custom,) = (
        each
        for each in json.loads((kit / PROJECT).read_text(encoding="utf-8"))["propertyTypes"]
        if each["name"] == "figure"
    )
    typed = {member["name"]: member["value"] for member in custom["members"]} | {"profile": "giak"}
    thing = {"type": "figure", "properties": [{"name": name, "value": value} for name, value in typed.items()]}
    sizes = dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 4)
    (kit / "out.tmj").write_text(
        json.dumps(sizes | {"layers": [{"type": "objectgroup", "objects": [thing]}]}), encoding="utf-8"
    )
    (giak,) = load_map(kit / "out.tmj").scenario.figures
    assert (giak.cs, giak.ep, giak.holding, giak.movement) == (15, 11, "polearm", None)


def test_a_typed_zero_is_not_a_default(kit):
    path = write_map(kit, objects(figure("", 0, 0, profile="giak", movement=0)))
    assert load_map(path).scenario.figures[0].movement == 0


def test_the_bundled_project_is_up_to_date():
    stale = [name for name, text in bundled_files().items() if (MAPS / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run python -m tactics.files.kit"


def exported(path, suffix):
    target = path.with_suffix(f".again{suffix}")
    if (pack := path.with_suffix(".pack.toml")).is_file():
        shutil.copy(pack, target.with_suffix(".pack.toml"))
    kind = "json" if suffix == ".tmj" else "tmx"
    home = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(path.parent)}
    subprocess.run(
        ["tiled", "--export-map", kind, path, target], check=True, capture_output=True, env=os.environ | home
    )
    return target


@needs_tiled
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_our_maps_survive_tileds_export(kit, tmp_path, suffix):
    shutil.copytree(MAPS, tmp_path / "maps")
    shutil.copytree(ASSETS / "tilesets", tmp_path / "assets" / "tilesets")
    for path in [kit / STARTER, *(tmp_path / "maps" / f"{name}.tmx" for name in bundled_maps())]:
        before, after = (load_map(each).scenario for each in (path, exported(path, suffix)))
        assert replace(after, source=before.source) == before
