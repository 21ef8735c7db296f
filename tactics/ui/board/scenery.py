"""The picture for a battle: its map's own if the map is still to be had, with whatever has changed since."""

import numpy as np
import pygame

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.grid.geometry import Edge, Square
from tactics.grid.shadows import Mask
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.scenario import Scenario
from tactics.picture.dressing import Features, Ground
from tactics.picture.layers import Scenery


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


class Altered:
    """Scenery with the features that a game master has painted or erased drawn over it."""

    def __init__(self, scenery: Scenery, scenario: Scenario) -> None:
        self.scenery = scenery
        self._original = self._board = scenario.board
        self._ground = Ground(scenario.options.environment == "wilderness")
        self._changes: tuple[dict[Square, Feature], dict[Edge, Feature]] = ({}, {})
        self._features: Features | None = None

    def follow(self, board: Board, known: Mask | None = None) -> bool:
        """True if the picture is now different. Doors swing without changing it."""
        if board == self._board:
            return False
        self._board, old = board, self._original
        known = np.ones(board.cells.shape, bool) if known is None else known
        kinds: dict[object, int] = {}
        now, then = (
            np.array([kinds.setdefault(_looks(f), len(kinds)) for f in each.palette])[each.cells]
            for each in (board, old)
        )
        squares = {(x, y): board.at((x, y)) for y, x in np.argwhere((now != then) & known).tolist()}
        edges = {e for e in board.edges.keys() | old.edges.keys() if _looks(board.at(e)) != _looks(old.at(e))}
        edges = {edge for edge in edges if any(known[y, x] for x, y in edge)}
        changes = squares, {edge: board.at(edge) for edge in edges}
        if changes == self._changes:
            return False
        self._changes = changes
        drawn = frozenset(square for square, feature in squares.items() if feature != OPEN)
        self._features = Features(board, drawn, frozenset(edges & board.edges.keys()))
        return True

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        self.scenery.paint(surface, left, top, scale)
        for x, y in self._changes[0]:
            patch = surface.get_rect().clip(x * scale - left, y * scale - top, scale, scale)
            if patch and self._original.at((x, y)) != OPEN:
                self._ground.paint(surface.subsurface(patch), left + patch.x, top + patch.y, scale)
        if self._features:
            self._features.paint(surface, left, top, scale)
