import io
import zipfile

import pytest
from PIL import Image

import tactics
from tactics.files.kinds import FileKind, kind_of
from tactics.files.maps import load_map
from tactics.files.saves import load_battle
from tactics.files.scripts.runner import open_script
from tactics.files.user.warbands import load_warband
from tactics.files.uvtt.importer import import_map
from tactics.paths import MAPS


def picture(form):
    packed = io.BytesIO()
    Image.new("RGB", (4, 4)).save(packed, form)
    return packed.getvalue()


def archive():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        zipped.writestr("notes.txt", "A ford")
    return packed.getvalue()


SAMPLES = [
    (FileKind.MAP, (MAPS / "bridge.tmx").read_bytes()),
    (FileKind.MAP, b'\xef\xbb\xbf\r\n{"height": 2, "layers": [], "tilesets": [{"tilecount": 1}], "type": "map"}'),
    (FileKind.TILESET, b'<?xml version="1.0"?>\n<!-- mine -->\n<tileset name="x"/>'),
    (FileKind.TILESET, b'{"tilecount": 1, "type": "tileset"}'),
    (FileKind.TEMPLATE, b"<template><object/></template>"),
    (FileKind.PROJECT, (MAPS / "battles.tiled-project").read_bytes()),
    (FileKind.UVTT, b'{"resolution": {"pixels_per_grid": 8}}'),
    (FileKind.SCRIPT, b"# A lesson\r\n\r\nMap bridge\r\n"),
    (FileKind.PACK, b"format = 1\n[weapons.sword]\ndamage = 9\n"),
    (FileKind.WARBAND, b'name = "Mine"\n[[figures]]\nprofile = "giak"\n'),
    (FileKind.PNG, picture("PNG")),
    (FileKind.JPEG, picture("JPEG")),
    *((FileKind.PICTURE, picture(form)) for form in ("GIF", "BMP", "TIFF", "WEBP")),
    (FileKind.PDF, b"%PDF-1.4\n\xff"),
    (FileKind.ARCHIVE, archive()),
    (FileKind.HTML, b"<!DOCTYPE html>\n<html></html>"),
]
UNRECOGNISED = [
    (FileKind.JSON, b'{"round": 1}'),
    (FileKind.TEXT, b"side,wins\n"),
    (FileKind.BINARY, b"\0\1"),
    (FileKind.EMPTY, b" \n"),
]


@pytest.mark.parametrize(("kind", "content"), SAMPLES + UNRECOGNISED, ids=lambda each: str(each)[:20])
def test_a_file_is_known_by_its_content_whatever_its_name(tmp_path, kind, content):
    (tmp_path / "thing.tmx").write_bytes(content)
    assert kind_of(tmp_path / "thing.tmx") is kind


def test_a_save_is_known_and_a_folder_or_a_missing_file_has_no_kind(tmp_path):
    tactics.load("bridge").save(tmp_path / "kept")
    assert kind_of(tmp_path / "kept") is FileKind.SAVE
    assert kind_of(tmp_path) is None
    assert kind_of(tmp_path / "missing") is None


READERS = {
    FileKind.MAP: load_map,
    FileKind.SAVE: load_battle,
    FileKind.SCRIPT: open_script,
    FileKind.WARBAND: load_warband,
    FileKind.UVTT: lambda path: import_map(path, path.with_name("made.tmx")),
}


@pytest.mark.parametrize("wanted", READERS, ids=lambda kind: kind.name)
def test_every_reader_names_every_wrong_file_for_what_it_is(tmp_path, wanted):
    path = tmp_path / "thing"
    tactics.load("bridge").save(path)
    for kind, content in [(FileKind.SAVE, path.read_bytes()), *SAMPLES]:
        path.write_bytes(content)
        if kind is not wanted:
            with pytest.raises(tactics.InputError, match=f"thing: this is {kind}, not {wanted}"):
                READERS[wanted](path)
