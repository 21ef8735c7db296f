"""Small things that several menus draw."""

import re
from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from tactics.ai.levels.registry import LEVELS
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.state import PERSON
from tactics.picture.sprites.tokens import Token, portrait
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.theme import mixed
from tactics.ui.toolkit.widgets import choice, focus_ring, progress_bar


def caption(ui: Canvas, box: FRect, text: str) -> None:
    """A small heading, cut from the top of the box."""
    ui.text(text, cut_top(box, 18, 4).midleft, 13, ui.theme.dim, "bold", room=box.width)


def prose(ui: Canvas, box: FRect, text: str, size: float = 15, dim: bool = False, gap: float = 8) -> None:
    """A paragraph, cut from the top of the box."""
    end = ui.paragraph(text, box, size, ui.theme.dim if dim else None)
    cut_top(box, end - box.top, gap)


def card(ui: Canvas, rect: FRect, name: str, click: Action | None, chosen: bool = False, tip: str = "") -> FRect:
    """A panel that can be clicked. Gives the box inside its margin."""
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


def portrait_in(ui: Canvas, rect: FRect, figure: Figure, side: int) -> None:
    if ui.is_visible(rect):
        ui.blit(portrait(Token.of(figure, side), ui.pixels(min(rect.size))), rect.center)


def portrait_row(ui: Canvas, rect: FRect, figures: Sequence[Figure], side: int) -> None:
    """A row of portraits, overlapping if need be; past what fits, a count of the rest."""
    size, closest = rect.height, rect.height * 0.6
    fit = 1 + int((rect.width - size) // closest)
    shown = figures if len(figures) <= fit else figures[: max(1, fit - 2)]
    pitch = min(size + 2, (rect.width - size) / max(1, len(figures) - 1)) if shown is figures else closest
    for index, figure in reversed(list(enumerate(shown))):
        portrait_in(ui, FRect(rect.left + index * pitch, rect.top, size, size), figure, side)
    if shown is not figures:
        ui.text(f"+{len(figures) - len(shown)}", rect.midright, 14, ui.theme.dim, "bold", "midright")


def figure_summary(figure: Figure, ruleset: Ruleset) -> str:
    ep = str(figure.ep) if figure.ep == figure.max_ep else f"{figure.ep}/{figure.max_ep}"
    return f"CS {figure.cs} · EP {ep} · {ruleset.name_of(figure.holding or UNARMED)}"


def figure_row(ui: Canvas, rect: FRect, figure: Figure, ruleset: Ruleset, side: int = 0) -> None:
    rect = rect.copy()
    portrait_in(ui, cut_left(rect, rect.height, 8), figure, side)
    if figure.ep < figure.max_ep:
        gauge = cut_right(rect, 36, 6)
        progress_bar(ui, FRect(gauge.left, gauge.centery - 13, 36, 6), figure.ep / figure.max_ep, ui.theme.bad)
    two_lines(ui, rect, figure.name, figure_summary(figure, ruleset), 15)


def player_choice(ui: Canvas, rect: FRect, player: str, choose: Callable[[str], object]) -> None:
    choice(ui, rect, {each: each.title() for each in (PERSON, *LEVELS)}, player, choose)


def number_field(
    ui: Canvas, rect: FRect, name: str, value: int, change: Callable[[int], object], low: int, high: int
) -> None:
    """What is typed takes effect whenever it is a number within the bounds."""
    memory, key = ui.memory, f"typed {name}"
    typed, meant = memory.get(key, ("", None))
    text = typed if ui.focused == name and meant == value else str(value)

    def edit(new: str) -> None:
        digits = re.sub("[^0-9]", "", new)
        number = min(high, int(digits)) if digits and int(digits) >= low else value
        memory[key] = str(number) if digits and int(digits) > high else digits, number
        change(number)

    text_field(ui, rect, name, text, edit, most=len(str(high)) + 1, size=16)


def flow_layout(ui: Canvas, box: FRect, labels: Sequence[str], extra: float = 26) -> Iterator[FRect]:
    """A box for each label, in as many rows as it takes, cut from the top of `box`."""
    row = FRect(0, 0, 0, 0)
    for label in labels:
        width = min(box.width, ui.measure(label, 14, "bold") + extra)
        if width > row.width:
            row = cut_top(box, 30, 5)
        yield cut_left(row, width, 5)
