import io
import json
import random
import shutil
import zipfile
from dataclasses import replace

import pytest
from PIL import Image

import tactics
from tactics.files.bundles import contents
from tactics.files.kinds import BUNDLE_MANIFEST
from tactics.files.kit import write_kit
from tactics.files.maps import load_map
from tactics.files.maps.bundling import bundle_map
from tactics.files.maps.check import check_map
from tactics.files.saves import load_battle
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.picture.map_image import render_tiled_art
from tests.files.tiled.tmx import figure, objects, tiles, tileset, write_map

MAP = '<map orientation="orthogonal" width="2" height="2" tilewidth="32" tileheight="32">{}</map>'
EMPTY = {"a.tmx": MAP.format("")}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def played(loaded):
    return replace(loaded.scenario, source="")


@pytest.fixture
def inn(tmp_path):
    """A map with its own tileset and pack, and portraits by relative and absolute paths."""
    maps, art = tmp_path / "work" / "maps", tmp_path / "work" / "Árt"
    maps.mkdir(parents=True), art.mkdir()
    for name in ("red", "green", "blue"):
        Image.new("RGB", (8, 8), name).save(art / f"{name}.png")
    (maps / "pack.toml").write_text('[profiles.ogre]\ncs = 9\nep = 9\nportrait = "../Árt/blue.png"', encoding="utf-8")
    (maps / "notes.txt").write_text("private", encoding="utf-8")
    people = figure("A", 0, 0, portrait="../Árt/red.png"), figure("B", 1, 0, portrait=art / "green.png")
    return write_map(maps, tileset(maps), tiles("1234"), objects(*people, figure("C", 5, 2, profile="ogre")))


def test_a_bundle_plays_and_looks_as_its_map_did_with_the_originals_gone(tmp_path, inn):
    was, bundle = load_map(inn), tmp_path / "inn.zip"
    art = render_tiled_art(was.document).tobytes()
    names, _ = bundle_map(str(inn), bundle)
    assert len(names) == 6
    shutil.rmtree(tmp_path / "work")
    now = load_map(bundle)
    assert played(now) == played(was)
    assert len({each.portrait for each in now.scenario.figures} - {""}) == 3
    assert render_tiled_art(now.document).tobytes() == art
    (tmp_path / "x.battle").write_text("map inn.zip\n", encoding="utf-8")
    assert open_script(tmp_path / "x.battle").scenario == now.scenario


def test_the_starter_leaves_out_our_tilesets_and_the_authors_commands_but_not_a_repainted_sheet(tmp_path):
    write_kit(kit := tmp_path / "kit")
    names, warnings = bundle_map(str(kit / "starter.tmx"), bundle := tmp_path / "s.zip")
    assert not warnings and not any("tilesets" in name for name in names)
    assert bundle.stat().st_size < 300_000
    assert "commands" not in json.loads(zipfile.ZipFile(bundle).read("battles.tiled-project"))
    Image.new("RGB", Image.open(kit / "tilesets/water.png").size, "red").save(kit / "tilesets/water.png")
    names, _ = bundle_map(str(kit / "starter.tmx"), bundle)
    assert {name for name in names if "tilesets" in name} == {"tilesets/water.tsx", "tilesets/water.png"}
    sheets = [each.sheet.path for _, each in load_map(bundle).document.tilesets if each.name == "water"]
    assert sheets[0].read_bytes() == (kit / "tilesets/water.png").read_bytes()


def test_a_save_needs_no_bundle_and_on_another_machine_finds_one_beside_it(tmp_path, inn, monkeypatch):
    bundle_map(str(inn), bundle := tmp_path / "inn.zip")
    (friend := tmp_path / "friend").mkdir()
    tactics.load(bundle).save(save := friend / "a.save")
    shutil.rmtree(tmp_path / "work")
    bundle.rename(aside := tmp_path / "aside")
    first = load_battle(save).scenario
    assert load_map(first.source).scenario == first
    shutil.rmtree(home.folder())
    monkeypatch.setenv("TACTICS_HOME", str(tmp_path / "other"))
    assert load_battle(save).scenario.figures == first.figures
    aside.rename(friend / "renamed.zip")
    assert load_map(load_battle(save).scenario.source).scenario.figures == first.figures


