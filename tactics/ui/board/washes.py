"""Tints over the board: fog, and sets of squares."""

from collections.abc import Iterable, Mapping

import numpy as np

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Square
from tactics.model.board import Board
from tactics.ui.board.backdrop import Wash
from tactics.ui.kit.theme import Colour

NIGHT = (13, 15, 24)
_REMEMBERED = 150


def fog(seen: SquareMask, known: SquareMask) -> Wash:
    """It fades inward only, so that nothing of an unknown square ever shows through."""
    darkness = np.where(seen, 0, np.where(known, _REMEMBERED, 255)).astype(np.uint8)
    fine = 3 if darkness.size < 50_000 else 1
    # One value for each corner of the finer grid: the darkest of the four cells round it.
    cells = np.pad(darkness.repeat(fine, 0).repeat(fine, 1), 1, "edge")
    corners = np.maximum.reduce([cells[:-1, :-1], cells[1:, :-1], cells[:-1, 1:], cells[1:, 1:]])
    colours = np.empty((*corners.shape, 4), np.uint8)
    colours[..., :3], colours[..., 3] = NIGHT, corners
    return (
        Wash(colours, fine, soft=True) if fine > 1 else masks([(~seen, (*NIGHT, _REMEMBERED)), (~known, (*NIGHT, 255))])
    )


def masks(layers: Iterable[tuple[SquareMask, Colour]]) -> Wash:
    """Later masks lie over earlier ones."""
    layers = list(layers)
    colours = np.zeros((*layers[0][0].shape, 4), np.uint8)
    for mask, colour in layers:
        colours[mask] = colour
    return Wash(colours)


def squares(board: Board, colours_of: Mapping[Square, Colour]) -> Wash:
    colours = np.zeros((board.height, board.width, 4), np.uint8)
    for (x, y), colour in colours_of.items():
        colours[y, x] = colour
    return Wash(colours)
