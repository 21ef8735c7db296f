"""Layout helpers for the game master's panels."""

from collections.abc import Iterator

from pygame import FRect

from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_top


def section(ui: Canvas, box: FRect, title: str) -> None:
    cut_top(box, 6)
    ui.text(title, cut_top(box, 22, 4).midleft, 16, ui.theme.gold, "title", room=box.width)


def remark(ui: Canvas, box: FRect, text: str) -> None:
    ui.paragraph(text, cut_top(box, ui.height_of(text, box.width, 13), 6), 13, ui.theme.dim)


def cells(box: FRect, across: int, height: float = 32) -> Iterator[FRect]:
    """An endless grid of cells, cut row by row from the top of the box as they are taken."""
    while True:
        yield from columns(cut_top(box, height, 4), across, 4)
