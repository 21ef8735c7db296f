"""The field for a battle's seed."""

from collections.abc import Callable

from pygame import FRect

from tactics.battle import fresh_seed
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right
from tactics.ui.toolkit.text_field import number_field
from tactics.ui.toolkit.widgets import button

_LARGEST_SEED = 999_999_999


def seed_field(ui: Canvas, actions: FRect, seed: int, change: Callable[[int], object]) -> None:
    """Cuts what it uses from the left of `actions`."""
    row = cut_left(actions, 230, 10).inflate(0, -6)
    label = cut_left(row, 52)
    ui.text("Seed", (label.left + 8, label.centery), 14, ui.theme.dim)
    ui.hotspot("seed label", label, tip="The same seed and the same choices give the same battle.")
    another = cut_right(row, row.height, 6)
    number_field(ui, row, "seed", seed, change, 0, _LARGEST_SEED)
    button(ui, another, "", lambda: change(fresh_seed()), icon="dice_multiple", tip="Another seed")
