"""Where a party stands when it is brought into a map."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from tactics.errors import InputError
from tactics.grid.geometry import OFFSETS, Square
from tactics.model.board import Terrain
from tactics.model.figure import Figure
from tactics.model.scenario import Scenario
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import Ground, ground_for
from tactics.rules.board.step_cost import bars_horses
from tactics.rules.sides import are_enemies

_FROM_ENEMIES = 12  # squares' walk, where the map does not say where the side starts


def starting_squares(scenario: Scenario, members: Sequence[Figure], places: Sequence[Square]) -> list[Square]:
    """A square for each member: in its side's zone, else on and around `places`, else a fair way from its enemies.

    `scenario` has the figures that stay. Nobody begins beside an enemy, on a trap or at its goal if that can be helped.
    """
    side, board = members[0].side, scenario.board
    ground = ground_for(board, scenario.options.diagonals, scenario.ruleset.terrain)
    enemies = [f.square for f in scenario.figures if f.fighting and are_enemies(scenario.options, side, f.side)]
    goals = {
        objective.zone for objective in scenario.objectives if objective.kind == "reach" and objective.side == side
    }
    zone = {s for each in scenario.zones if each.side == side and each.id not in goals for s in each.squares}
    taken = {figure.square for figure in scenario.figures if figure.ep > 0 and not (figure.waiting or figure.left)}
    taken |= {horse.square for horse in scenario.horses}
    given = _from_middle(zone) if zone else list(places)
    unwise = {(x + dx, y + dy) for x, y in enemies for dx, dy in OFFSETS}
    unwise.update(*(each.squares for each in scenario.zones if each.id in goals))
    unwise.update(*(trigger.squares for trigger in scenario.triggers if trigger.when.kind == "enter"))
    seeds = given or [_away_from(ground, enemies)]

    def is_clear(square: Square) -> bool:
        return square not in unwise and board.at(square).terrain is Terrain.OPEN

    def candidates() -> Iterator[Square]:
        """The best first."""
        return chain(
            filter(is_clear, given) if zone else (),
            given,
            filter(is_clear, _outwards(ground, seeds, doors=False)),
            filter(is_clear, _outwards(ground, seeds, doors=True)),
            _outwards(ground, seeds, doors=True),
        )

    squares = []
    for member in members:
        free = (s for s in candidates() if s not in taken and ground.standable(s))
        square = next((s for s in free if not (member.mounted and bars_horses(board.at(s)))), None)
        if square is None:
            raise InputError(f"there is no room for {member.name} where the party starts")
        taken.add(square)
        squares.append(square)
    return squares


def _from_middle(squares: set[Square]) -> list[Square]:
    x, y = np.mean(list(squares), axis=0).tolist()
    return sorted(squares, key=lambda square: ((square[0] - x) ** 2 + (square[1] - y) ** 2, square))


def _outwards(ground: Ground, seeds: Sequence[Square], doors: bool) -> Iterator[Square]:
    """Breadth first. Without `doors` it keeps to the room: it passes no door, window or low wall."""
    queue, reached = deque(seeds), set(seeds)
    while queue:
        yield (square := queue.popleft())
        for way in sorted(ground.exits(square), key=lambda way: way.diagonal):
            if way.to not in reached and (doors or not (way.doors or way.extra > 1)):
                reached.add(way.to)
                queue.append(way.to)


def _away_from(ground: Ground, enemies: list[Square]) -> Square:
    """With no enemies yet, the open square nearest to a quarter of the way across the board."""
    is_open = ground.layers(lambda feature: feature.terrain is Terrain.OPEN, bool)[0]
    ys, xs = np.indices(is_open.shape)
    score = np.hypot(xs - is_open.shape[1] // 4, ys - is_open.shape[0] // 2)
    if enemies:
        score += 10_000 * np.minimum(np.abs(costs_to(ground, enemies) - _FROM_ENEMIES), 10_000)
    y, x = divmod(int(np.where(is_open, score, np.inf).argmin()), is_open.shape[1])
    return x, y
