"""The process behind an Estimate. It reads one task, and writes each battle's winner and fallen to standard output."""

import os
import pickle
import sys

WORKER_FLAG = "--estimate-worker"  # makes the standalone program this process


def serve_estimate() -> None:
    if sys.platform != "win32":
        os.nice(19)
    # Imported after the priority is lowered, so that loading the engine does not compete with the window.
    from tactics.analysis.simulation.playout import play_out
    from tactics.battle import battle_seed

    start, seed, players, battles = pickle.load(sys.stdin.buffer)
    for number in range(1, battles + 1):
        state = play_out(start, battle_seed(seed, number), players).state
        pickle.dump(
            (state.winner, [figure.id for figure in state.figures.values() if not figure.ep]), sys.stdout.buffer
        )
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve_estimate()
