"""Each side's chance of winning, simulated in a background process so that the window stays responsive."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress

from tactics.analysis.simulation.estimate_worker import WORKER_FLAG
from tactics.analysis.simulation.playout import players_for
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.model.scenario import Scenario
from tactics.model.state import State
from tactics.paths import STANDALONE_COMMAND

if sys.platform == "win32":
    _LOW_PRIORITY_FLAGS = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
else:
    _LOW_PRIORITY_FLAGS = 0  # the worker lowers its own priority

# For an estimate that is read during play: the battles to ask for, and the fewest whose shares mean anything.
QUICK_BATTLES, FEWEST_TO_SHOW = 100, 10


class Estimate:
    """Starts at once, in a process of the lowest priority. No method waits for it.

    The computer plays every side, at its default level unless `players` names another. With fewer than two
    sides there is nothing to estimate, and it is finished with no battles.
    """

    def __init__(
        self,
        start: Scenario | State,
        players: Mapping[str, str] | None = None,
        battles: int = 200,
        seed: int = 0,
        heroes: Collection[str] = (),
    ) -> None:
        self.start = start
        self.chances = WinCounts.of(start.sides, [])
        self.running = len(start.sides) > 1
        self.hero_falls = 0  # the battles in which one of `heroes` falls
        self._heroes = frozenset(heroes)
        self.failed = False  # the worker could not start, or stopped short
        self._worker: subprocess.Popen[bytes] | None = None
        if self.running:
            task = start, seed, players_for(start, players), battles
            threading.Thread(target=self._read_results, args=(task, battles), daemon=True).start()

    def cancel(self) -> None:
        """Stop, and keep what has been counted."""
        self.running = False
        if self._worker:
            self._worker.kill()

    def _read_results(self, task: object, battles: int) -> None:
        winners: list[str] = []
        # The pipe closes when the worker stops, whether it finished, was cancelled or crashed.
        with suppress(OSError, EOFError, pickle.UnpicklingError), _start_worker() as worker:
            self._worker = worker
            assert worker.stdin and worker.stdout
            if self.running:
                pickle.dump(task, worker.stdin)
            worker.stdin.close()
            while (result := pickle.load(worker.stdout)) and self.running:
                winner, fallen = result
                winners.append(winner)
                self.hero_falls += not self._heroes.isdisjoint(fallen)
                self.chances = WinCounts.of(self.start.sides, winners)
        self.failed = self.running and len(winners) < battles
        self.running = False


def _start_worker() -> "subprocess.Popen[bytes]":
    # Not multiprocessing, whose child would import the window's modules. -P keeps the current folder, which
    # may hold a stranger's map, off the import path.
    module = [sys.executable, "-P", "-m", "tactics.analysis.simulation.estimate_worker"]
    return subprocess.Popen(
        [str(STANDALONE_COMMAND), WORKER_FLAG] if STANDALONE_COMMAND else module,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
        creationflags=_LOW_PRIORITY_FLAGS,
    )
