"""Fog of war: what a side sees now, and what it keeps of what it saw.

Updating a memory twice with the same things in sight changes nothing, so it does not reveal how much happened unseen.
"""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Place, Square, distance, is_edge, squares_of
from tactics.grid.line import stages
from tactics.model.board import Board, Feature
from tactics.model.figure import Figure
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import State
from tactics.rules.board.ground import Ground, ground_for, ground_of
from tactics.rules.sides import allied_sides
from tactics.rules.visibility.view import Memory, Sighting

Thing = TypeVar("Thing", Horse, Item, Body)


def blank_memory(state: State) -> Memory:
    nothing = np.zeros(state.board.cells.shape, bool)
    unknown = Board.of(state.board.width, state.board.height)
    return Memory(nothing, nothing, unknown, {}, {}, (), (), (), nothing, nothing.astype(np.uint16))


def remember(memory: Memory, state: State, side: str) -> Memory:
    """The side's memory after a command: what it sees in this state, and what lies on its lines of fire."""
    return _learn_lines_of_fire(remember_seen(memory, state, side), state, side)


def remember_seen(memory: Memory, state: State, side: str) -> Memory:
    """The side's memory with what it sees in this state. It is enough between the events of one command."""
    last = memory.looked_at
    same_ground = last is not None and last.board is state.board and last.revealed is state.revealed
    things = (state.horses, state.items, state.bodies)
    same_things = last is not None and (last.horses, last.items, last.bodies) == things
    if last and same_ground and same_things and last.figures is state.figures:
        return memory
    allied = allied_sides(state, side)
    eyes = tuple(f.square for f in state.figures.values() if f.side in allied and f.ep > 0 and not f.arrives)
    now = memory if same_ground and eyes == memory.eyes else _update_ground(memory, state, eyes)
    if now is not memory or not same_things:
        now = replace(
            now,
            horses=_things(memory.horses, state.horses, now.centres),
            items=_things(memory.items, state.items, now.centres),
            bodies=_things(memory.bodies, state.bodies, now.centres),
        )
    figures = _figures(memory, state, allied, now.centres)
    return replace(now, figures=figures, lost=_lost(memory, now, state, allied, figures), looked_at=state)


def _update_ground(memory: Memory, state: State, eyes: tuple[Square, ...]) -> Memory:
    """Update which squares are seen, and what is known to be on them."""
    ground = ground_of(state)
    unchanged = memory.looked_at is not None and memory.looked_at.board == state.board
    watchers = _watchers(ground, memory if unchanged else None, eyes)
    centres = watchers > 0
    for x, y in state.revealed:
        centres[y, x] = True
    seen = _with_wall_faces(ground, centres)
    board = _learn(memory.board, ground, seen & ~memory.seen if unchanged else seen)
    known = memory.known | seen
    return replace(memory, seen=seen, known=known, board=board, centres=centres, watchers=watchers, eyes=eyes)


def _watchers(ground: Ground, earlier: Memory | None, eyes: tuple[Square, ...]) -> NDArray[np.uint16]:
    """How many eyes see each square. Counting lets one figure move without the rest looking again."""
    watchers = earlier.watchers.copy() if earlier else np.zeros(ground.board.cells.shape, np.uint16)
    old, new = Counter(earlier.eyes if earlier else ()), Counter(eyes)
    for square in (old - new).elements():
        watchers -= ground.visible(square)
    for square in (new - old).elements():
        watchers += ground.visible(square)
    return watchers


def _with_wall_faces(ground: Ground, seen: SquareMask) -> SquareMask:
    """A line to the middle of a wall is often stopped by the next wall along, though its face is in plain sight."""
    walls, east, south = ground.blockers
    floor = seen & ~walls
    faces = np.zeros(seen.shape, bool)
    faces[:, 1:] = floor[:, :-1] > east
    faces[:, :-1] |= floor[:, 1:] > east
    faces[1:] |= floor[:-1] > south
    faces[:-1] |= floor[1:] > south
    return seen | (walls & faces)


