"""Fog of war: what a side sees now, and what it keeps of what it saw."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from tactics.grid.geometry import Place, Square, is_edge, squares_of
from tactics.grid.shadows import Mask
from tactics.model.board import OPEN, Board, Feature
from tactics.model.figure import Figure
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import State
from tactics.rules.ground import Ground, ground_of
from tactics.rules.view import Memory, Sighting

Thing = TypeVar("Thing", Horse, Item, Body)


def _in_sight(state: State, eyes: list[Square]) -> Mask:
    ground = ground_of(state)
    seen = np.zeros(state.board.cells.shape, bool)
    for square in eyes:
        seen |= ground.visible(square)
    for x, y in state.revealed:
        seen[y, x] = True
    return seen


def _with_wall_faces(ground: Ground, seen: Mask) -> Mask:
    """A line to the middle of a wall is often stopped by the next wall along, though its face is in plain sight."""
    walls, east, south = ground.blockers
    floor = seen & ~walls
    beside, above = np.zeros_like(seen), np.zeros_like(seen)
    beside[:, 1:] |= floor[:, :-1] & ~east
    beside[:, :-1] |= floor[:, 1:] & ~east
    above[1:] |= floor[:-1] & ~south
    above[:-1] |= floor[1:] & ~south
    return seen | (walls & (beside | above))


def _remembered_board(old: Board, real: Board, seen: Mask, glimpsed: Iterable[Place]) -> Board:
    position = {feature: index for index, feature in enumerate(real.palette)}
    as_real = np.array([position.get(feature, -1) for feature in old.palette])
    changed = np.argwhere(seen & (as_real[old.cells] != real.cells)).tolist()
    places: list[Place] = [(x, y) for y, x in changed]
    for (ax, ay), (bx, by) in real.edges.keys() | old.edges.keys():
        if seen[ay, ax] or seen[by, bx]:
            places.append(((ax, ay), (bx, by)))
    news: dict[Place, Feature] = {p: real.at(p) for p in (*places, *glimpsed) if real.at(p) != old.at(p)}
    return old.with_features(news) if news else old


def _things(old: tuple[Thing, ...], real: tuple[Thing, ...], seen: Mask) -> tuple[Thing, ...]:
    kept = [thing for thing in old if not seen[thing.square[1], thing.square[0]]]
    kept += [thing for thing in real if seen[thing.square[1], thing.square[0]]]
    return tuple(sorted(kept, key=repr))


def blank(state: State) -> Memory:
    nothing = np.zeros(state.board.cells.shape, bool)
    return Memory(nothing, nothing, Board(np.zeros(nothing.shape, np.uint16), [OPEN], {}), {}, {}, (), (), ())


def remember(memory: Memory, state: State, side: str) -> Memory:
    """The side's memory once it has had a look at this state."""
    ground = ground_of(state)
    eyes = [figure.square for figure in state.fighters() if figure.side == side]
    centres = _in_sight(state, eyes)
    seen = _with_wall_faces(ground, centres)

    figures: dict[str, Figure] = {}
    lost = {k: s for k, s in memory.lost.items() if not centres[s.figure.square[1], s.figure.square[0]]}
    for key, figure in state.figures.items():
        before = memory.figures.get(key)
        if figure.side == side:
            continue
        if centres[figure.square[1], figure.square[0]] and not (figure.hidden or figure.arrives):
            figures[key] = figure
            lost.pop(key, None)
        elif before and before.ep == 0:
            figures[key] = before
    for key, before in memory.figures.items():
        if key not in figures and before.ep > 0:
            lost[key] = Sighting(before, state.round)

    # Whatever a line to an enemy passes is seen, so that the preview of a shot is the shot.
    enemies = [figure.square for figure in figures.values() if figure.fighting]
    lines = [ground.sightline(eye, (x, y)) for eye in eyes for x, y in enemies if ground.visible(eye)[y, x]]
    glimpsed = {place for line in lines for place in line.passes}
    for place in glimpsed:
        if not is_edge(place):
            x, y = squares_of(place)[0]
            seen[y, x] = True
    return Memory(
        seen,
        memory.known | seen,
        _remembered_board(memory.board, state.board, seen, glimpsed),
        figures,
        lost,
        _things(memory.horses, state.horses, centres),
        _things(memory.items, state.items, centres),
        _things(memory.bodies, state.bodies, centres),
    )
