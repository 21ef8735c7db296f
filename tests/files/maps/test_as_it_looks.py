"""Maps that look right in Tiled either play as they look, or are warned of."""

import base64
import io
import json

import pytest
from PIL import Image

from tactics.files.maps import MapError, load_map
from tactics.files.maps.check import check_map
from tactics.files.tilesets.bundled import bundled_tileset, tileset_path
from tactics.picture.map_image import render_tiled_art
from tests.files.tiled.tmx import figure, line, objects, properties, sketch, thing, tiles, tileset, write_map

FOX, GIAK = figure("Fox", 0, 1), figure("Giak", 5, 1, side="raiders")
THIN_WALL = line("wall", (3, 0), (3, 3))
BESIDE_3 = [((2, y), (3, y)) for y in range(3)]
FLIPPED = 0x80000000


def ours(name):
    return f'<tileset firstgid="1" source="{tileset_path(name)}"/>'


def gid(name, picture):
    return bundled_tileset(name).pictures[picture][0] + 1


def painted(number, *squares):
    cells = ",".join(str(number * ((x, y) in squares)) for y in range(3) for x in range(6))
    return f'<layer name="art" width="6" height="3"><data encoding="csv">{cells}</data></layer>'


@pytest.fixture
def board(tmp_path):
    return lambda *parts: load_map(write_map(tmp_path, *parts)).scenario.board


@pytest.fixture
def told(tmp_path):
    return lambda *parts: [problem.cause for problem in check_map(write_map(tmp_path, *parts)).problems]


def edges(board):
    return {edge: feature.terrain for edge, feature in board.edges.items()}


@pytest.mark.parametrize(
    ("name", "picture", "size", "rows"),
    [
        ("props", "door_across", 2, ["......", "..+...", "......"]),
        ("trees", "oak", 3.5, ["......", "..#...", "......"]),
        ("props", "barrel", 0.8, ["......", "..o...", "......"]),
        ("props", "boulder", 4, ["..##..", "..##..", "......"]),
    ],
)
def test_our_tile_as_an_object_counts_without_its_padding(board, name, picture, size, rows):
    placed = thing("", 2, 2, size, size, extra=f'gid="{gid(name, picture)}"')
    assert sketch(board(ours(name), objects(placed))) == rows


@pytest.mark.parametrize(
    ("picture", "row"), [("hearth", ".#.~.o"), ("reeds", ".#.~.."), ("log", ".#.o.o"), ("door_across", ".+.+.+")]
)
def test_a_prop_opens_no_wall_and_only_a_log_or_rocks_cross_water(board, picture, row):
    under = ours("props"), objects(thing("wall", 1, 0, 1, 3), thing("gap", 3, 0, 1, 3))
    placed = (thing("", x, 1, 2, 2, extra=f'gid="{gid("props", picture)}"') for x in (1, 3, 5))
    assert sketch(board(*under, painted(gid("props", picture), (1, 0), (3, 0), (5, 0))))[0] == row
    assert sketch(board(*under, objects(*placed)))[0] == row


def test_a_figure_in_the_reeds_still_stands(board):
    parts = objects(thing("gap", 0, 0, 1, 3)), painted(gid("props", "reeds"), (0, 1), (0, 2)), objects(FOX)
    assert [row[0] for row in sketch(board(ours("props"), *parts))] == ["~", ".", "~"]


def test_thin_pieces_are_edges_unless_a_line_says_otherwise(board):
    west, fence = gid("edges", "wall_west"), gid("edges", "fence_north")
    parts = (
        objects(line("door", (3, 0), (3, 1))),
        painted(west, (3, 0), (3, 1), (0, 0)),
        painted(west | FLIPPED, (2, 2)),
    )
    found = board(ours("edges"), *parts, objects(thing("", 4, 2, 2, 2, extra=f'gid="{fence}"')))
    assert edges(found) == dict(zip(BESIDE_3, ("door", "wall", "wall"), strict=True)) | {((4, 0), (4, 1)): "low_wall"}


@pytest.mark.parametrize(("crack", "closed"), [(0.06, True), (0.2, True), (0.6, False)])
def test_a_crack_between_traced_walls_is_closed(board, crack, closed):
    above, below = 1.5 - crack / 2, 1.5 + crack / 2
    lines = line("wall", (3, 0), (3, above)), line("wall", (3, below), (3, 3))
    boxes = thing("wall", 3, 0, 1, above), thing("wall", 3, below, 1, above)
    assert (BESIDE_3[1] in board(objects(*lines)).edges) == closed
    assert (sketch(board(objects(*boxes)))[1][3] == "#") == closed


@pytest.mark.parametrize("kind", ["door", "window", "open"])
@pytest.mark.parametrize("box", [(3, 1.5, 0, 0), (3.1, 1.3, 0, 0), (2.9, 1, 0.2, 1), (2.5, 1, 1, 1), (2, 1, 2, 1)])
def test_an_opening_of_any_shape_goes_through_a_thin_wall(board, kind, box):
    found = board(objects(THIN_WALL, thing(kind, *box)))
    assert [found.at(edge).terrain for edge in BESIDE_3] == ["wall", kind, "wall"]
    assert sketch(found) == ["......"] * 3


def test_a_turned_thin_wall_is_unbroken(told):
    wall = thing("wall", 1.2, -0.4, 5.4, 0.3, extra='rotation="45"')
    assert "can never reach" in told(objects(FOX, GIAK, wall))[0]


