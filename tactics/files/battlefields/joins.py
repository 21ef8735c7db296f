"""Which tile joins up with its neighbours. Arrays are [y, x], and -1 is no tile."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.files.battlefields.sheets import Sheet
from tactics.grid.geometry import OFFSETS, Square

Grid = NDArray[Any]


def choose(sheet: Sheet, codes: Grid, picture: Callable[[int], str], rng: np.random.Generator) -> Grid:
    """Any variant of the picture that each code stands for; none for a negative code."""
    tiles = np.full(codes.shape, -1)
    for code in np.unique(codes[codes >= 0]).tolist():
        here = codes == code
        tiles[here] = rng.choice(sheet.pictures[picture(code)], int(here.sum()))
    return tiles


def ground(sheet: Sheet, levels: Grid, rng: np.random.Generator) -> Grid:
    """A tile between every four corners, whose levels run from 0, well outside, to 3, well inside."""
    codes = levels[:-1, :-1] * 1000 + levels[:-1, 1:] * 100 + levels[1:, :-1] * 10 + levels[1:, 1:]
    return choose(sheet, np.where(codes > 0, codes, -1), "{:04}".format, rng)


def levels_of(depth: Grid) -> Grid:
    """Corner levels from how many squares inside a patch each corner is."""
    levels = np.digitize(depth, (-0.6, 0, 0.62))
    # The middle levels are for borders: a plateau of either would show as a pattern.
    around = _neighbours(depth >= 0, OFFSETS)
    levels[(levels == 1) & ~np.any(around, axis=0)] = 0
    levels[(levels == 2) & np.all(around, axis=0)] = 3
    # There is no smooth tile that runs from well outside to well inside.
    beside_outside = np.any(_neighbours(levels == 0, OFFSETS[::2]), axis=0)
    return np.where(beside_outside, np.minimum(levels, 2), levels)


def walls(sheet: Sheet, mask: Grid, rng: np.random.Generator) -> Grid:
    around = _neighbours(mask, OFFSETS)
    for corner in (1, 3, 5, 7):
        around[corner] = around[corner] & around[corner - 1] & around[(corner + 1) % 8]
    return choose(sheet, _bits(mask, around), "{:08b}".format, rng)


def tables(sheet: Sheet, mask: Grid, rng: np.random.Generator) -> Grid:
    return choose(sheet, _bits(mask, _neighbours(mask, OFFSETS[::2])), "{:04b}".format, rng)


def seamless(sheet: Sheet, x: Grid, y: Grid) -> Grid:
    """Tiles from a sheet that is one repeating picture."""
    return np.asarray(y % (sheet.count // sheet.columns) * sheet.columns + x % sheet.columns)


def _neighbours(mask: Grid, offsets: Sequence[Square]) -> list[Grid]:
    padded, (height, width) = np.pad(mask, 1, "edge"), mask.shape
    return [padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width] for dx, dy in offsets]


def _bits(mask: Grid, flags: list[Grid]) -> Grid:
    return np.where(mask, sum(flag.astype(int) << place for place, flag in enumerate(reversed(flags))), -1)
