"""Tints over the board: fog, and sets of squares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Square
from tactics.model.board import Board
from tactics.ui.toolkit.theme import Colour

FOG_COLOUR = (13, 15, 24)
_REMEMBERED_ALPHA = 150


@dataclass(frozen=True, slots=True, eq=False)
class Tint:
    """RGBA colours indexed [y, x], with `fineness` cells along each side of a square. `soft` smooths them."""

    colours: NDArray[np.uint8]
    fineness: int = 1
    soft: bool = False


def for_fog(seen: SquareMask, known: SquareMask) -> Tint:
    """The soft edge lies on the visible side, so that nothing of an unknown square shows through."""
    darkness = np.where(seen, 0, np.where(known, _REMEMBERED_ALPHA, 255)).astype(np.uint8)
    fine = 3 if darkness.size < 50_000 else 1
    # One value for each corner of the finer grid: the darkest of the four cells round it.
    cells = np.pad(darkness.repeat(fine, 0).repeat(fine, 1), 1, "edge")
    corners = np.maximum.reduce([cells[:-1, :-1], cells[1:, :-1], cells[:-1, 1:], cells[1:, 1:]])
    colours = np.empty((*corners.shape, 4), np.uint8)
    colours[..., :3], colours[..., 3] = FOG_COLOUR, corners
    return (
        Tint(colours, fine, soft=True)
        if fine > 1
        else from_masks([(~seen, (*FOG_COLOUR, _REMEMBERED_ALPHA)), (~known, (*FOG_COLOUR, 255))])
    )


def from_masks(layers: Iterable[tuple[SquareMask, Colour]]) -> Tint:
    """Later masks lie over earlier ones."""
    layers = list(layers)
    colours = np.zeros((*layers[0][0].shape, 4), np.uint8)
    for mask, colour in layers:
        colours[mask] = colour
    return Tint(colours)


def from_squares(board: Board, colours_of: Mapping[Square, Colour]) -> Tint:
    colours = np.zeros((board.height, board.width, 4), np.uint8)
    for (x, y), colour in colours_of.items():
        colours[y, x] = colour
    return Tint(colours)
