"""Long work on a thread of its own, behind a dialog that shows its progress and can cancel it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from pygame import FRect

from tactics.progress import Cancelled, Progress
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.rects import cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.widgets import button, progress_bar
from tactics.ui.toolkit.window import Window

T = TypeVar("T")
_REDRAW_SECONDS = 0.1  # drawing takes time from the work
_SWEEP_SECONDS = 1.6


class Job(Generic[T]):
    """Starts at once. `outcome` is the work's result, or what it raised."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.progress = Progress()
        self.outcome: Future[T] = Future()
        self._thread = threading.Thread(target=self._run, args=(work,), name="job", daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.outcome.set_result(self.progress.run(work))
        except (Exception, Cancelled) as error:
            self.outcome.set_exception(error)

    def wait(self, seconds: float | None) -> bool:
        """True if it has ended."""
        self._thread.join(seconds)
        return self.outcome.done()


class JobDialog(Dialog, Generic[T]):
    """Stays until the job ends, even once it is cancelled, so that nothing else changes what the job is reading."""

    def __init__(self, window: Window, title: str, job: Job[T], then: Callable[[T], object]) -> None:
        super().__init__(window, title)
        self.job, self._then = job, then
        self._clock = 0.0

    def cancel(self) -> None:
        self.job.progress.cancelled = True

    def close(self) -> None:
        self.cancel()
        self.job.wait(None)

    def update(self, seconds: float) -> bool:
        if self.job.outcome.done():
            wanted = not self.job.progress.cancelled
            self.window.pop()
            if wanted:
                self._then(self.job.outcome.result())
            return True
        before, self._clock = self._clock, self._clock + seconds
        return before // _REDRAW_SECONDS != self._clock // _REDRAW_SECONDS

    def draw(self, ui: Canvas) -> None:
        progress, theme = self.job.progress, ui.theme
        body, share = dialog_box(ui, self.title, 520, 196), progress.share
        words = cut_top(body, 22, 8)
        stage = "Stopping" if progress.cancelled else progress.stage or "Working"
        ui.text(f"{stage}…", words.midleft, 15, theme.dim, room=words.width - 60)
        bar = cut_top(body, 10)
        progress_bar(ui, bar, share or 0, theme.gold)
        if share is None:
            along = abs(self._clock / _SWEEP_SECONDS % 2 - 1)
            ui.box(FRect(bar.left + along * bar.width * 0.8, bar.top, bar.width * 0.2, bar.height), theme.gold, 5)
        else:
            ui.text(f"{share:.0%}", words.midright, 15, theme.dim, anchor="midright")
        cancel = None if progress.cancelled else self.cancel
        button(ui, cut_right(cut_bottom(body, 42), 150), "Cancel", cancel, key="escape")
