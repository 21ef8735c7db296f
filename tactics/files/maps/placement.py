"""Checking that each figure, horse, item and body is on a square where it can be."""

from tactics import ids
from tactics.files.maps.problems import FilePosition, Problems
from tactics.grid.geometry import OFFSETS, Square
from tactics.model.board import Board, Terrain
from tactics.model.scenario import Scenario
from tactics.rules.board.ground import ground_for
from tactics.rules.board.step_cost import bars_horses

SOLID_FIX = "erase the tile that the wall layer was filled with, and leave tiles only on the walls"


def is_solid(board: Board) -> bool:
    return all(feature.terrain is Terrain.WALL for feature in board.palette)


class PlacementChecker:
    def __init__(self, scenario: Scenario, problems: Problems, infinite: bool) -> None:
        self._scenario, self._board = scenario, scenario.board
        self._problems, self._infinite = problems, infinite
        self._taken: dict[Square, str] = {}

    def _on_map(self, name: str, square: Square, position: FilePosition) -> bool:
        if square not in self._board:
            fix = "an infinite map ends at its last tile, so paint under it" if self._infinite else "move it on"
            self._problems.error(f"{name} is off the map ({self._board.width}x{self._board.height}); {fix}", position)
        return square in self._board

    def _can_stand(self, square: Square, mounted: bool) -> bool:
        ground = ground_for(self._board, self._scenario.options.diagonals, self._scenario.ruleset.terrain)
        return ground.standable(square) and not (mounted and bars_horses(self._board.at(square)))

    def _feature(self, square: Square) -> str:
        feature = self._board.at(square)
        return "a closed door" if feature.shut else f"a {ids.words(feature.terrain)}"

    def _fix(self, square: Square) -> str:
        if is_solid(self._board):
            return f"every square is a wall, so {SOLID_FIX}"
        around = ((square[0] + dx, square[1] + dy) for dx, dy in OFFSETS)
        if sum(each in self._board and self._board.at(each).terrain is Terrain.WALL for each in around) >= 3:
            return "move it, or if this is a room draw its outline as a polyline, since a closed shape is solid"
        return "move it"

    def check_standing(
        self, name: str, square: Square, position: FilePosition, *, mounted: bool = False, later: bool = False
    ) -> bool:
        """Record any problem with a figure or horse on this square. Returns whether the square is on the map."""
        if not self._on_map(name, square, position):
            return False
        if not self._can_stand(square, mounted):
            who = "no horse" if self._can_stand(square, False) else "nobody"
            cause = f"{name} is in {self._feature(square)}, where {who} can stand"
            self._problems.error(f"{cause}; {self._fix(square)}", position)
        # One who arrives later waits for its square to be free.
        if not later:
            if square in self._taken:
                self._problems.error(f"{name} is on the same square as {self._taken[square]}; move one", position)
            self._taken.setdefault(square, name)
        return True

    def check_lying(self, name: str, square: Square, position: FilePosition) -> bool:
        """Record any problem with an item or body on this square. Returns whether the square is on the map."""
        if not self._on_map(name, square, position):
            return False
        if self._board.at(square).terrain is Terrain.WALL:
            self._problems.warn(f"{name} is inside a wall; move it", position)
        return True
