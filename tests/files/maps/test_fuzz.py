"""A damaged map, tileset, template, project or export is used or refused, and never raises anything else.

For a longer run: python -m tests.files.maps.test_fuzz ROUNDS
"""

import contextlib
import json
import random
import re
import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.files.maps.check import check_map
from tactics.files.tiled.parsing import read_raw
from tactics.files.uvtt.importer import import_map
from tactics.picture.tiled.map_painter import TiledMapPainter
from tests.files.tiled.tmx import figure, line, objects, properties, thing, tiles, tileset, write_map
from tests.files.uvtt.test_importer import ROOMS, export_of

NUMBERS = ["0", "-1", "0.001", "31999", "9999999", "4294967295", "1e-300", "1e999", "nan", "9" * 5000]
TEXTS = [*NUMBERS, "", " ", "x", "é", "..", "map.tmx", "t.tx", "wall", "zone"]
VALUES = [*TEXTS, None, True, 0, -1, 0.5, 1e300, 2**70, [], {}, [[]], [{}], {"a": {"b": []}}, "\0", "\ud800"]


def write_samples(folder):
    frames = '<animation><frame tileid="1" duration="9"/><frame tileid="2" duration="9"/></animation>'
    (folder / "s.tsx").write_text(
        tileset(
            folder,
            f'<tileoffset x="1" y="2"/><tile id="0">{frames}</tile><tile id="1" type="table"/>',
            'margin="0" spacing="0"',
        ),
        encoding="utf-8",
    )
    (folder / "t.tx").write_text(
        '<template><tileset firstgid="1" source="s.tsx"/>'
        f'<object name="G" type="figure" gid="3" width="32" height="32">{properties(profile="giak")}</object>'
        "</template>",
        encoding="utf-8",
    )
    member = {"name": "lock", "type": "int", "propertyType": "E", "value": 1}
    types = [{"name": "E", "values": ["1", "2"]}, {"name": "door", "type": "class", "members": [member]}]
    (folder / "p.tiled-project").write_text(json.dumps({"propertyTypes": types}), encoding="utf-8")
    things = objects(
        figure("Fox", 0, 0, weapon="bow", armour="helmet"),
        '<object template="t.tx" x="160" y="96"/><object gid="2" x="9" y="90" width="50" height="20" rotation="30"/>',
        line("door", (3, 0), (3, 2), cover="0-3"),
        thing("gap", 2, 0, 1, 3, inside="<ellipse/>"),
        thing("zone", 4, 0, inside='<polygon points="0,0 60,0 0,60"/>', side="heroes"),
        thing("item", 1, 1, item="axe"),
    )
    chunk = (
        '<layer name="c"><data encoding="csv"><chunk x="0" y="0" width="6" height="3">'
        + "1," * 17
        + "1</chunk></data></layer>"
    )
    image = '<imagelayer repeatx="1" offsety="3" tintcolor="#80ff00ff">'
    image += '<image source="sheet.png" trans="c80000"/></imagelayer>'
    rest = (properties(objective="reach zone", round_limit=9), '<tileset firstgid="1" source="s.tsx"/>', image, things)
    write_map(folder, *rest, f'<group opacity="0.5" offsetx="2">{tiles("012340", "000000", "100001")}</group>')
    write_map(folder, *rest, chunk, extra='infinite="1"', name="endless.tmx")
    for name, kind in (("map.tmx", "map"), ("endless.tmx", "map"), ("s.tsx", "tileset"), ("t.tx", "template")):
        (folder / f"{name}.json").write_text(json.dumps(read_raw(folder / name, kind)), encoding="utf-8")
    (folder / "e.dd2vtt").write_text(json.dumps(export_of(**ROOMS)), encoding="utf-8")


def damaged(rng, data):
    if rng.random() < 0.15 or data.startswith(b"\x89"):
        start = rng.randrange(len(data))
        return data[:start] + rng.choice([b"", rng.randbytes(1) + data[start + 1 :], data[start + 9 :]])
    if data.startswith(b"<"):
        found = rng.choice(list(re.finditer(rb'(?<==")[^"]*', data)))
        return data[: found.start()] + rng.choice(TEXTS).encode() + data[found.end() :]
    root = json.loads(data)
    holder, key = rng.choice(list(slots(root)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(VALUES)
    return json.dumps(root).encode()


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


def fuzz(folder, seed, rounds):
    """Gives how many of the damaged files could still be used."""
    write_samples(folder)
    rng, samples, used = random.Random(seed), sorted(folder.iterdir()), 0
    for _ in range(rounds):
        sample = rng.choice(samples)
        # A file's first character tells its format, so the JSON twin can stand in under the XML's name.
        target = sample.with_suffix("") if sample.suffix == ".json" else sample
        sound = target.read_bytes()
        target.write_bytes(damaged(rng, sample.read_bytes()))
        path = target if target.suffix == ".tmx" else folder / "map.tmx"
        with contextlib.suppress(InputError):
            if target.suffix == ".dd2vtt":
                path = folder / "imported" / "map.tmx"
                import_map(target, path, replace=True)
            if check_map(path).ok:
                art = TiledMapPainter(load_map(path).document)
                art.set_time(10)
                art.paint(pygame.Surface((64, 64)), 0, 0, rng.choice([2, 16, 256]))
                used += 1
        target.write_bytes(sound)
    return used


@pytest.mark.parametrize("seed", range(2))
def test_damage_is_survived_or_refused(tmp_path, seed):
    assert 20 < fuzz(tmp_path, seed, 150) < 130


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(fuzz(Path(scratch), 100, int(sys.argv[1])), "could still be used; the rest were refused")
