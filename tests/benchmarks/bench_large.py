"""Long battles and the largest boards, beside release 0.1.0. Each is run in a process of its own."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from tactics.files.maps import load_map
from tactics.files.saves import save_battle
from tests.benchmarks.measure import Row, ms
from tests.benchmarks.release import TODAY, release_tree, run_python
from tests.soak.large import wander, write_rooms

# A frame with only the progress dialog on it does not count.
_FIRST_FRAME = """
import os, resource, time
from tactics.cli import main
from tactics.ui.app import App

def run(app):
    while not any(hasattr(screen, "board") for screen in app.window.screens):
        time.sleep(1 / 60)
        app.step()
    app.step()
    print(time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
    os._exit(0)

App.run = run
main()
"""
_FIRST_DECISION = """
import sys, time
from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.files.maps import load_map

battle, start = Battle(load_map(sys.argv[1]).scenario, 1), time.process_time()
LEVELS["veteran"](battle.view(battle.side_awaited()))
print(time.process_time() - start)
"""


def first_frame(tree, path):
    """CPU seconds from `tactics play` to the first frame of the board, and the most megabytes held."""
    return tuple(map(float, run_python(tree, "-c", _FIRST_FRAME, "play", str(path))[1].split()))


def long_battles(folder, release):
    scenario, times = load_map(write_rooms(folder / "long.tmx", 100, 600, 4, 32)).scenario, {}
    for rounds in (40, 400):
        save_battle(wander(scenario, rounds), save := folder / f"{rounds}.save")
        times[rounds] = min(first_frame(TODAY, save)[0] for _ in range(3)), first_frame(release, save)[0]
    (short, old_short), (long, old_long) = times.values()
    yield Row(
        "Opening a 400-round fogged save in the window",
        f"{ms(long)}: {long / short:.1f} times 40 rounds, {ms(short)}",
        f"0.1.0: {ms(old_long)} and {ms(old_short)}",
        "twice 40 rounds",
        long <= 2 * short,
    )


def rooms(folder, release):
    path = write_rooms(folder / "rooms.tmx", 1024, 5000, 10, 10)
    (ours, held), (theirs, they_held) = min(first_frame(TODAY, path) for _ in range(2)), first_frame(release, path)
    yield Row(
        "The first frame of 1,024×1,024 in rooms, with 5,000 doors and fog",
        f"{ms(ours)} and {held:.0f} MB",
        f"0.1.0: {ms(theirs)} and {they_held:.0f} MB ({theirs / ours:.1f} times)",
        "5 times sooner; 500 MB",
        5 * ours <= theirs and held <= 500,
    )


def armies(folder, release):
    for ground, walls in (("open ground", False), ("rooms", True)):
        path = write_rooms(folder / "armies.tmx", 1024, 5000, 1000, 1000, walls, alert=True)
        ours, theirs = (float(run_python(tree, "-c", _FIRST_DECISION, str(path))[1]) for tree in (TODAY, release))
        work = f"The computer's first decision, with 2,000 figures on 1,024×1,024 of {ground} under fog"
        yield Row(work, ms(ours), f"0.1.0: {ms(theirs)}", "5 times sooner", 5 * ours <= theirs)


def run(parts=(long_battles, rooms, armies)):
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TACTICS_HOME=folder), release_tree() as old:
        for part in parts:
            yield from part(Path(folder), old)
