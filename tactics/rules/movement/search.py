"""Dijkstra's search for one figure's cheapest legal routes, this turn."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from tactics.grid.geometry import Diagonals, Place, Square, distance, squares_of
from tactics.model.condition import PRONE
from tactics.model.figure import Figure
from tactics.model.route import Route, Step
from tactics.model.state import State
from tactics.rules.board.contact import engaged_with
from tactics.rules.board.door_locks import can_open
from tactics.rules.board.ground import Ground, ground_of
from tactics.rules.board.step_cost import SECOND_DIAGONAL, Exit, body_tolls
from tactics.rules.movement.allowance import squares_left
from tactics.rules.sides import are_friends, enemy_sides


class SearchNode(NamedTuple):
    """A square as reached by one route. Nodes sort cheapest first, then shortest, then straightest."""

    cost: int
    length: int
    bends: int
    diagonal: bool
    serial: int
    square: Square
    odd: bool  # the next diagonal costs 2, where they alternate
    ground: Ground  # with the doors that the route has opened
    by: Exit | None = None
    before: "SearchNode | None" = None
    opened: tuple[Place, ...] = ()  # those doors that are still beside it


_new = tuple.__new__


def _beside(door: Place, square: Square) -> bool:
    return any(distance(each, square) <= 1 for each in squares_of(door))


class RouteSearch:
    """A figure's routes from where it stands. `evading` are the enemies whose contact does not stop it.

    A search that is `past_enemies` is stopped by no contact, and one that is `past_locks` by no lock.
    """

    def __init__(
        self,
        state: State,
        figure: Figure,
        evading: tuple[str, ...],
        past_enemies: bool = False,
        past_locks: bool = False,
    ) -> None:
        self.state = state
        self.figure = figure
        self._alternating = state.options.diagonals is Diagonals.ALTERNATING
        self._evading, self._past_enemies, self._past_locks = evading, past_enemies, past_locks
        self._horses = {horse.square for horse in state.horses}
        self._bodies = body_tolls(state)
        self._enemies = enemy_sides(state, figure.side)
        odd = self._alternating and figure.effort.diagonals % 2 == 1
        self.start = SearchNode(0, 0, 0, False, 0, figure.square, odd, ground_of(state))

    def halted(self, ground: Ground, square: Square) -> bool:
        """Whether contact ends the walk on this square."""
        occupants, figures = self.state.occupants, self.state.figures
        for near in () if self._past_enemies else ground.contacts(square):
            other = occupants.get(near)
            if (
                other
                and figures[other].side in self._enemies
                and other not in self._evading
                and not figures[other].passive
            ):
                return True
        return False

    def may_stop(self, square: Square) -> bool:
        return self.state.occupants.get(square, self.figure.id) == self.figure.id

    def expand(
        self, origin: SearchNode, most: int, goal: Square | None = None, direct: bool = False
    ) -> Iterator[SearchNode]:
        """Each square within `most` squares in all, cheapest first.

        With a `goal`, only those from which it might yet be reached; if `direct`, only itself, by one step.
        """
        occupants, figures, options, mover = self.state.occupants, self.state.figures, self.state.options, self.figure
        horses, bodies, alternating = self._horses, self._bodies, self._alternating
        mounted, second_diagonal = self.figure.mounted, SECOND_DIAGONAL.squares
        taken, heap = occupants.keys(), [origin]
        # Arrivals differ by the price of their next diagonal, and by a door just opened: it frees corners nearby.
        best: dict[object, tuple[int, int, int, bool]] = {}
        given: set[Square] = set()
        settled: set[object] = set()
        serial = 0
        while heap:
            node = heappop(heap)
            cost, length, bends, _, _, square, odd, ground, _, before, opened = node
            key: object = (square, odd, opened) if odd or opened else square
            if key in settled:
                continue
            settled.add(key)
            if square not in given:
                given.add(square)
                yield node
            if cost >= most or (direct and node is not origin):
                continue
            if not taken.isdisjoint(ground.contacts(square)) and self.halted(ground, square):
                continue
            ahead = before and (2 * square[0] - before.square[0], 2 * square[1] - before.square[1])
            simple = not (alternating or opened)
            for way in ground.exits(square):
                if simple and way[0] in settled and not way[4]:
                    continue
                to, diagonal, extra, _, doors, locked, rideable = way
                flips = alternating and diagonal
                parity = odd != flips
                total = (
                    cost + 1 + extra + (flips and odd and second_diagonal) + (bodies[to].squares if to in bodies else 0)
                )
                if total > most:
                    continue
                ajar = (doors or opened) and tuple(door for door in (*opened, *doors) if _beside(door, to))
                key = (to, parity, ajar) if parity or ajar else to
                known = best.get(key)
                if known and known[0] < total:
                    continue
                rank = (total, length + (14 if diagonal else 10), bends + (to != ahead), diagonal)
                if (known and known <= rank) or (mounted and not rideable):
                    continue
                if locked and not (self._past_locks or all(can_open(mover, ground.board.at(door)) for door in doors)):
                    continue
                if to in horses or (to in occupants and not are_friends(options, figures[occupants[to]], mover)):
                    continue
                if goal and to != goal and (direct or total + distance(to, goal) > most):
                    continue
                beyond = self._through(node, doors) if doors else ground
                if beyond:
                    best[key] = rank
                    serial += 1
                    heappush(heap, _new(SearchNode, (*rank, serial, to, parity, beyond, way, node, ajar)))

    def _through(self, node: SearchNode, doors: tuple[Place, ...]) -> Ground | None:
        """The ground once the doors are open; None if one opens on an enemy, which ends the walk."""
        ground = node.ground
        for door in doors:
            ground = ground.with_open(door)
            if self.halted(ground, node.square):
                return None
        return ground

    def find(self, origin: SearchNode, goal: Square, most: int, direct: bool = False) -> SearchNode | None:
        # Most goals lie straight ahead, and a tight budget prunes the search to a sliver.
        tight = origin.cost + distance(origin.square, goal, self.state.options.diagonals) + 1
        for budget in (most,) if direct or tight >= most else (tight, most):
            for node in self.expand(origin, budget, goal, direct):
                if node.square == goal:
                    return node
        return None

    def route(self, node: SearchNode) -> Route:
        steps = []
        while node.before and node.by:
            tolls = node.by.tolls
            if node.diagonal and node.before.odd:
                tolls += (SECOND_DIAGONAL,)
            if node.square in self._bodies:
                tolls += (self._bodies[node.square],)
            steps.append(Step(node.square, node.cost - node.before.cost, tolls, node.by.doors))
            node = node.before
        return Route(tuple(reversed(steps)))


def why_not_step(state: State, figure: Figure, running: bool = False) -> str | None:
    """Why the figure can take no step at all, and work no door."""
    if figure.conditions and figure.condition(PRONE):
        return f"{figure.subject} is prone, and must stand first"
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
        self._search = search = RouteSearch(state, figure, evading)
        nodes = search.expand(search.start, 0 if why_not_step(state, figure, running) else left)
        occupants = state.occupants
        self._nodes = {n.square: n for n in nodes if n.square not in occupants or search.may_stop(n.square)}
        # Cheapest first, beginning with the figure's own square at 0.
        self.costs = {square: node.cost for square, node in self._nodes.items()}

    def route(self, square: Square) -> Route:
        return self._search.route(self._nodes[square])
