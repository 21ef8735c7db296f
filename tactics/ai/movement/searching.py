"""Where a figure looks for an enemy or a goal that it cannot see."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tactics.ai.movement.destination import Destination
from tactics.ai.own_ground import barred_doors, squares_beside
from tactics.ai.position.bitboard import flood_fill
from tactics.ai.position.objectives import is_late
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, squares_of
from tactics.model.board import Terrain
from tactics.rules.sides import are_foes, is_standing
from tactics.rules.visibility.view import View

Places = Iterator[tuple[list[Square], str]]
# Multiples of these fractions spread evenly over a board, however many are taken.
_SPREAD = (0.7548776662, 0.5698402910)
_TRIES, _FARTHEST = 6, 200


def _listed(mask: NDArray[np.bool_]) -> list[Square]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def is_guesswork(situation: Situation, view: View, destination: Destination) -> bool:
    """Whether every way to it crosses ground that the side has not seen."""
    bitboard = situation.bitboard
    if view.known is None or not destination.length or destination.chase or not bitboard.whole:
        return False
    unknown = bitboard.pack(~view.known[bitboard.window])
    sure = sum(flood_fill(bitboard.step_sets(False, True), situation.me.bit, _FARTHEST, unknown))
    return not bitboard.bit(destination.point) & sure


def leads(situation: Situation, view: View) -> Places:
    """Under fog: where enemies were last seen, and then ground that has never been. Both run out."""
    if view.known is None:
        return
    for name in sorted(view.lost, key=lambda name: (name != situation.task.quarry, -view.lost[name].round, name)):
        figure = view.lost[name].figure
        if are_foes(view.state.options, figure, situation.me.figure) and is_standing(figure):
            yield [figure.square], f"where {figure.called} was last seen"
    if situation.task.kind == "errand" and is_late(view.state, view.state.round):
        # With no time left to look everywhere, a place that the map names is the likeliest.
        unseen = [zone for zone in view.state.zones if not any(view.known[y, x] for x, y in zone.squares)]
        yield [square for zone in unseen for square in sorted(zone.squares)], "a place that it has heard of"
    # Only the rim of the unknown: the rest lies behind it.
    rim = np.zeros_like(view.known)
    rim[1:] |= view.known[:-1]
    rim[:-1] |= view.known[1:]
    rim[:, 1:] |= view.known[:, :-1]
    rim[:, :-1] |= view.known[:, 1:]
    yield _listed(rim & ~view.known), "ground that nobody has seen yet"
    board, ground = view.state.board, situation.bitboard.ground
    shut = [door for door in board.places(Terrain.DOOR) if board.at(door).shut]
    behind = [
        near
        for door in shut
        for square in squares_of(door)
        for near in (square, *ground.contacts(square))
        if not view.sees(near) and ground.standable(near)
    ]
    yield behind, "a shut door that may hide someone"


def _search_period(situation: Situation) -> int:
    """Which stretch of rounds this is. The computer keeps no state, so a search goes by the round.

    Making for the nearest square would oscillate.
    """
    board = situation.snapshot.state.board
    return situation.snapshot.round // max(3, (board.width + board.height) // (2 * max(1, situation.me.movement + 2)))


def is_levers_turn(situation: Situation) -> bool:
    """With no lead left, a side tries levers again and walks from post to post by turns, and the levers get longer."""
    return _search_period(situation) % 4 != 3


def search_posts(situation: Situation, view: View) -> Places:
    """Posts all over the board. One on an errand also visits the zones, and the doors that were shut against it."""
    board, ground = view.state.board, situation.bitboard.ground
    turn = _search_period(situation) + 17 * list(view.state.figures).index(situation.me.figure.id)
    marked = [squares_beside(ground, door) for door in barred_doors(board)] if view.known is not None else []
    marked += [sorted(zone.squares) for zone in view.state.zones if situation.task.kind == "errand"]
    if marked and turn % 2:
        yield marked[turn // 2 % len(marked)], "the next post of a search"
    for attempt in range(_TRIES):
        n = 1 + turn + 101 * attempt
        post = (int(n * _SPREAD[0] % 1 * board.width), int(n * _SPREAD[1] % 1 * board.height))
        if ground.standable(post):
            yield [post], "the next post of a search"
