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
_MOST_SOFT_SQUARES = 50_000


@dataclass(frozen=True, slots=True, eq=False)
class Tint:
    """RGBA colours indexed [y, x], with `fineness` cells along each side of a square. `soft` smooths them."""

    colours: NDArray[np.uint8]
    fineness: int = 1
    soft: bool = False


def for_fog(seen: SquareMask, known: SquareMask) -> Tint:
    """The soft edge lies on the visible side, so that nothing of an unknown square shows through."""
    if seen.size >= _MOST_SOFT_SQUARES:
        shades = np.array([(*FOG_COLOUR, 255), (*FOG_COLOUR, _REMEMBERED_ALPHA), (0, 0, 0, 0)], np.uint8)
        pixels = shades.view(np.uint32).take(known.view(np.uint8) + seen.view(np.uint8))
        return Tint(pixels.view(np.uint8).reshape(*seen.shape, 4))
    darkness, fine = np.where(seen, 0, np.where(known, _REMEMBERED_ALPHA, 255)).astype(np.uint8), 3
    # One value for each corner of the finer grid: the darkest of the four cells round it.
    cells = np.pad(darkness.repeat(fine, 0).repeat(fine, 1), 1, "edge")
    corners = np.maximum.reduce([cells[:-1, :-1], cells[1:, :-1], cells[:-1, 1:], cells[1:, 1:]])
    colours = np.empty((*corners.shape, 4), np.uint8)
    colours[..., :3], colours[..., 3] = FOG_COLOUR, corners
    return Tint(colours, fine, soft=True)


def from_masks(layers: Iterable[tuple[SquareMask, Colour]]) -> Tint:
    """Later masks lie over earlier ones."""
    layers = list(layers)
    # A colour is copied as one number, which on a large board is many times as quick.
    pixels = np.zeros(layers[0][0].shape, np.uint32)
    for mask, colour in layers:
        np.copyto(pixels, np.array(colour, np.uint8).view(np.uint32), where=mask)
    return Tint(pixels.view(np.uint8).reshape(*pixels.shape, 4))


def from_squares(board: Board, colours_of: Mapping[Square, Colour]) -> Tint:
    colours = np.zeros((board.height, board.width, 4), np.uint8)
    for (x, y), colour in colours_of.items():
        colours[y, x] = colour
    return Tint(colours)
