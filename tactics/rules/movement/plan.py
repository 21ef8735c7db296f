"""From a Move to its route, or to the reason why it has none."""

from tactics.errors import Refused
from tactics.grid.geometry import Square, distance, label
from tactics.model.board import Terrain
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import State
from tactics.rules.board.door_locks import can_open, why_locked
from tactics.rules.board.step_cost import bars_horses, impassable
from tactics.rules.movement.allowance import squares_left, why_too_costly
from tactics.rules.movement.search import RouteSearch, SearchNode
from tactics.rules.sides import are_friends

# How much farther than its squares a search goes to tell a figure what the move would cost.
_LOOK_BEYOND = 24
_WAIVED_DETOUR = 200

TOLL_WORDS = {
    "door": "Opening the door and stepping through",
    "window": "Climbing through the window",
    "low_wall": "Climbing the wall",
    "onto_table": "Climbing onto the table",
    "off_table": "Climbing off the table",
    "obstacle": "Climbing over the obstacle",
    "body": "Climbing over the body",
    "diagonal": "A second diagonal step",
}


def plan_route(state: State, figure: Figure, goals: tuple[Square, ...], waived: bool = False) -> Route:
    """The cheapest route to each goal in turn. Waived, it may be of any length, and pass any enemy or lock."""
    search = RouteSearch(state, figure, figure.effort.evading, past_enemies=waived, past_locks=waived)
    left = squares_left(state, figure)
    node = search.start
    for index, goal in enumerate(goals):
        reason = _why_not_there(state, figure, goal, stopping=index == len(goals) - 1, waived=waived)
        most = node.cost + _WAIVED_DETOUR + 2 * distance(node.square, goal) if waived else left
        found = None if reason else search.find(node, goal, most)
        if found is None:
            raise Refused(reason or (_no_way(figure, goal) if waived else _why_no_route(search, node, goal, most)))
        node = found
    return search.route(node)


def plan_cautiously(state: State, figure: Figure, squares: tuple[Square, ...]) -> Route:
    """As many of these single steps as can be taken."""
    search = RouteSearch(state, figure, figure.effort.evading)
    left = squares_left(state, figure)
    node = last_stop = search.start
    for square in squares:
        found = search.find(node, square, left, direct=True)
        if found is None:
            way = node.ground.exit_to(node.square, square)
            free = node is last_stop and not figure.mounted and not search.halted(node.ground, node.square)
            doors = way.doors if way and all(can_open(figure, state.board.at(each)) for each in way.doors) else ()
            if doors and free and node.cost + node.ground.rules.door <= left:
                return Route(search.route(node).steps, then_opens=doors[0])
            break
        node = found
        if search.may_stop(square):
            last_stop = node
    return search.route(last_stop)


def _why_not_there(state: State, figure: Figure, goal: Square, stopping: bool, waived: bool) -> str | None:
    if goal not in state.board:
        return f"{label(goal)} is off the board"
    feature, other = state.board.at(goal), state.figure_at(goal)
    if other and other.id != figure.id and (stopping or not are_friends(state.options, other, figure)):
        return f"{other.subject} is standing on {label(goal)}"
    if any(horse.square == goal for horse in state.horses):
        return f"A horse is standing on {label(goal)}"
    if goal == figure.square:
        return None
    if impassable(feature):
        return f"{label(goal)} is {'a wall' if feature.terrain is Terrain.WALL else 'deep water or a drop'}"
    if not (waived or can_open(figure, feature)):
        return f"The door on {label(goal)} {why_locked(feature, state.ruleset)}"
    if figure.mounted and bars_horses(feature):
        return f"A horse cannot take the {'closed door' if feature.shut else feature.terrain}"
    return None


def _no_way(figure: Figure, goal: Square) -> str:
    return f"There is no way {'for a horse ' * figure.mounted}to {label(goal)} that {figure.called} can take this round"


def _why_no_route(search: RouteSearch, origin: SearchNode, goal: Square, left: int) -> str:
    state, figure = search.state, search.figure
    least = origin.cost + distance(origin.square, goal, state.options.diagonals)
    if least > left + _LOOK_BEYOND:
        return str(why_too_costly(f"Reaching {label(goal)}", least, left)).replace(" takes ", " takes at least ")
    contact = f"{figure.subject} would come into contact with an enemy on the way, and have to stop"
    past_enemies = RouteSearch(state, figure, (), past_enemies=True)
    past_locks = RouteSearch(state, figure, (), past_enemies=True, past_locks=True)
    if past_enemies.find(origin, goal, left):
        return contact
    if found := past_locks.find(origin, goal, left):
        return _lock_on(past_locks, found)
    if found := search.find(origin, goal, left + _LOOK_BEYOND):
        route = search.route(found)
        last = route.steps[-1]
        if last.tolls and route.cost - last.cost <= left:
            return str(why_too_costly(TOLL_WORDS[last.tolls[0].kind], last.cost, left - route.cost + last.cost))
        return str(why_too_costly(f"Reaching {label(goal)}", route.cost, left))
    if past_enemies.find(origin, goal, left + _LOOK_BEYOND):
        return contact
    found = past_locks.find(origin, goal, left + _LOOK_BEYOND)
    return _lock_on(past_locks, found) if found else _no_way(figure, goal)


def _lock_on(search: RouteSearch, node: SearchNode) -> str:
    """Of the first door on the route that the figure cannot open."""
    doors = (search.state.board.at(door) for step in search.route(node).steps for door in step.doors)
    locked = next(door for door in doors if not can_open(search.figure, door))
    return f"The door {why_locked(locked, search.state.ruleset)}"
