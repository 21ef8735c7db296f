"""Route costs over a whole board, by scipy's Dijkstra."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from tactics.grid.geometry import OFFSETS, Square

Costs = NDArray[np.float64]


class StepGraph:
    """Built from `costs[direction, y, x]`: the price of stepping from each square by each of OFFSETS.

    An infinite price is no step; every step off the board must be infinite.
    """

    def __init__(self, costs: Costs) -> None:
        # scipy takes a third of a second to import, and most commands never come here.
        from scipy.sparse import csr_array

        self.costs = costs
        _, height, width = costs.shape
        by_square = costs.reshape(8, -1).T
        legal = np.isfinite(by_square)
        ends = np.arange(height * width, dtype=np.int32)[:, None] + np.array(
            [dy * width + dx for dx, dy in OFFSETS], np.int32
        )
        rows = np.concatenate([[0], np.cumsum(legal.sum(axis=1))]).astype(np.int32)
        forward = csr_array((by_square[legal], ends[legal], rows), shape=(height * width,) * 2)
        self._backward = forward.T.tocsr()

    def costs_to(self, goals: Iterable[Square]) -> Costs:
        """The cheapest cost [y, x] from every square to the nearest goal; infinite where there is no route."""
        from scipy.sparse.csgraph import dijkstra

        _, height, width = self.costs.shape
        indices = [y * width + x for x, y in goals]
        if not indices:
            return np.full((height, width), np.inf)
        return np.reshape(dijkstra(self._backward, indices=indices, min_only=True), (height, width))
