"""What follows of itself when a figure moves, or the board changes."""

from tactics.grid.geometry import Direction, Square, towards
from tactics.model.events import AimEnded, Dropped, Engaged, Faced, Unhidden
from tactics.model.figure import Figure
from tactics.model.scenario import Item
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.combat.duels import end_broken_duels
from tactics.rules.transaction import Transaction
from tactics.rules.visibility.awareness import alert_watchers

_COMPASS = tuple(Direction)


def lose_aim(play: Transaction, figure: Figure) -> None:
    """Spending a square spoils the aim."""
    if play.state.figures[figure.id].aim:
        play.emit(AimEnded(figure.id, "moved"))


def leave_gun(play: Transaction, figure_id: str) -> None:
    """A fixed gun stays on its square when its gunner turns to anything else."""
    figure = play.state.figures[figure_id]
    if figure.holding and play.state.ruleset.weapons[figure.holding].size == "fixed":
        play.emit(Dropped(figure.id, Item(figure.holding, figure.square), "left"))


def come_into_contact(play: Transaction, figure_id: str, start: Square | None = None) -> None:
    """Halt a mover that now touches an enemy which it is not evading, and turn it to the one most nearly ahead.

    An evader whose step from `start` takes it back up to one that it had left is not halted, but turns too.
    """
    state, figure = play.state, play.state.figures[figure_id]
    enemies = engaged_with(state, figure)
    if met := [enemy for enemy in enemies if enemy.id not in figure.effort.evading]:
        for each in (figure, *met):
            unhide(play, each)
        play.emit(Engaged(figure.id, tuple(enemy.id for enemy in met), _most_nearly_ahead(figure, met)))
    elif start and (again := [enemy for enemy in enemies if not in_contact(state, start, enemy.square)]):
        play.emit(Faced(figure.id, _most_nearly_ahead(figure, again)))


def _most_nearly_ahead(figure: Figure, enemies: list[Figure]) -> Direction:
    heading = _COMPASS.index(figure.facing)
    return min(
        (towards(figure.square, enemy.square) for enemy in enemies),
        key=lambda direction: abs((_COMPASS.index(direction) - heading + 4) % 8 - 4),
    )


def unhide(play: Transaction, figure: Figure) -> None:
    if figure.hidden:
        play.emit(Unhidden(figure.id))


def settle(play: Transaction, mover: str | None = None) -> None:
    """Bring aims, duels and watchers up to date. Name the mover if nothing else has changed."""
    state = play.state
    moved = None if mover is None else state.figures[mover]
    touched = [moved, *engaged_with(state, moved)] if moved else state.fighters()
    for figure in touched:
        if (figure.aim or figure.hidden) and engaged_with(state, figure):
            unhide(play, figure)
            if figure.aim:
                play.emit(AimEnded(figure.id, "engaged"))
    end_broken_duels(play)
    alert_watchers(play, mover)
