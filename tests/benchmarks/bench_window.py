"""The window at 1920×1080, on a 200×200 map of three layers with 40 figures."""

import itertools
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import pygame
import pyscroll
from pytmx.util_pygame import load_pygame

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.model.overrides import Say
from tactics.paths import ASSETS
from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.board.camera import Camera
from tactics.ui.board.map_cache import MapCache
from tactics.ui.router import open_screen
from tests.benchmarks.measure import Row, ms, percentile, samples, timed

SIZE, TILE, FRAME = (1920, 1080), 96, 1 / 60
PAN = (7, 4)  # pixels a frame


def write_field(folder, side):
    """Grass everywhere, road on a third and mud on a tenth, all from our own tilesets."""
    rng, sheets, layers = np.random.default_rng(0), "", ""
    for number, (name, share) in enumerate((("grass", 1), ("road", 0.3), ("mud", 0.1))):
        first = 1 + 1000 * number
        sheets += f'<tileset firstgid="{first}" source="{(ASSETS / "tilesets" / name).as_posix()}.tsx"/>'
        gids = rng.integers(first, first + (16 if share == 1 else 200), (side, side))
        cells = ",".join(map(str, (gids * (rng.random((side, side)) < share)).ravel()))
        layers += f'<layer name="{name}" width="{side}" height="{side}"><data encoding="csv">{cells}</data></layer>'
    figures = "".join(
        f'<object id="{n + 1}" type="figure" x="{(side // 2 - 5 + n % 5 + n // 20 * 7) * TILE + 9}" '
        f'y="{(side // 2 - 4 + n % 20 // 5 * 2) * TILE + 9}"><properties>'
        f'<property name="profile" value="{"border_ranger" if n < 20 else "giak"}"/></properties></object>'
        for n in range(40)
    )
    path = Path(folder) / f"field{side}.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="{TILE}" tileheight="{TILE}">'
        f'{sheets}{layers}<objectgroup name="figures">{figures}</objectgroup></map>',
        encoding="utf-8",
    )
    return path


def panning(path, screen):
    scenery = Scenery.of_map(load_map(path))
    data = pyscroll.TiledMapData(load_pygame(str(path)))
    for zoom in (0.5, 1, 2):
        peer, steps = pyscroll.BufferedRenderer(data, SIZE, zoom=zoom), itertools.count()
        camera, cache = Camera(200, 200), MapCache(scenery, (200, 200))
        camera.set_viewport(screen.get_rect())
        camera.look_at((50, 50), round(TILE * zoom))
        camera.snap()

        def theirs(peer=peer, steps=steps, zoom=zoom):
            step = next(steps)
            peer.center([50 * TILE + step * along / zoom for along in PAN])
            peer.draw(screen, screen.get_rect())

        def ours(camera=camera, cache=cache):
            camera.drag((-PAN[0], -PAN[1]))
            cache.draw(screen, camera, (), (0, 0, 0))

        # Turn about, so that both meet the same noise.
        runs = [(samples(ours, 100), samples(theirs, 100)) for _ in range(6)]
        mine, peers = ([t for run in runs for t in run[who]] for who in (0, 1))
        noise = max(statistics.median(run[1]) for run in runs)
        yield Row(
            f"Map layer while panning, zoom {zoom}",
            f"{ms(statistics.median(mine))} (mean {ms(statistics.mean(mine))})",
            f"pyscroll, {ms(statistics.median(peers))} (mean {ms(statistics.mean(peers))})",
            "a median no slower than pyscroll's slowest run",
            statistics.median(mine) <= noise,
        )


def fight_on(app, path, lines=0):
    battle = Battle(load_map(path).scenario, seed=1)
    for number in range(lines):
        battle.give(Say(f"Line {number} of a long story, in which somebody does something worth the telling."))
    screen = PlayScreen(app, PlayerControls(app, battle))
    app.push(screen)
    for _ in range(30):
        app.step(FRAME)
    return screen


