"""Caches the current overlay, because computing one takes longer than a frame."""

from pygame import Vector2

from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.ui.board.overlays import ComputedOverlay, Overlay, compute_overlay

# The middle of the view is rounded to this many squares, so that a small pan does not recompute it.
_STRIDE = 8


class OverlayCache:
    def __init__(self) -> None:
        self._overlay: Overlay | None = None
        self._key: object = None
        self._state: State | None = None
        self._computed: ComputedOverlay | None = None

    def last(self, overlay: Overlay) -> ComputedOverlay | None:
        """The cached overlay of this kind, even if it is out of date."""
        return self._computed if overlay == self._overlay else None

    def get(
        self, overlay: Overlay, state: State, figure: Figure | None, pointed: Square | None, middle: Vector2
    ) -> ComputedOverlay:
        x, y = (int(along) // _STRIDE * _STRIDE for along in middle)
        cursor = pointed if overlay == "rules" else None
        key = figure and figure.id, cursor, (x, y) if overlay == "cover" else None
        computed = self.last(overlay)
        if computed is None or key != self._key or state is not self._state:
            computed = self._computed = compute_overlay(overlay, state, figure, cursor, (x, y))
            self._overlay, self._key, self._state = overlay, key, state
        return computed
