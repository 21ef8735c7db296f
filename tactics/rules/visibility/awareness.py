"""What alerts an unaware figure, and what reveals a hidden one."""

from tactics.grid.geometry import behind
from tactics.model.events import Alerted
from tactics.model.figure import Figure
from tactics.model.override_events import Unhidden
from tactics.model.state import State
from tactics.rules.board.contact import feet_between
from tactics.rules.board.ground import ground_of
from tactics.rules.sides import are_allies, are_enemies
from tactics.rules.transaction import Transaction


def notices(state: State, watcher: Figure, enemy: Figure) -> bool:
    """Whether an unaware figure would become alert at the sight of this enemy."""
    return (
        not enemy.hidden
        and feet_between(state, watcher.square, enemy.square) <= state.ruleset.numbers.alert_feet
        and not behind(watcher.square, watcher.facing, enemy.square)
        and ground_of(state).sees(watcher.square, enemy.square)
    )


def _unaware(state: State) -> list[Figure]:
    return [figure for figure in state.figures.values() if figure.conditions and not figure.alert and figure.fighting]


def alert_watchers(tx: Transaction, mover: str | None = None) -> None:
    """Alert those who now see an enemy; if only one figure has moved, it is the only one to look for."""
    state = tx.state
    for watcher in _unaware(state):
        others = state.fighters() if mover is None else [state.figures[mover]]
        if any(are_enemies(state.options, f.side, watcher.side) and notices(state, watcher, f) for f in others):
            tx.emit(Alerted(watcher.id, "saw_enemy"))


def raise_alarm(tx: Transaction, target: Figure) -> None:
    state = tx.state
    for figure in _unaware(state):
        near = feet_between(state, figure.square, target.square) <= state.ruleset.numbers.alert_feet
        if near and are_allies(state.options, figure.side, target.side):
            tx.emit(Alerted(figure.id, "attacked" if figure.id == target.id else "ally_attacked"))


def unhide(tx: Transaction, figure: Figure) -> None:
    if figure.hidden:
        tx.emit(Unhidden(figure.id))
