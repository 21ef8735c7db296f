"""Where a figure is bound, and how much nearer each square would bring it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from tactics.ai.chart import MARGIN, Bits, flood
from tactics.ai.scene import Scene
from tactics.ai.sketch import Pawn
from tactics.grid.field import Costs
from tactics.grid.geometry import Square, distance
from tactics.grid.keeping import kept_by_size
from tactics.model.change import replace
from tactics.rules.awareness import notices
from tactics.rules.contact import FEET_A_SQUARE
from tactics.rules.fields import costs_to
from tactics.rules.ground import Ground

# The squares that a figure will go out of its way to keep clear of one on which it would be stopped or seen.
_DETOUR = 3
_FARTHEST_FLOOD = 64


@dataclass(slots=True)
class Course:
    """`rings[n]` is the squares that are n nearer than the figure's own. With no way there, `length` is None."""

    towards: str  # in words
    point: Square
    length: int | None = None
    rings: list[Bits] = field(default_factory=list)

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


@kept_by_size(1 << 20, 32)
def _field(ground: Ground, goals: tuple[Square, ...], mounted: bool) -> Costs:
    return np.ceil(costs_to(ground, goals, mounted))


def _flooded(scene: Scene, course: Course, goal: Bits, mounted: bool, blocked: Bits, slow: Bits = 0) -> bool:
    chart, here = scene.chart, scene.me.bit
    most = _FARTHEST_FLOOD if chart.whole else MARGIN
    layers = flood(chart.gaits(mounted, True), goal, most, blocked, 0, slow & ~here, _DETOUR, here)
    if layers[-1] & here:
        course.length, course.rings = len(layers) - 1, layers[::-1]
    return course.length is not None


def _far(scene: Scene, course: Course, goals: Iterable[Square], mounted: bool) -> Course:
    if scene.sketch.imagined:
        return course
    chart, (x, y) = scene.chart, scene.me.square
    costs = _field(chart.ground, tuple(sorted(goals)), mounted)
    if np.isfinite(costs[y, x]):
        course.length = length = int(costs[y, x])
        near = costs[chart.window]
        course.rings = [chart.pack(near == length - n) for n in range(min(length, 2 * scene.stride + 8) + 1)]
    return course


def course_to(
    scene: Scene, squares: Iterable[Square], words: str, mounted: bool, sly: bool = False
) -> Course:
    """To the nearest of some squares that is free. A sly course skirts enemies, and the eyes of the unaware."""
    state, (x, y) = scene.sketch.state, scene.me.square
    goals = list(squares)
    point = min(goals, key=lambda goal: ((goal[0] - x) ** 2 + (goal[1] - y) ** 2, goal), default=(x, y))
    course = Course(words, point)
    goal = scene.chart.bits(goals)
    eyes = watched(scene) & ~scene.me.bit if sly else 0
    slow = scene.foe_contacts | eyes if sly else 0
    blocked = scene.foe_bits | scene.sketch.horses
    unnoticed = eyes and not any(foe.alert for foe in scene.foes)
    if unnoticed and _flooded(scene, course, goal & ~scene.taken & ~eyes, mounted, blocked | eyes):
        scene.shunned = eyes
        return course
    if _flooded(scene, course, goal & ~scene.taken, mounted, blocked, slow):
        return course
    if _flooded(scene, course, goal, mounted, 0):
        return course
    return _far(scene, course, [goal for goal in goals if goal in state.board], mounted)


def course_against(scene: Scene, foes: list[Pawn], mounted: bool) -> Course:
    """To a free square beside one of these enemies, nearest first; failing that, to the back of the queue."""
    chart, goal, held = scene.chart, 0, 0
    for foe in foes:
        if foe.bit:
            goal |= chart.contacts(foe.square)
            held |= foe.bit
    called = foes[0].figure.called if len(foes) == 1 else "the enemy"
    course = Course(called, foes[0].square)
    if _flooded(scene, course, goal & ~scene.taken, mounted, scene.foe_bits | scene.sketch.horses):
        return course
    if _flooded(scene, course, goal | held, mounted, 0):
        return course
    squares = [foe.square for foe in foes]
    if len(foes) == len(scene.foes):
        squares += [figure.square for figure in scene.sketch.distant]
    ground = chart.ground
    goals = {near for square in squares for near in (square, *ground.contacts(square))}
    return _far(scene, course, goals, mounted)


def watched(scene: Scene) -> Bits:
    """The squares on which an unaware enemy would notice the figure."""
    state, chart, me = scene.sketch.state, scene.chart, scene.me
    squares, found = state.ruleset.numbers.alert_feet // FEET_A_SQUARE, 0
    for foe in scene.foes:
        if not foe.alert and distance(foe.square, me.square) <= squares + 3 * scene.stride:
            near = foe.bit
            for _ in range(squares):
                near = chart.around(near)
            for square in chart.squares(near & chart.in_sight_of(foe.square)):
                if notices(state, foe.figure, replace(me.figure, square=square)):
                    found |= chart.bit(square)
    return found
