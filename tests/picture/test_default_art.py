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
