"""Where a figure is bound, and how much nearer each square would bring it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from tactics.ai.position.bitboard import MARGIN, Bits, flood_fill
from tactics.ai.position.snapshot import Combatant
from tactics.ai.position.surroundings import Surroundings
from tactics.grid.cache import lru_cache_by_size
from tactics.grid.dijkstra import Costs
from tactics.grid.geometry import Square
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import Ground

# The squares that a figure will go out of its way to get round enemies, and to stay unnoticed.
_DETOUR, _STEALTH = 4, 5
_HALTED = 3  # what it costs, on average, to be stopped by coming into contact
_FARTHEST_FLOOD = 64


@dataclass(slots=True)
class Destination:
    """`rings[n]` is the squares that are n nearer than the figure's own. With no way there, `length` is None."""

    towards: str  # in words
    point: Square
    length: int | None = None
    rings: list[Bits] = field(default_factory=list)
    shunned: Bits = 0  # squares not to set foot on

    def gain(self, bit: Bits) -> int | None:
        for gained, ring in enumerate(self.rings):
            if ring & bit:
                return gained
        return None

    def best(self, among: Bits) -> Bits:
        """Those of these squares that are farthest along, if any is no step back."""
        for ring in reversed(self.rings):
            if ring & among:
                return ring & among
        return 0


@lru_cache_by_size(1 << 20, 32)
def _field(ground: Ground, goals: tuple[Square, ...], mounted: bool) -> Costs:
    return np.ceil(costs_to(ground, goals, mounted))


def _flooded(
    scene: Surroundings, course: Destination, goal: Bits, mounted: bool, blocked: Bits = 0, slow: Bits = 0
) -> bool:
    chart, here = scene.chart, scene.me.bit
    most = _FARTHEST_FLOOD if chart.whole else MARGIN
    layers = flood_fill(chart.gaits(mounted, True), goal, most, blocked, 0, slow & ~here, _HALTED, here)
    if layers[-1] & here:
        course.length, course.rings = len(layers) - 1, layers[::-1]
    return course.length is not None


def _far(scene: Surroundings, course: Destination, goals: Iterable[Square], mounted: bool) -> Destination:
    if scene.sketch.imagined:
        return course
    chart, (x, y) = scene.chart, scene.me.square
    costs = _field(chart.ground, tuple(sorted(goals)), mounted)
    if np.isfinite(costs[y, x]):
        course.length = length = int(costs[y, x])
        near = costs[chart.window]
        course.rings = [chart.pack(near == length - n) for n in range(min(length, 2 * scene.stride + 8) + 1)]
    return course


def destination_at(scene: Surroundings, squares: Iterable[Square], words: str, mounted: bool) -> Destination:
    """To the nearest of some squares: round enemies and out of sight of the unaware, unless that is far longer."""
    chart, (x, y) = scene.chart, scene.me.square
    goals = [square for square in squares if square in chart.ground.board]
    point = min(goals, key=lambda goal: ((goal[0] - x) ** 2 + (goal[1] - y) ** 2, goal), default=(x, y))
    goal, direct = chart.bits(goals), Destination(words, point)
    if not (_flooded(scene, direct, goal & ~scene.taken, mounted) or _flooded(scene, direct, goal, mounted)):
        return _far(scene, direct, goals, mounted)
    blocked = scene.foe_bits | scene.sketch.horses
    for shunned, spare in ((scene.watched, _STEALTH), (0, _DETOUR))[not scene.watched :]:
        course, free = Destination(words, point, shunned=shunned), goal & ~scene.taken & ~shunned
        found = _flooded(scene, course, free, mounted, blocked | shunned, scene.foe_contacts)
        if found and (course.length or 0) <= (direct.length or 0) + spare:
            return course
    return direct


def destination_beside(scene: Surroundings, foes: list[Combatant], mounted: bool) -> Destination:
    """To a free square beside one of these enemies, nearest first; failing that, to the back of the queue."""
    chart, goal, held = scene.chart, 0, 0
    for foe in foes:
        if foe.bit:
            goal |= chart.contacts(foe.square)
            held |= foe.bit
    called = foes[0].figure.called if len(foes) == 1 else "the enemy"
    course = Destination(called, foes[0].square)
    if _flooded(scene, course, goal & ~scene.taken, mounted, scene.foe_bits | scene.sketch.horses):
        return course
    if _flooded(scene, course, goal | held, mounted):
        return course
    squares = [foe.square for foe in foes]
    if len(foes) == len(scene.foes):
        squares += [figure.square for figure in scene.sketch.distant]
    ground = chart.ground
    goals = {near for square in squares for near in (square, *ground.contacts(square))}
    return _far(scene, course, goals, mounted)
