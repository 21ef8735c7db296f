"""Every map that we ship or write opens in plain pytmx, with the tiles and objects that our reader finds."""

import json
import os
from pathlib import Path

import pytest
import pytmx

from tactics.files.kit import STARTER, write_kit
from tactics.files.tiled.document import ImageLayer, ObjectLayer, TileLayer
from tactics.files.tiled.reader import read_document
from tactics.files.tiled.tile_frames import tile_frames
from tactics.files.uvtt.importer import import_map
from tactics.paths import MAPS
from tactics.skirmish.generator import BIOME_IDS, generate_battlefield
from tests.files.uvtt.test_importer import ROOMS, export_of


def our_tile(ref):
    """The image, the box in it and the flips."""
    if ref is None:
        return None
    [(region, _)] = tile_frames([ref])[ref.tileset, ref.id]
    return region.image.path, region[1:], tuple(ref.flips)


def their_tile(tmx, gid):
    if not gid:
        return None
    path, box, flips = tmx.images[gid]
    return Path(os.path.normpath(path)), box, tuple(map(bool, flips))


def assert_same_tiles(document, layer, tmx, theirs):
    assert layer.cells.shape == (len(theirs.data), len(theirs.data[0]))
    pairs = set(zip(layer.cells.ravel().tolist(), (gid for row in theirs.data for gid in row), strict=True))
    for ours, gid in pairs:
        assert our_tile(document.tile_ref(ours)) == their_tile(tmx, gid)


def assert_same_objects(layer, tmx, theirs):
    for ours, obj in zip(layer.objects, theirs, strict=True):
        assert (ours.id, ours.name, ours.rotation) == (obj.id, obj.name or "", obj.rotation)
        assert ours.kind == (obj.type or obj.properties.get("type", ""))
        assert our_tile(ours.tile_ref) == their_tile(tmx, obj.gid)
        # pytmx gives a blank string as None.
        assert ours.properties == {name: "" if (v := obj.properties[name]) is None else v for name in ours.properties}
        if ours.points:
            assert [(ours.x + x, ours.y + y) for x, y in ours.points] == list(obj.points)
        else:
            left, top, width, height = ours.box
            assert (ours.x + left, ours.y + top, width, height) == pytest.approx((obj.x, obj.y, obj.width, obj.height))


def assert_same_in_pytmx(path):
    document, tmx = read_document(path), pytmx.TiledMap(str(path))
    assert document.layers and not document.errors
    assert (document.width, document.height, *document.tile_size) == (
        (tmx.width, tmx.height, tmx.tilewidth, tmx.tileheight)
    )
    assert len(document.layers) == len(tmx.layers)
    for content in document.layers:
        theirs = tmx.get_layer_by_name(content.layer.name)
        match content:
            case TileLayer():
                assert_same_tiles(document, content, tmx, theirs)
            case ObjectLayer():
                assert_same_objects(content, tmx, theirs)
            case ImageLayer():
                assert content.picture.path.samefile(theirs.image[0])


@pytest.mark.parametrize("path", sorted(MAPS.rglob("*.tmx")), ids=lambda path: path.stem)
def test_scenarios_and_lessons(path):
    assert_same_in_pytmx(path)


def test_the_starter_map(tmp_path):
    write_kit(tmp_path)
    assert_same_in_pytmx(tmp_path / STARTER)


# The last is large enough for its layers to be compressed.
@pytest.mark.parametrize(("biome", "size"), [*((biome, (28, 18)) for biome in BIOME_IDS), ("river", (64, 48))])
def test_generated_battlefields(tmp_path, biome, size):
    generate_battlefield(tmp_path / "field.tmx", 1, *size, biome)
    assert_same_in_pytmx(tmp_path / "field.tmx")


def test_imported_maps(tmp_path):
    (tmp_path / "rooms.dd2vtt").write_text(json.dumps(export_of(**ROOMS)), encoding="utf-8")
    import_map(tmp_path / "rooms.dd2vtt", tmp_path / "rooms.tmx")
    assert_same_in_pytmx(tmp_path / "rooms.tmx")
