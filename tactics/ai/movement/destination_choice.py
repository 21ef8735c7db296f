"""The destination that a figure's task gives it, and under fog, where it searches."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tactics.ai.movement.destination import Destination, destination_at, destination_beside
from tactics.ai.movement.interception import interceptions
from tactics.ai.movement.standoff import out_of_sight, standoffs, would_fall_on_the_way
from tactics.ai.movement.stealth import watched
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.shooters import can_answer
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, squares_of
from tactics.model.board import Terrain
from tactics.rules.visibility.view import View

# Multiples of these fractions spread evenly over a board, however many are taken.
_SPREAD = (0.7548776662, 0.5698402910)
_TRIES = 6


def choose_destination(situation: Situation, view: View | None, mounted: bool) -> Destination:
    """The first destination that has a route. A rollout has no view, and does not search."""
    first = None
    for destination in _destinations(situation, view, mounted):
        if destination.length is not None:
            situation.avoided = destination.avoided
            return destination
        first = first or destination
    return first or Destination("", situation.me.square)


def _destinations(situation: Situation, view: View | None, mounted: bool) -> Iterator[Destination]:
    task, foes = situation.task, situation.foes
    zone = task.zone
    if view and task.kind in ("reach", "escort"):
        # The unaware stay where they were last seen.
        enemies = [foe.figure for foe in foes] + [sighting.figure for sighting in view.lost.values()]
        situation.watched = watched(view.state, situation.bitboard, situation.me.figure, enemies)
    if zone and task.kind == "reach":
        yield destination_at(situation, zone.squares, task.place, mounted)
    elif zone and task.kind == "escort":
        # It stops short, to leave room for the one who must arrive.
        beside = {near for square in zone.squares for near in situation.bitboard.ground.contacts(square)}
        yield destination_at(situation, beside - zone.squares, task.place, mounted)
    elif zone and task.kind in ("hold", "contest"):
        if inside := [foe for foe in foes if foe.square in zone.squares]:
            yield destination_beside(situation, inside, mounted)
        yield destination_at(situation, zone.squares, task.place, mounted)
    elif view and task.kind in ("shelter", "survive"):
        pressed = situation.engaged or any(threat.run_reach for threat in situation.threats)
        if not (pressed or can_answer(situation.snapshot, situation.me)):
            yield from out_of_sight(situation, mounted)
    elif view and zone and task.kind == "guard" and (foes or not _was_shot_from_hiding(situation, view)):
        yield from interceptions(situation, zone, mounted)
    if quarry := [foe for foe in foes if foe.figure.id == task.quarry]:
        yield from _chases(situation, view, quarry, mounted)
    if foes:
        yield from _chases(situation, view, foes, mounted)
        yield from standoffs(situation, mounted, may_throw=True) if view else ()
    if view:
        for squares, words in _places_to_look(situation, view):
            if squares:
                yield destination_at(situation, squares, words, mounted)


def _was_shot_from_hiding(situation: Situation, view: View) -> bool:
    """Whether it is hurt, and has lost sight of an enemy. To go back to its post would be to be shot again."""
    return bool(view.lost) and situation.me.figure.ep < situation.me.figure.max_ep


def _chases(situation: Situation, view: View | None, foes: list[Combatant], mounted: bool) -> Iterator[Destination]:
    chase = destination_beside(situation, foes, mounted)
    if view and would_fall_on_the_way(situation, chase):
        yield from standoffs(situation, mounted, may_throw=False)
    yield chase


def _listed(mask: NDArray[np.bool_]) -> list[Square]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def _places_to_look(situation: Situation, view: View) -> Iterator[tuple[list[Square], str]]:
    if view.seen is None or view.known is None:
        return
    board, ground = view.state.board, situation.bitboard.ground
    for name in sorted(view.lost, key=lambda name: (name != situation.task.quarry, -view.lost[name].round, name)):
        figure = view.lost[name].figure
        yield [figure.square], f"where {figure.called} was last seen"
    # Only the rim of the unknown: the rest lies behind it.
    rim = np.zeros_like(view.known)
    rim[1:] |= view.known[:-1]
    rim[:-1] |= view.known[1:]
    rim[:, 1:] |= view.known[:, :-1]
    rim[:, :-1] |= view.known[:, 1:]
    yield _listed(rim & ~view.known), "ground that nobody has seen yet"
    shut = [door for door in board.places(Terrain.DOOR) if board.at(door).shut]
    behind = [
        near
        for door in shut
        for square in squares_of(door)
        for near in (square, *ground.contacts(square))
        if not view.sees(near) and ground.standable(near)
    ]
    yield behind, "a shut door that may hide someone"
    # The computer keeps no state, so a patrol goes by the round. Making for the nearest unseen square would oscillate.
    leg = situation.snapshot.round // max(3, (board.width + board.height) // (2 * max(1, situation.me.movement + 2)))
    beat = list(view.state.figures).index(situation.me.figure.id)
    for attempt in range(_TRIES):
        n = 1 + leg + 17 * beat + 101 * attempt
        post = (int(n * _SPREAD[0] % 1 * board.width), int(n * _SPREAD[1] % 1 * board.height))
        if ground.standable(post):
            yield [post], "the next post of a search"
