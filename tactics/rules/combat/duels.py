"""Duels: who has the player role and who the enemy role."""

from tactics.model.events import DuelBegan, DuelEnded
from tactics.model.figure import Figure, Rank
from tactics.model.scenario import Duels
from tactics.model.state import Duel, State
from tactics.rules.board.contact import in_contact
from tactics.rules.sides import are_foes
from tactics.rules.transaction import Transaction


def roles(state: State, duel: Duel) -> tuple[str, str]:
    """Who holds the player role this round, and who the enemy role."""
    return (duel.second, duel.first) if (state.round - duel.round) % 2 else (duel.first, duel.second)


def only_defends(state: State, figure: Figure, target: Figure) -> bool:
    return state.options.duels is Duels.LEAD_ONLY and any(
        roles(state, duel) == (target.id, figure.id) for duel in state.duels
    )


def leads_first(state: State, order: tuple[str, ...]) -> tuple[str, ...]:
    """The Combat Quarter's order, with each pair swapped if the enemy role would strike first."""
    if state.options.duels is not Duels.LEAD_FIRST or not state.duels:
        return order
    swapped = list(order)
    for lead, other in (roles(state, duel) for duel in state.duels):
        if lead in order and other in order:
            early, late = sorted((order.index(lead), order.index(other)))
            swapped[early], swapped[late] = lead, other
    return tuple(swapped)


def _are_engaged(state: State, a: Figure, b: Figure) -> bool:
    return a.fighting and b.fighting and are_foes(state.options, a, b) and in_contact(state, a.square, b.square)


def fights_duels(figure: Figure) -> bool:
    return figure.rank is not Rank.UNNAMED


def begin_duel(tx: Transaction, attacker: Figure, target: Figure) -> None:
    pair = (attacker.id, target.id)
    busy = any(duel.first in pair or duel.second in pair for duel in tx.state.duels)
    if not busy and fights_duels(attacker) and fights_duels(target) and _are_engaged(tx.state, attacker, target):
        tx.emit(DuelBegan(Duel(attacker.id, target.id, tx.state.round)))


def end_broken_duels(tx: Transaction) -> None:
    for duel in tx.state.duels:
        a, b = tx.state.figures.get(duel.first), tx.state.figures.get(duel.second)
        if not (a and b and _are_engaged(tx.state, a, b)):
            tx.emit(DuelEnded(duel))
