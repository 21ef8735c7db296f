"""Changes to the board that the game master and triggers both make."""

from collections.abc import Iterable
from dataclasses import replace

from tactics.grid.geometry import Place, Square
from tactics.model import events
from tactics.model.board import Feature
from tactics.model.figure import Figure
from tactics.rules.movement.equipment import leave_gun
from tactics.rules.transaction import Transaction


def put(tx: Transaction, figure: Figure, square: Square) -> None:
    """The square must be free."""
    leave_gun(tx, figure.id)
    tx.emit(events.FigurePut(figure.id, figure.square, square))


def paint(tx: Transaction, places: tuple[Place, ...], feature: Feature) -> None:
    """An open door is never locked."""
    tx.emit(events.Painted(places, replace(feature, lock=0, key="") if feature.open else feature))


def reveal(tx: Transaction, squares: Iterable[Square], shown: bool) -> None:
    tx.emit(events.Revealed(tuple(square for square in squares if square in tx.state.board), shown))
