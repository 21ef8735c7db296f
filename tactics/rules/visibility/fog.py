"""Fog of war: what a side sees now, and what it keeps of what it saw.

Updating a memory twice with the same things in sight changes nothing, so it does not reveal how much happened unseen.
"""

from collections import Counter
from typing import TypeVar

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Place, Square, distance, is_edge, squares_of
from tactics.grid.line import stages
from tactics.model.board import Board, Feature, Terrain
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import State
from tactics.rules.board.ground import ground_for, ground_of
from tactics.rules.sides import allied_sides
from tactics.rules.visibility.known_story import seen_fired
from tactics.rules.visibility.view import Memory, Sighting
from tactics.rules.visibility.watched_ground import look, unwatched

Thing = TypeVar("Thing", Horse, Item, Body)


def blank_memory(state: State) -> Memory:
    watched = unwatched(state.board)
    unknown = Board.of(state.board.width, state.board.height)
    return Memory(watched.seen, unknown, {}, {}, (), (), (), frozenset(), frozenset(), watched)


def remember(memory: Memory, state: State, side: str) -> Memory:
    """The side's memory after a command: what it sees in this state, and what lies on its lines of fire."""
    return _learn_lines_of_fire(remember_seen(memory, state, side), state, side)


def remember_seen(memory: Memory, state: State, side: str) -> Memory:
    """The side's memory with what it sees in this state. It is enough between the events of one command."""
    last = memory.looked_at
    same_ground = last is not None and last.board is state.board and last.revealed is state.revealed
    things = (state.horses, state.items, state.bodies)
    same_things = last is not None and (last.horses, last.items, last.bodies) == things
    if last and same_ground and same_things and last.figures is state.figures and last.story is state.story:
        return memory
    allied = allied_sides(state, side)
    eyes = tuple(f.square for f in state.figures.values() if f.side in allied and f.fighting and not f.passive)
    now = memory if same_ground and eyes == memory.eyes else _update_ground(memory, state, eyes)
    if now is not memory or not same_things:
        now = replace(
            now,
            horses=_things(memory.horses, state.horses, now.watched.centres),
            items=_things(memory.items, state.items, now.watched.centres),
            bodies=_things(memory.bodies, state.bodies, now.watched.centres),
        )
    if state.story.fired:
        now = replace(now, fired=seen_fired(now.fired, state.story, now.watched.seen))
    if state.story.attempts:
        now = replace(now, doubted=_doubted(now, state, allied))
    figures = _figures(memory, state, allied, now.watched.centres)
    return replace(now, figures=figures, lost=_lost(memory, now, state, allied, figures), looked_at=state)


def _update_ground(memory: Memory, state: State, eyes: tuple[Square, ...]) -> Memory:
    """Update which squares are seen, and what is known to be on them."""
    watched, news = look(memory.watched, ground_of(state), set(eyes), state.revealed)
    if news is None:
        return replace(memory, watched=watched, eyes=eyes)
    board = _corrected(memory.board, state.board, state.board.differences(memory.board, news))
    return replace(memory, known=memory.known | watched.seen, board=board, watched=watched, eyes=eyes)


def _doubted(memory: Memory, state: State, allied: set[str]) -> frozenset[Place]:
    before = len(memory.looked_at.story.attempts) if memory.looked_at else 0
    doors = memory.doubted
    if any(attempt.user.side in allied for attempt in state.story.attempts[before:]):
        doors = frozenset(door for door in memory.board.places(Terrain.DOOR) if memory.board.at(door).locked)
    return frozenset(door for door in doors if not any(memory.watched.seen[y, x] for x, y in squares_of(door)))


def _corrected(old: Board, real: Board, places: list[Place]) -> Board:
    news: dict[Place, Feature] = {p: real.at(p) for p in places if real.at(p) != old.at(p)}
    return old.with_features(news) if news else old


def _things(old: tuple[Thing, ...], real: tuple[Thing, ...], seen: SquareMask) -> tuple[Thing, ...]:
    if not (old or real):
        return old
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
        if not now.watched.centres.item(square[::-1]):
            return True
        removed_in_sight = (figure is None or figure.left) and key in gone
        watched = memory.watched.centres.item(square[::-1])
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
