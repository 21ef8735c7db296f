"""The cheapest legal routes for one figure, this turn."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from tactics.grid.geometry import Diagonals, Place, Square
from tactics.model.figure import Figure
from tactics.model.route import Route, Step, Toll
from tactics.model.state import State
from tactics.rules.contact import engaged_with
from tactics.rules.ground import Ground, ground_of
from tactics.rules.pace import squares_left
from tactics.rules.steps import Exit


class Mark(NamedTuple):
    """A square as reached by one route. Marks sort cheapest first, then shortest, then straightest."""

    cost: int
    length: int
    bends: int
    diagonal: bool
    serial: int
    square: Square
    odd: bool  # the next diagonal costs 2, where they alternate
    ground: Ground  # with the doors that the route has opened
    by: Exit | None = None
    before: "Mark | None" = None


class Walker:
    """A figure's walk from where it stands. `evading` are the enemies whose contact does not stop it."""

    def __init__(
        self, state: State, figure: Figure, evading: tuple[str, ...], reckless: bool = False
    ) -> None:
        self.state = state
        self.figure = figure
        self._alternating = state.options.diagonals is Diagonals.ALTERNATING
        enemies = state.enemies_of(figure)
        self._blocked = {enemy.square for enemy in enemies} | {horse.square for horse in state.horses}
        self._guards = [] if reckless else [enemy.square for enemy in enemies if enemy.id not in evading]
        self._bodies = {body.square for body in state.bodies}
        self._halts: dict[Ground, set[Square]] = {}
        odd = self._alternating and figure.effort.diagonals % 2 == 1
        self.start = Mark(0, 0, 0, False, 0, figure.square, odd, ground_of(state))

    def halts(self, ground: Ground) -> set[Square]:
        """The squares on which contact ends the walk."""
        if ground not in self._halts:
            self._halts[ground] = {near for guard in self._guards for near in ground.contacts(guard)}
        return self._halts[ground]

    def may_stop(self, square: Square) -> bool:
        return self.state.occupants.get(square, self.figure.id) == self.figure.id

    def spread(self, origin: Mark, most: int) -> Iterator[Mark]:
        """Each square within `most` squares in all, cheapest first."""
        blocked, bodies, alternating = self._blocked, self._bodies, self._alternating
        mounted, over_body = self.figure.mounted, self.state.ruleset.numbers.body
        heap = [origin]
        settled: tuple[set[Square], set[Square]] = (set(), set())
        best: tuple[dict[Square, tuple[int, int, int, bool]], ...] = ({}, {})
        serial = 0
        while heap:
            mark = heappop(heap)
            cost, length, bends, _, _, square, odd, ground, _, before = mark
            if square in settled[odd]:
                continue
            settled[odd].add(square)
            if square not in settled[not odd]:
                yield mark
            if cost >= most or square in self.halts(ground):
                continue
            ahead = before and (2 * square[0] - before.square[0], 2 * square[1] - before.square[1])
            for way in ground.exits(square):
                to, diagonal, extra, _, doors, locked, rideable = way
                flips = alternating and diagonal
                parity = odd != flips
                if to in settled[parity] or to in blocked or locked or (mounted and not rideable):
                    continue
                total = cost + 1 + extra + (flips and odd) + (over_body if to in bodies else 0)
                rank = (total, length + (14 if diagonal else 10), bends + (to != ahead), diagonal)
                if total > most or (to in best[parity] and best[parity][to] <= rank):
                    continue
                beyond = self._through(mark, doors) if doors else ground
                if beyond:
                    best[parity][to] = rank
                    serial += 1
                    heappush(heap, Mark(*rank, serial, to, parity, beyond, way, mark))

    def _through(self, mark: Mark, doors: tuple[Place, ...]) -> Ground | None:
        """The ground once the doors are open; None if one opens on an enemy, which ends the walk."""
        ground = mark.ground
        for door in doors:
            ground = ground.with_open(door)
            if mark.square in self.halts(ground):
                return None
        return ground

    def find(self, origin: Mark, goal: Square, most: int) -> Mark | None:
        return next((mark for mark in self.spread(origin, most) if mark.square == goal), None)

    def route(self, mark: Mark) -> Route:
        steps = []
        while mark.before and mark.by:
            tolls = mark.by.tolls
            if mark.diagonal and mark.before.odd:
                tolls += (Toll("diagonal", 1),)
            if mark.square in self._bodies:
                tolls += (Toll("body", self.state.ruleset.numbers.body),)
            steps.append(Step(mark.square, mark.cost - mark.before.cost, tolls, mark.by.doors))
            mark = mark.before
        return Route(tuple(reversed(steps)))


def why_not_step(state: State, figure: Figure, running: bool = False) -> str | None:
    """Why the figure can take no step at all, and work no door."""
    if figure.effort.halted:
        return f"{figure.subject} has come into contact with an enemy, and takes no more steps this round"
    if not (running or figure.effort.ran) and engaged_with(state, figure):
        return f"{figure.subject} is engaged, and must evade first"
    return None


class Reach:
    """The squares on which a figure could end a move now; with `running`, if it first declared a run."""

    def __init__(self, state: State, figure: Figure, running: bool = False) -> None:
        evading, left = figure.effort.evading, squares_left(state, figure)
        if running and not figure.effort.ran:
            evading = tuple(enemy.id for enemy in engaged_with(state, figure))
            left += state.ruleset.numbers.run
        self._walker = walker = Walker(state, figure, evading)
        marks = walker.spread(walker.start, 0 if why_not_step(state, figure, running) else left)
        self._marks = {mark.square: mark for mark in marks if walker.may_stop(mark.square)}
        # Cheapest first, beginning with the figure's own square at 0.
        self.costs = {square: mark.cost for square, mark in self._marks.items()}

    def route(self, square: Square) -> Route:
        return self._walker.route(self._marks[square])
