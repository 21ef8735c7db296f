"""What coming into contact with an enemy does to a figure, and who may strike one that breaks it."""

from tactics.grid.geometry import Direction, Square, towards
from tactics.model.events import AimEnded, Engaged, Faced
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import by_combat_skill, engaged_with, in_contact
from tactics.rules.combat.melee import why_not_attack
from tactics.rules.transaction import Transaction
from tactics.rules.visibility.awareness import unhide

_COMPASS = tuple(Direction)


def come_into_contact(tx: Transaction, figure_id: str, start: Square | None = None) -> None:
    """Halt a mover that now touches an enemy which it is not evading, and turn it to the one most nearly ahead.

    An evader whose step from `start` takes it back up to one that it had left is not halted, but turns too.
    """
    state, figure = tx.state, tx.state.figures[figure_id]
    enemies = engaged_with(state, figure)
    if met := [enemy for enemy in enemies if enemy.id not in figure.effort.evading]:
        for each in (figure, *met):
            unhide(tx, each)
        tx.emit(Engaged(figure.id, tuple(enemy.id for enemy in met), _most_nearly_ahead(figure, met)))
    elif start and (again := [enemy for enemy in enemies if not in_contact(state, start, enemy.square)]):
        tx.emit(Faced(figure.id, _most_nearly_ahead(figure, again)))


def _most_nearly_ahead(figure: Figure, enemies: list[Figure]) -> Direction:
    heading = _COMPASS.index(figure.facing)
    return min(
        (towards(figure.square, enemy.square) for enemy in enemies),
        key=lambda direction: abs((_COMPASS.index(direction) - heading + 4) % 8 - 4),
    )


def parting_strikers(state: State, figure: Figure) -> tuple[str, ...]:
    """Who would be offered a blow if this figure stepped away now."""
    if not state.options.parting_blows or figure.effort.stepped_away:
        return ()
    ready = [e for e in engaged_with(state, figure) if why_not_attack(state, e, figure) is None]
    return by_combat_skill(state, ready) if ready else ()


def expose_engaged(tx: Transaction, mover: str | None = None) -> None:
    """An engaged figure is not hidden, and loses its aim. Given a mover, only it and its enemies are looked at."""
    state = tx.state
    moved = None if mover is None else state.figures[mover]
    for figure in [moved, *engaged_with(state, moved)] if moved else state.fighters():
        if (figure.aim or figure.hidden) and engaged_with(state, figure):
            unhide(tx, figure)
            if figure.aim:
                tx.emit(AimEnded(figure.id, "engaged"))
