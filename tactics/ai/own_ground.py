"""The board as one figure can use it. Keys, seals and known traps are settled here, so no search has to know them."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from tactics.grid.geometry import Place, Square, squares_of
from tactics.model.board import Board, Feature, Terrain
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.door_locks import can_open
from tactics.rules.board.ground import Ground, ground_for, ground_of
from tactics.rules.sides import are_friends
from tactics.rules.triggers.requirements import is_spent, may_set_off
from tactics.rules.visibility.view import View

# The squares that a figure will go out of its way to get round a trap.
_LONGEST_WAY_ROUND = 14
_PIT = Feature(Terrain.GAP)


def on_own_ground(view: View, figure: Figure) -> View:
    """With a plain door for each that it has the key to, a wall for each that it cannot open, and a gap for a trap."""
    state = view.state
    if not (state.story.triggers or _special_doors(state.board)):
        return view
    hopes = frozenset() if _was_a_chest(state) else view.doubted
    doors = ((place, state.board.at(place)) for place in _special_doors(state.board))
    board = _changed(state.board, tuple((place, _as_usable(door, figure, place in hopes)) for place, door in doors))
    state = replace(state, board=board)
    return replace(view, state=replace(state, board=_changed(board, _traps_to_avoid(state, figure))))


def round_bystanders(state: State, figure: Figure) -> Ground:
    """With a gap for each figure that bars its way and cannot be fought."""
    options, ground = state.options, ground_of(state)
    idle = [each for each in state.fighters() if each.side in options.neutral or each.passive]
    gaps = tuple((each.square, _PIT) for each in idle if not are_friends(options, each, figure))
    return ground_for(_changed(state.board, gaps), ground.diagonals, ground.rules) if gaps else ground


@lru_cache(maxsize=8)
def barred_doors(board: Board) -> list[Place]:
    """The doors that `on_own_ground` has made walls of. Each still has its `key`."""
    if not any(feature.sealed for feature in board.features):
        return []
    return [place for place in board.places(Terrain.WALL) if board.at(place).sealed]


@lru_cache(maxsize=8)
def _special_doors(board: Board) -> list[Place]:
    if not any(feature.key or feature.sealed for feature in board.features):
        return []
    return [place for place in board.places(Terrain.DOOR) if board.at(place).key or board.at(place).sealed]


@lru_cache(maxsize=32)
def _changed(board: Board, features: tuple[tuple[Place, Feature], ...]) -> Board:
    return board.with_features(dict(features)) if features else board


def _was_a_chest(state: State) -> bool:
    """Whether the last thing that the side tried gave an item, and so is unlikely to have opened a door."""
    before = state.story.attempts[-1].user if state.story.attempts else None
    now = before and state.figures.get(before.id)
    return bool(before and now and not {*now.carries} <= {*before.carries, before.holding})


def _as_usable(door: Feature, figure: Figure, hoped_open: bool) -> Feature:
    if door.open:
        return Feature() if door.sealed else door
    if hoped_open or can_open(figure, door):
        return Feature(Terrain.DOOR, door.cover)
    return door if door.pickable else Feature(Terrain.WALL, key="" if door.sealed else door.key, sealed=True)


def _traps_to_avoid(state: State, figure: Figure) -> tuple[tuple[Place, Feature], ...]:
    """Those that can spring again, but for any that it stands in or has a reason to enter."""
    traps = [each for each in state.story.triggers if each.when.kind == "enter" and not is_spent(state, each)]
    if not traps:
        return ()
    wanted = {square for each in state.objectives if each.zone for square in state.zone(each.zone).squares}
    found: list[Square] = []
    for trap in traps:
        avoidable = may_set_off(trap, figure) and figure.square not in trap.squares and not trap.squares <= wanted
        if avoidable and _has_a_way_round(ground_of(state), trap.squares):
            bare = (square for square in trap.squares - wanted if ground_of(state).standable(square))
            found += sorted(square for square in bare if not state.taken(square))
    return tuple((square, _PIT) for square in found)


@lru_cache(maxsize=64)
def _has_a_way_round(ground: Ground, trap: frozenset[Square]) -> bool:
    rim = sorted({way.to for square in trap for way in ground.exits(square)} - trap)
    if not rim:
        return False
    without = ground_for(ground.board.with_features(dict.fromkeys(trap, _PIT)), ground.diagonals, ground.rules)
    xs, ys = np.array(rim).T
    before, after = (costs_to(each, rim[:1])[ys, xs] for each in (ground, without))
    return bool((after <= before + _LONGEST_WAY_ROUND).all())


def squares_beside(ground: Ground, door: Place) -> list[Square]:
    """The squares from which a door is in plain view."""
    near = {each for square in squares_of(door) for each in (square, *ground.neighbours(square))}
    return sorted(square for square in near if ground.standable(square))
