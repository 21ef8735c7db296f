import json

import pytest
from PIL import Image

from tests.files.tiled.tmx import COLOURS, figure, objects, properties, thing, tiles, tileset, write_map
from tests.files.uvtt.test_importer import ROOMS, export_of


def test_check_goes_on_after_a_bad_map_and_prints_only_json(tactics, tmp_path):
    status, out, err = tactics("check", "--json", tmp_path / "gone.tmx", write_map(tmp_path))
    reports = [json.loads(line) for line in out.splitlines()]
    assert [(r["ok"], r["width"], r["problems"][0]["level"]) for r in reports] == [
        (False, 0, "error"),
        (True, 6, "warning"),
    ]
    assert (status, "gone.tmx: no such" in err) == (1, True)


def test_art_only_is_the_maps_own_size_on_transparency(tactics, tmp_path):
    path = write_map(tmp_path, tileset(tmp_path), tiles("1"), objects(figure("Unsound", 9, 9)))
    assert tactics("render", path, "-o", tmp_path / "a.png", "--art-only")[0] == 0
    image = Image.open(tmp_path / "a.png")
    assert (image.size, image.getpixel((0, 0)), image.getpixel((40, 0))[3]) == ((192, 96), (*COLOURS[0], 255), 0)


def test_render_will_not_write_a_picture_over_the_map(tactics, tmp_path):
    path = write_map(tmp_path)
    assert tactics("render", path, "-o", path)[0] == 1
    assert path.read_text(encoding="utf-8").startswith("<map")


def test_import_then_print(tactics, tmp_path):
    (tmp_path / "e.uvtt").write_text(json.dumps(export_of(**ROOMS)), encoding="utf-8-sig")
    assert "8x6 squares" in tactics("import", tmp_path / "e.uvtt", "-o", tmp_path / "new" / "m.tmx")[1]
    assert "2 pages" in tactics("print", tmp_path / "new" / "m.tmx", "-o", tmp_path / "m.pdf", "--paper", "Letter")[1]


@pytest.mark.parametrize("flags", [(), ("--art-only",)])
def test_render_will_not_replace_a_picture_that_the_map_uses(tactics, tmp_path, flags):
    path = write_map(tmp_path, tileset(tmp_path), tiles("1"))
    sheet = (tmp_path / "sheet.png").read_bytes()
    status, _, err = tactics("render", path, "-o", tmp_path / "sheet.png", *flags)
    assert (status, "would be lost" in err, (tmp_path / "sheet.png").read_bytes()) == (1, True, sheet)


def test_simulate_keeps_its_files_apart_from_the_map_and_each_other(tactics, tmp_path):
    path = write_map(tmp_path, objects(figure("A", 0, 0), figure("B", 1, 0, profile="giak")))
    assert tactics("simulate", path, "-n", 1, "--csv", path)[0] == 1
    assert tactics("simulate", path, "-n", 1, "--csv", tmp_path / "x", "--save", tmp_path / "x")[0] == 2


def test_an_import_is_titled_from_its_name(tactics, tmp_path):
    (export := tmp_path / "king's tower - base.uvtt").write_text(json.dumps(export_of(**ROOMS)), encoding="utf-8")
    tactics("import", export, "-o", tmp_path / "m.tmx")
    assert "King's Tower Base" in (tmp_path / "m.tmx").read_text(encoding="utf-8")


def test_a_property_in_the_wrong_place_is_warned_of(tactics, tmp_path):
    layers = (objects(properties(lock=3), thing("door", 1, 1, 1, 1)), objects(properties(lock=3), extra='class="door"'))
    out = tactics("check", write_map(tmp_path, properties(terrain="wall"), *layers))[1]
    assert "map properties: 'terrain' is ignored on the map itself" in out
    assert out.count("layer 'things': the layer's 'lock' is ignored") == 1


def test_a_missing_picture_is_not_called_damaged(tactics, tmp_path):
    (tmp_path / "a.twee").write_text(":: Start\n@picture inn.png\n@end won", encoding="utf-8")
    status, *said = tactics("check", tmp_path / "a.twee")
    assert status == 0
    assert "No such file" in "".join(said)


def test_print_names_the_mistake_in_a_warband_that_has_no_figures_yet(tactics, tmp_path):
    (tmp_path / "band.toml").write_text("name = Grey", encoding="utf-8")
    status, _, error = tactics("print", tmp_path / "band.toml", "-o", tmp_path / "band.pdf")
    assert status == 1
    assert "quotation marks" in error
