import numpy as np
import pygame
import pytest

from tactics.grid.geometry import edge
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.picture.default_art import FeaturePainter, GroundPainter

KINDS = [
    *(Feature(terrain) for terrain in Terrain if terrain is not Terrain.DOOR),
    *(Feature(terrain, cover=0b111) for terrain in (Terrain.OPEN, Terrain.WALL, Terrain.LOW_WALL)),
]


def painted(painters, left, top, width, height, scale):
    surface = pygame.Surface((width, height))
    for painter in painters:
        painter.paint(surface, left, top, scale)
    return pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("scale", [2, 7, 33, 101])
def test_chunks_join_without_a_seam(scale):
    squares = {(index % 4, index // 4): feature for index, feature in enumerate(KINDS)}
    board = Board.of(5, 4, squares | {edge((3, 3), (4, 3)): Feature(Terrain.WINDOW)})
    painters = [GroundPainter(), FeaturePainter(board, squares, board.edges)]
    width, height, x, y = 5 * scale, 4 * scale, 2 * scale + 1, scale * 3 // 2
    whole = painted(painters, 0, 0, width, height, scale)
    assert (painted(painters, x, y, width - x, height - y, scale) == whole[x:, y:]).all()
    assert (painted(painters, 0, 0, x, y, scale) == whole[:x, :y]).all()


def test_every_kind_of_square_is_drawn_and_no_two_alike():
    pictures = [
        painted([FeaturePainter(Board.of(3, 3, {(1, 1): feature}), [(1, 1)], [])], 32, 32, 32, 32, 32)
        for feature in KINDS
    ]
    assert all(picture.any() for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == len(KINDS)


@pytest.mark.parametrize(("other", "middle"), [((2, 1), (64, 48)), ((1, 2), (48, 64))])
def test_a_thin_wall_lies_on_its_edge(other, middle):
    board = Board.of(4, 4, {edge((1, 1), other): Feature(Terrain.WALL)})
    lit = np.argwhere(painted([FeaturePainter(board, [], board.edges)], 0, 0, 128, 128, 32).sum(2) > 150)
    assert lit.mean(0) == pytest.approx(middle, abs=1.5)


def test_what_has_art_of_its_own_is_left_alone():
    board = Board.of(3, 3, {(1, 1): Feature(Terrain.WALL), (0, 0): OPEN})
    assert not painted([FeaturePainter(board, [], [])], 0, 0, 48, 48, 16).any()


def test_the_blocks_of_a_large_board_join_without_a_seam():
    rng = np.random.default_rng(0)
    places = [(x, y) for x in range(118, 138) for y in range(8)]
    squares = {place: KINDS[rng.integers(len(KINDS))] for place in places if rng.random() < 0.7}
    walls = {edge((x, y), (x, y + 1)): Feature(Terrain.WALL) for x, y in places if rng.random() < 0.3}
    board = Board.of(270, 9, squares | walls)
    painters = [FeaturePainter(board, squares, board.edges)]
    whole = painted(painters, 118 * 8, 0, 160, 72, 8)
    assert (painted(painters, 118 * 8, 0, 79, 72, 8) == whole[:79]).all()
    assert (painted(painters, 128 * 8, 0, 80, 72, 8) == whole[80:]).all()
