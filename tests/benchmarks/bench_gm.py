"""The game master's window and the audience's, both at 1920×1080, drawn in one loop."""

import itertools
import math
import os
import statistics
import tempfile
from unittest import mock

import pygame

from tactics.model.board import OPEN, Feature, Terrain
from tactics.model.commands import Attack
from tactics.model.overrides import Paint, Waive
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.destinations import ToGameMaster
from tactics.ui.gm.tabs import win_chances
from tactics.ui.router import open_screen
from tactics.ui.shared.projector import find_projector
from tactics.ui.shared.starting_battle import battle_for
from tests.benchmarks.measure import Row, ms, percentile, samples

SIZE, FRAME = (1920, 1080), 1 / 60


def frames(app, stir):
    """Every window is drawn whole in every frame, whether or not it asks to be."""
    count = itertools.count()

    def frame():
        stir(next(count))
        for window in (app.window, *app.other_windows):
            window.dirty = True
        app.step(FRAME)

    samples(frame, 60)
    return samples(frame, 240)


def workloads(screen, battle):
    camera = screen.board.camera
    first, *_, last = battle.state.occupants.values()

    def pan(number):
        camera.look_at((camera.size[0] / 2 + 5 * math.sin(number / 40), camera.size[1] / 2), 90)

    def strike(_):
        if not screen.animator.busy:
            battle.go_to(0)
            screen.animator.jump()
            battle.do(Waive(Attack(first, last, 5)))

    def paint(number):
        if number % 30 == 0:
            battle.give(Paint(((3, 3),), OPEN if number % 60 else Feature(Terrain.TABLE)))

    return {"panning": pan, "a strike": strike, "painting twice a second": paint}


def measured():
    app = App(open_screen, SIZE)
    app.settings.muted = True
    app.push(PlayScreen(app, PlayerControls(app, battle := battle_for("siege"))))
    alone = {name: frames(app, stir) for name, stir in workloads(app.window.top, battle).items()}
    app.go(ToGameMaster(battle := battle_for("siege")))
    find_projector(app).window.native.size = SIZE
    work = workloads(app.window.top, battle)
    for name, turns in (*((name, 0) for name in work), ("a strike", 1)):
        app.settings.audience_camera = "gm" if name == "panning" else "action"
        app.settings.table_rotation = turns
        times = frames(app, work[name])
        assert find_projector(app).window.native.get_surface().size == SIZE
        yield Row(
            f"Both windows at 1080p, {name}" + ", turned a quarter" * turns,
            f"{ms(statistics.median(times))}; 95% within {ms(percentile(times, 0.95))}",
            f"the player's one window: {ms(statistics.median(alone[name]))}",
            "95% within 16.7 ms",
            percentile(times, 0.95) <= FRAME,
        )
    app.close()


def run():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, TACTICS_HOME=home),
        mock.patch.object(win_chances, "_SETTLE_SECONDS", math.inf),
    ):
        yield from measured()
    pygame.display.quit()
