"""The round, the quarter, and the order of play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tactics.model.figure import Figure
from tactics.model.scenario import Options
from tactics.model.state import State
from tactics.model.undo_mode import UndoMode
from tactics.story.added_rules import PRESETS, rules_in_force
from tactics.story.language.grammar import join_with_and
from tactics.story.undo_text import UNDO_NAMES, UNDO_SUMMARIES
from tactics.ui.panels.figure_card import draw_portrait
from tactics.ui.panels.quarter_labels import QUARTER_LABELS
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_left, inset
from tactics.ui.toolkit.theme import faded

_PORTRAIT_WIDTH = 42


def draw_top_bar(
    ui: Canvas, rect: FRect, state: State, actor: str | None, choose: Callable[[Figure], object], undo_mode: UndoMode
) -> None:
    theme, rect = ui.theme, inset(rect, 12, 0)
    title = cut_left(rect, 126)
    rules = cut_bottom(title, title.height * 0.4)
    ui.text(f"Round {state.round}", (title.left, title.centery + 3), 22, theme.gold, "title", room=title.width - 6)
    limit = state.options.round_limit
    ui.hotspot("round", title, tip=f"If nobody has won or lost by the end of round {limit}, the battle is a draw.")
    _draw_rules_in_force(ui, rules, state.options)
    if undo_mode is not UndoMode.FREE:
        cell = cut_left(rect, 84, 8)
        ui.icon(
            "lock" if undo_mode is UndoMode.NEVER else "dice_multiple", (cell.centerx, cell.top + 20), 20, theme.gold
        )
        ui.text(UNDO_NAMES[undo_mode], (cell.centerx, rules.centery - 3), 13, theme.dim, anchor="center", room=84)
        ui.hotspot("undo mode", cell, tip=UNDO_SUMMARIES[undo_mode])
    roomy = rect.width > 460 + _PORTRAIT_WIDTH * 5
    for quarter, (icon, tip) in QUARTER_LABELS.items():
        now = quarter is state.quarter
        wide = now or roomy
        cell = inset(cut_left(rect, ui.measure(quarter.title(), 14, "bold") + 46 if wide else 38, 5), 0, 12)
        ui.hotspot(quarter.value, cell, tip=f"{quarter.title()} Quarter. {tip}")
        ui.box(cell, theme.gold if now else theme.panel, 7)
        ink = theme.ink if now else theme.dim
        ui.icon(icon, (cell.left + 19, cell.centery), 19, ink)
        if wide:
            ui.text(quarter.title(), (cell.left + 34, cell.centery), 14, ink, "bold")
    _draw_order(ui, rect, state, actor, choose)


def _draw_rules_in_force(ui: Canvas, rect: FRect, options: Options) -> None:
    added = options.added_rules
    label = PRESETS.get(added) or (rules_in_force(options) if len(added) == 1 else f"With {len(added)} options")
    ui.text(label, (rect.left, rect.centery - 3), 13, ui.theme.dim, room=rect.width - 6)
    tip = f"The author's rules, and our {join_with_and(added)}. F1 explains them."
    ui.hotspot("rules in force", rect, tip=tip if added else "None of our options is on.")


def _draw_order(ui: Canvas, rect: FRect, state: State, actor: str | None, choose: Callable[[Figure], object]) -> None:
    theme = ui.theme
    order = [figure for each in state.order if (figure := state.figures.get(each)) and figure.fighting]
    room = max(1, int((rect.width - 8) // _PORTRAIT_WIDTH))
    more = 0
    if len(order) > room:
        now = next((index for index, figure in enumerate(order) if figure.id == state.turn), 0)
        start = max(0, min(now - 1, len(order) - room + 1))
        more, order = len(order) - room + 1, order[start : start + room - 1]
    x = rect.right - _PORTRAIT_WIDTH * (len(order) + bool(more))
    if x - rect.left > 56:
        ui.text("By CS", (x - 8, rect.centery), 13, theme.faint, anchor="midright")
    for figure in order:
        cell, acting = FRect(x, rect.top, _PORTRAIT_WIDTH, rect.height), figure.id == actor
        centre = cell.centerx, cell.top + 24
        if acting:
            ui.circle(centre, 21, theme.gold, 2)
        draw_portrait(ui, centre, 35, state, figure)
        if not acting and figure.id not in state.queue:
            ui.box(FRect(centre[0] - 19, centre[1] - 19, 38, 38), faded(theme.back, 0.55))
        ui.text(str(figure.cs), (centre[0], cell.bottom - 8), 12, theme.gold if acting else theme.dim, "bold", "center")
        ui.hotspot(f"order {figure.id}", cell, partial(choose, figure), focusable=False)
        x += _PORTRAIT_WIDTH
    if more:
        ui.text(
            f"+{more}", (x + _PORTRAIT_WIDTH / 2, rect.centery), 14, theme.dim, "bold", "center", room=_PORTRAIT_WIDTH
        )
