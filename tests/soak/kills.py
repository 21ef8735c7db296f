"""Kill the game at random moments while it plays and saves, then Continue: python -m tests.soak.kills -n 100"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from unittest import mock


def play():
    """The process to be killed: the computer plays both sides on screen, and prints each command's number."""
    from tactics.battle import Battle
    from tactics.files.maps import load_map
    from tactics.ui.app import App
    from tactics.ui.destinations import ToPlay, ToTitle
    from tactics.ui.router import open_screen

    class Counted(Battle):
        def give(self, *arguments, **named):
            events = super().give(*arguments, **named)
            print(self.cursor, flush=True)
            return events

    scenario, app = load_map(sys.argv[1]).scenario, App(open_screen, (1024, 768))
    app.settings.speed = "instant"
    app.go(ToTitle())
    app.go(ToPlay(Counted(scenario, int(sys.argv[2]), dict.fromkeys(scenario.sides, "recruit"))))
    app.run()


def kill_once(rng):
    """How many commands behind the battle that Continue opens is."""
    from tactics.ui.destinations import ToTitle
    from tests.ui.driver import Driver

    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, TACTICS_HOME=folder):
        name = rng.choice(["alehouse", "mages", "siege"])
        command = [sys.executable, "-c", "from tests.soak.kills import play; play()", name, str(rng.randrange(10**6))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as game:
            given = [game.stdout.readline() for _ in range(rng.randrange(2, 50))]
            time.sleep(rng.random() * 0.05)
            game.kill()
            given += game.stdout.readlines()
        driver = Driver((1024, 768))
        try:
            driver.app.go(ToTitle())
            driver.wait()
            with mock.patch.object(driver.app, "go") as go:
                driver.click("Continue")
            return int(given[-1]) - go.call_args.args[0].battle.cursor
        finally:
            driver.app.close()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=100, help="kills")
    rng = random.Random(0)
    behind = Counter(kill_once(rng) for _ in range(parser.parse_args().n))
    print("Continue opened every time. Kills by commands lost:", dict(sorted(behind.items())))
    sys.exit(max(behind) > 1)
