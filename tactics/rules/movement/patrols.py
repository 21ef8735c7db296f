"""Patrols. The rules keep track of where each is going, and walk the unaware ones, who make no decisions."""

from dataclasses import replace

from tactics.grid.geometry import Square
from tactics.model import events
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import State
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_of
from tactics.rules.movement.search import Reach
from tactics.rules.movement.walking import walk
from tactics.rules.transaction import Transaction

_MOST_CORNERS_A_TURN = 50


def is_patrolling(figure: Figure) -> bool:
    return figure.orders is not None and figure.orders.kind == "patrol"


def _circuit(state: State, figure: Figure) -> tuple[Square, ...]:
    wanted = figure.orders.target if figure.orders and is_patrolling(figure) else None
    return next((path.circuit for path in state.story.paths if path.id == wanted), ())


def next_corner(state: State, figure: Figure) -> Square | None:
    """The corner of its path that a patrol is making for. One that it is on, or that cannot be stood on, is passed."""
    index = _corner_index(state, figure)
    return None if index is None else _circuit(state, figure)[index]


def _corner_index(state: State, figure: Figure) -> int | None:
    circuit, ground = _circuit(state, figure), ground_of(state)
    first = figure.orders.corner if figure.orders else 0
    for index in ((first + ahead) % len(circuit) for ahead in range(len(circuit))):
        corner = circuit[index]
        blocked = state.taken(corner) and corner in ground.contacts(figure.square)
        if corner != figure.square and not blocked and (ground.standable(corner) or state.board.at(corner).shut):
            return index
    return None


def patrol_route(state: State, figure: Figure) -> Route:
    """As far towards its next corner as it can walk now."""
    corner = next_corner(state, figure)
    if corner is None:
        return Route()
    reach = Reach(state, figure)
    if corner in reach.costs:
        return reach.route(corner)
    left = costs_to(ground_of(state), [corner], figure.mounted)

    def nearness(square: Square) -> tuple[float, int]:
        return left[square[1], square[0]], (square[0] - corner[0]) ** 2 + (square[1] - corner[1]) ** 2

    return reach.route(min(reach.costs, key=nearness))


def _keep_track(tx: Transaction, figure: Figure) -> None:
    index = _corner_index(tx.state, figure)
    if figure.orders and index is not None and index != figure.orders.corner:
        tx.emit(events.OrdersGiven(figure.id, replace(figure.orders, corner=index)))


def follow_patrols(tx: Transaction, happened: list[events.Stepped | events.Alerted | events.TurnBegan]) -> None:
    """A patrol that reaches a corner makes for the next, and one that is alerted gives up its path."""
    for event in happened if tx.state.story.paths else ():
        figure = tx.state.figures[event.figure]
        if is_patrolling(figure) and isinstance(event, events.Alerted):
            tx.emit(events.OrdersGiven(figure.id, None))
        elif is_patrolling(figure):
            _keep_track(tx, figure)


def walk_unaware(tx: Transaction, figure: Figure) -> None:
    """An unaware patrol's whole Movement turn. It stops where it notices an enemy, or sets off a trigger."""
    for _ in range(_MOST_CORNERS_A_TURN):
        route = patrol_route(tx.state, figure)
        walk(tx, figure, route, until_alert=True)
        figure = tx.state.figures[figure.id]
        if not route.steps or figure.alert or tx.state.story.due:
            break
    tx.emit(events.TurnEnded(figure.id))
