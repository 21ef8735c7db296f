"""A fleeing figure makes no decisions: the rules run it to the edge of the map, where it leaves."""

from math import inf

from tactics.grid.cache import lru_cache_by_size
from tactics.grid.dijkstra import Costs
from tactics.grid.geometry import Square, distance
from tactics.model import events
from tactics.model.commands import Stand
from tactics.model.condition import FLEEING, PRONE, SURRENDERED
from tactics.model.fast_replace import replace
from tactics.model.figure import FRESH, Figure
from tactics.model.route import Route
from tactics.model.state import PausedMove, State
from tactics.rules.board.contact import engaged_with
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import Ground, ground_of
from tactics.rules.conditions import inflict
from tactics.rules.movement.allowance import squares_left, standing_cost
from tactics.rules.movement.engagement import parting_strikers
from tactics.rules.movement.search import Reach
from tactics.rules.movement.walking import stand, walk
from tactics.rules.sides import enemies_of
from tactics.rules.transaction import Transaction


@lru_cache_by_size(1 << 20, most=4, least=1)
def _costs_to_edge(ground: Ground, mounted: bool) -> Costs:
    width, height = ground.board.width, ground.board.height
    edge = {(x, y) for x in range(width) for y in (0, height - 1)} | {
        (x, y) for y in range(height) for x in (0, width - 1)
    }
    return costs_to(ground, sorted(filter(ground.standable, edge)), mounted)


def _is_on_edge(state: State, square: Square) -> bool:
    return square[0] in (0, state.board.width - 1) or square[1] in (0, state.board.height - 1)


def _way_out(state: State, figure: Figure) -> Route | None:
    """This turn's run: off the map, or else as near to the edge as it can get while keeping out of contact.

    None if it is engaged, and either cannot break contact or has no way to the edge.
    """
    reach, to_edge = Reach(state, figure, running=True), _costs_to_edge(ground_of(state), figure.mounted)
    engaged, enemies = engaged_with(state, figure), enemies_of(state, figure)
    evaded = {*figure.effort.evading, *(enemy.id for enemy in engaged)}

    def is_clear(square: Square) -> bool:
        met = {enemy.id for enemy in engaged_with(state, figure, square)}
        return not (met - evaded if _is_on_edge(state, square) else met)

    def preference(square: Square) -> tuple[float, int, int]:
        room = min((distance(square, enemy.square) for enemy in enemies), default=0)
        return to_edge[square[1], square[0]], -room * (not _is_on_edge(state, square)), reach.costs[square]

    best = min(filter(is_clear, reach.costs), key=preference, default=None)
    return None if best is None or (engaged and preference(best)[0] == inf) else reach.route(best)


def is_cornered(state: State, figure: Figure) -> bool:
    """Whether it is engaged, and could not get away with a fresh turn."""
    spent = standing_cost(state, figure) if figure.condition(PRONE) else 0
    fresh = replace(figure.with_conditions(PRONE), effort=replace(FRESH, spent=spent))
    return bool(engaged_with(state, figure)) and _way_out(state, fresh) is None


def surrender(tx: Transaction, figure: Figure) -> None:
    with tx.together():
        inflict(tx, figure.id, SURRENDERED)
        if fleeing := figure.condition(FLEEING):
            tx.emit(events.ConditionEnded(figure.id, fleeing))


def flee(tx: Transaction, figure: Figure) -> None:
    """The next part of its Movement turn. Like any evader, it may be struck before its first step."""
    state, effort = tx.state, figure.effort
    stunned = any(each.no_act and each.id != FLEEING for each in figure.conditions)
    if effort.ran and _is_on_edge(state, figure.square) and not (effort.halted or figure.condition(PRONE)):
        tx.emit(events.Left(figure.id))
    elif figure.condition(PRONE) and not effort.ran and standing_cost(state, figure) <= squares_left(state, figure):
        stand(tx, figure, Stand(figure.id))
    elif effort.ran or effort.halted:
        tx.emit(events.TurnEnded(figure.id))
    elif engaged_with(state, figure) and (stunned or _way_out(state, figure) is None):
        surrender(tx, figure)
    elif (
        stunned or (route := _way_out(state, figure)) is None or not (route.steps or _is_on_edge(state, figure.square))
    ):
        tx.emit(events.TurnEnded(figure.id))
    else:
        evading = tuple(enemy.id for enemy in engaged_with(state, figure))
        tx.emit(events.Ran(figure.id, evading))
        if evading:
            tx.emit(
                events.Paused(PausedMove(figure.id, route), parting_strikers(tx.state, tx.state.figures[figure.id]))
            )
        else:
            walk(tx, figure, route)