def test_a_blank_tile_that_fills_a_wall_layer_is_no_wall(tmp_path, board):
    sheet, walls = tileset(tmp_path), tiles("111211", "111211", "111111", inside=properties(terrain="wall"))
    with pytest.raises(MapError, match="every square is a wall, so erase the tile"):
        board(sheet, walls, objects(FOX))
    picture = Image.open(tmp_path / "sheet.png").convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 32, 32))
    picture.save(tmp_path / "sheet.png")
    assert sketch(board(sheet, walls)) == ["...#..", "...#..", "......"]
    assert sketch(board(sheet, tiles("000100", inside=properties(terrain="wall"))))[0] == "...#.."


@pytest.mark.parametrize("form", ["xml", "json"])
def test_an_embedded_picture_is_drawn(tmp_path, form):
    Image.new("RGB", (32, 32), (9, 99, 199)).save(packed := io.BytesIO(), "PNG")
    data = base64.b64encode(packed.getvalue()).decode()
    image = f'<image format="png"><data encoding="base64">\n{data}\n</data></image>'
    texts = {
        "xml": f'<tileset tilewidth="32" tileheight="32"><tile id="0">{image}</tile></tileset>',
        "json": json.dumps({"tilewidth": 32, "tileheight": 32, "image": f"data:image/png;base64,{data}"}),
    }
    (tmp_path / "set").write_text(texts[form], encoding="utf-8")
    path = write_map(tmp_path, '<tileset firstgid="1" source="set"/>', tiles("1"))
    assert render_tiled_art(load_map(path).document).getpixel((5, 5))[:3] == (9, 99, 199)


ROOM = '<polygon points="64,0 128,0 128,64 64,64"/>'


@pytest.mark.parametrize(
    ("mistake", "expected"),
    [
        (line("wall", (3, 0), (3, 2)) + thing("door", 3, 1, 1, 1), "this door fills a square beside a thin wall"),
        (line("wall", (3, 0), (3, 2)) + thing("open", 3, 1, 1, 1), "this open shape does not open the thin wall"),
        (thing("wall", 0, 0, inside=ROOM) + line("door", (2, 1), (2, 2)), "a door on a line leads into a wall"),
        (thing("door", 2, 0, 1, 1) + thing("wall", 2, 0, 1, 2), "this door is covered by a wall"),
        (thing("gap", 1.1, 0.2, 4.6, 0.2, extra='rotation="26.6"'), "this gap is too thin"),
        (thing("", 2, 0, 1, 1, extra='name="Wall 2"'), "Name has no effect on the rules; set its Class to wall"),
        (thing("", 2, 0, extra='name="Giak archer"'), "and `profile` to giak_archer"),
        (figure("A", 1, 1, side="heros"), "did you mean 'heroes'?"),
        (figure("A", 1, 1, side="raidesr"), "did you mean 'raiders'?"),
        (figure("A", 1, 1, arrives=51), "A arrives in round 51, but the battle is a draw after round 50"),
    ],
    ids=range(10),
)
def test_what_cannot_be_guessed_is_one_warning(told, mistake, expected):
    (problem,) = told(objects(FOX, GIAK, mistake))
    assert expected in problem


@pytest.mark.parametrize(
    "sound",
    [
        line("wall", (2, 1), (4, 1)) + line("wall", (2, 2), (4, 2)) + thing("door", 3, 1, 1, 1),
        figure("A", 1, 0, side="team 1") + figure("B", 2, 0, side="team 2"),
        figure("A", 1, 0, side="east army") + figure("B", 2, 0, side="west army"),
    ],
    ids=range(3),
)
def test_what_only_resembles_a_mistake_is_not_mentioned(told, sound):
    assert told(objects(FOX, GIAK, sound)) == []


def test_a_layer_named_walls_is_mentioned_unless_it_is_their_art(tmp_path, told):
    art = tileset(tmp_path), tiles("001000").replace('name="tiles"', 'name="Collisions"')
    shapes = objects(line("", (3, 0), (3, 2))).replace('name="things"', 'name="walls"')
    table = thing("table", 4, 0, 1, 1)
    assert len(told(*art, shapes, objects(FOX, GIAK, table))) == 2
    assert told(*art, objects(FOX, GIAK, thing("wall", 2, 0, 1, 1))) == []


def test_the_authors_own_padding_and_furniture_in_a_wall(tmp_path, told):
    sheet = tileset(tmp_path, '<tile id="0" type="wall"/><tile id="1" type="table"/>')
    assert "furniture is painted over a wall" in told(sheet, tiles("001"), tiles("002"), objects(FOX))[0]
    padded = Image.new("RGBA", (128, 32))
    padded.paste("red", (12, 12, 20, 20))
    padded.save(tmp_path / "sheet.png")
    assert "clear border" in told(sheet, objects(FOX, thing("", 2, 3, 3, 3, extra='gid="1"')))[0]


@pytest.mark.parametrize(
    ("given", "meant"),
    [({"environment": "wildernes"}, "wilderness"), ({"fog_of_war": True}, "fog"), ({"Turn Limit": 5}, "round_limit")],
)
def test_other_words_for_the_maps_properties(told, given, meant):
    (problem,) = told(properties(**given), objects(FOX, GIAK))
    assert problem.endswith(f"did you mean '{meant}'?")


def test_a_battle_that_is_decided_before_it_starts(told):
    asleep = figure("A", 0, 1, alert=False, facing="west"), figure("B", 5, 1, side="foes", alert=False, facing="east")
    assert "a certain draw" in told(objects(*asleep))[0]
    exit_zone = thing("zone", 0, 0, 2, 2, extra='name="Exit"')
    assert "win in round 1" in told(properties(objective="reach exit"), objects(FOX, GIAK, exit_zone))[0]
