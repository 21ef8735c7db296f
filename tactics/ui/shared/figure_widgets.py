"""Portraits and summaries of figures and warbands, and the choice of who plays a side."""

from collections.abc import Callable, Sequence

from pygame import FRect

from tactics.ai.levels.registry import LEVELS
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.model.state import PERSON
from tactics.model.warband import Warband
from tactics.picture.sprites.tokens import Token, portrait
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import capital, counted
from tactics.ui.toolkit.blocks import two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right
from tactics.ui.toolkit.widgets import choice, progress_bar


def portrait_in(ui: Canvas, rect: FRect, figure: Figure, side: int) -> None:
    if ui.is_visible(rect):
        ui.blit(portrait(Token.of(figure, side).showing(ui.gore), ui.pixels(min(rect.size))), rect.center)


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
    return f"CS {figure.cs} · EP {ep} · {weapon_name(figure, ruleset)}"


def item_label(ruleset: Ruleset, item: str) -> str:
    """With a weapon's damage, and its long range if it is only a missile."""
    name, weapon = capital(ruleset.name_of(item)), ruleset.weapons.get(item)
    if weapon is None:
        return name
    return f"{name} · {weapon.damage}" + ("" if weapon.melee else f" · {weapon.ranges[2]} ft")


def figure_row(ui: Canvas, rect: FRect, figure: Figure, ruleset: Ruleset, side: int = 0) -> None:
    rect = rect.copy()
    portrait_in(ui, cut_left(rect, rect.height, 8), figure, side)
    if figure.ep < figure.max_ep:
        gauge = cut_right(rect, 36, 6)
        progress_bar(ui, FRect(gauge.left, gauge.centery - 13, 36, 6), figure.ep / figure.max_ep, ui.theme.bad)
    two_lines(ui, rect, figure.name, figure_summary(figure, ruleset), 15)


def player_choice(ui: Canvas, rect: FRect, player: str, choose: Callable[[str], object]) -> None:
    choice(ui, rect, {each: each.title() for each in (PERSON, *LEVELS)}, player, choose)


def warband_summary(band: Warband) -> str:
    wounded = sum(member.ep < member.max_ep for member in band.members)
    return counted(len(band.members), "figure") + (f", {wounded} wounded" if wounded else "")
