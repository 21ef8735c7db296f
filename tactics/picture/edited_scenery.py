"""A battle's scenery, with the game master's edits on top."""

import pygame

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Place, Square, squares_of
from tactics.grid.rasterise import Patch
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.scenario import Scenario
from tactics.picture.scenery import Scenery

_ART_REACH = range(-4, 5)  # the largest piece of art, a tree or a wagon, reaches this far from its middle
_NEW_ART_REACH = range(-2, 3)  # where none is taken away: what is drawn joins its neighbours, and casts a shadow


def _appearance(feature: Feature) -> tuple[Terrain, int | None]:
    return feature.terrain, feature.cover


class EditedScenery:
    """A map's scenery, kept up to date with what a game master paints and erases."""

    def __init__(self, scenery: Scenery, scenario: Scenario, spare_painting: bool = False) -> None:
        """With `spare_painting`, whatever differs over a painting counts as traced."""
        self._spared = scenery.painted if spare_painting else None
        self.original = self.scenery = scenery
        self._original_board = self._board = scenario.board
        self._wilderness = scenario.options.in_wilderness
        self._changes: dict[Place, Feature] = {}
        self._known: SquareMask | None = None
        self.changed_squares: set[Square] = set()  # what the last update may have changed

    def update(self, board: Board, known: SquareMask | None = None) -> bool:
        """True if the picture changed. Doors are drawn separately, so opening one does not change it."""
        if board == self._board and known is self._known:
            return False
        changes, original = dict(self._changes), self._original_board
        for place in self._places_to_check(board, known):
            look = _appearance(board.at(place))
            is_known = known is None or any(known[y, x] for x, y in squares_of(place))
            spared = self._spared is not None and all(self._spared[y, x] for x, y in squares_of(place))
            if is_known and not (spared or board.at(place).traced) and look != _appearance(original.at(place)):
                changes[place] = Feature(*look)
            else:
                changes.pop(place, None)
        self._board, self._known = board, known
        if changes == self._changes:
            return False
        self.changed_squares, self._changes = self._affected_squares(changes), changes
        self.scenery = self.original.altered(changes, self._wilderness) if changes else self.original
        return True

    def _places_to_check(self, board: Board, known: SquareMask | None) -> list[Place]:
        """Those that are edited already, and the known ones that have changed or come to be known since last time."""
        if known is None:
            return [*self._changes, *board.differences(self._board if self._known is None else self._original_board)]
        if self._known is None:
            return [*self._changes, *board.differences(self._original_board, Patch.around(known))]
        learnt = board.differences(self._original_board, Patch.around(known > self._known))
        return [*self._changes, *board.differences(self._board), *learnt]

    def _affected_squares(self, changes: dict[Place, Feature]) -> set[Square]:
        squares: set[Square] = set()
        for place, _ in changes.items() ^ self._changes.items():
            reach = _NEW_ART_REACH if self._original_board.at(place) == OPEN else _ART_REACH
            squares.update((x + dx, y + dy) for x, y in squares_of(place) for dx in reach for dy in reach)
        return squares

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        self.scenery.paint(surface, left, top, scale)
