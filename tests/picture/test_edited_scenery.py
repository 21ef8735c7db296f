from dataclasses import replace

import numpy as np
import pygame
import pytest

from tactics.files.maps import load_map
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.picture.edited_scenery import EditedScenery
from tactics.picture.scenery import Scenery
from tests.arena import scenario

SCALE = 24


def pixels(painter, board):
    surface = pygame.Surface((board.width * SCALE, board.height * SCALE))
    painter.paint(surface, 0, 0, SCALE)
    return pygame.surfarray.array3d(surface)


def test_erased_features_leave_no_trace_and_undoing_brings_them_back():
    features = {((1, 1), (2, 1)): Feature(Terrain.WINDOW), (3, 1): Feature(Terrain.TABLE)}
    bare, board = Board.of(5, 3), Board.of(5, 3, features)
    start = scenario(". .")
    picture = EditedScenery(Scenery.of_board(board, False), replace(start, board=board))
    before = pixels(picture, board)
    assert picture.update(bare)
    assert np.array_equal(pixels(picture, bare), pixels(Scenery.of_board(bare, False), bare))
    assert picture.update(board)
    assert np.array_equal(pixels(picture, board), before)


def test_an_erased_table_shows_the_maps_own_floor():
    loaded = load_map("alehouse")
    board, scenery = loaded.scenario.board, Scenery.of_map(loaded)
    picture, tables = EditedScenery(scenery, loaded.scenario), board.places(Terrain.TABLE)
    picture.update(board.with_features(dict.fromkeys(tables, OPEN)))
    x, y = (along * SCALE + SCALE // 2 for along in tables[0])
    before, after = pixels(scenery, board), pixels(picture, board)
    red, green, blue = after[x - 8 : x + 8, y - 8 : y + 8].mean(axis=(0, 1))
    assert red > green * 1.2 > blue * 1.5, "boards, not grass or flagstones"
    assert after[x, y].sum() < before[x, y].sum()
    assert np.array_equal(before[:, -2 * SCALE :], after[:, -2 * SCALE :])


@pytest.mark.parametrize("terrain", [each for each in Terrain if each is not Terrain.OPEN])
def test_new_art_stays_within_the_squares_that_are_painted_again(terrain):
    start = replace(load_map("bridge").scenario, board=Board.of(11, 11, {(6, 5): Feature(terrain)}))
    picture = EditedScenery(Scenery.of_board(start.board, True), start)
    before = pixels(picture, start.board)
    picture.update(start.board.with_features({(5, 5): Feature(terrain), ((5, 5), (5, 6)): Feature(Terrain.WALL)}))
    changed = {(x, y) for x, y in (np.argwhere((pixels(picture, start.board) != before).any(axis=2)) // SCALE).tolist()}
    assert changed and changed <= picture.changed_squares
