"""Larger pieces of a page: captions, paragraphs, cards and wrapping rows."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_left, cut_top, inset
from tactics.ui.toolkit.theme import mixed
from tactics.ui.toolkit.widgets import focus_ring


def caption(ui: Canvas, box: FRect, text: str) -> None:
    """A small heading, cut from the top of the box."""
    ui.text(text, cut_top(box, 18, 4).midleft, 13, ui.theme.dim, "bold", room=box.width)


def prose(ui: Canvas, box: FRect, text: str, size: float = 15, dim: bool = False, gap: float = 8) -> None:
    """A paragraph, cut from the top of the box."""
    end = ui.paragraph(text, box, size, ui.theme.dim if dim else None)
    cut_top(box, end - box.top, gap)


def card(ui: Canvas, rect: FRect, name: str, click: Callback | None, chosen: bool = False, tip: str = "") -> FRect:
    """A panel that can be clicked. Returns the box inside its margin."""
    theme, spot = ui.theme, ui.hotspot(name, rect, click, tip)
    back = theme.hover if click and ui.hovered == spot.name else mixed(theme.panel, theme.raised, 0.55)
    ui.box(rect, mixed(theme.panel, theme.gold, 0.16) if chosen else back, 9)
    if chosen:
        ui.box(rect, theme.gold, 9, width=1.5)
    focus_ring(ui, spot, rect, 9)
    return inset(rect, 10, 6)


def two_lines(ui: Canvas, rect: FRect, first: str, second: str, size: float = 16, bad: bool = False) -> None:
    ui.text(first, (rect.left, rect.centery - 10), size, face="bold", room=rect.width)
    ui.text(second, (rect.left, rect.centery + 11), 13, ui.theme.bad if bad else ui.theme.dim, room=rect.width)


def empty_notice(ui: Canvas, rect: FRect, icon: str, text: str) -> None:
    ui.icon(icon, (rect.centerx, rect.centery - 44), 56, ui.theme.faint)
    below = FRect(rect.left + 16, rect.centery, rect.width - 32, 0)
    ui.paragraph(text, below, 16, ui.theme.dim, centred=True)


def flow_layout(ui: Canvas, box: FRect, labels: Sequence[str], extra: float = 26) -> Iterator[FRect]:
    """A box for each label, in as many rows as it takes, cut from the top of `box`."""
    row = FRect(0, 0, 0, 0)
    for label in labels:
        width = min(box.width, ui.measure(label, 14, "bold") + extra)
        if width > row.width:
            row = cut_top(box, 30, 5)
        yield cut_left(row, width, 5)
