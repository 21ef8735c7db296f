"""One save in a list."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from pygame import FRect

from tactics.files.saves import SaveSummary
from tactics.model.undo_mode import UndoMode
from tactics.story.language.grammar import capital
from tactics.story.objective_text import headline
from tactics.story.undo_text import UNDO_NAMES
from tactics.ui.toolkit.blocks import card, two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right


def _when(saved: datetime) -> str:
    days = (date.today() - saved.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{saved.day} {saved:%b %Y}")
    return f"{day}, {saved:%H:%M}"


def save_row(
    ui: Canvas, rect: FRect, listed: SaveSummary, click: Callable[[SaveSummary], object], chosen: bool
) -> None:
    inner = card(ui, rect, listed.path.stem, partial(click, listed), chosen, capital(listed.fault or ""))
    icon = "alert" if listed.fault else "flag_checkered" if listed.winner else "sword_cross"
    ui.icon(icon, cut_left(inner, 28, 8).center, 22, ui.theme.bad if listed.fault else ui.theme.gold)
    ui.text(_when(listed.saved), cut_right(inner, 124).midright, 13, ui.theme.dim, anchor="midright", room=124)
    state = headline(listed.winner) if listed.winner else f"Round {listed.round}"
    if listed.passage is not None:
        state = f"Adventure {listed.winner}" if listed.winner else f"Adventure, at {listed.passage}"
    about = state if listed.automatic or listed.title in listed.path.stem else f"{listed.title} · {state}"
    about += f" · {UNDO_NAMES[listed.undo_mode]}" * (listed.undo_mode is not UndoMode.FREE)
    two_lines(ui, inner, listed.path.stem, "Cannot be opened" if listed.fault else about, bad=bool(listed.fault))
