"""Unaware figures, and what alerts them."""

from tactics.grid.geometry import behind
from tactics.model.events import Alerted
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import feet_between
from tactics.rules.board.ground import ground_of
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
    return [figure for figure in state.figures.values() if not figure.alert and figure.fighting]


def alert_watchers(play: Transaction, mover: str | None = None) -> None:
    """Alert those who now see an enemy; if only one figure has moved, it is the only one to look for."""
    state = play.state
    for watcher in _unaware(state):
        enemies = state.enemies_of(watcher) if mover is None else [state.figures[mover]]
        if any(enemy.side != watcher.side and notices(state, watcher, enemy) for enemy in enemies):
            play.emit(Alerted(watcher.id, "saw_enemy"))


def raise_alarm(play: Transaction, target: Figure) -> None:
    state = play.state
    for figure in _unaware(state):
        near = feet_between(state, figure.square, target.square) <= state.ruleset.numbers.alert_feet
        if figure.side == target.side and near:
            play.emit(Alerted(figure.id, "attacked" if figure.id == target.id else "ally_attacked"))
