import math
from fractions import Fraction
from itertools import product

from tactics.grid.cache import lru_cache_by_size
from tactics.grid.geometry import Direction, behind, towards
from tactics.grid.line import squares_along
from tactics.model.board import Board

AROUND = [square for square in product(range(-7, 8), repeat=2) if square != (0, 0)]


def test_the_rear_arc_is_135_degrees_or_more():
    for facing, (x, y) in product(Direction, AROUND):
        turn = math.degrees(math.atan2(y, x) - math.atan2(*facing.offset[::-1]))
        assert behind((0, 0), facing, (x, y)) == (abs((turn + 180) % 360 - 180) > 134.999)


def test_towards_undoes_an_offset():
    assert [towards((0, 0), direction.offset) for direction in Direction] == list(Direction)


def test_the_line_enters_the_squares_that_an_exact_one_does():
    for x, y in AROUND:
        steps = 4 * max(1, abs(x)) * max(1, abs(y))  # the line meets grid lines only at even steps
        points = [(Fraction(n * x, steps), Fraction(n * y, steps)) for n in range(1, steps, 2)]
        inside = dict.fromkeys((round(px), round(py)) for px, py in points)
        line = [(0, 0), *squares_along((0, 0), (x, y))]
        assert list(inside) == line


def test_fewer_results_are_kept_for_larger_boards():
    calls = []
    work = lru_cache_by_size(4096, most=8)(lambda board, n: calls.append(board.size))
    for board in (Board.of(4, 4), Board.of(64, 64)):
        for n in [0, 1, 2] * 2:
            work(board, n)
    assert calls == [16] * 3 + [4096] * 6
