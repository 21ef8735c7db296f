"""Where a figure can be put down."""

from collections import deque

from tactics.grid.geometry import OFFSETS, Square
from tactics.model.state import State
from tactics.rules.board.ground import ground_of
from tactics.rules.board.step_cost import bars_horses

_MOST_SEARCHED = 20_000


def nearest_free_square(state: State, start: Square, mounted: bool = False) -> Square | None:
    """The square itself if it is free; else the fewest steps away; else, if those are all taken, beyond the walls."""
    ground, board = ground_of(state), state.board

    def by_steps(square: Square) -> list[Square]:
        return [way.to for way in sorted(ground.exits(square), key=lambda way: way.diagonal) if not way.doors]

    def through_walls(square: Square) -> list[Square]:
        return [near for dx, dy in OFFSETS if (near := (square[0] + dx, square[1] + dy)) in board]

    for neighbours in (by_steps, through_walls) if start in board else ():
        queue, reached = deque([start]), {start}
        while queue and len(reached) < _MOST_SEARCHED:
            square = queue.popleft()
            if ground.standable(square) and not state.taken(square) and not (mounted and bars_horses(board.at(square))):
                return square
            fresh = [near for near in neighbours(square) if near not in reached]
            reached.update(fresh)
            queue += fresh
    return None
