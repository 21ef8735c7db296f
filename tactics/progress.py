"""How long work says how far it has got, and learns that it is no longer wanted.

A loop that may run long is written `for each in progress.over(things)`. That costs nothing unless the thread is
running under a `Progress`, as the window's background jobs do.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Cancelled(BaseException):
    """Raised inside work that has been cancelled. It is no `Exception`, so that no handler takes it for a fault."""


class Progress:
    """Written by the thread that does the work. Any other may read it, and set `cancelled`."""

    def __init__(self) -> None:
        self.cancelled = False
        self.stage = ""  # what is being done, in words
        self.share: float | None = None  # of the outermost loop that is running; None outside any

    def run(self, work: Callable[[], T]) -> T:
        token = _running.set(self)
        try:
            return work()
        finally:
            _running.reset(token)


_running: ContextVar[Progress | None] = ContextVar("progress", default=None)


def stage(words: str) -> None:
    """Name the next part of the work. Raises Cancelled."""
    if progress := _running.get():
        if progress.cancelled:
            raise Cancelled
        progress.stage = words


def over(things: Collection[T]) -> Iterable[T]:
    """Each of the things, with the share that is done reported. Raises Cancelled."""
    progress = _running.get()
    return _reported(things, progress) if progress else things


def _reported(things: Collection[T], progress: Progress) -> Iterator[T]:
    outermost, total = progress.share is None, len(things)
    try:
        for done, thing in enumerate(things):
            if progress.cancelled:
                raise Cancelled
            if outermost and total > 1:
                progress.share = done / total
            yield thing
    finally:
        if outermost:
            progress.share = None