def frames(path, app):
    surface, glass = app.window.native.get_surface(), pygame.Surface(SIZE, pygame.SRCALPHA)
    glass.fill((90, 60, 30, 128))
    blit = timed(lambda: surface.blit(glass, (0, 0)), 50)
    screen = fight_on(app, path, lines=2000)
    camera, steps = screen.board.camera, itertools.count()

    def pan():
        step = next(steps)
        camera.drag([along * math.copysign(1, math.sin(step / 40)) for along in PAN])
        app.window.mouse = (700 + 300 * math.sin(step / 20), 500 + 200 * math.cos(step / 30))

    def zoom():
        step = next(steps)
        if step % 12 == 0:
            camera.zoom(1 if step // 144 % 2 == (step // 72 % 2) else -1, (700, 500))

    def frame(move):
        move()
        app.window.view_moved = True
        app.step(FRAME)

    for work, overlay, tall, move in (
        ("panning, with routes on hover", None, False, pan),
        ("panning, with range bands and the log open at 2,000 lines", "range", True, pan),
        ("zooming, with threats", "threat", False, zoom),
    ):
        screen.chosen_overlay, screen.log.expanded = overlay, tall
        times = samples(lambda move=move: frame(move), 900)
        median, worst = statistics.median(times), percentile(times, 0.99)
        yield Row(
            f"Whole frame, {work}",
            f"median {ms(median)}, 99th percentile {ms(worst)}",
            f"a full-screen alpha blit, {ms(blit)}",
            "median at most 6 blits; 99th within 16.7 ms",
            median <= 6 * blit and worst <= FRAME,
        )

    def whole():
        app.window.dirty = True
        frame(pan)

    screen.chosen_overlay = None
    times = samples(whole, 300)
    median, worst = statistics.median(times), percentile(times, 0.99)
    work = "Whole frame, panning, with every panel laid out afresh, as after a click"
    yield Row(work, f"median {ms(median)}, 99th percentile {ms(worst)}", "", "99th within 16.7 ms", worst <= FRAME)

    app.step(5)
    app.tick_callbacks.append(lambda _: time.perf_counter() > stop and app.quit())
    stop, before = time.perf_counter() + 4, time.process_time()
    app.run()
    busy = (time.process_time() - before) / 4
    yield Row("Waiting for the player", f"{busy:.1%} of a core", "", "under 15%", busy < 0.15)


_FIRST_FRAME = """
import os, sys
from tactics.cli import main
from tactics.ui.app import App
App.run = lambda app: (app.step(), os._exit(0))
main()
"""


def start_up(path):
    for name, arguments in (("the title", []), ("the bridge", ["play", "bridge"]), ("200×200", ["play", str(path)])):
        command = [sys.executable, "-c", _FIRST_FRAME, *arguments]
        took = timed(lambda command=command: subprocess.run(command, check=True), 5)
        yield Row(f"From the command to the first frame: {name}", ms(took), "", "within 2 s", took <= 2)


def peak_memory(path):
    """Runs in a process of its own: in and out through every zoom, twice, panning at each."""
    app = App(open_screen, SIZE)
    camera, peak = fight_on(app, Path(path)).board.camera, 0
    for notch in ([1] * 10 + [-1] * 24 + [1] * 14) * 2:
        camera.zoom(notch)
        for _ in range(40):
            app.step(FRAME)
        for _ in range(30):
            camera.drag((90 * notch, 40 * notch))
            app.window.dirty = True
            app.step(FRAME)
        peak = max(peak, psutil.Process().memory_info().rss)
    print(peak)


def run():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TACTICS_HOME"] = folder
        path = write_field(folder, 200)
        yield from panning(path, pygame.display.set_mode(SIZE))
        pygame.display.quit()
        yield from frames(path, App(open_screen, SIZE))
        yield from start_up(path)
        program = f"import sys, {__name__} as bench; bench.peak_memory(sys.argv[1])"
        peak = int(subprocess.check_output([sys.executable, "-c", program, write_field(folder, 320)]))
        yield Row("Memory on 320×320, through every zoom", f"{peak / 1e6:.0f} MB", "", "under 500 MB", peak < 500e6)
