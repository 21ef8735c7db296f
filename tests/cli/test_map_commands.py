import json

from PIL import Image

from tests.files.test_uvtt import ROOMS, export_of
from tests.files.tiled.tmx import COLOURS, figure, objects, tiles, tileset, write_map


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
    assert (image.size, image.getpixel((0, 0)), image.getpixel((40, 0))[3]) == (
        (192, 96),
        (*COLOURS[0], 255),
        0,
    )


def test_render_will_not_write_a_picture_over_the_map(tactics, tmp_path):
    path = write_map(tmp_path)
    assert tactics("render", path, "-o", path)[0] == 1
    assert path.read_text().startswith("<map")


def test_import_then_print(tactics, tmp_path):
    (tmp_path / "e.uvtt").write_text(json.dumps(export_of(**ROOMS)), encoding="utf-8-sig")
    assert "8x6 squares" in tactics("import", tmp_path / "e.uvtt", "-o", tmp_path / "new" / "m.tmx")[1]
    assert (
        "2 pages"
        in tactics("print", tmp_path / "new" / "m.tmx", "-o", tmp_path / "m.pdf", "--paper", "Letter")[1]
    )
