"""Keeps an overlay from one frame to the next, since working it out takes longer than a frame."""

from pygame import Vector2

from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.ui.board.overlays import ComputedOverlay, Overlay, compute_overlay

# The middle of the view is rounded to this many squares, so that a small pan does not start afresh.
_STRIDE = 8


class OverlayCache:
    def __init__(self) -> None:
        self._overlay: Overlay | None = None
        self._about: object = None
        self._state: State | None = None
        self._reading: ComputedOverlay | None = None

    def last(self, overlay: Overlay) -> ComputedOverlay | None:
        """However stale."""
        return self._reading if overlay == self._overlay else None

    def get(
        self, overlay: Overlay, state: State, figure: Figure | None, pointed: Square | None, middle: Vector2
    ) -> ComputedOverlay:
        x, y = (int(along) // _STRIDE * _STRIDE for along in middle)
        cursor = pointed if overlay == "rules" else None
        about = figure and figure.id, cursor, (x, y) if overlay == "cover" else None
        reading = self.last(overlay)
        if reading is None or about != self._about or state is not self._state:
            reading = self._reading = compute_overlay(overlay, state, figure, cursor, (x, y))
            self._overlay, self._about, self._state = overlay, about, state
        return reading
