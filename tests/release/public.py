"""What a user can observe, through the API and the command line alone. The generator and the tests both use this."""

import base64
import io
import json
import re
import runpy
import struct
import sys
import zlib
from contextlib import redirect_stderr, redirect_stdout
from itertools import groupby
from typing import NamedTuple
from unittest.mock import patch
from xml.etree import ElementTree

import tactics

ROW_TABLES = ("covers", "aliases", "weapons", "armour", "classes", "traits", "spells", "profiles")


class Output(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        """Standard output as JSON, an object to a line."""
        return [json.loads(line, object_hook=_without_rounding_noise) for line in self.out.splitlines()]


def _without_rounding_noise(table):
    return {key: value for key, value in table.items() if not (isinstance(value, float) and 0 < value < 1e-9)}


def command(*arguments):
    """`python -m tactics ...`, in this process."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with patch.object(sys, "argv", ["tactics", *map(str, arguments)]), redirect_stdout(out), redirect_stderr(err):
        try:
            runpy.run_module("tactics", run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
    return Output(status, out.getvalue(), err.getvalue())


def json_of(*arguments):
    """The one object that a command prints with `--json`. The command must succeed."""
    output = command(*arguments, "--json")
    assert output.status == 0, output.err
    (only,) = output.objects
    return only


def flags_of(name):
    """The options in a command's help."""
    with patch.dict("os.environ", COLUMNS="200"):
        output = command(name, "--help")
    assert output.status == 0, output.err
    plain = re.sub(r"\x1b\[[0-9;]*m", "", output.out)
    return sorted(set(re.findall(r"(?<![\w=-])--?[a-z][a-z-]*", plain)))


def events(happenings):
    return [{"kind": each.kind, "data": json.loads(json.dumps(dict(each.data)))} for each in happenings]


def awaited(game):
    return game.awaited and {"figure": game.awaited.figure, "kind": game.awaited.kind}


def position(game):
    return {"state": game.state, "awaited": awaited(game), "winner": game.winner}


def undo_all(game):
    """The position after each undo, back to the start."""
    positions = []
    while game.undo():
        positions.append(position(game))
    return positions


def script_result(script, save):
    """The last state of a script, and its events."""
    state = json_of("run", script, "--save", save)
    return {"state": state, "events": events(tactics.load(save, seed=1).events)}


def recruits_battle(name, sides, seed):
    game = tactics.load(name, seed=seed, players=dict.fromkeys(sides, "recruit"))
    return {"position": position(game), "events": events(game.events)}


def stored_scenario(game, save):
    """A map as the game has read it: the second line of a save."""
    game.save(save)
    return json.loads(save.read_text(encoding="utf-8").splitlines()[1])


def rule_rows(scenario):
    """A stored scenario's rule tables, by names such as `numbers` and `weapons.flail`."""
    ruleset = scenario["ruleset"]
    rows = {f"{table}.{key}": row for table in ROW_TABLES for key, row in ruleset[table].items()}
    return {"numbers": ruleset["numbers"], "terrain": ruleset["terrain"]} | rows


def board(scenario):
    """A stored scenario's squares, as runs of one feature in reading order, and its edges."""
    stored = scenario["board"]
    cells = struct.iter_unpack("<H", zlib.decompress(base64.b64decode(stored["cells"])))
    runs = [{"feature": stored["palette"][index], "squares": len(list(run))} for (index,), run in groupby(cells)]
    return {"runs": runs, "edges": sorted(stored["edges"], key=lambda edge: edge[0])}


def tileset(path):
    """A tileset's grid, and the class and properties of each tile, by its position."""
    root = ElementTree.parse(path).getroot()
    tiles = {}
    for tile in root.findall("tile"):
        properties = {each.get("name"): each.get("value") for each in tile.iter("property")}
        kind = tile.get("type") or tile.get("class")
        tiles[tile.get("id")] = properties | ({"class": kind} if kind else {})
    grid = {key: int(root.get(key)) for key in ("tilewidth", "tileheight", "columns", "tilecount")}
    return grid | {"tiles": tiles}
