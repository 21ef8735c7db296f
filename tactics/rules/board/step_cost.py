"""What one step costs: the one definition, from which route searches and distance maps take their prices."""

from typing import NamedTuple

from tactics.grid.geometry import Place, Square, edge
from tactics.grid.line import ways_between
from tactics.model.board import Board, Feature, Terrain
from tactics.model.route import Toll
from tactics.model.ruleset import Ruleset, TerrainRules
from tactics.model.state import State


class Exit(NamedTuple):
    """A step that the ground allows, once any locks on the way are picked."""

    to: Square
    diagonal: bool
    extra: int = 0
    tolls: tuple[Toll, ...] = ()
    doors: tuple[Place, ...] = ()
    locked: bool = False
    rideable: bool = True


# Where diagonals alternate, every second one pays this.
SECOND_DIAGONAL = Toll("diagonal", 1)

_IMPASSABLE = (Terrain.WALL, Terrain.GAP)
_GUARDING = (*_IMPASSABLE, Terrain.WINDOW, Terrain.LOW_WALL)


def impassable(feature: Feature) -> bool:
    return feature.terrain in _IMPASSABLE


def guards_corner(feature: Feature) -> bool:
    """Whether the feature blocks diagonal steps past the corners that it touches."""
    return feature.terrain in _GUARDING or feature.shut


def bars_horses(feature: Feature) -> bool:
    return feature.shut or feature.terrain in (Terrain.TABLE, Terrain.WINDOW)


def toll_for(feature: Feature, rules: TerrainRules) -> Toll | None:
    """The price of entering or crossing it. Tables depend on both squares, and are priced apart."""
    match feature.terrain:
        case Terrain.WINDOW:
            return Toll("window", rules.window)
        case Terrain.LOW_WALL:
            return Toll("low_wall", rules.low_wall)
        case Terrain.OBSTACLE | Terrain.ANVIL:
            return Toll("obstacle", rules.obstacle)
    return Toll("door", rules.door) if feature.shut else None


def table_toll(was_on_table: bool, goes_on_table: bool, rules: TerrainRules) -> Toll | None:
    if was_on_table == goes_on_table:
        return None
    return Toll("off_table" if was_on_table else "onto_table", rules.table)


def body_toll(ruleset: Ruleset) -> Toll:
    """For entering a square on which a body lies. It is no part of an `Exit`, since bodies come and go."""
    return Toll("body", ruleset.numbers.body)


def body_tolls(state: State) -> dict[Square, Toll]:
    return dict.fromkeys([body.square for body in state.bodies], body_toll(state.ruleset))


def exit_between(board: Board, rules: TerrainRules, start: Square, to: Square) -> Exit | None:
    diagonal = start[0] != to[0] and start[1] != to[1]
    if diagonal:
        left, right = ways_between(start, to)
        if any(guards_corner(board.at(place)) for place in (to, *left, *right, start)):
            return None
    places: tuple[Place, ...] = (to,) if diagonal else (edge(start, to), to)
    met = [board.at(place) for place in places]
    if any(map(impassable, met)):
        return None
    tolls = [toll for feature in met if (toll := toll_for(feature, rules))]
    was_up, goes_up = board.at(start).terrain is Terrain.TABLE, met[-1].terrain is Terrain.TABLE
    if climb := table_toll(was_up, goes_up, rules):
        tolls.insert(0 if was_up else len(tolls), climb)
    return Exit(
        to,
        diagonal,
        sum(toll.squares for toll in tolls),
        tuple(tolls),
        tuple(place for place, feature in zip(places, met, strict=True) if feature.shut),
        any(feature.locked for feature in met),
        not any(map(bars_horses, met)),
    )
