import numpy as np
import pygame
import pytest
from PIL import Image, ImageChops

from tactics.errors import InputError
from tactics.files.maps.check import check_map
from tactics.files.tiled.reader import read_document
from tactics.picture.map_image import render_tiled_art
from tactics.picture.tiled.map_painter import TiledMapPainter
from tests.files.tiled.tmx import COLOURS, SAMPLES, needs_samples, objects, tiles, tileset, write_map

TABLE = SAMPLES / "EXPECTED.tsv"
ROWS = [row.split("\t") for row in TABLE.read_text(encoding="utf-8").splitlines()[1:]] if TABLE.exists() else []


def painted(art, size, scale, left=0, top=0):
    surface = pygame.Surface(size, depth=32)
    art.paint(surface, left, top, scale)
    return pygame.surfarray.array3d(surface).astype(int)


@needs_samples
@pytest.mark.parametrize(("name", "expected"), ROWS, ids=[name for name, _ in ROWS])
def test_sample_maps_look_as_they_do_in_tiled(name, expected):
    if expected == "refused":
        with pytest.raises(InputError, match=r"the map is (isometric|hexagonal|oblique)"):
            read_document(SAMPLES / name)
        return
    assert check_map(SAMPLES / name).ok
    art = render_tiled_art(read_document(SAMPLES / name))
    if expected != "opens":
        ours = Image.new("RGB", art.size, (128, 128, 128))
        ours.paste(art, mask=art)
        theirs = Image.open(SAMPLES / expected).convert("RGB")
        assert ours.size == theirs.size
        red, green, blue = (np.asarray(band) for band in ImageChops.difference(ours, theirs).split())
        assert ((red | green | blue) > 7).mean() <= 0.01


@pytest.mark.parametrize("scale", [2, 7, 32, 45, 256])
def test_neighbouring_surfaces_join_without_a_seam(tmp_path, scale):
    noise = np.random.default_rng(0).integers(0, 255, (25, 50, 3), np.uint8)
    Image.fromarray(noise).resize((190, 90), Image.Resampling.BICUBIC).save(tmp_path / "photo.png")
    layers = (
        '<imagelayer offsetx="1.5"><image source="photo.png"/></imagelayer>',
        tiles("120000", "003400", "000001", extra='offsetx="-5.5" offsety="3" opacity="0.5"'),
        objects('<object gid="2" x="70" y="60" width="50" height="20" rotation="25"/>'),
    )
    art = TiledMapPainter(read_document(write_map(tmp_path, tileset(tmp_path), *layers)))
    width, height, cut = 6 * scale, 3 * scale, 3 * scale - 1
    parts = painted(art, (cut, height), scale), painted(art, (width - cut, height), scale, left=cut)
    differs = (np.abs(np.concatenate(parts) - painted(art, (width, height), scale)) > 2).any(axis=2)
    # Rounding may move a stray pixel on a turned tile's outline; a seam would be a whole column.
    assert differs.sum(axis=1).max() <= 2


def test_omitted_classes_are_left_out(tmp_path):
    sheet = tileset(tmp_path, '<tile id="1" type="door"/>')
    token = objects('<object gid="3" type="Figure" x="64" y="32"/><object gid="3" x="96" y="32"/>')
    art = TiledMapPainter(read_document(write_map(tmp_path, sheet, tiles("12"), token)), frozenset({"door", "figure"}))
    assert [tuple(colour) for colour in painted(art, (8, 2), 2)[::2, 0]] == [
        COLOURS[0],
        (0, 0, 0),
        (0, 0, 0),
        COLOURS[2],
    ]


def test_time_moves_animated_tiles_on(tmp_path):
    frames = '<frame tileid="2" duration="100"/><frame tileid="3" duration="50"/>'
    sheet = tileset(tmp_path, f'<tile id="1"><animation>{frames}</animation></tile>')
    art = TiledMapPainter(read_document(write_map(tmp_path, sheet, tiles("12"))))
    assert art.animated == {(1, 0)}
    seen = [(art.set_time(time), tuple(painted(art, (4, 2), 2)[2, 0])) for time in (99, 100, 150)]
    assert seen == [(set(), COLOURS[2]), ({(1, 0)}, COLOURS[3]), ({(1, 0)}, COLOURS[2])]


def test_a_picture_past_the_limit_is_refused_unread(tmp_path):
    Image.new("1", (13_000, 12_000)).save(tmp_path / "vast.png")
    with pytest.raises(InputError, match=r"vast\.png: too many pixels"):
        TiledMapPainter(read_document(write_map(tmp_path, '<imagelayer><image source="vast.png"/></imagelayer>')))
