"""Small things that the table's panels share."""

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
    """As many as are taken, row after row from the top of the box."""
    while True:
        yield from columns(cut_top(box, height, 4), across, 4)
