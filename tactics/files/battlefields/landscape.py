"""Natural shapes. A depth says, for each corner of the grid, how many squares inside a shape it is."""

import numpy as np
import scipy

from tactics.files.battlefields.draft import Draft
from tactics.files.battlefields.joins import Grid


def swell(draft: Draft, size: float) -> Grid:
    """Smooth noise on the corners, of deviation 1, in blotches about so many squares across."""
    values = scipy.ndimage.gaussian_filter(draft.rng.normal(size=(draft.height + 1, draft.width + 1)), size / 3)
    return np.asarray((values - values.mean()) / values.std())


def on_squares(corners: Grid) -> Grid:
    return np.asarray((corners[:-1, :-1] + corners[1:, :-1] + corners[:-1, 1:] + corners[1:, 1:]) / 4)


def sprinkle(draft: Draft, chance: Grid | float, apart: bool = False) -> Grid:
    """Some free squares. With `apart`, no two of them touch."""
    chosen = (draft.rng.random(draft.taken.shape) < chance) & ~draft.taken
    if apart:
        rank = draft.rng.random(chosen.shape) * chosen
        chosen &= rank == scipy.ndimage.maximum_filter(rank, 3)
    return np.asarray(chosen)
