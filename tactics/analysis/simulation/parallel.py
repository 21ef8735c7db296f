"""Playing a sample's battles in parallel processes."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from typing import Any

import psutil  # type: ignore[import-untyped]
from joblib import Parallel, cpu_count, delayed

from tactics.analysis.simulation.adventure_runs import RunSample, play_run
from tactics.analysis.simulation.battle_record import play_and_record
from tactics.analysis.simulation.sample import Sample
from tactics.paths import STANDALONE_COMMAND

# Windows cannot wait on more processes than this.
_MOST_WORKERS = 60 if sys.platform == "win32" else 1024
_QUEUED_FOR_EACH_WORKER = 8


def play_battles(
    sample: Sample, battles: int, jobs: int | None = None, on_battle: Callable[[], None] = lambda: None
) -> Sample:
    """Add battles to the sample until it has this many. After a KeyboardInterrupt it keeps those that are done.

    A battle depends only on the sample's seed and its own number, so the result is the same at any `jobs`.
    """
    numbers = range(len(sample.records) + 1, battles + 1)
    start = sample.resumed or sample.scenario
    tasks = (delayed(play_and_record)(start, sample.players, sample.seed, number) for number in numbers)
    with _in_parallel(tasks, min(jobs or cpu_count(), battles)) as results:
        for record, activity_counts in results:
            sample.records.append(record)
            sample.activity_counts.update(activity_counts)
            on_battle()
    return sample


def play_runs(sample: RunSample, runs: int, jobs: int | None = None, on_run: Callable[[], None] = lambda: None) -> None:
    """As `play_battles`, for an adventure."""
    tasks = (delayed(play_run)(sample.setup, number) for number in range(len(sample.records) + 1, runs + 1))
    with _in_parallel(tasks, min(jobs or cpu_count(), runs)) as records:
        for record in records:
            sample.records.append(record)
            on_run()


@contextmanager
def _in_parallel(tasks: Iterable[Any], jobs: int) -> Iterator[Iterator[Any]]:
    """The tasks' results, in their order."""
    jobs = min(jobs, _MOST_WORKERS)
    start = _start_spawned_workers if STANDALONE_COMMAND and jobs > 1 else _start_joblib_workers
    with _on_ctrl_c(_interrupt_once), warnings.catch_warnings(), ExitStack() as stack:
        warnings.filterwarnings("ignore", module="joblib.parallel")  # it warns of the tasks that Ctrl-C cancels
        # On Linux and macOS the workers inherit this, and so ignore it even while they load.
        with _on_ctrl_c(signal.SIG_IGN):
            results = stack.enter_context(closing(start(tasks, jobs)))
        yield results


def _start_joblib_workers(tasks: Iterable[Any], jobs: int) -> Any:
    pool = Parallel(jobs, return_as="generator", max_nbytes=None, initializer=_prepare_worker, initargs=(os.getpid(),))
    return pool(tasks)


def _start_spawned_workers(tasks: Iterable[Any], jobs: int) -> Generator[Any, None, None]:
    """For the standalone program. joblib's workers need a Python; these would run a script's main module again."""
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker, (os.getpid(),))
    futures = (pool.submit(function, *arguments, **keywords) for function, arguments, keywords in tasks)
    queued = deque(islice(futures, jobs * _QUEUED_FOR_EACH_WORKER))

    def results() -> Generator[Any, None, None]:
        try:
            while queued:
                yield queued.popleft().result()
                queued.extend(islice(futures, 1))
        finally:
            pool.shutdown(cancel_futures=True)

    return results()


def _prepare_worker(parent_id: int) -> None:
    # Ctrl-C reaches every process of the terminal, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, args=(parent_id,), daemon=True).start()


def _end_with_parent(parent_id: int) -> None:
    """A parent that is killed cannot stop its workers, and they would wait for it for ever."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


@contextmanager
def _on_ctrl_c(handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _interrupt_once(number: int, frame: object) -> None:
    """A second Ctrl-C while the workers are being stopped would leave them running, and this process waiting."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
