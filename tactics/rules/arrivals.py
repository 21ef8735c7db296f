"""Coming on to the board, and leaving it alive."""

from tactics.model import events
from tactics.model.figure import Figure
from tactics.rules.board.free_squares import nearest_free_square
from tactics.rules.possessions import leave_behind
from tactics.rules.sides import figures_of, is_standing
from tactics.rules.transaction import Transaction


def arrive_nearby(tx: Transaction, figure: Figure) -> None:
    """On its own square, or the nearest free one."""
    if square := nearest_free_square(tx.state, figure.square, figure.mounted):
        tx.emit(events.Arrived(figure.id, None if square == figure.square else square))


def reinforce(tx: Transaction, figure: Figure) -> None:
    """A reinforcement that is due waits for its own square, unless its side has nobody else on the board."""
    state = tx.state
    if not state.taken(figure.square) and not state.board.at(figure.square).shut:
        tx.emit(events.Arrived(figure.id))
    elif not any(other.fighting and is_standing(other) for other in figures_of(state, figure.side)):
        arrive_nearby(tx, figure)


def leave_board(tx: Transaction, figure: Figure) -> None:
    with tx.together():
        if figure.fighting:
            leave_behind(tx, figure.id)
        tx.emit(events.Left(figure.id))
