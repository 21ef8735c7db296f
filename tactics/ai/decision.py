"""What a computer player answers."""

from dataclasses import dataclass

from tactics.grid.geometry import Square
from tactics.model.commands import FigureCommand, Move
from tactics.rules.movement.search import Reach


@dataclass(frozen=True, slots=True)
class Decision:
    """Commands for the awaited figure. They are given in turn until it loses its turn or sees something new."""

    commands: tuple[FigureCommand, ...]
    reason: str


def move_to(figure: str, reach: Reach, square: Square) -> Move:
    """Step by step and with care, since the view may lack something that stands in the way."""
    return Move(figure, reach.route(square).squares, cautious=True)
