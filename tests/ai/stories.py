"""Maps with orders and triggers, drawn in ASCII and read as an author's would be."""

from tactics.battle import Battle
from tactics.files.maps import load_map
from tests.files.tiled import tmx

HERO = {"kind": "figure", "side": "heroes", "cs": 18, "ep": 30, "weapon": "sword"}
FOE = {"kind": "figure", "side": "raiders", "cs": 14, "ep": 12, "weapon": "sword"}
_FIXED = {"#": {"kind": "wall"}, "~": {"kind": "gap"}, "+": {"kind": "door"}}


def zone(name):
    return {"kind": "zone", "name": name}


def lever(name, do, **rest):
    return {"kind": "trigger", "name": name, "when": "use", "do": do} | rest


def story(folder, picture, marks, extra=(), seed=1, **properties):
    """`marks` gives each letter's object: its `kind`, `name` and properties. A figure is named by its letter."""
    rows, things = [row.split() for row in picture.strip().splitlines()], list(extra)
    for y, row in enumerate(rows):
        for x, mark in ((x, mark) for x, mark in enumerate(row) if mark != "."):
            values = dict((_FIXED | marks)[mark])
            kind, name = values.pop("kind"), values.pop("name", "")
            if kind == "figure":
                things.append(tmx.figure(mark, x, y, **values))
            else:
                things.append(tmx.thing(kind, x, y, 1, 1, extra=f'name="{name}"', **values))
    (folder / "pack.toml").write_text("[items.brass_key]\n[items.idol]\n", encoding="utf-8")
    tmx.write_map(folder, tmx.properties(**properties), tmx.objects(*things), size=(len(rows[0]), len(rows)))
    return Battle(load_map(folder / "map.tmx").scenario, seed)


def area(name, x, y, width, height):
    return tmx.thing("zone", x, y, width, height, extra=f'name="{name}"')


def path(name, *squares):
    points = " ".join(f"{32 * x + 16},{32 * y + 16}" for x, y in squares)
    return tmx.thing("path", 0, 0, inside=f'<polyline points="{points}"/>', extra=f'name="{name}"')


def visited(battle, figure):
    return [entry.state.figures[figure].square for entry in battle.journal]
