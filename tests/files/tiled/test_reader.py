import base64
import gzip
import json
import zlib

import numpy as np
import pytest
import zstandard

from tactics.errors import InputError
from tactics.files.tiled.reader import read_document
from tests.files.tiled.tmx import SAMPLES, needs_samples, objects, thing, tiles, tileset, write_map

GIDS = [[1, 0, 0x80000002], [3, 4, 0]]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed_layer(raw, compression):
    text = base64.b64encode(PACKERS[compression](raw)).decode()
    return f'<layer name="a"><data encoding="base64" compression="{compression}">\n {text}\n</data></layer>'


@pytest.mark.parametrize(
    "layer",
    [
        *(packed_layer(np.array(GIDS, "<u4").tobytes(), compression) for compression in PACKERS),
        '<layer><data encoding="csv">\r\n1, 0,2147483650,\r\n3,4,0\r\n</data></layer>',
        '<layer><data><tile gid="1"/><tile/><tile gid="2147483650"/>'
        '<tile gid="3"/><tile gid="4"/><tile/></data></layer>',
    ],
)
def test_every_encoding_gives_the_same_cells(tmp_path, layer):
    assert read_document(write_map(tmp_path, layer, size=(3, 2))).layers[0].cells.tolist() == GIDS


def test_a_large_csv_layer_is_read_whole(tmp_path):
    gids = np.random.default_rng(0).integers(0, 2**32, (150, 150)) >> np.arange(150) % 32
    rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
    path = write_map(tmp_path, f'<layer><data encoding="csv">{rows}</data></layer>', size=(150, 150))
    assert (read_document(path).layers[0].cells == gids).all()


def test_flips_are_split_from_a_gid_and_the_hexagon_flag_is_dropped(tmp_path):
    ref = read_document(write_map(tmp_path, tileset(tmp_path))).tile_ref(0xB0000003)
    assert (ref.id, tuple(ref.flips)) == (2, (True, False, True))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_that_would_swell_is_refused(tmp_path, compression):
    (fault,) = read_document(write_map(tmp_path, packed_layer(bytes(2**22), compression))).errors
    assert str(fault).endswith("layer 'a': the layer's data has more tiles, where 6x3 needs 18")


