"""The order of play, when figures come or change in the middle of a quarter."""

from tactics.model import events
from tactics.model.figure import FRESH, Figure
from tactics.model.state import Quarter, State
from tactics.rules.board.contact import by_combat_skill
from tactics.rules.transaction import Transaction


def reorder(tx: Transaction, before: State) -> None:
    """Newcomers, and those whose CS has changed, find their places in this quarter. The rest keep theirs."""
    state = tx.state
    place = {each: index for index, each in enumerate(by_combat_skill(state, state.figures.values()))}

    def keeps_place(figure: Figure) -> bool:
        old = before.figures.get(figure.id)
        return bool(old and (old.cs, old.rank) == (figure.cs, figure.rank) and not figure.arrives)

    order = [each for each in state.order if keeps_place(state.figures[each])]
    for each in sorted({f.id for f in state.fighters() if not f.captive} - set(order), key=place.__getitem__):
        later = (index for index, other in enumerate(order) if place[other] > place[each])
        order.insert(next(later, len(order)), each)
    waiting = set(state.queue) | (set(order) - set(before.order))
    if state.turn and order and _yields_first_turn(state, before, order[0]):
        waiting.add(state.turn)
        tx.emit(events.TurnEnded(state.turn))
    queue = tuple(each for each in order if each in waiting)
    if (tuple(order), queue) != (state.order, state.queue):
        tx.emit(events.Reordered(tuple(order), queue))


def _yields_first_turn(state: State, before: State, first: str) -> bool:
    """While figures are still being placed, the first to be placed must not move before one of higher CS."""
    unbegun = (state.round, state.quarter) == (1, Quarter.MOVEMENT) and before.order[:1] == (state.turn,)
    idle = all(figure.effort == FRESH for figure in state.figures.values())
    secret = state.options.fog or state.figures[first].hidden
    return unbegun and idle and first not in before.figures and not secret
