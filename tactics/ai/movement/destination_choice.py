"""The course that a figure's duty sets it, and under fog, where it searches."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tactics.ai.movement.destination import Destination, destination_at, destination_beside
from tactics.ai.movement.stealth import watched
from tactics.ai.position.surroundings import Surroundings
from tactics.grid.geometry import Square, squares_of
from tactics.model.board import Terrain
from tactics.rules.visibility.view import View

# Multiples of these fractions spread evenly over a board, however many are taken.
_SPREAD = (0.7548776662, 0.5698402910)
_TRIES = 6


def choose_destination(scene: Surroundings, view: View | None, mounted: bool) -> Destination:
    """The first course that has a way. A look ahead has no view, and does not search."""
    first = None
    for course in _courses(scene, view, mounted):
        if course.length is not None:
            scene.shunned = course.shunned
            return course
        first = first or course
    return first or Destination("", scene.me.square)


def _courses(scene: Surroundings, view: View | None, mounted: bool) -> Iterator[Destination]:
    duty, foes = scene.duty, scene.foes
    zone = duty.zone
    if view and duty.kind in ("reach", "escort"):
        # The unaware stay where they were last seen.
        enemies = [foe.figure for foe in foes] + [sighting.figure for sighting in view.lost.values()]
        scene.watched = watched(view.state, scene.chart, scene.me.figure, enemies)
    if zone and duty.kind == "reach":
        yield destination_at(scene, zone.squares, duty.place, mounted)
    elif zone and duty.kind == "escort":
        # It stops short, to leave room for the one who must arrive.
        beside = {near for square in zone.squares for near in scene.chart.ground.contacts(square)}
        yield destination_at(scene, beside - zone.squares, duty.place, mounted)
    elif zone and duty.kind in ("hold", "contest"):
        if inside := [foe for foe in foes if foe.square in zone.squares]:
            yield destination_beside(scene, inside, mounted)
        yield destination_at(scene, zone.squares, duty.place, mounted)
    elif quarry := [foe for foe in foes if foe.figure.id == duty.quarry]:
        yield destination_beside(scene, quarry, mounted)
    if foes:
        yield destination_beside(scene, foes, mounted)
    if view:
        for squares, words in _places_to_look(scene, view):
            if squares:
                yield destination_at(scene, squares, words, mounted)


def _listed(mask: NDArray[np.bool_]) -> list[Square]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def _places_to_look(scene: Surroundings, view: View) -> Iterator[tuple[list[Square], str]]:
    if view.seen is None or view.known is None:
        return
    board, ground = view.state.board, scene.chart.ground
    for name in sorted(view.lost, key=lambda name: (name != scene.duty.quarry, -view.lost[name].round, name)):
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
    # With nothing to remember by, a patrol keeps to a timetable: the nearest unseen square would swing it to and fro.
    leg = scene.sketch.round // max(3, (board.width + board.height) // (2 * max(1, scene.me.pace + 2)))
    beat = list(view.state.figures).index(scene.me.figure.id)
    for attempt in range(_TRIES):
        n = 1 + leg + 17 * beat + 101 * attempt
        post = (int(n * _SPREAD[0] % 1 * board.width), int(n * _SPREAD[1] % 1 * board.height))
        if ground.standable(post):
            yield [post], "the next post of a search"
