from PIL import Image

from tactics.files.tiled.reader import read_document
from tactics.files.tiled.tile_frames import tile_frames
from tests.files.tiled.tmx import tileset, write_map


def frames_of(path, gid):
    ref = read_document(path).tile_ref(gid)
    return [(region and region[1:], time) for region, time in tile_frames([ref])[ref.tileset, ref.id]]


def test_a_sheet_is_sliced_by_its_real_size_margin_and_spacing(tmp_path):
    Image.new("RGB", (27, 10)).save(tmp_path / "s.png")
    grid = 'tilewidth="8" tileheight="8" margin="2" spacing="1"'
    path = write_map(tmp_path, f'<tileset firstgid="1" {grid}><image source="s.png" width="999"/></tileset>')
    assert [frames_of(path, gid) for gid in (2, 3)] == [[((11, 2, 8, 8), 0)], [(None, 0)]]


def test_frames_stay_in_a_tileset_that_has_grown_past_the_next_ones_first_gid(tmp_path):
    frames = '<frame tileid="3" duration="70"/><frame tileid="9" duration="30"/>'
    animated = tileset(tmp_path, f'<tile id="0"><animation>{frames}</animation></tile>')
    path = write_map(tmp_path, animated, tileset(tmp_path, extra='firstgid="3"'))
    assert frames_of(path, 1) == [((96, 0, 32, 32), 70), (None, 30)]


def test_a_collection_tile_is_its_part_of_its_image(tmp_path):
    Image.new("RGB", (20, 10)).save(tmp_path / "t.png")
    parts = ('id="0"', 'id="5" x="12" y="2" width="30" height="4"', 'id="6" x="20" width="4" height="4"')
    tiles = "".join(f'<tile {part}><image source="t.png"/></tile>' for part in parts)
    path = write_map(tmp_path, f'<tileset firstgid="1" tilewidth="8" tileheight="8">{tiles}</tileset>')
    assert [frames_of(path, gid)[0][0] for gid in (1, 2, 6, 7)] == [(0, 0, 20, 10), None, (12, 2, 8, 4), None]
