"""The party's Action Chart, as a column beside a page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tactics.model.figure import Figure
from tactics.model.party import Party
from tactics.model.ruleset import Ruleset
from tactics.rules.party.belongings import belongings
from tactics.rules.powers import abilities
from tactics.story.language.grammar import capital
from tactics.ui.shared.figure_widgets import portrait_in
from tactics.ui.toolkit.blocks import card, prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import heading, progress_bar

OFFER_ICONS = {"gain": "star_four_points", "camp": "campfire", "loot": "treasure_chest", "shop": "scale_balance"}


def _kit(member: Figure, ruleset: Ruleset) -> str:
    names = [ruleset.name_of(each.item) + " (damaged)" * bool(each.wear) for each in belongings(ruleset, member)]
    things = [name + f" ×{names.count(name)}" * (names.count(name) > 1) for name in dict.fromkeys(names)]
    learnt = [each.name for each in abilities(ruleset, member)]
    learnt += [each.name for each in member.conditions]
    return " ".join(f"{capital(', '.join(listed))}." for listed in (things, learnt) if listed)


def member_heading(ui: Canvas, row: FRect, member: Figure) -> None:
    """A portrait, the name, CS, and EP with its bar."""
    theme, row = ui.theme, row.copy()
    portrait_in(ui, cut_left(row, row.height, 8), member, 0)
    top = cut_top(row, row.height / 2)
    ui.text(f"CS {member.cs}", cut_right(top, 48).midright, 14, theme.dim, "bold", "midright", room=48)
    ui.text(member.name, top.midleft, 16, face="bold", room=top.width - 4)
    score = f"{member.ep}/{member.max_ep} EP" + f"  {member.wp}/{member.max_wp} WP" * bool(member.max_wp)
    ui.text(score, cut_right(row, ui.measure(score, 13) + 8).midright, 13, theme.dim, anchor="midright")
    share = member.ep / member.max_ep
    progress_bar(ui, FRect(row.left, row.centery - 3, row.width, 6), share, theme.health(share))


def party_chart(ui: Canvas, box: FRect, party: Party, open_member: Callable[[str], object] | None) -> None:
    top, ruleset = cut_top(box, 30, 6), party.band.ruleset
    purse = ui.text(f"{party.gold} gold", top.midright, 15, ui.theme.gold, "bold", "midright")
    heading(ui, FRect(top.left, top.top, purse.left - top.left - 8, top.height), "Action Chart", 19)
    with scrolling(ui, box, "chart") as content:
        for member in party.members:
            kit = _kit(member, ruleset)
            row = cut_top(content, 62 + ui.height_of(kit, content.width - 20, 13), 6)
            inner = card(ui, row, member.name, partial(open_member, member.id) if open_member else None)
            member_heading(ui, cut_top(inner, 44, 4), member)
            ui.paragraph(kit, inner, 13, ui.theme.dim)
        for sentence in party.dead:
            prose(ui, content, sentence, 13, dim=True, gap=4)
