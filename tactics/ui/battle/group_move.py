"""Moving several figures by one click. Each still moves in its own turn, by the ordinary commands."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import State, occupants_of
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_of
from tactics.rules.movement.search import Reach
from tactics.rules.movement.walking import why_not_run
from tactics.rules.sides import on_same_side
from tactics.ui.battle.own_orders import is_under_orders

_DETOUR = 3  # squares; a place in the formation that is farther than this round a wall is given up


def move_commands(state: State, figure: Figure, route: Route, running: bool) -> list[c.FigureCommand]:
    """Under fog the move keeps to its route, and stops at whatever it meets."""
    fog = state.options.fog
    move = c.Move(figure.id, route.squares, cautious=True) if fog else c.Move(figure.id, route.squares[-1:])
    return [c.Run(figure.id), move] if running else [move]


def may_follow(state: State, leader: Figure) -> list[Figure]:
    """The leader's friends who have yet to move this round and are free to, in the order of play."""
    waiting = (state.figures[each] for each in state.queue if each != leader.id)
    friends = (each for each in waiting if on_same_side(each, leader) and each.fighting and each.alert)
    friends = (each for each in friends if not (each.passive or is_under_orders(each)))
    return [] if engaged_with(state, leader) else [each for each in friends if not engaged_with(state, each)]


@dataclass(slots=True)
class GroupMove:
    """The followers keep their places round the leader where they can, and otherwise close up on it."""

    state: State  # when it was ordered
    leader: str
    followers: Collection[str]
    goal: Square  # the leader's
    running: bool  # the followers run only if the leader does
    enemy: str | None = None  # they close with this one, and otherwise keep out of contact
    moved: set[str] = field(default_factory=set)

    def route_for(self, state: State, figure: Figure) -> tuple[Route, bool]:
        """A follower's route, and whether it needs a run."""
        walk = Reach(state, figure)
        reach = Reach(state, figure, running=True) if self.running and not why_not_run(figure) else walk
        square = self._square_for(state, figure, reach)
        return (walk.route(square), False) if square in walk.costs else (reach.route(square), True)

    def _square_for(self, state: State, figure: Figure, reach: Reach) -> Square:
        enemy = state.figures.get(self.enemy or "")
        beside = (each for each in reach.costs if enemy and in_contact(state, each, enemy.square))
        if square := next(beside, None):
            return square
        free = [each for each in reach.costs if not engaged_with(state, replace(figure, square=each))]
        costs = costs_to(ground_of(state), [self.goal], figure.mounted)
        (x, y), (from_x, from_y) = self.state.figures[figure.id].square, self.state.figures[self.leader].square
        place = x + self.goal[0] - from_x, y + self.goal[1] - from_y
        if not enemy and place in free and costs[place[1], place[0]] <= distance(place, self.goal) + _DETOUR:
            return place
        return min(free, key=lambda each: (costs[each[1], each[0]], distance(each, place)), default=figure.square)

    def preview(self) -> Iterator[tuple[Figure, Route, bool]]:
        """Each follower's move, if nobody else moves in between."""
        state = _with_figure_on(self.state, self.leader, self.goal)
        for figure in (state.figures[each] for each in state.queue if each in self.followers):
            route, running = self.route_for(state, figure)
            if route.steps:
                yield figure, route, running
                state = _with_figure_on(state, figure.id, route.squares[-1])


def _with_figure_on(state: State, figure: str, square: Square) -> State:
    figures = {**state.figures, figure: replace(state.figures[figure], square=square)}
    return replace(state, figures=figures, occupants=occupants_of(figures.values()))
