"""Noticing a score that is more likely a slip of the hand than meant."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.model.figure import Figure
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right, cut_top
from tactics.ui.toolkit.widgets import button

_LIKELY_UP_TO = {"CS": 60, "EP": 200, "WP": 200}


def score_warning(figure: Figure) -> str:
    scores = {"CS": figure.cs, "EP": figure.max_ep, "WP": figure.max_wp}
    odd = [f"{name} {score}" for name, score in scores.items() if score > _LIKELY_UP_TO[name]]
    return f"{' and '.join(odd)}: far beyond any hero or monster. Is that meant?" if odd else ""


def draw_score_warning(ui: Canvas, box: FRect, figure: Figure, change: Callable[[Figure], object]) -> None:
    """Cuts a row from the top of the box, if there is anything to say."""
    if not (warning := score_warning(figure)):
        return
    row = cut_top(box, 32, 8)
    cs, ep = divmod(figure.cs, 100)
    if 10 <= cs <= _LIKELY_UP_TO["CS"] and ep >= 10:
        apart = partial(change, replace(figure, cs=cs, ep=ep, max_ep=ep))
        button(ui, cut_right(row, 200, 8), f"Make it CS {cs}, EP {ep}", apart, size=14)
    ui.icon("alert", cut_left(row, 26, 4).center, 20, ui.theme.bad)
    ui.text(warning, row.midleft, 14, ui.theme.bad, "bold", room=row.width)
