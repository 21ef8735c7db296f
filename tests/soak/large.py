"""Large maps of rooms, and long battles on them."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.maps import load_map
from tactics.model.board import EDGE_TERRAINS, Feature, Terrain
from tactics.model.commands import Done, Move
from tactics.model.overrides import Paint
from tests.soak.chance import random_edge, random_square

ROOM, TILE = 6, 32


def _line(kind, x, y, across, down):
    points = f"0,0 {across * TILE},{down * TILE}"
    return f'type="{kind}" x="{x * TILE}" y="{y * TILE}"><polyline points="{points}"/>'


def _figure(square, **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    x, y = (TILE * along + TILE // 2 for along in square)
    return f'type="figure" x="{x}" y="{y}"><properties>{listed}</properties><point/>'


def write_rooms(path, side, doors, heroes, giaks, walls=True, alert=False):
    """A fogged map of 6-square rooms. The heroes and the doors are in the north-west, and the giaks opposite."""
    lines = range(ROOM, side, ROOM) if walls else ()
    objects = [_line("wall", *each) for at in lines for each in ((at, 0, 0, side), (0, at, side, 0))]
    rooms = sorted(product(lines, range(2, side, ROOM)), key=max)
    ways = (each for at, along in rooms for each in ((at, along, 0, 1), (along, at, 1, 0)))
    objects += [_line("door", *each) for each in islice(ways, doors)]
    corner = sorted(product(range(1, 65), repeat=2), key=max)
    objects += [_figure(square, profile="kai_lord", side="heroes") for square in corner[:heroes]]
    enemy = {"profile": "giak", "alert": str(alert).lower()}
    objects += [_figure((side - x, side - y), **enemy) for x, y in corner[:giaks]]
    path.write_text(
        f'<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" tilewidth="{TILE}" '
        f'tileheight="{TILE}"><properties><property name="fog" value="true"/>'
        '<property name="round_limit" value="999"/></properties><objectgroup id="1" name="things">'
        + "".join(f'<object id="{number}" {each}</object>' for number, each in enumerate(objects, 1))
        + "</objectgroup></map>",
        encoding="utf-8",
    )
    return path


def wander(scenario, rounds):
    """Every round each hero walks a few squares, through any door on its way. The computer has the other side."""
    rng = random.Random(1)
    battle = Battle(scenario, 1, {side: "veteran" for side in scenario.sides if side != "heroes"})
    battle.advance()
    while battle.state.round < rounds:
        figure = battle.state.figures[battle.awaited.figure]
        for _ in range(4 * (battle.state.quarter == "movement" and not figure.effort.spent)):
            with suppress(Refused):
                battle.do(Move(figure.id, (tuple(abs(along + rng.randint(-3, 3)) for along in figure.square),)))
                break
        if battle.awaited.figure == figure.id:
            battle.do(Done(figure.id))
    return battle


def crowded_rooms(rng, folder, side=320):
    """Doors enough, on a board large enough, that a copy of the board for each change could not be afforded."""
    figures = rng.choice([2, 10, 60])
    scenario = load_map(write_rooms(folder / "rooms.tmx", side, 200, figures, figures)).scenario
    return replace(scenario, options=replace(scenario.options, fog=rng.random() < 0.5))


def meddle(rng, battle):
    """One change to the board by a game master, or the end of a turn."""
    board, kind = battle.state.board, rng.random()
    if kind < 0.6:
        door = ((ROOM - 1, 2), (ROOM, 2))
        battle.give(Paint((door,), Feature(Terrain.DOOR, open=board.at(door).shut)))
    elif kind < 0.8:
        with suppress(Refused):
            place = rng.choice([random_edge, random_square])(rng, board)
            battle.give(Paint((place,), Feature(rng.choice(EDGE_TERRAINS))))
    else:
        battle.give(Done(battle.awaited.figure))
