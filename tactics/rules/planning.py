"""From a Move to its route, or to the reason why it has none."""

from tactics.errors import Refused
from tactics.grid.geometry import Square, distance, label
from tactics.model.board import Terrain
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import State
from tactics.rules.pace import shortfall, squares_left
from tactics.rules.routes import Mark, Walker
from tactics.rules.steps import bars_horses, impassable

# How much farther than its squares a search goes to tell a figure what the move would cost.
_LOOK_BEYOND = 24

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


def plan(state: State, figure: Figure, goals: tuple[Square, ...], waived: bool = False) -> Route:
    """The cheapest route to each goal in turn. Waived, it may be of any length and pass any enemy."""
    walker = Walker(state, figure, figure.effort.evading, reckless=waived)
    most = 1 << 30 if waived else squares_left(state, figure)
    mark = walker.start
    for index, goal in enumerate(goals):
        reason = _why_not_there(state, figure, goal, stopping=index == len(goals) - 1)
        found = None if reason else walker.find(mark, goal, most)
        if found is None:
            raise Refused(reason or _why_no_route(walker, mark, goal, most))
        mark = found
    return walker.route(mark)


def plan_cautiously(state: State, figure: Figure, squares: tuple[Square, ...]) -> Route:
    """As many of these single steps as can be taken."""
    walker = Walker(state, figure, figure.effort.evading)
    left = squares_left(state, figure)
    mark = resting = walker.start
    for square in squares:
        found = walker.find(mark, square, left)
        if found is None or found.before is not mark:
            way = mark.ground.exit_to(mark.square, square)
            free = mark is resting and not figure.mounted and mark.square not in walker.halts(mark.ground)
            if way and way.doors and free and not way.locked and mark.cost + mark.ground.rules.door <= left:
                return Route(walker.route(mark).steps, then_opens=way.doors[0])
            break
        mark = found
        if walker.may_stop(square):
            resting = mark
    return walker.route(resting)


def _why_not_there(state: State, figure: Figure, goal: Square, stopping: bool) -> str | None:
    if goal not in state.board:
        return f"{label(goal)} is off the board"
    feature, other = state.board.at(goal), state.figure_at(goal)
    if other and other.id != figure.id and (stopping or other.side != figure.side):
        return f"{other.subject} is standing on {label(goal)}"
    if any(horse.square == goal for horse in state.horses):
        return f"A horse is standing on {label(goal)}"
    if goal == figure.square:
        return None
    if impassable(feature):
        return f"{label(goal)} is {'a wall' if feature.terrain is Terrain.WALL else 'deep water or a drop'}"
    if feature.shut and feature.lock:
        return f"The door on {label(goal)} is locked; pick the lock in the Action Quarter"
    if figure.mounted and bars_horses(feature):
        return f"A horse cannot take the {'closed door' if feature.shut else feature.terrain}"
    return None


def _why_no_route(walker: Walker, origin: Mark, goal: Square, left: int) -> str:
    state, figure = walker.state, walker.figure
    straight = distance(origin.square, goal, state.options.diagonals)
    if straight > left + _LOOK_BEYOND:
        reason = shortfall(f"Reaching {label(goal)}", origin.cost + straight, left)
        return str(reason).replace(" takes ", " takes at least ")
    reckless = Walker(state, figure, (), reckless=True)
    if reckless.find(origin, goal, left):
        return f"{figure.subject} would come into contact with an enemy on the way, and have to stop"
    if found := walker.find(origin, goal, left + _LOOK_BEYOND):
        route = walker.route(found)
        last = route.steps[-1]
        if last.tolls and route.cost - last.cost <= left:
            return str(shortfall(TOLL_WORDS[last.tolls[0].kind], last.cost, left - route.cost + last.cost))
        return str(shortfall(f"Reaching {label(goal)}", route.cost, left))
    way = origin.ground.exit_to(origin.square, goal)
    if way and way.locked:
        return "The door is locked; pick the lock in the Action Quarter"
    return f"There is no way {'for a horse ' * figure.mounted}to {label(goal)} from here"
