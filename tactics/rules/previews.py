"""What the board's previews show: the outcome of a move, the squares that an enemy threatens, and range bands."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import Diagonals, Square, distance
from tactics.model.condition import AIMING, aiming
from tactics.model.events import Alerted
from tactics.model.fast_replace import replace
from tactics.model.figure import FRESH, Figure
from tactics.model.route import Route
from tactics.model.ruleset import Weapon
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.act_limits import has_act
from tactics.rules.board.contact import FEET_A_SQUARE, engaged_with
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.missile import missiles, shots
from tactics.rules.combat.ranges import band_limits
from tactics.rules.combat.strikes import melee_strike, missile_strike
from tactics.rules.consequences import CONSEQUENCES
from tactics.rules.engine import refusal
from tactics.rules.legal_commands import does_anything, movement_commands
from tactics.rules.movement.engagement import parting_strikers
from tactics.rules.movement.search import Reach
from tactics.rules.movement.walking import walk
from tactics.rules.transaction import Transaction


@dataclass(frozen=True, slots=True)
class MovePreview:
    engaged: tuple[Figure, ...]
    blows: tuple[Strike, ...]  # what it could do to them this round
    shots: tuple[Strike, ...]
    parting: tuple[Strike, ...]  # the blows that it may be dealt as it leaves
    alerted: tuple[Figure, ...]


def parting_blows(state: State, figure: Figure) -> tuple[Strike, ...]:
    """The blows that a figure may be dealt if it evades now."""
    return tuple(melee_strike(state, state.figures[each], figure) for each in parting_strikers(state, figure))


def preview_move(state: State, figure: Figure, route: Route, running: bool = False) -> MovePreview:
    """How things would stand at the end of a route. It walks the route by the real rule, and discards the result."""
    parting = parting_blows(state, figure) if route.steps else ()
    tx = Transaction(state, CONSEQUENCES)
    walk(tx, figure, route)
    alerted = tuple(state.figures[event.figure] for event in tx.events if isinstance(event, Alerted))
    state, figure = tx.state, tx.state.figures[figure.id]
    engaged = tuple(engaged_with(state, figure))
    acts = has_act(figure) and not running
    blows = tuple(melee_strike(state, figure, enemy) for enemy in engaged) if acts else ()
    in_range = tuple(shots(state, figure)) if acts and not engaged else ()
    return MovePreview(engaged, blows, in_range, parting, alerted)


def threatened(state: State, enemy: Figure) -> tuple[set[Square], set[Square]]:
    """The squares that an enemy could walk up to and strike with a fresh turn, and those it could only run up to."""
    fresh, ground = replace(enemy, effort=FRESH), ground_of(state)
    walked, run = (
        {near for square in Reach(state, fresh, running).costs for near in (square, *ground.contacts(square))}
        for running in (False, True)
    )
    return set(filter(ground.standable, walked)), set(filter(ground.standable, run - walked))


def shot_after_aiming(state: State, figure: Figure, target: Figure) -> Strike | None:
    """What a round spent aiming would allow in the next, if nobody moved."""
    later, aimed = replace(state, round=state.round + 1), figure.with_conditions(AIMING, aiming(target.id, state.round))
    return next(filter(None, (missile_strike(later, aimed, target, w) for w in missiles(later, aimed))), None)


def only_turning_left(state: State, figure: Figure) -> bool:
    """Whether a figure's Movement turn is as good as over. One with a shield may still care which way it faces."""
    if figure.shield and not figure.effort.halted:
        return False
    doable = (command for command in movement_commands(state, figure) if refusal(state, command) is None)
    return len(Reach(state, figure).costs) == 1 and not any(does_anything(state, command) for command in doable)


@lru_cache(maxsize=2)
def _feet(width: int, height: int, diagonals: Diagonals) -> NDArray[np.int_]:
    rows = [[FEET_A_SQUARE * distance((0, 0), (x, y), diagonals) for x in range(width)] for y in range(height)]
    return np.array(rows)


def bands_around(state: State, square: Square, weapon: Weapon) -> NDArray[np.intp]:
    """For every square [y, x], the index of its range band; one more than the last where it is out of range."""
    board = state.board
    across, down = abs(np.arange(board.width) - square[0]), abs(np.arange(board.height) - square[1])
    feet = _feet(board.width, board.height, state.options.diagonals)[np.ix_(down, across)]
    return np.searchsorted(band_limits(weapon), feet)