def test_nothing_is_written_for_a_broken_map_or_over_another_zip(tmp_path, inn):
    photos = zipped(tmp_path / "photos.zip", {"a.txt": "a"})
    with pytest.raises(tactics.InputError, match="would be lost"):
        bundle_map(str(inn), photos)
    private = write_map(inn.parent, objects(figure("A", 0, 0, portrait="notes.txt")))
    with pytest.raises(tactics.InputError, match=r"notes\.txt: the picture is damaged"):
        bundle_map(str(private), tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()


def test_a_folder_zipped_by_hand_opens_and_its_problems_name_the_zip(tmp_path):
    files = {"inn/": "", "inn\\a.tmx": EMPTY["a.tmx"], "__MACOSX/inn/._a.tmx": "\0"}
    (problem,) = check_map(bundle := zipped(tmp_path / "inn.zip", files)).problems
    assert problem.message.startswith(f"{bundle / 'inn' / 'a.tmx'}: the map has no figures")


def test_it_opens_when_the_users_folder_cannot_be_written(tmp_path):
    home.folder().write_bytes(b"a file is in the way")
    assert load_map(zipped(tmp_path / "a.zip", EMPTY)).document.width == 2


def link():
    member = zipfile.ZipInfo("link")
    member.external_attr = 0o120777 << 16
    return member


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        *(({name: "x"}, "outside the bundle's folder") for name in ("../x", "a/../../x", "..\\x", "C:x")),
        *(({name: "x"}, "every system") for name in ("a/nul.png", "a.tmx:stream", "a/.. /x", "\x1b[2J")),
        ({link(): "a.tmx"}, "is a link"),
        ({"A.TMX": "x"}, "two files"),
        ({"a.tmx/b": "x"}, "cannot be unpacked"),
        ({"a/" * 17 + "b": "x"}, "too many folders"),
        ({str(number): "" for number in range(2000)}, "too many files"),
        ({"b.tmx": EMPTY["a.tmx"]}, "has 2 maps"),
        ({BUNDLE_MANIFEST: '{"format": 1, "opens": "../a.tmx"}'}, "lacks"),
        ({BUNDLE_MANIFEST: '{"format": 2}'}, "newer version"),
        ({BUNDLE_MANIFEST: "["}, "is damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_unsafe_zip_is_refused_and_leaves_nothing(tmp_path, files, cause):
    bundle = zipped(tmp_path / "a.zip", EMPTY | files)
    with pytest.raises(tactics.InputError, match=rf"a\.zip: .*{cause}"):
        load_map(bundle)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [bundle]


def test_an_absolute_name_too_much_content_and_unbounded_methods_are_refused(tmp_path, monkeypatch):
    with pytest.raises(tactics.InputError, match="outside"):
        load_map(zipped(tmp_path / "a.zip", EMPTY | {str(tmp_path / "x"): "x"}))
    with pytest.raises(tactics.InputError, match="unusual compression"):
        load_map(zipped(tmp_path / "a.zip", EMPTY, zipfile.ZIP_BZIP2))
    monkeypatch.setattr(contents, "MOST_BYTES", 1 << 20)
    with pytest.raises(tactics.InputError, match="limit of 1 MB"):
        load_map(zipped(tmp_path / "a.zip", EMPTY | {"zeros": bytes(1 << 20)}))


@pytest.mark.parametrize("reference", ["{}/mine.png", "../../../mine.png"])
def test_a_bundle_reads_nothing_outside_itself(tmp_path, reference):
    Image.new("RGB", (8, 8)).save(tmp_path / "mine.png")
    layer = f'<imagelayer name="a"><image source="{reference.format(tmp_path)}"/></imagelayer>'
    with pytest.raises(tactics.InputError, match="outside the bundle"):
        load_map(zipped(tmp_path / "a.zip", {"a.tmx": MAP.format(layer)}))


def test_a_damaged_zip_opens_or_is_refused_with_a_message(tmp_path):
    sound, dice, refused = zipped(io.BytesIO(), EMPTY | {"b/c": "d" * 99}).getvalue(), random.Random(1), 0
    for _ in range(400):
        content = bytearray(sound)
        for _ in range(dice.randint(1, 3)):
            content[dice.randrange(4, len(content))] = dice.choice((0, 255, dice.randrange(256)))
        (tmp_path / "a.zip").write_bytes(content)
        try:
            assert load_map(tmp_path / "a.zip").document.width == 2
        except tactics.InputError:
            refused += 1
    assert 100 < refused < 400
