"""How long a melee round of The Bridge takes to watch at normal speed, in animation time; and its frames."""

import os
import statistics
import tempfile
import time
from collections import Counter
from unittest import mock

import pygame

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.user.settings import Settings
from tactics.model import events as e
from tactics.ui.app import App
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.router import open_screen
from tests.benchmarks.measure import Row, ms, percentile

FRAME, SEEDS, MOST_SECONDS = 1 / 60, range(1, 21), 12


def melee_rounds(seed):
    """The seconds of each round with a blow in it. The heroes' turns wait for the animation, as a person's do."""
    battle = Battle(load_map("bridge").scenario, seed, {"heroes": "veteran", "raiders": "veteran"})
    battle.advance()
    end, seconds, melees = battle.cursor, Counter(), set()
    battle.go_to(0)
    shown = 1  # the round of the entry being animated
    animator = EventAnimator(SideFeed(battle, "heroes", Settings()), Settings())
    for index in range(1, end + 1):
        number, entry = battle.state.round, battle.journal[index]
        asks = entry.by != "dice" and battle.side_awaited() == "heroes"
        while animator.busy if asks else not animator.caught_up:
            animator.update(FRAME)
            seconds[shown] += FRAME
        battle.go_to(index)
        animator.update(0)
        shown = number
        if any(isinstance(event, e.Struck) and event.strike.use == "melee" for event in entry.events):
            melees.add(number)
    while animator.busy:
        animator.update(FRAME)
        seconds[shown] += FRAME
    return [seconds[number] for number in melees]


def frame_times():
    """CPU seconds of each frame that is drawn in the first 30 seconds of a battle, with the camera left to itself."""
    app = App(open_screen, (1920, 1080))
    app.settings.muted = True
    battle = Battle(load_map("bridge").scenario, 3, {"heroes": "recruit", "raiders": "recruit"})
    app.push(screen := PlayScreen(app, PlayerControls(app, battle)))
    times = []
    while len(times) < 30 / FRAME and not battle.winner:
        started, drawn = time.thread_time(), app.window.frame
        app.step(FRAME)
        if app.window.frame is drawn:
            time.sleep(0.001)  # the computer is thinking
        else:
            times.append(time.thread_time() - started)
    screen.close()
    return times


def run():
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, TACTICS_HOME=home):
        times = frame_times()
    pygame.display.quit()
    yield Row(
        "Frames of a fight on The Bridge at 1080p, in CPU time",
        f"{ms(statistics.median(times))}; 95% within {ms(percentile(times, 0.95))}, 99% {ms(percentile(times, 0.99))}",
        "",
        "95% within 16.7 ms",
        percentile(times, 0.95) <= FRAME,
    )
    rounds = [seconds for seed in SEEDS for seconds in melee_rounds(seed)]
    yield Row(
        f"A melee round of The Bridge: {len(rounds)} rounds of {len(SEEDS)} battles",
        f"median {statistics.median(rounds):.1f} s, longest {max(rounds):.1f} s",
        "",
        f"at most {MOST_SECONDS} s",
        max(rounds) <= MOST_SECONDS,
    )
