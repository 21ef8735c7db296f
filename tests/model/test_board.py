import random
import tracemalloc

import numpy as np
import pytest

from tactics.grid.geometry import squares_of
from tactics.grid.rasterise import Patch
from tactics.model.board import OPEN, Board, Terrain
from tests.arena import SQUARES
from tests.soak.chance import random_board, random_edge, random_square

EDGE = ((0, 0), (1, 0))


def bare(board):
    return [not mark for row in board.marks for mark in row]


@pytest.mark.parametrize("seed", range(10))
def test_boards_with_the_same_features_are_equal_however_made(seed):
    board = random_board(random.Random(seed))
    squares = {(x, y): board.at((x, y)) for x in range(board.width) for y in range(board.height)}
    other = Board.of(board.width, board.height, {EDGE: SQUARES["&"], (0, 0): SQUARES["!"]}).with_feature(EDGE, OPEN)
    other = other.with_features(dict(reversed(list(board.edges.items())))).with_features(squares)
    assert (other, hash(other), list(other.edges), other.palette) == (
        board,
        hash(board),
        list(board.edges),
        board.palette,
    )


def test_any_change_makes_another_board_and_leaves_the_first_alone():
    board = Board.of(3, 2, {EDGE: SQUARES["+"]})
    assert bare(board) == [0, 0, 1, 1, 1, 1]
    changed = [board.with_feature(place, SQUARES[mark]) for place in (EDGE, (2, 1)) for mark in "_&#"]
    assert len({board, Board.of(2, 3), Board.of(3, 2), *changed}) == 9
    assert (board.places(Terrain.DOOR), bare(changed[-1])) == ([EDGE], [0, 0, 1, 1, 1, 0])


def test_a_square_may_come_from_numpy():
    assert Board.of(2, 1, {(1, 0): SQUARES["#"]}).at((np.int64(1), np.int64(0))) == SQUARES["#"]


@pytest.mark.parametrize("seed", range(10))
def test_a_changed_board_is_the_board_made_afresh_and_knows_its_differences(seed):
    rng = random.Random(seed)
    first = board = random_board(rng)
    places = [rng.choice([random_edge, random_square])(rng, board) for _ in range(30)]
    for place in places:
        board = board.with_feature(place, rng.choice([OPEN, *(SQUARES[mark] for mark in "#+_-")]))
    afresh = Board(board.cells, board.palette, dict(board.edges))
    assert (board, board.marks, list(board.edges)) == (afresh, afresh.marks, sorted(board.edges))
    changed = {place for place in places if board.at(place) != first.at(place)}
    assert set(board.differences(first)) == set(first.differences(afresh)) == changed
    among = Patch(1, 1, np.random.default_rng(seed).random((board.height - 2, board.width - 2)) < 0.5)
    beside = {place for place in changed if set(squares_of(place)) & set(among.squares())}
    assert set(afresh.differences(first, among)) == beside


@pytest.mark.parametrize("place", [(500, 500), ((500, 500), (501, 500))])
def test_a_change_does_not_copy_the_board(place):
    board = Board.of(1024, 1024)
    tracemalloc.start()
    changed = board.with_features({place: SQUARES["+"]})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert changed.at(place) == SQUARES["+"] and peak < board.size // 20
