import pytest
from PIL import Image

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.files.picture_maps.picture_grid import PictureGrid
from tactics.files.picture_maps.picture_import import import_picture, read_picture
from tests.files.picture_maps.pictures import painting


def imported(source, across, target, **more):
    image = read_picture(source)
    return import_picture(source, image, PictureGrid.across(image.size, across), target, **more)


@pytest.mark.parametrize("name", ["old_mill.jpg", "old_mill.PNG", "old_mill.webp"])
@pytest.mark.parametrize(("across", "size"), [(12, (12, 8)), (13, (13, 9)), (300, (300, 200))])
def test_the_picture_covers_the_map_exactly_and_the_download_is_untouched(tmp_path, name, across, size):
    painting().save(source := tmp_path / name)
    before, picture = source.read_bytes(), imported(source, across, tmp_path / "old_mill.tmx")
    loaded = load_map(tmp_path / "old_mill.tmx")
    assert (loaded.scenario.board.width, loaded.scenario.board.height, loaded.scenario.title) == (*size, "Old Mill")
    with Image.open(picture) as kept:
        assert kept.size == tuple(squares * loaded.document.tile_size[0] for squares in size)
        assert kept.format in ("PNG", "JPEG") and kept.convert("RGB").getpixel((4, 4))[0] > 230
    assert source.read_bytes() == before


def test_a_picture_that_fits_is_copied_as_it_is(tmp_path):
    painting().save(source := tmp_path / "mill.jpg")
    assert imported(source, 12, tmp_path / "maps" / "a.tmx").read_bytes() == source.read_bytes()


def test_a_photograph_is_turned_the_right_way_up(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    painting().save(source := tmp_path / "mat.jpg", exif=exif)
    with Image.open(imported(source, 8, tmp_path / "a.tmx")) as kept:
        assert kept.size == (400, 600) and kept.getpixel((395, 4))[0] > 230 and not kept.getexif()


def test_nothing_is_replaced_unasked(tmp_path):
    painting().save(source := tmp_path / "mill.png")
    imported(source, 12, target := tmp_path / "a.tmx")
    with pytest.raises(InputError, match="--force"):
        imported(source, 20, target)
    imported(source, 20, target, replace=True)
    assert load_map(target).scenario.board.width == 20


def test_bad_input_is_named_and_writes_nothing(tmp_path):
    painting().save(source := tmp_path / "mill.png")
    (tmp_path / "cut.png").write_bytes(source.read_bytes()[:900])
    (tmp_path / "page.jpg").write_text("<!doctype html>")
    for name, across, cause in (
        ("cut.png", 9, "damaged"),
        ("page.jpg", 9, "a web page"),
        ("none.png", 9, "no such file"),
        ("mill.png", 5000, "too large"),
    ):
        with pytest.raises(InputError, match=cause):
            imported(tmp_path / name, across, tmp_path / "out" / "a.tmx")
    assert not (tmp_path / "out").exists()
