"""What a computer player answers."""

from dataclasses import dataclass

from tactics.grid.geometry import Square
from tactics.model.commands import FigureCommand, Move
from tactics.rules.movement.search import Reach


@dataclass(frozen=True, slots=True)
class Decision:
    """Orders for the awaited figure, given one after another for as long as it keeps its turn and learns nothing."""

    orders: tuple[FigureCommand, ...]
    reason: str


def move_to(figure: str, reach: Reach, square: Square) -> Move:
    """Step by step and with care, since the view may lack something that stands in the way."""
    return Move(figure, reach.route(square).squares, cautious=True)
