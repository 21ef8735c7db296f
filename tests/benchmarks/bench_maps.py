"""Reading maps beside pytmx, how that grows with size, and drawing them."""

import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
import pygame
import pytmx

from tactics.files.maps import load_map
from tactics.picture.tiled.map_painter import TiledMapPainter
from tests.benchmarks.measure import Row, ms, timed
from tests.files.tiled.tmx import figure, objects, tiles, tileset, write_map


def three_layers(folder, width, height):
    rng = np.random.default_rng(0)
    shares = ([0, 0.7, 0, 0.3, 0], [0.7, 0, 0, 0, 0.3], [0.9, 0, 0.1, 0, 0])
    grids = [rng.choice(list("01234"), (height, width), p=share) for share in shares]
    grids[2][0] = "0"
    layers = [tiles(*map("".join, grid)) for grid in grids]
    figures = objects(*(figure("Giak", x, 0, profile="giak") for x in range(20)))
    sheet = tileset(folder, '<tile id="1" type="wall"/>').replace("<image ", '<image width="128" height="32" ')
    return write_map(folder, sheet, *layers, figures, size=(width, height), name=f"{width}x{height}.tmx")


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run():
    with tempfile.TemporaryDirectory() as scratch:
        small, large, drawn = (three_layers(Path(scratch), *size) for size in ((200, 200), (800, 500), (320, 320)))
        ours, theirs = timed(lambda: load_map(small)), timed(lambda: pytmx.TiledMap(str(small)))
        work = "Load a 200×200 map of three layers"
        yield Row(work, ms(ours), f"pytmx alone, {ms(theirs)}", "at most 2× pytmx", ours <= 2 * theirs)
        more = timed(lambda: load_map(large))
        yield Row("Load ten times the squares: time", ms(more), ms(ours), "at most 12×", more <= 12 * ours)
        less, more = peak_bytes(lambda: load_map(small)), peak_bytes(lambda: load_map(large))
        sizes = f"{more / 1e6:.1f} MB", f"{less / 1e6:.1f} MB"
        yield Row("Load ten times the squares: peak memory", *sizes, "at most 12×", more <= 12 * less)

        art, chunk = TiledMapPainter(load_map(drawn).document), pygame.Surface((512, 512), depth=32)
        took = timed(lambda: art.paint(chunk, 2048, 2048, 24))
        yield Row("Draw 512×512 pixels of its tiles, at 24 a square", ms(took), "", "within a frame", took < 1 / 60)
