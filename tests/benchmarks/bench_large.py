"""Long battles and the largest boards, beside release 0.1.0. Each is run in a process of its own."""

import os
import tempfile
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tactics.files.maps import load_map
from tactics.files.saves import save_battle
from tests.benchmarks.measure import Row, ms
from tests.benchmarks.release import TODAY, release_tree, run_python
from tests.soak.large import wander, write_rooms

# A frame with only the progress dialog on it does not count.
_FIRST_FRAME = """
import os, resource, time
import tactics.ui.launch
from tactics.cli import main
from tactics.ui.app import App

def run(app):
    while not any(hasattr(screen, "board") for screen in app.window.screens):
        time.sleep(1 / 60)
        app.step()
    app.step()
    print(time.process_time(), imported, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
    os._exit(0)

App.run, imported = run, time.process_time()
main()
"""
_FIRST_DECISION = """
import sys, time
from tactics.battle import LEVELS, Battle
from tactics.files.maps import load_map

battle, start = Battle(load_map(sys.argv[1]).scenario, 1), time.process_time()
LEVELS["veteran"](battle.view(battle.side_awaited()))
print(time.process_time() - start)
"""


class FirstFrame(NamedTuple):
    seconds: float  # of CPU, from `tactics play` to the first frame of the board
    importing: float  # of those, spent in starting Python and importing the game
    megabytes: float


def first_frame(tree, path):
    """With a fresh user's folder, so that no run gains or loses by an earlier one."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TACTICS_HOME=home):
        return FirstFrame(*map(float, run_python(tree, "-c", _FIRST_FRAME, "play", str(path))[1].split()))


def long_battles(folder, release):
    scenario, saves = load_map(write_rooms(folder / "long.tmx", 100, 512, 6, 30)).scenario, []
    for rounds in (40, 400):
        saves.append(folder / f"{rounds}.save")
        save_battle(wander(scenario, rounds), saves[-1])
    # Turn about, so that a slow spell of the machine falls on both.
    short, long = map(min, zip(*([first_frame(TODAY, save) for save in saves] for _ in range(3)), strict=True))
    old = [first_frame(release, save) for save in saves]
    for work, seconds in (
        ("Opening a 400-round fogged save in the window", lambda frame: frame.seconds),
        ("The same, less starting Python and the imports", lambda frame: frame.seconds - frame.importing),
    ):
        ratio = seconds(long) / seconds(short)
        ours = f"{ms(seconds(long))}: {ratio:.2f} times 40 rounds, {ms(seconds(short))}"
        yield Row(work, ours, f"0.1.0: {ms(seconds(old[1]))} and {ms(seconds(old[0]))}", "twice 40 rounds", ratio <= 2)


def rooms(folder, release):
    path = write_rooms(folder / "rooms.tmx", 1024, 5000, 10, 10)
    ours, theirs = min(first_frame(TODAY, path) for _ in range(2)), first_frame(release, path)
    yield Row(
        "The first frame of 1,024×1,024 in rooms, with 5,000 doors and fog",
        f"{ms(ours.seconds)} and {ours.megabytes:.0f} MB",
        f"0.1.0: {ms(theirs.seconds)} and {theirs.megabytes:.0f} MB ({theirs.seconds / ours.seconds:.1f} times)",
        "5 times sooner; 500 MB",
        5 * ours.seconds <= theirs.seconds and ours.megabytes <= 500,
    )


def armies(folder, release):
    for ground, walls in (("open ground", False), ("rooms", True)):
        path = write_rooms(folder / "armies.tmx", 1024, 5000, 1000, 1000, walls, alert=True)
        ours, theirs = (float(run_python(tree, "-c", _FIRST_DECISION, str(path))[1]) for tree in (TODAY, release))
        work = f"The computer's first decision, with 2,000 figures on 1,024×1,024 of {ground} under fog"
        yield Row(work, ms(ours), f"0.1.0: {ms(theirs)}", "5 times sooner", 5 * ours <= theirs)


def run(parts=(long_battles, rooms, armies)):
    with tempfile.TemporaryDirectory() as folder, release_tree() as old:
        for part in parts:
            yield from part(Path(folder), old)
