"""Mirrored battles from a seed: the east half is the west half reflected, figures and all."""

import random
from dataclasses import replace

from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Direction, edge, squares_of
from tactics.model.board import Board, Feature, Terrain
from tactics.model.scenario import Options, Scenario
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_for

SIDES = ("west", "east")
WALL, GAP, TABLE = Feature(Terrain.WALL), Feature(Terrain.GAP), Feature(Terrain.TABLE)
LOW_WALL, WINDOW, OBSTACLE = Feature(Terrain.LOW_WALL), Feature(Terrain.WINDOW), Feature(Terrain.OBSTACLE)
PARAPET = Feature(Terrain.LOW_WALL, cover=standard_ruleset().covers["parapet"])


def _strewn(dice, half, height, features, count):
    return {(dice.randrange(2, half), dice.randrange(height)): dice.choice(features) for _ in range(count)}


def _open(dice, half, height):
    return _strewn(dice, half, height, [OBSTACLE, WALL], dice.randrange(half * height // 40))


def _ruins(dice, half, height):
    found = _strewn(dice, half, height, [OBSTACLE, TABLE, LOW_WALL], half * height // 25)
    for _ in range(half * height // 28):
        x, y, feature = dice.randrange(3, half), dice.randrange(height), dice.choice([WALL, WALL, LOW_WALL])
        dx, dy = dice.choice([(1, 0), (0, 1), (0, 1)])
        found |= {(x + dx * n, y + dy * n): feature for n in range(dice.randint(2, 4))}
    return found


def _way_in(dice):
    doors = [Feature(Terrain.DOOR), Feature(Terrain.DOOR, open=True), Feature(Terrain.DOOR, lock=dice.randint(3, 7))]
    return dice.choice([*doors, doors[0], WINDOW])


def _partitions(dice, half, height, upright, level):
    """A wall from north to south and another from it to the middle, with ways through both."""
    x, y = dice.randint(4, half - 3), dice.randint(4, height - 5)
    found = _strewn(dice, half, height, [TABLE, OBSTACLE], 5)
    found |= {upright(x, n): WALL for n in range(height)} | {level(n, y): WALL for n in range(x + 1, half)}
    ways = [upright(x, dice.randrange(y - 1)), upright(x, dice.randrange(y + 2, height))]
    ways += [upright(x, dice.randrange(height)), level(dice.randrange(x + 1, half), y)]
    return found | {place: _way_in(dice) for place in ways}


def _rooms(dice, half, height):
    return _partitions(dice, half, height, lambda x, y: (x, y), lambda x, y: (x, y))


def _thin_walls(dice, half, height):
    found = _partitions(
        dice, half, height, lambda x, y: edge((x, y), (x + 1, y)), lambda x, y: edge((x, y), (x, y + 1))
    )
    x, y = dice.randrange(2, half - 1), dice.randrange(height - 3)
    return {edge((x, y + n), (x + 1, y + n)): LOW_WALL for n in range(3)} | found


def _river(dice, half, height):
    found = _strewn(dice, half, height, [OBSTACLE, WALL, PARAPET], 8)
    banks = range(half - dice.randint(1, 2), half)
    found |= {(x, y): GAP for x in banks for y in range(height)}
    for _ in range(dice.randint(1, 2)):
        top = dice.randrange(height - 2)
        found |= {(x, top + n): Feature() for x in (banks[0] - 1, *banks) for n in range(dice.randint(2, 3))}
    return found


GROUNDS = {"open": _open, "ruins": _ruins, "rooms": _rooms, "thin walls": _thin_walls, "river": _river}


def _swordsmen(dice, count):
    return [{"cs": 15, "ep": 20, "weapon": "sword"}] * count


def _swords_and_bows(dice, count):
    def soldier(n):
        arms = {"weapon": "bow", "carries": dice.choice(["dagger", "sword"])} if n % 4 < bows else {}
        plain = {"weapon": "sword", "shield": dice.random() < 0.4, "armour": dice.choice(["", "chainmail"])}
        return {"cs": dice.randint(13, 18), "ep": dice.randint(16, 26)} | (arms or plain)

    bows = dice.randint(1, 2)
    return [soldier(n) for n in range(count)]


def _profiles(heroes):
    def band(dice, count):
        profiles = standard_ruleset().profiles
        names = [name for name, figure in profiles.items() if (figure.side == "heroes") == heroes]
        return [{"profile": dice.choice(names)} for _ in range(count)]

    return band


BANDS = {
    "swordsmen": _swordsmen,
    "swords and bows": _swords_and_bows,
    "bestiary": _profiles(heroes=False),
    "heroes": _profiles(heroes=True),
}


def kinds(seed):
    """Twenty seeds in a row have every pairing of ground and warband."""
    return list(GROUNDS)[seed % len(GROUNDS)], list(BANDS)[seed % len(BANDS)]


def mirrored(seed, a_side=4, size=None, options=None):
    dice, ruleset, options = random.Random(seed), standard_ruleset(), options or Options()
    ground_kind, band_kind = kinds(seed)
    width, height = size or (2 * dice.randint(9, 14), dice.randint(12, 18))
    half, depth = width // 2, max(3, -(-2 * a_side // height))

    def reflected(place):
        squares = [(width - 1 - x, y) for x, y in squares_of(place)]
        return edge(*squares) if len(squares) == 2 else squares[0]

    while True:
        drawn = GROUNDS[ground_kind](dice, half, height)
        west = {p: f for p, f in drawn.items() if all(x < half and y < height for x, y in squares_of(p))}
        board = Board.of(width, height, west | {reflected(place): f for place, f in west.items()})
        free = [(x, y) for x in range(depth) for y in range(height) if (x, y) not in west]
        squares = dice.sample(free, a_side)
        routes = costs_to(ground_for(board, options.diagonals, ruleset.terrain), [reflected(squares[0])])
        if all(routes[y, x] < float("inf") for x, y in squares):
            break
    band = BANDS[band_kind](dice, a_side)
    figures = [
        replace(
            build_figure(ruleset, properties | {"side": side}, id=f"{side}_{n}", name=f"{side.title()} {n}"),
            square=square if side == "west" else reflected(square),
            facing=Direction.EAST if side == "west" else Direction.WEST,
        )
        for side in SIDES
        for n, (properties, square) in enumerate(zip(band, squares, strict=True), 1)
    ]
    return Scenario(ruleset, board, tuple(figures), options=options)
