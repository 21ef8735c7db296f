import random

import numpy as np
import pytest

from tactics.model.board import OPEN, Board, Terrain
from tests.arena import SQUARES
from tests.soak.chance import random_board

EDGE = ((0, 0), (1, 0))


@pytest.mark.parametrize("seed", range(10))
def test_boards_with_the_same_features_are_equal_however_made(seed):
    board = random_board(random.Random(seed))
    squares = {(x, y): board.at((x, y)) for x in range(board.width) for y in range(board.height)}
    other = Board.of(board.width, board.height, {EDGE: SQUARES["&"], (0, 0): SQUARES["!"]}).with_feature(EDGE, OPEN)
    other = other.with_features(dict(reversed(board.edges.items()))).with_features(squares)
    assert (other, hash(other), list(other.edges), other.palette) == (
        board,
        hash(board),
        list(board.edges),
        board.palette,
    )


def test_any_change_makes_another_board_and_leaves_the_first_alone():
    board = Board.of(3, 2, {EDGE: SQUARES["+"]})
    assert board.plain == bytes([0, 0, 1, 1, 1, 1])
    changed = [board.with_feature(place, SQUARES[mark]) for place in (EDGE, (2, 1)) for mark in "_&#"]
    assert len({board, Board.of(2, 3), Board.of(3, 2), *changed}) == 9
    assert (board.places(Terrain.DOOR), changed[-1].plain) == ([EDGE], bytes([0, 0, 1, 1, 1, 0]))


def test_a_square_may_come_from_numpy():
    assert Board.of(2, 1, {(1, 0): SQUARES["#"]}).at((np.int64(1), np.int64(0))) == SQUARES["#"]
