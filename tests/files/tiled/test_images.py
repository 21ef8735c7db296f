import os

from PIL import Image

from tactics.files.tiled.document import ImageFile
from tactics.files.tiled.images import decode_image, preload_sheets
from tactics.files.tiled.reader import read_document
from tests.files.tiled.tmx import tileset, write_map


def test_a_held_sheet_is_decoded_again_only_once_it_is_saved(tmp_path):
    [held] = preload_sheets(read_document(write_map(tmp_path, tileset(tmp_path))))
    picture = ImageFile(tmp_path / "sheet.png")
    assert decode_image(picture) is held
    Image.new("RGB", held.size, (1, 2, 3)).save(picture.path)
    os.utime(picture.path, (1, 1))
    assert decode_image(picture).getpixel((0, 0)) == (1, 2, 3)


def test_an_old_image_layer_is_placed_by_its_x_and_y(tmp_path):
    tileset(tmp_path)
    path = write_map(tmp_path, '<imagelayer x="8" y="5"><image source="sheet.png"/></imagelayer>')
    assert read_document(path).layers[0].layer.offset == (8, 5)
