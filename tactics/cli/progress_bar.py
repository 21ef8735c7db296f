"""A progress bar on standard error, shown only in a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext


@contextmanager
def progress_bar() -> Iterator[Callable[..., Callable[[], None]]]:
    """Gives a function that starts the bar afresh, and that in turn gives one to call after each step."""
    from rich import progress

    from tactics.analysis.terminal import plain_console

    console = plain_console(stderr=True)
    name = progress.TextColumn("{task.description}", markup=False)
    columns = name, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    bar = progress.Progress(*columns, console=console, transient=True)
    # Not `disable`, with which older versions of rich still print a blank line.
    with bar if console.is_terminal else nullcontext():
        task = bar.add_task("")

        def on_start(description: str, total: int) -> Callable[[], None]:
            bar.reset(task, description=description, total=total)
            return lambda: bar.advance(task)

        yield on_start
