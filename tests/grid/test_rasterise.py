from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from tactics.grid import rasterise

SIZE = (12, 12)
quarters = st.integers(4, 44).map(lambda n: n / 4)
lines = st.lists(st.tuples(quarters, quarters), min_size=2, max_size=6)


def test_a_rectangle_through_centres_holds_its_top_and_left_only():
    assert rasterise.in_polygon([(0.5, 0.5), (2.5, 0.5), (2.5, 1.5), (0.5, 1.5)], SIZE).squares() == [(0, 0), (1, 0)]


def test_shapes_far_beyond_the_board_are_clipped():
    assert rasterise.in_polygon([(-1e7, -1e7), (1e7, -1e7), (1e7, 1e7), (-1e7, 1e7)], SIZE).mask.sum() == 144
    assert len(rasterise.edges_along([(3, -1e7), (3, 1e7)], SIZE)) == 12


def test_a_capsule_is_fuller_than_an_ellipse():
    box = (0, 0), (10, 0), (0, 4)
    assert [rasterise.in_oval(box, radii, SIZE).mask.sum() for radii in ((0.5, 0.5), (0.2, 0.5))] == [32, 36]


@given(lines)
def test_a_line_is_the_same_edges_whichever_way_it_was_drawn(points):
    assert set(rasterise.edges_along(points, SIZE)) == set(rasterise.edges_along(points[::-1], SIZE))


@given(lines)
def test_a_run_is_unbroken_from_its_first_corner_to_its_last(points):
    corners = list(rasterise.corners_along(points, SIZE))
    steps = Counter(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(corners))
    assert set(steps) <= {1}
    assert [corners[0], corners[-1]] == [(int(x + 0.5), int(y + 0.5)) for x, y in (points[0], points[-1])]
