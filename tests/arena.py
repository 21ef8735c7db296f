"""Battles drawn in ASCII.

Squares are separated by spaces, or by an upright edge: | wall, : low wall, ' window, / door.
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tactics.battle import Battle
from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.grid.geometry import edge
from tactics.model.board import Board, Feature, Terrain
from tactics.model.commands import Done
from tactics.model.locations import mask_of
from tactics.model.overrides import QueueDice
from tactics.model.prompts import Turn
from tactics.model.scenario import Body, Horse, Item, Options, Scenario
from tactics.model.state import QUARTERS
from tactics.rules.board.contact import towards_nearest_enemy

SQUARES = {
    "#": Feature(Terrain.WALL),
    "~": Feature(Terrain.GAP),
    "+": Feature(Terrain.DOOR),
    "_": Feature(Terrain.DOOR, open=True),
    "&": Feature(Terrain.DOOR, lock=5),
    "w": Feature(Terrain.WINDOW),
    "-": Feature(Terrain.LOW_WALL),
    "=": Feature(Terrain.LOW_WALL, cover=mask_of(range(3, 8))),
    "t": Feature(Terrain.TABLE),
    "o": Feature(Terrain.OBSTACLE),
    "a": Feature(Terrain.ANVIL),
    "*": Feature(cover=mask_of(range(2))),
    "!": Feature(Terrain.WALL, cover=mask_of(range(9))),
}
EDGES = {"|": SQUARES["#"], ":": SQUARES["-"], "'": SQUARES["w"], "/": SQUARES["+"], "&": SQUARES["&"]}


def hero(**properties):
    return {"side": "heroes", "cs": 18, "ep": 26, "weapon": "sword"} | properties


def foe(**properties):
    return {"side": "raiders", "cs": 15, "ep": 20, "weapon": "sword"} | properties


def packed(text):
    """The standard tables with a pack laid over them."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "pack.toml")).write_text(text, encoding="utf-8")
        return load_ruleset([path])


def scenario(picture, features=None, items=(), options=None, pack=None, **figures):
    """Capitals are figures, given as properties; h is a horse and x a body."""
    ruleset, options = packed(pack) if pack else standard_ruleset(), options or Options()
    rows = [row.strip() for row in picture.strip().splitlines()]
    features, placed, horses, bodies = dict(features or {}), {}, [], []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row[::2]):
            if mark in SQUARES:
                features[x, y] = SQUARES[mark]
            elif mark == "h":
                horses.append(Horse("horse", (x, y)))
            elif mark == "x":
                bodies.append(Body((x, y)))
            elif mark != ".":
                placed[mark] = (x, y)
        for x, mark in enumerate(row[1::2]):
            if mark != " ":
                features[edge((x, y), (x + 1, y))] = EDGES[mark]
    built = [
        replace(build_figure(ruleset, properties, id=mark, name=mark), square=placed[mark])
        for mark, properties in figures.items()
    ]
    built = [
        f if "facing" in figures[f.id] else replace(f, facing=towards_nearest_enemy(f, built, options)) for f in built
    ]
    board = Board.of((len(rows[0]) + 1) // 2, len(rows), features)
    loose = tuple(Item(*item) for item in items)
    return Scenario(ruleset, board, tuple(built), tuple(horses), loose, tuple(bodies), options=options)


def arena(picture, dice=(), seed=None, players=None, **rest):
    battle = Battle(scenario(picture, **rest), seed, players)
    if dice:
        battle.give(QueueDice(tuple(dice)))
    return battle


def skip(battle, quarter, round=None, figure=None):
    """Pass until a quarter, of this round unless another is given; then until a figure's turn in it."""
    goal = (round or battle.state.round, QUARTERS.index(quarter))
    while battle.awaited.figure and (battle.state.round, QUARTERS.index(battle.state.quarter)) < goal:
        battle.do(Done(battle.awaited.figure))
    while figure and battle.awaited != Turn(figure, quarter):
        assert battle.state.quarter == quarter, f"{figure} has no turn in the {quarter} quarter"
        battle.do(Done(battle.awaited.figure))
    return battle
