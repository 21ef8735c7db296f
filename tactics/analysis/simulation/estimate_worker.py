"""The process behind an Estimate. It reads one task, and writes each winner until nobody is listening."""

import os
import pickle
import sys


def work() -> None:
    if sys.platform != "win32":
        os.nice(19)
    # Only now, so that not even loading the engine competes with the window.
    from tactics.analysis.simulation.playout import battle_seed, play_out

    start, seed, players, battles = pickle.load(sys.stdin.buffer)
    for number in range(1, battles + 1):
        pickle.dump(play_out(start, battle_seed(seed, number), players).winner, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    work()