@pytest.mark.parametrize(
    "data", ["1,2,x", "1,-2,3", "1,2,4294967296", "1,,3", "1,2 2,3", "1,2.5,3", "1,2_0,3", "1,٢,3"]
)
def test_what_is_no_tile_number_is_a_fault(tmp_path, data):
    path = write_map(tmp_path, f'<layer><data encoding="csv">{data}</data></layer>', size=(3, 1))
    assert "not a tile number" in read_document(path).errors[0].cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n", "this is a PNG picture"),
        (b"<map name='Jos\xe9'/>", "not UTF-8"),
        (b"map duel.tmx", "this is a battle script"),
        (b"Dear diary", "neither XML nor a JSON object"),
        (b"<map width='3'>\n<layer", "line 2: damaged or cut-short XML"),
        (b'{"layers": [', "line 1: damaged or cut-short JSON"),
        (b"<tileset/>", "this is a Tiled tileset, not a Tiled map"),
        (b'{"line_of_sight": []}', "tactics import"),
        (b'{"name": "package"}', "JSON, but not a Tiled map"),
        (b'{"layers": []}', "'width' is missing"),
        (b'{"na', "Unterminated string$"),
        (b'<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        (b'{"a":' + b"[" * 100_000, "nested too deep"),
        (b'<map width="2" height="2" tilewidth="0" tileheight="8"/>', "'tilewidth' is '0'"),
        (b'<map width="1025" height="2" tilewidth="8" tileheight="8"/>', "the limit is 1024x1024"),
        (b'<map orientation="isometric" width="2" height="2" tilewidth="8" tileheight="8"/>', "is isometric"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "m.tmx").write_bytes(content)
    with pytest.raises(InputError, match=f"m.tmx: .*{cause}"):
        read_document(tmp_path / "m.tmx")


def test_groups_go_64_deep_and_no_deeper(tmp_path):
    def nested(depth):
        return write_map(tmp_path, '<group offsetx="1">' * depth + objects() + "</group>" * depth)

    assert read_document(nested(64)).layers[0].layer.offset == (64, 0)
    with pytest.raises(InputError, match="groups inside one another: 65"):
        read_document(nested(65))


def test_too_many_cells_are_refused_before_any_is_unpacked(tmp_path):
    with pytest.raises(InputError, match="too many cells"):
        read_document(write_map(tmp_path, "<layer/>" * 33, size=(1024, 1024)))


def test_a_large_template_placed_many_times_is_refused(tmp_path):
    (tmp_path / "t.tx").write_text(
        f'<template><object><polygon points="{"1,1 " * 1000}"/></object></template>', encoding="utf-8"
    )
    with pytest.raises(InputError, match="too many points: 201,000"):
        read_document(write_map(tmp_path, objects('<object template="t.tx"/>' * 900)))


def test_control_characters_are_dropped(tmp_path):
    named = {"name": "F\0ox\x1b", "properties": [{"name": "side", "value": "a\ud800\nb"}]}
    sizes = dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 4)
    (tmp_path / "m.tmj").write_text(
        json.dumps(sizes | {"layers": [{"type": "objectgroup", "objects": [named]}]}), encoding="utf-8"
    )
    (fox,) = read_document(tmp_path / "m.tmj").layers[0].objects
    assert (fox.name, fox.properties) == ("Fox", {"side": "a\nb"})


def chunked(*corners):
    chunks = "".join(f'<chunk x="{x}" y="{y}" width="2" height="2">0,0,0,1</chunk>' for x, y in corners)
    return f'<layer name="a"><data encoding="csv">{chunks}</data></layer>'


def test_an_infinite_map_is_its_painted_squares_and_its_objects_move_with_them(tmp_path):
    path = write_map(tmp_path, chunked((-4, -2), (0, 0)), objects(thing("", 0, 0)), extra='infinite="1"')
    document = read_document(path)
    assert (document.width, document.height) == (5, 3)
    assert [content.layer.offset for content in document.layers] == [(0, 0), (96, 32)]


def test_chunks_far_apart_are_a_fault(tmp_path):
    path = write_map(tmp_path, chunked((0, 0), (900_000, 900_000)), extra='infinite="1"')
    assert "too large" in read_document(path).errors[0].cause


def test_every_missing_file_is_named_and_watched(tmp_path):
    image = '<imagelayer name="sky"><image source="sky.png"/></imagelayer>'
    path = write_map(tmp_path, '<tileset firstgid="1" source="a.tsx"/>', image, objects('<object template="b.tx"/>'))
    document = read_document(path)
    assert [fault.cause.split()[1] for fault in document.errors] == ["tileset", "picture", "template"]
    assert [file.name for file in document.files] == ["map.tmx", "a.tsx", "sky.png", "b.tx"]


def test_a_path_saved_on_windows_is_found(tmp_path):
    (tmp_path / "Höhle art").mkdir()
    (tmp_path / "Höhle art" / "s.tsx").write_text(tileset(tmp_path / "Höhle art"), encoding="utf-8")
    document = read_document(write_map(tmp_path, r'<tileset firstgid="1" source="höhle ART\S.TSX"/>', tiles("1")))
    assert document.tile_ref(1).tileset.sheet.path.samefile(tmp_path / "Höhle art" / "sheet.png")


def test_enums_lists_and_classes_are_read_through_the_project(tmp_path):
    types = [
        {"name": "Kit", "type": "enum", "values": ["a", "b", "c"], "valuesAsFlags": True},
        {"name": "Stats", "type": "class", "members": [{"name": "x", "value": 1}, {"name": "y", "value": 2}]},
    ]
    (tmp_path / "p.tiled-project").write_text(json.dumps({"propertyTypes": types}), encoding="utf-8")
    (tmp_path / "deep").mkdir()
    given = """<properties><property name="kit" type="int" propertytype="Kit" value="5"/>
        <property name="loot" type="list"><item value="axe"/><item type="int" value="3"/></property>
        <property name="stats" type="class" propertytype="Stats">
          <properties><property name="y" type="int" value="9"/></properties></property>
        <property name="tale">one\ntwo</property></properties>"""
    assert read_document(write_map(tmp_path / "deep", given)).properties == {
        "kit": "a,c",
        "loot": ["axe", 3],
        "stats": {"x": 1, "y": 9},
        "tale": "one\ntwo",
    }


@needs_samples
def test_xml_and_json_say_the_same():
    def told(path):
        document = read_document(path)
        things = [thing for content in document.layers for thing in getattr(content, "objects", ())]
        return document.properties, [(t.name, t.kind, t.shape, t.centre, t.properties) for t in things]

    pairs = [path for path in (SAMPLES / "features").glob("*.tmj") if not path.name.startswith("orient")]
    assert len(pairs) > 60
    assert [path.name for path in pairs if told(path) != told(path.with_suffix(".tmx"))] == []
