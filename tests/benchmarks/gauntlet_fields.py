"""Small battles from a seed, with the things that a habit can exploit: rivers, doors, horses and objectives."""

import random

from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Direction, squares_of
from tactics.model.board import Board, Feature, Terrain
from tactics.model.fast_replace import replace
from tactics.model.scenario import HEROES, Horse, Item, Objective, Options, Scenario, Zone
from tests.benchmarks.fields_of_battle import GAP, GROUNDS, WALL

FOES = "foes"


def _river(dice, width, height, bridges):
    found, x = GROUNDS["open"](dice, width, height), dice.randint(5, width - 8)
    banks = range(x, x + dice.randint(1, 3))
    found |= {(x, y): GAP for x in banks for y in range(height)}
    crossings = dice.sample(range(height), bridges)
    return found | {(x, y): Feature() for y in crossings for x in (banks[0] - 1, *banks, banks[-1] + 1)}


def _wall(dice, width, height):
    found, x = GROUNDS["open"](dice, width, height), dice.randint(4, 7)
    found |= {(x, y): WALL for y in range(height)}
    for y in dice.sample(range(height), dice.randint(1, 2)):
        found |= {(x - 1, y): Feature(), (x, y): Feature(Terrain.DOOR, open=dice.random() < 0.5), (x + 1, y): Feature()}
    return found


FIELDS = {
    "river with a bridge": lambda *size: _river(*size, bridges=1),
    "river with none": lambda *size: _river(*size, bridges=0),
    "wall with doors": _wall,
    **{name: GROUNDS[name] for name in ("rooms", "thin walls", "ruins")},
}
OBJECTIVES = (
    None,
    Objective(HEROES, "reach", "east"),
    Objective(FOES, "reach", "west"),
    Objective(HEROES, "hold", "middle", count=4),
    Objective(FOES, "hold", "east", count=12),
    Objective(HEROES, "survive", count=14),
    Objective(FOES, "survive", count=14),
)


def _soldier(dice, side):
    blade = {"weapon": "sword", "shield": dice.random() < 0.3}
    missile = {"weapon": dice.choice(["bow", "bow", "sling", "crossbow"]), "carries": dice.choice(["dagger", "sword"])}
    stowed = {"weapon": "sword", "carries": "sling"}
    arms = dice.choice([missile, missile, missile, blade] if side == HEROES else [blade, blade, blade, missile, stowed])
    build = {"cs": dice.randint(14, 18), "ep": dice.randint(18, 28), "movement": dice.choice([3, 4, 4, 4, 5])}
    return arms | build | {"side": side, "mounted": dice.random() < 0.12}


def field(seed):
    """Forty-two seeds in a row have every pairing of ground and objective. The heroes have most of the bows."""
    dice, ruleset = random.Random(seed), standard_ruleset()
    width, height = dice.randint(18, 28), dice.randint(10, 15)
    drawn = list(FIELDS.values())[seed % len(FIELDS)](dice, width, height)
    features = {p: f for p, f in drawn.items() if all(x < width and y < height for x, y in squares_of(p))}
    free = [(x, y) for x in range(width) for y in range(height) if features.get((x, y), Feature()) == Feature()]
    dice.shuffle(free)

    def take(left, right):
        return free.pop(next(index for index, (x, _) in enumerate(free) if left <= x < right))

    def zone(name, left, right):
        x, y = take(left, right)
        return Zone(name, name, None, frozenset({(x, y)} | {(x + 1, y), (x, y + 1), (x + 1, y + 1)} & set(free)))

    a_side = dice.randint(1, 3)
    figures = [
        replace(
            build_figure(ruleset, _soldier(dice, side), id=f"{side}_{n}", name=f"{side.title()} {n}"),
            square=take(left, left + 2),
            facing=facing,
        )
        for side, left, facing in ((HEROES, 2, Direction.EAST), (FOES, width - 5, Direction.WEST))
        for n in range(1, a_side + 1)
    ]
    zones = (zone("west", 0, 1), zone("middle", width // 2 - 2, width // 2 + 2), zone("east", width - 2, width - 1))
    # A loose horse stands in the narrowest place that there is, as often as anywhere else.
    narrow = [square for square in free if square in features]
    stalls = {dice.choice(dice.choice([narrow or free, free])) for _ in range(dice.choice([0, 0, 1, 2]))}
    objective = OBJECTIVES[seed % len(OBJECTIVES)]
    return Scenario(
        ruleset,
        Board.of(width, height, features),
        tuple(figures),
        horses=tuple(Horse(f"horse_{n}", square) for n, square in enumerate(sorted(stalls))),
        items=(Item("bow", take(width // 2, width)),) if dice.random() < 0.25 else (),
        zones=zones,
        objectives=(objective,) if objective else (),
        options=Options(fog=dice.random() < 0.2, round_limit=30),
    )
