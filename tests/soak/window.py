"""Random clicks, keys and resizes over every screen and both windows: python -m tests.soak.window -n 100000"""

import argparse
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import lru_cache, partial
from unittest import mock

INPUTS_PER_SEED = 400  # after which it returns to the title, and the game is restarted
SIZES = [(1024, 768), (1280, 720), (640, 480), (800, 600), (700, 1000), (1920, 1080)]
KEYS = ["escape", "return", "space", "tab", "shift+tab", "up", "down", "left", "right", "backspace", "f1", "f11"]
TEXTS = ["a", "0", "7", "-3", "99999999999", " ", "Zoë 洞", "<b>{x}</b>", "../..", "=1+1", "%s\\", "w" * 300]
WAYS_OUT = ("Leave for the title", "Leave the lesson", "Title screen", "Leave", "Discard")


def random_input(driver, rng):
    """One input, aimed at what the screen offers more often than not."""
    import pygame

    def post(kind, window, **fields):
        pygame.event.post(pygame.Event(kind, window=window.native, **fields))

    app = driver.app
    window = rng.choice(app.other_windows) if app.other_windows and rng.random() < 0.1 else app.window
    width, height = window.native.size
    pixel, roll = (rng.randrange(width), rng.randrange(height)), rng.random()
    spots = [spot for spot in window.frame.hotspots if spot.rect.width and spot.name not in WAYS_OUT]
    if roll < 0.35 and spots:
        rect = rng.choice(spots).rect
        pixel = round(rect.centerx * window.scale), round(rect.centery * window.scale)
    elif roll < 0.5 and window is app.window and hasattr(window.top, "turn"):
        squares = [each.square for each in (*window.top.state.fighters(), *window.top.state.items)]
        pixel = tuple(map(round, window.top.board.camera.centre_of(rng.choice(squares)))) if squares else pixel
    if roll < 0.6:
        button = rng.choice([1] * 8 + [2, 3])
        post(pygame.MOUSEMOTION, window, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        post(pygame.MOUSEBUTTONDOWN, window, pos=pixel, button=button)
        if rng.random() < 0.15:
            pixel = rng.randrange(-50, width + 50), rng.randrange(-50, height + 50)
            post(pygame.MOUSEMOTION, window, pos=pixel, rel=(9, 9), buttons=(1, 0, 0))
        post(pygame.MOUSEBUTTONUP, window, pos=pixel, button=button)
    elif roll < 0.92:
        bound = [key for key in app.window.frame.keys if key not in ("+", "escape")]
        driver.press(rng.choice(bound if bound and roll < 0.84 else KEYS))
    elif roll < 0.95:
        driver.type(rng.choice(TEXTS))
    elif roll < 0.99:
        post(pygame.MOUSEWHEEL, window, x=0, y=rng.choice([-3, -1, 1, 3]))
    elif roll < 0.999 or window is app.window:
        window.native.size = rng.choices(SIZES, (3, 3, 6, 6, 2, 1))[0]
        post(pygame.WINDOWSIZECHANGED, window)
    else:
        post(pygame.WINDOWCLOSE, window)
    app.step(rng.choice([0.02, 0.1, 1.0]))


def return_to_title(driver):
    """Esc, and a button that says that it leaves, must always lead back to the title."""
    for _ in range(40):
        if len(driver.app.window.screens) == 1:
            return
        leave = next((name for name in WAYS_OUT if driver.can(name)), None)
        driver.click(leave) if leave else driver.press("escape")
    raise AssertionError(f"no way out of {[type(screen).__name__ for screen in driver.app.window.screens]}")


def run_seed(seed, inputs, seen):
    from tactics.battle import Battle
    from tactics.files.lessons import list_lessons
    from tactics.files.maps import bundled_maps, load_map
    from tactics.files.scripts.runner import open_script
    from tactics.files.user import home
    from tactics.ui.destinations import (
        ToAdventure,
        ToAdventures,
        ToEnding,
        ToGameMaster,
        ToLesson,
        ToPlay,
        ToReplay,
        ToTitle,
    )
    from tests.soak.real import run_at_battle
    from tests.ui.driver import Driver
    from tests.ui.menus.tour import won

    rng, driver = random.Random(seed), Driver((800, 600))
    app = driver.app
    try:
        app.go(ToTitle())
        scenario = load_map(rng.choice(bundled_maps())).scenario
        players = {side: rng.choice(["person", "person", "recruit", "veteran"]) for side in scenario.sides}
        starts = (
            lambda: None,
            lambda: app.go(ToPlay(Battle(scenario, seed, players), briefing=True)),
            lambda: app.go(ToGameMaster(Battle(scenario, seed, players))),
            lambda: app.go(ToLesson(open_script(rng.choice(list_lessons()).path))),
            lambda: None,
            lambda: app.go(ToPlay(Battle(scenario, seed, players), briefing=True)),
            lambda: app.go(ToGameMaster(Battle(scenario, seed, players))),
            lambda: app.go(ToReplay(won())),
            lambda: app.go(ToEnding(won(), "heroes")),
            lambda: app.go(ToAdventure(run_at_battle(rng, home.folder()))),
            lambda: app.go(ToAdventures(at_table=True)) or driver.click("Begin"),
            lambda: app.go(ToAdventures()) or driver.click("Begin"),
        )
        starts[seed % len(starts)]()
        driver.wait()
        for _ in range(inputs):
            # Now and then back to the title, or the menus would hardly be seen.
            if rng.random() < 0.002:
                return_to_title(driver)
            random_input(driver, rng)
            seen.update(type(window.top).__name__ for window in (app.window, *app.other_windows) if window.screens)
        return_to_title(driver)
    finally:
        app.close()


def run(seeds, inputs=INPUTS_PER_SEED):
    """How many inputs each screen was showing for, and the seeds that failed."""
    from tactics.files.tiled import images
    from tests.soak.real import without_matching
    from tests.ui.menus.conftest import FinishedEstimate

    seen, failed, decode = Counter(), [], lru_cache(maxsize=40)(images.decode_image)
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            homes = dict.fromkeys(("TACTICS_HOME", "HOME", "USERPROFILE"), folder)
            # The estimate would start a process at every click, and the same tilesets need not be decoded twice.
            with (
                mock.patch.dict(os.environ, homes),
                mock.patch("tactics.ui.menus.common.forecast_panel.Estimate", FinishedEstimate),
                mock.patch("tactics.ui.gm.tabs.win_chances.Estimate", partial(FinishedEstimate, players=None)),
                mock.patch.object(images, "decode_image", decode),
                without_matching(),
            ):
                try:
                    run_seed(seed, inputs, seen)
                except Exception:
                    failed.append(seed)
                    print(f"seed {seed}: {traceback.format_exc()}", file=sys.stderr)
    return seen, failed


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=4000, help="inputs in all")
    parser.add_argument("--first", type=int, default=0, help=f"the first seed; each has {INPUTS_PER_SEED} inputs")
    given, started = parser.parse_args(), time.perf_counter()
    seen, failed = run(range(given.first, given.first + given.n // INPUTS_PER_SEED))
    print(*(f"{count:8} {screen}" for screen, count in seen.most_common()), sep="\n")
    print(f"{given.n} inputs, {len(seen)} screens, {time.perf_counter() - started:.0f} s; failed seeds: {failed}")
    sys.exit(bool(failed))
