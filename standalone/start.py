"""Where both programs of the standalone folder begin: `tactics` for a terminal, and `Four Quarters` with none."""

import multiprocessing
import sys
from pathlib import Path

from tactics.analysis.simulation.estimate_worker import WORKER_FLAG, serve_estimate
from tactics.paths import STANDALONE_COMMAND


def _show_in_a_box(error: Exception) -> None:
    import pygame

    from tactics.ui.app import TITLE

    try:
        pygame.display.message_box(TITLE, str(error), message_type="error")
    except pygame.error:
        print(error, file=sys.stderr)


def start() -> None:
    # A simulation's worker goes no further than this call.
    multiprocessing.freeze_support()
    if sys.argv[1:] == [WORKER_FLAG]:
        serve_estimate()
        return

    from tactics.cli import main

    if Path(sys.executable) == STANDALONE_COMMAND:
        main()
    else:
        main(_show_in_a_box)


if __name__ == "__main__":
    start()
