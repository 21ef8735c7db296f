import pytest

from tactics.model.figure import GONE, WHEN_CALLED, Figure
from tactics.picture.pdf.figure_records import whereabouts


@pytest.mark.parametrize(
    ("arrives", "said"),
    [
        (0, "Starts at 2,3, facing north"),
        (4, "Arrives in round 4 at 2,3, facing north"),
        (WHEN_CALLED, "Arrives when called at 2,3, facing north"),
        (GONE, "Has left the field"),
    ],
)
def test_a_card_says_when_its_figure_is_on_the_board(arrives, said):
    assert whereabouts(Figure("a", "A", "heroes", 10, 10, 10, square=(2, 3), arrives=arrives)) == said