def _learn(old: Board, ground: Ground, seen: SquareMask) -> Board:
    """The remembered board, put right on these squares and along their sides."""
    real = ground.board
    position = {feature: index for index, feature in enumerate(real.palette)}
    as_real = np.array([position.get(feature, -1) for feature in old.palette])
    ys, xs = np.nonzero(seen)
    wrong = as_real[old.cells[ys, xs]] != real.cells[ys, xs]
    places: list[Place] = list(zip(xs[wrong].tolist(), ys[wrong].tolist(), strict=True))
    if real.edges:
        ends = ground.edge_ends
        beside = ends[seen[ends[:, 1], ends[:, 0]] | seen[ends[:, 3], ends[:, 2]]]
        places += [((ax, ay), (bx, by)) for ax, ay, bx, by in beside.tolist()]
    if not old.edges.keys() <= real.edges.keys():
        places += [(a, b) for a, b in old.edges.keys() - real.edges.keys() if seen[a[::-1]] or seen[b[::-1]]]
    return _corrected(old, real, places)


def _corrected(old: Board, real: Board, places: list[Place]) -> Board:
    news: dict[Place, Feature] = {p: real.at(p) for p in places if real.at(p) != old.at(p)}
    return old.with_features(news) if news else old


def _things(old: tuple[Thing, ...], real: tuple[Thing, ...], seen: SquareMask) -> tuple[Thing, ...]:
    kept = [thing for thing in old if not seen.item(thing.square[::-1])]
    kept += [thing for thing in real if seen.item(thing.square[::-1])]
    return old if Counter(kept) == Counter(old) else tuple(sorted(kept, key=repr))


def _figures(memory: Memory, state: State, allied: set[str], centres: SquareMask) -> dict[str, Figure]:
    figures = {}
    for key, figure in state.figures.items():
        if figure.side in allied:
            continue
        if centres.item(figure.square[::-1]) and not (figure.hidden or figure.arrives):
            figures[key] = figure
        elif (before := memory.figures.get(key)) and before.ep == 0 and not centres.item(before.square[::-1]):
            figures[key] = before
    return figures


def _lost(
    memory: Memory, now: Memory, state: State, allied: set[str], figures: dict[str, Figure]
) -> dict[str, Sighting]:
    """An enemy is marked where it was last seen, until that square is seen afresh or somebody goes to look."""
    gone = {k: Sighting(f, state.round) for k, f in memory.figures.items() if k not in figures and f.ep > 0}

    def holds(key: str, square: Square) -> bool:
        figure = state.figures.get(key)
        if key in figures or (figure and figure.side in allied):
            return False
        if not now.centres.item(square[::-1]):
            return True
        removed_in_sight = figure is None and key in gone
        watched = memory.centres.item(square[::-1])
        return watched and not removed_in_sight and all(distance(eye, square) > 1 for eye in now.eyes)

    return {key: s for key, s in {**memory.lost, **gone}.items() if holds(key, s.figure.square)}


def _learn_lines_of_fire(memory: Memory, state: State, side: str) -> Memory:
    """Whoever's turn it is learns what lies between it and each enemy in sight, so that a preview is the shot."""
    figure = state.figures.get(state.turn or "")
    if figure is None or figure.side != side or memory.board == state.board:
        return memory
    real, remembered = (ground_of(state), ground_for(memory.board, state.options.diagonals, state.ruleset.terrain))
    places: list[Place] = []
    for enemy in memory.figures.values():
        line, guess = (ground.sightline(figure.square, enemy.square) for ground in (real, remembered))
        if not enemy.fighting or (line.clear, line.covers) == (guess.clear, guess.covers):
            continue
        whole = (place for ways in stages(figure.square, enemy.square) for way in ways for place in way)
        places += whole if line.clear else line.passes
    if not places:
        return memory
    known = memory.known.copy()
    for place in places:
        if not is_edge(place):
            known[squares_of(place)[0][::-1]] = True
    return replace(memory, known=known, board=_corrected(memory.board, state.board, places))
