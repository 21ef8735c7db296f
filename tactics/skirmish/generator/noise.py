"""Noise and random masks. A `depth` array gives, for each corner of the grid, how many squares inside a shape it is."""

import numpy as np
import scipy

from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.map_builder import MapBuilder


def smooth_noise(builder: MapBuilder, size: float) -> Array2D:
    """Smooth noise on the corners, of deviation 1, in blotches about so many squares across."""
    values = scipy.ndimage.gaussian_filter(builder.rng.normal(size=(builder.height + 1, builder.width + 1)), size / 3)
    return np.asarray((values - values.mean()) / values.std())


def square_means(corners: Array2D) -> Array2D:
    return np.asarray((corners[:-1, :-1] + corners[1:, :-1] + corners[:-1, 1:] + corners[1:, 1:]) / 4)


def random_squares(builder: MapBuilder, chance: Array2D | float, apart: bool = False) -> Array2D:
    """Some free squares. With `apart`, no two of them touch."""
    chosen = (builder.rng.random(builder.taken.shape) < chance) & ~builder.taken
    if apart:
        rank = builder.rng.random(chosen.shape) * chosen
        chosen &= rank == scipy.ndimage.maximum_filter(rank, 3)
    return np.asarray(chosen)
