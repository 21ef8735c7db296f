"""Line of sight, cover and contact between two squares."""

from collections.abc import Iterator
from typing import NamedTuple

from tactics.grid.geometry import Place, Square, touches
from tactics.grid.line import Way, squares_along, ways_between
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.locations import EVERYTHING, NOTHING, LocationMask
from tactics.model.ruleset import TerrainRules
from tactics.model.strike import Cover


class Sightline(NamedTuple):
    clear: bool
    covered: LocationMask = NOTHING
    covers: tuple[Cover, ...] = ()
    passes: tuple[Place, ...] = ()  # every feature on the line, as far as it gets

    @property
    def allows_shot(self) -> bool:
        return self.clear and self.covered != EVERYTHING


def hides(feature: Feature, rules: TerrainRules) -> LocationMask:
    """The locations that a feature hides of someone standing behind it."""
    if feature.cover is not None:
        return feature.cover
    match feature.terrain:
        case Terrain.WINDOW:
            return rules.window_cover
        case Terrain.LOW_WALL:
            return rules.low_wall_cover
        case Terrain.TABLE:
            return rules.table_cover
        case Terrain.OBSTACLE | Terrain.ANVIL:
            return rules.obstacle_cover
    return NOTHING


def feature_name(feature: Feature) -> str:
    """What players call it."""
    if feature.cover is not None:
        special = {Terrain.WALL: "loophole", Terrain.LOW_WALL: "parapet", Terrain.OPEN: "undergrowth"}
        if feature.terrain in special and (feature.cover or feature.terrain is Terrain.WALL):
            return special[feature.terrain]
    return "open ground" if feature.terrain is Terrain.OPEN else feature.terrain.replace("_", " ")


def _stages_with_features(board: Board, start: Square, end: Square) -> Iterator[tuple[Way, ...]]:
    """`line.stages`, less those over bare ground."""
    marks = board.marks
    here = start
    for square in squares_along(start, end):
        x, y = square
        if marks[y][x] or marks[y][here[0]] or marks[here[1]][x]:
            yield ways_between(here, square)
            if square != end:
                yield ((square,),)
        here = square


def sightline(board: Board, rules: TerrainRules, shooter: Square, target: Square) -> Sightline:
    """Whether the shooter sees the target, and what hides which parts of it."""
    footing = board.at(target)
    covers: list[Cover] = []
    passes: list[Place] = []

    def along(way: Way) -> list[Cover] | None:
        found: list[Cover] = []
        opaque = False
        for place in way:
            feature = board.at(place)
            if feature is OPEN or feature == OPEN:
                continue
            passes.append(place)
            opaque |= feature.opaque
            level = feature.terrain is Terrain.TABLE and footing.terrain is Terrain.TABLE
            if touches(place, target) and not level and (mask := hides(feature, rules)):
                found.append(Cover(feature_name(feature), mask, place))
        return None if opaque else found

    for ways in _stages_with_features(board, shooter, target):
        open_ways = [found for found in map(along, ways) if found is not None]
        if not open_ways:
            return Sightline(False, EVERYTHING, (), tuple(passes))
        if all(open_ways):
            # Round a corner, only what both sides hide is hidden.
            both = _mask(open_ways[0]) & _mask(open_ways[-1])
            covers += [Cover(s.name, s.hides & both, s.place) for s in open_ways[0] if s.hides & both]
    if footing.terrain is Terrain.OPEN and footing.cover and shooter != target:
        covers.append(Cover(feature_name(footing), footing.cover, target))
    return Sightline(True, _mask(covers), tuple(covers), tuple(passes))


def _mask(covers: list[Cover]) -> LocationMask:
    mask = NOTHING
    for cover in covers:
        mask |= cover.hides
    return mask


def within_arms_reach(board: Board, a: Square, b: Square) -> bool:
    """For neighbours: whether some way between them has no wall, not even a loophole, and no shut door."""
    return any(
        not any((feature := board.at(place)).shut or feature.terrain is Terrain.WALL for place in way)
        for way in ways_between(a, b)
    )
