"""What every benchmark shares: a row of the report, and a fair way to time."""

import statistics
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str
    target: str
    met: bool


def samples(work, repeats):
    """Seconds for each of several calls, after one call to warm up."""
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return times


def timed(work, repeats=9):
    """The median seconds of a call."""
    return statistics.median(samples(work, repeats))


def percentile(times, share):
    return sorted(times)[min(len(times) - 1, int(len(times) * share))]


def ms(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"
