"""Drawing a board that has no art, and tokens while zooming, each beside bare blits of as many sprites."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np
import pygame

from tactics.grid.geometry import Direction
from tactics.model.board import Board, Feature, Terrain
from tactics.picture.default_art import FeaturePainter, GroundPainter
from tactics.picture.sprites.tokens import Token, token
from tests.benchmarks.measure import Row, ms, timed

SIDE, SCALE = 320, 3


def run() -> Iterator[Row]:
    palette = [Feature(terrain) for terrain in (Terrain.OPEN, Terrain.WALL, Terrain.GAP, Terrain.OBSTACLE)]
    cells = np.random.default_rng(0).choice(4, (SIDE, SIDE), p=(0.8, 0.1, 0.05, 0.05))
    squares = [(x, y) for y, x in np.argwhere(cells).tolist()]
    surface, dot = pygame.Surface((SIDE * SCALE,) * 2), pygame.Surface((SCALE, SCALE), pygame.SRCALPHA)

    def dress():
        for painter in (GroundPainter(), FeaturePainter(Board(cells, palette, {}), squares, [])):
            painter.paint(surface, 0, 0, SCALE)

    ours = timed(dress, 3)
    peer = timed(lambda: surface.fblits([(dot, (x * SCALE, y * SCALE)) for x, y in np.ndindex(cells.shape)]), 3)
    yield Row("Dress a bare 320×320 board at 3 px", ms(ours), f"one blit a square: {ms(peer)}", "under 1 s", ours < 1)

    looks = [Token(n % 2, "giak", "spear", facing=list(Direction)[n % 8], health=n // 2) for n in range(40)]
    scales, sprite = cycle(range(50, 96)), token(looks[0], 96)
    ours = timed(lambda: [token(look, scale) for scale in [next(scales)] for look in looks], 30)
    peer = timed(lambda: [pygame.transform.smoothscale(sprite, (120, 120)) for _ in looks], 30)
    yield Row("40 tokens at a new zoom", ms(ours), f"40 smoothscales: {ms(peer)}", "at most twice", ours < 2 * peer)
