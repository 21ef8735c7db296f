"""Turning warbands and a map into a Scenario."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain

from tactics import ids
from tactics.errors import InputError
from tactics.grid.geometry import Square
from tactics.model.board import Board, Terrain
from tactics.model.figure import Figure
from tactics.model.scenario import HEROES, Scenario
from tactics.model.state import DRAW
from tactics.model.warband import Warband, unused_name
from tactics.rules.board.contact import towards_nearest_enemy
from tactics.rules.board.ground import unlocked_door
from tactics.rules.party.bringing import members_as_figures
from tactics.rules.party.needed_rows import with_rows_of
from tactics.skirmish.deployment import DeploymentPlanner

_BRIEFING = "The last side standing wins."


class Lineup:
    """Two or more warbands deployed on a map. They replace its own figures, objectives and triggers."""

    def __init__(self, field: Scenario, bands: Sequence[Warband]) -> None:
        if len(bands) < 2:
            raise InputError("a skirmish needs at least two warbands")
        for band in bands:
            if not band.members:
                raise InputError(f"{band.name} has nobody in it")
        self.bands = tuple(bands)
        ruleset = with_rows_of(field.ruleset, *(band.ruleset for band in bands))
        self._map = replace(field, ruleset=ruleset, board=_unbarred(field.board))
        self._planner = DeploymentPlanner(self._map)
        self.areas = self._planner.areas([len(band.members) for band in bands])
        self.sides: list[str] = []
        for band in bands:
            # The first warband is the home side, which one called "heroes" would otherwise take from it.
            taken = [DRAW, *self.sides, *([HEROES] if self.sides else [])]
            self.sides.append(ids.to_id(unused_name(band.name.strip(" _-") or "Warband", taken)))
        self.squares: list[list[Square]] = [[] for _ in bands]
        self._scenario: Scenario | None = None
        for index in range(len(bands)):
            self.arrange(index)

    def with_bands(self, bands: Sequence[Warband]) -> "Lineup":
        """With everyone where they now stand, for warbands that differ from these only in their scores."""
        other = copy(self)
        other.__dict__.pop("_figures", None)
        other.bands, other.squares, other._scenario = tuple(bands), [list(each) for each in self.squares], None
        return other

    def arrange(self, band: int) -> None:
        """Deploy a side automatically."""
        area = self.areas[band]
        enemies = [other[0] for other in self.areas if other is not area]
        self.squares[band] = self._planner.formation(self.bands[band].members, area, enemies)
        self._scenario = None

    def place(self, band: int, member: int, square: Square) -> bool:
        """Move a member within its side's area, swapping with whoever is there. False if the square is outside it."""
        if square not in self.areas[band]:
            return False
        squares = self.squares[band]
        if square in squares:
            squares[squares.index(square)] = squares[member]
        squares[member], self._scenario = square, None
        return True

    @cached_property
    def _figures(self) -> list[Figure]:
        """Every member, with a unique name and id."""
        figures: list[Figure] = []
        for band, side in zip(self.bands, self.sides, strict=True):
            figures += members_as_figures(band, side, self._map.ruleset, [each.name for each in figures])
        return figures

    def scenario(self) -> Scenario:
        """The Scenario, cached until a member is moved."""
        self._scenario = self._scenario or self._build_scenario()
        return self._scenario

    def _build_scenario(self) -> Scenario:
        field, squares = self._map, chain.from_iterable(self.squares)
        figures = [replace(f, square=square) for f, square in zip(self._figures, squares, strict=True)]
        enemies = self.bands[1].name if len(self.bands) == 2 else f"{len(self.bands) - 1} warbands"
        return replace(
            field,
            figures=tuple(replace(f, facing=towards_nearest_enemy(f, figures, field.options)) for f in figures),
            zones=(),
            objectives=(),
            triggers=(),
            title=f"{self.bands[0].name} against {enemies}",
            briefing=_BRIEFING,
        )


def _unbarred(board: Board) -> Board:
    """A skirmish has none of the map's levers or key-bearers, so gates are raised and doors need no key."""
    doors = {place: board.at(place) for place in board.places(Terrain.DOOR)}
    barred = {place: door for place, door in doors.items() if door.locked and not door.pickable}
    return board.with_features({place: unlocked_door(door, opened=door.sealed) for place, door in barred.items()})


def is_skirmish(scenario: Scenario) -> bool:
    """Whether it is a lineup's, and so has a map's ground without its story."""
    return scenario.briefing == _BRIEFING and not scenario.objectives
