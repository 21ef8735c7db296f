"""What alerts an unaware figure, and what reveals a hidden one."""

from itertools import product

from tactics.grid.geometry import Square, behind
from tactics.model.events import Alerted
from tactics.model.figure import Figure
from tactics.model.override_events import Unhidden
from tactics.model.state import State
from tactics.rules.board.contact import FEET_A_SQUARE, feet_between
from tactics.rules.board.ground import ground_of
from tactics.rules.powers import traits_of
from tactics.rules.sides import are_allies, are_foes
from tactics.rules.transaction import Transaction


def notice_feet(state: State, enemy: Figure) -> int:
    """How near an unaware figure must be to notice this one."""
    unseen = sum([trait.unseen_feet for trait in traits_of(state, enemy)])
    feet = state.ruleset.numbers.alert_feet
    return max(min(feet, FEET_A_SQUARE), feet - unseen)


def would_notice(state: State, watcher: Figure, square: Square, feet: int) -> bool:
    """Whether an unaware figure would see someone on a square, if it notices them within so many feet."""
    return (
        feet_between(state, watcher.square, square) <= feet
        and (not behind(watcher.square, watcher.facing, square) or any(t.watchful for t in traits_of(state, watcher)))
        and ground_of(state).sees(watcher.square, square)
    )


def notices(state: State, watcher: Figure, enemy: Figure) -> bool:
    """Whether an unaware figure would become alert at the sight of this enemy."""
    return not enemy.hidden and would_notice(state, watcher, enemy.square, notice_feet(state, enemy))


def watched_squares(state: State, watcher: Figure, enemy: Figure | None = None) -> set[Square]:
    """Where an unaware figure would notice this enemy, or an ordinary one."""
    feet = notice_feet(state, enemy) if enemy else state.ruleset.numbers.alert_feet
    (x, y), most, board = watcher.square, feet // FEET_A_SQUARE, state.board
    across, down = (
        range(max(0, x - most), min(board.width, x + most + 1)),
        range(max(0, y - most), min(board.height, y + most + 1)),
    )
    near = (square for square in product(across, down) if square != watcher.square)
    return {square for square in near if would_notice(state, watcher, square, feet)}


def unaware_figures(state: State) -> list[Figure]:
    return [figure for figure in state.figures.values() if figure.conditions and not figure.alert and figure.fighting]


def alert_watchers(tx: Transaction, mover: str | None = None) -> None:
    """Alert those who now see an enemy; if only one figure has moved, it is the only one to look for."""
    state = tx.state
    for watcher in unaware_figures(state):
        others = state.fighters() if mover in (None, watcher.id) else [state.figures[mover or ""]]
        if any(are_foes(state.options, f, watcher) and notices(state, watcher, f) for f in others):
            tx.emit(Alerted(watcher.id, "saw_enemy"))


def raise_alarm(tx: Transaction, target: Figure) -> None:
    state = tx.state
    for figure in unaware_figures(state):
        near = feet_between(state, figure.square, target.square) <= state.ruleset.numbers.alert_feet
        if near and are_allies(state.options, figure.side, target.side):
            tx.emit(Alerted(figure.id, "attacked" if figure.id == target.id else "ally_attacked"))


def unhide(tx: Transaction, figure: Figure) -> None:
    if figure.hidden:
        tx.emit(Unhidden(figure.id))
