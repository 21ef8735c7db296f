"""Caches the current overlay, and computes it on a thread, because on a large board that takes many frames."""

from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.ui.board.camera import Camera
from tactics.ui.board.overlays import ComputedOverlay, Overlay, compute_overlay
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.jobs import Job

# The middle of the view is rounded to this many squares, so that a small pan does not recompute it.
_STRIDE = 8


@dataclass(slots=True)
class _Unfinished(ComputedOverlay):
    def draw(self, ui: Canvas, camera: Camera) -> None:
        ui.memory["redraw"] = True


class OverlayCache:
    def __init__(self, patience: float | None) -> None:
        self._patience = patience  # seconds that a frame waits for a new overlay; with None, until it is ready
        self._overlay: Overlay | None = None
        self._key: object = None
        self._state: State | None = None
        self._job: Job[ComputedOverlay] | None = None

    def last(self, overlay: Overlay) -> ComputedOverlay | None:
        """The cached overlay of this kind, even if it is out of date."""
        return self._result(self._job) if self._job and overlay == self._overlay else None

    def get(
        self, overlay: Overlay, state: State, figure: Figure | None, pointed: Square | None, middle: Vector2
    ) -> ComputedOverlay:
        x, y = (int(along) // _STRIDE * _STRIDE for along in middle)
        cursor = pointed if overlay == "rules" else None
        key = figure and figure.id, cursor, (x, y) if overlay == "cover" else None
        if self._job is None or (overlay, key) != (self._overlay, self._key) or state is not self._state:
            self.cancel()
            if self._job and not self._job.wait(0):
                return self._result(self._job)
            self._job = Job(partial(compute_overlay, overlay, state, figure, cursor, (x, y)))
            self._overlay, self._key, self._state = overlay, key, state
            self._job.wait(self._patience)
        return self._result(self._job)

    def cancel(self) -> None:
        """Stop working on an overlay that is no longer wanted."""
        if self._job and not self._job.wait(0):
            self._job.progress.cancelled, self._overlay = True, None

    @staticmethod
    def _result(job: Job[ComputedOverlay]) -> ComputedOverlay:
        if job.wait(0) and not job.progress.cancelled:
            return job.outcome.result()
        share = job.progress.share
        return _Unfinished("Working it out…" if share is None else f"Working it out… {share:.0%}")
