"""Distance maps: the cost of long routes over a whole board, by Dijkstra's algorithm.

The step graph is `step_cost.exit_between` for every square at once, and a property test holds the two equal.
Figures and bodies are left out, as they will have moved on by the time that anyone gets there.
"""

from collections.abc import Iterable

import numpy as np

from tactics.grid.cache import lru_cache_by_size
from tactics.grid.dijkstra import Costs, StepGraph
from tactics.grid.geometry import OFFSETS, Diagonals, Square
from tactics.grid.layers import WHOLE, Slices
from tactics.model.board import Feature, Terrain
from tactics.model.route import Toll
from tactics.rules.board.ground import Ground
from tactics.rules.board.step_cost import SECOND_DIAGONAL, bars_horses, guards_corner, impassable, table_toll, toll_for

# Picking a lock takes the rest of a round at best; this is about a round's walk.
LOCK_DELAY = 4


def _squares(toll: Toll | None) -> int:
    return toll.squares if toll else 0


def step_costs(ground: Ground, mounted: bool, window: Slices = WHOLE) -> Costs:
    """The price [direction, y, x] of each step within a window; infinite where there is no step."""

    def price(feature: Feature) -> float:
        if impassable(feature) or (mounted and bars_horses(feature)):
            return np.inf
        return _squares(toll_for(feature, ground.rules)) + (LOCK_DELAY if feature.locked else 0)

    enter, east, south = ground.layers(price, float, window)
    table = ground.layers(lambda feature: feature.terrain is Terrain.TABLE, bool, window)[0]
    guard, guard_east, guard_south = ground.layers(guards_corner, bool, window)
    corner = guard[:-1, :-1] | guard[:-1, 1:] | guard[1:, :-1] | guard[1:, 1:]
    corner |= guard_east[:-1] | guard_east[1:] | guard_south[:, :-1] | guard_south[:, 1:]
    alternating = 1 + SECOND_DIAGONAL.squares / 2
    diagonal = {Diagonals.EQUAL: 1.0, Diagonals.ALTERNATING: alternating, Diagonals.NONE: np.inf}[ground.diagonals]

    up, down = (_squares(table_toll(not on, on, ground.rules)) for on in (True, False))

    costs = np.full((8, *enter.shape), np.inf)
    spans = {-1: (slice(1, None), slice(-1)), 0: (slice(None), slice(None)), 1: (slice(-1), slice(1, None))}
    for direction, (dx, dy) in enumerate(OFFSETS):
        start, end = zip(spans[dy], spans[dx], strict=True)
        between = np.where(corner, np.inf, diagonal) if dx and dy else 1 + (east if dx else south)
        costs[direction][start] = (
            between + enter[end] + up * (table[start] < table[end]) + down * (table[start] > table[end])
        )
    return costs


@lru_cache_by_size(1 << 20, most=16, least=1)
def step_graph(ground: Ground, mounted: bool = False) -> StepGraph:
    return StepGraph(step_costs(ground, mounted))


def costs_to(ground: Ground, goals: Iterable[Square], mounted: bool = False) -> Costs:
    """Squares [y, x] from everywhere to the nearest goal, through doors, windows and locks."""
    return step_graph(ground, mounted).costs_to(goals)
