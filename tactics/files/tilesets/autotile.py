"""Autotiling: choosing the tile that matches its neighbours. Arrays are [y, x], and -1 is no tile."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactics.files.tilesets.bundled import BundledTileset
from tactics.grid.geometry import OFFSETS, Square

Array2D = NDArray[Any]


def random_variants(
    sheet: BundledTileset, codes: Array2D, picture: Callable[[int], str], rng: np.random.Generator
) -> Array2D:
    """Any variant of the picture that each code stands for; none for a negative code."""
    tiles = np.full(codes.shape, -1)
    for code in np.unique(codes[codes >= 0]).tolist():
        here = codes == code
        tiles[here] = rng.choice(sheet.pictures[picture(code)], int(here.sum()))
    return tiles


def ground_tiles(sheet: BundledTileset, levels: Array2D, rng: np.random.Generator) -> Array2D:
    """A tile between every four corners, whose levels run from 0, well outside, to 3, well inside."""
    codes = levels[:-1, :-1] * 1000 + levels[:-1, 1:] * 100 + levels[1:, :-1] * 10 + levels[1:, 1:]
    return random_variants(sheet, np.where(codes > 0, codes, -1), "{:04}".format, rng)


def corner_levels(depth: Array2D) -> Array2D:
    """Corner levels from how many squares inside a patch each corner is."""
    levels = np.digitize(depth, (-0.6, 0, 0.62))
    # The middle levels are for borders: a plateau of either would show as a pattern.
    around = _neighbours(depth >= 0, OFFSETS)
    levels[(levels == 1) & ~np.any(around, axis=0)] = 0
    levels[(levels == 2) & np.all(around, axis=0)] = 3
    # There is no smooth tile that runs from well outside to well inside.
    beside_outside = np.any(_neighbours(levels == 0, OFFSETS[::2]), axis=0)
    return np.where(beside_outside, np.minimum(levels, 2), levels)


def wall_tiles(sheet: BundledTileset, mask: Array2D, rng: np.random.Generator) -> Array2D:
    around = _neighbours(mask, OFFSETS)
    for corner in (1, 3, 5, 7):
        around[corner] = around[corner] & around[corner - 1] & around[(corner + 1) % 8]
    return random_variants(sheet, _bits(mask, around), "{:08b}".format, rng)


def table_tiles(sheet: BundledTileset, mask: Array2D, rng: np.random.Generator) -> Array2D:
    return random_variants(sheet, _bits(mask, _neighbours(mask, OFFSETS[::2])), "{:04b}".format, rng)


def seamless_tiles(sheet: BundledTileset, x: Array2D, y: Array2D) -> Array2D:
    """Tiles from a sheet that is one repeating picture."""
    return np.asarray(y % (sheet.count // sheet.columns) * sheet.columns + x % sheet.columns)


def _neighbours(mask: Array2D, offsets: Sequence[Square]) -> list[Array2D]:
    padded, (height, width) = np.pad(mask, 1, "edge"), mask.shape
    return [padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width] for dx, dy in offsets]


def _bits(mask: Array2D, flags: list[Array2D]) -> Array2D:
    return np.where(mask, sum(flag.astype(int) << place for place, flag in enumerate(reversed(flags))), -1)
