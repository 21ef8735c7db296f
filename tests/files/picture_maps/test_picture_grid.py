import pytest

from tactics.files.picture_maps.picture_grid import PictureGrid, likely_grid, snapped_to_lines
from tests.files.picture_maps.pictures import painting


def test_a_part_of_a_square_counts_if_it_is_half_or_more():
    assert PictureGrid((600, 400), 50, (120, 130)).origin == (20, -20)
    assert PictureGrid((600, 400), 50, (120, 130)).size == (12, 8)
    assert [PictureGrid.across((600, high), 12).size for high in (10, 424, 425)] == [(12, 1), (12, 8), (12, 9)]


def test_a_name_gives_the_size_only_if_it_fits_the_picture():
    assert likely_grid("inn_20x30", (900, 600)).size == (30, 20)
    assert likely_grid("inn 10x10", (900, 600)).size == likely_grid("inn 900x600", (900, 600)).size == (24, 16)


def test_a_rough_box_settles_on_the_ruled_lines():
    image = painting((900, 600), 41.3, (12, 17))
    found = snapped_to_lines(image, PictureGrid.over_box(image.size, (97, 97), (214, 220), 3))
    assert found.square == pytest.approx(41.3, abs=0.06) and found.origin == pytest.approx((12, 17), abs=1.2)


def test_lines_that_run_from_edge_to_edge_give_the_exact_grid():
    image = painting((900, 600), 50)
    assert snapped_to_lines(image, PictureGrid(image.size, 52, (3, 96))) == PictureGrid.across(image.size, 18)


def test_a_picture_with_no_lines_keeps_the_box():
    rough = PictureGrid((900, 600), 52, (3, 96))
    assert snapped_to_lines(painting((900, 600)), rough) == rough
