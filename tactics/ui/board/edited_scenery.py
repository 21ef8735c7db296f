"""The picture for a battle: its map's own if the map is still to be had, with whatever has changed since."""

import numpy as np
import pygame

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Place, Square, is_edge, squares_of
from tactics.model.board import Board, Feature, Terrain
from tactics.model.scenario import Scenario
from tactics.picture.scenery import Scenery

_NEAR = range(-4, 5)  # the largest piece of art, a tree or a wagon, reaches this far from its middle


def scenery_for(scenario: Scenario) -> Scenery:
    """A map that has been moved, broken or redrawn since would show the wrong ground, so the board is drawn bare."""
    if scenario.source:
        try:
            loaded = load_map(scenario.source)
            if loaded.scenario.board == scenario.board:
                return Scenery.of_map(loaded)
        except InputError:
            pass
    return Scenery.of_board(scenario.board, scenario.options.environment == "wilderness")


def _looks(feature: Feature) -> tuple[Terrain, int | None]:
    return feature.terrain, feature.cover


class EditedScenery:
    """A map's scenery, following what a game master paints and erases."""

    def __init__(self, scenery: Scenery, scenario: Scenario) -> None:
        self.original = self.scenery = scenery
        self._first = self._board = scenario.board
        self._wilderness = scenario.options.environment == "wilderness"
        self._changes: dict[Place, Feature] = {}
        self._known: SquareMask | None = None
        self.spoilt: set[Square] | None = None  # the squares that the last change redraws; None for all

    def follow(self, board: Board, known: SquareMask | None = None) -> bool:
        """True if the picture is now different. Doors swing without changing it."""
        if board == self._board and known is self._known:
            return False
        self._board, self._known, old = board, known, self._first
        known = np.ones(board.cells.shape, bool) if known is None else known
        kinds: dict[object, int] = {}
        now, then = (
            np.array([kinds.setdefault(_looks(f), len(kinds)) for f in each.palette])[each.cells]
            for each in (board, old)
        )
        places: list[Place] = [(x, y) for y, x in np.argwhere((now != then) & known).tolist()]
        places += [
            edge
            for edge in board.edges.keys() | old.edges.keys()
            if any(known[y, x] for x, y in edge) and _looks(board.at(edge)) != _looks(old.at(edge))
        ]
        changes = {place: Feature(*_looks(board.at(place))) for place in places}
        if changes == self._changes:
            return False
        self.spoilt, self._changes = self._reach(changes), changes
        self.scenery = self.original.altered(changes, self._wilderness) if changes else self.original
        return True

    def _reach(self, changes: dict[Place, Feature]) -> set[Square] | None:
        squares: set[Square] = set()
        for place, feature in changes.items() ^ self._changes.items():
            # Masonry and water are laid out afresh as a whole.
            if not is_edge(place) and {feature.terrain, self._first.at(place).terrain} & {Terrain.WALL, Terrain.GAP}:
                return None
            squares.update(squares_of(place))
        return {(x + dx, y + dy) for x, y in squares for dx in _NEAR for dy in _NEAR}

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        self.scenery.paint(surface, left, top, scale)
