"""The aim panel: the exact odds of every aim, and the numbers that go into the strike."""

import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from tactics.model.body_plans import BodyPlan, body_plan
from tactics.model.locations import EVERYTHING, LOCATIONS, Location
from tactics.model.parts import PART_AT
from tactics.model.state import State
from tactics.model.strike import Modifier, Strike
from tactics.rules.combat.odds import Odds, cover_chance, odds
from tactics.story.added_rules import condition_in_words, telling_effect
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import capital, format_percent, signed
from tactics.ui.panels.body_diagram import BodyDiagram
from tactics.ui.panels.figure_card import armour_words
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top
from tactics.ui.toolkit.theme import mixed
from tactics.ui.toolkit.widgets import panel

_MOST_BARS = 24
_ROW_CHARACTERS = 48
# With more rows a small window must scroll, so the chart goes last and the numbers stay in view.
_ROWS_UNDER_CHART = 7


def _modifier_rows(modifiers: Iterable[Modifier], unit: str = "") -> Iterator[tuple[str, str]]:
    """A long name continues on further rows."""
    for modifier in modifiers:
        value = signed(modifier.value) + unit
        first, *rest = textwrap.wrap(modifier.reason, _ROW_CHARACTERS - len(value)) or [""]
        yield f"    {first}", value
        yield from ((f"        {line}", "") for line in rest)


def breakdown_rows(state: State, strike: Strike) -> list[tuple[str, str]]:
    """Every number that goes into the strike, as rows of source and value."""
    attacker, target = state.figures[strike.attacker], state.figures[strike.target]
    weapon = weapon_name(attacker, state.ruleset, strike.weapon)
    rows = [(f"{attacker.name}, {weapon}: {strike.weapon_damage} damage", f"CS {strike.attacker_cs}")]
    rows += _modifier_rows(strike.attack_modifiers)
    rows += _modifier_rows(strike.damage_modifiers, " damage")
    rows += [(f"{target.name}, {strike.target_ep} EP left", f"CS {strike.target_cs}")]
    rows += _modifier_rows(strike.defence_modifiers)
    if target.armour:
        rows.append(("    " + armour_words(state, target).removesuffix(", shield").capitalize(), ""))
    if strike.covered:
        names = " and ".join(dict.fromkeys(cover.name for cover in strike.covers))
        rows.append((f"    Behind the {names}", f"stops {cover_chance(strike.covered):.0%}"))
    if strike.futile:
        rows.append(("Too far without a round of aiming", "fails"))
    return rows


def effect_lines(state: State, strike: Strike, aim: Location) -> list[tuple[str, str, float]]:
    """What this aim may do besides damage: the cause, its effect and its chance. Every aim has as many."""
    chances, lines, part = odds(strike), [], PART_AT[aim]
    if chances.telling:
        held = any(each.held and each.aimed_within == part.locations for each in strike.inflictions)
        effect = f"already {part.condition}" if held and part.multiplier == 1 else telling_effect(state.ruleset, part)
        effect = effect if part.condition else "nothing extra; aim at a limb or the head for that"
        lines.append((f"Telling blow to the {part.id}", effect, chances.telling[aim]))
    for each, by_aim in zip(strike.inflictions, chances.inflicted, strict=True):
        if each.aimed_within == EVERYTHING and not each.held:
            lines.append((f"{each.reason}, at {each.least_damage} damage", condition_in_words(each.kind), by_aim[aim]))
    return lines


def _effects_height(strike: Strike) -> float:
    lines = bool(strike.telling_damage) + sum(e.aimed_within == EVERYTHING and not e.held for e in strike.inflictions)
    return lines and 36 * lines + 16


def aim_panel_height(state: State, strike: Strike) -> float:
    """The least height in which all of it fits."""
    return 254 + 96 + 19 * len(breakdown_rows(state, strike)) + 18 + 12 + _effects_height(strike)


def draw_aim_panel(
    ui: Canvas, rect: FRect, state: State, strike: Strike, aim: Location, choose: Callable[[Location], object]
) -> None:
    rect, chances, rows = rect.copy(), odds(strike), breakdown_rows(state, strike)
    spare = max(0.0, rect.height - aim_panel_height(state, strike))
    table = panel(ui, cut_top(rect, 254 + min(spare * 0.65, 110), 6))
    lit = {aim: ui.theme.gold}
    for location in chances.aims:
        if location != aim and (ui.hovered or "").partition("#")[0] in (f"aim {location.id}", f"body {location.id}"):
            lit[location] = ui.theme.text
    target = state.figures[strike.target]
    plan = body_plan(target, state.ruleset)
    BodyDiagram(cut_left(table, 104, 2).move(-4, 0), state, target).draw(ui, strike.armour, strike.covered, lit, choose)
    _draw_table(ui, table.inflate(10, 8).move(1, 0), chances, aim, plan, choose)
    if lines := effect_lines(state, strike, aim):
        _draw_effects(ui, panel(ui, cut_top(rect, _effects_height(strike) - 6, 6)).inflate(0, 10), lines)
    chart_height, rows_height = 96 + min(spare * 0.35, 60), 19 * len(rows) + 18
    if len(rows) + 3 * len(lines) > _ROWS_UNDER_CHART:
        breakdown, chart = cut_top(rect, rows_height, 6), cut_top(rect, chart_height)
    else:
        chart, breakdown = cut_top(rect, chart_height, 6), cut_top(rect, rows_height)
    _draw_damage_chart(ui, panel(ui, chart), chances, aim, plan, strike.target_ep)
    working = panel(ui, breakdown).inflate(0, 2)
    for source, value in rows:
        row = cut_top(working, 19)
        taken = ui.text(value, row.midright, 14, face="bold", anchor="midright")
        colour = ui.theme.dim if source.startswith(" ") else ui.theme.text
        ui.text(source, row.midleft, 14, colour, room=row.width - taken.width - 8)


def _draw_effects(ui: Canvas, rect: FRect, lines: list[tuple[str, str, float]]) -> None:
    for cause, effect, chance in lines:
        first, second = cut_top(rect, 18), cut_top(rect, 18)
        taken = ui.text(format_percent(chance, 0), first.midright, 14, ui.theme.gold, "bold", "midright")
        ui.text(cause, first.midleft, 14, face="bold", room=first.width - taken.width - 8)
        ui.text(capital(effect), second.midleft, 14, ui.theme.dim, room=second.width)


def _draw_table(
    ui: Canvas, rect: FRect, chances: Odds, aim: Location, plan: BodyPlan, choose: Callable[[Location], object]
) -> None:
    theme, best = ui.theme, chances.best
    edges = [rect.right - back for back in (97, 50, 5)]
    header = cut_top(rect, 18)
    tips = {
        "mean": "Mean damage, after armour",
        **(
            {"telling": "The chance of a telling blow: enough damage, on the part that was aimed at"}
            if chances.telling
            else {"wound": "The chance of doing any damage"}
        ),
        "fell": "The chance that this blow fells the target",
    }
    for (name, tip), x in zip(tips.items(), edges, strict=True):
        ui.hotspot(name, ui.text(name, (x, header.centery), 12, theme.dim, anchor="midright"), tip=tip)
    height = rect.height / 10
    for location in reversed(LOCATIONS):
        row, exposed, chosen = cut_top(rect, height), location in chances.aims, location == aim
        bonus = "felling, and for each condition" if chances.harm else "felling"
        tip = f"The best aim: most EP taken, with a bonus for {bonus}" if location == best else ""
        if chances.telling and location < Location.HEAD and PART_AT[location] is not PART_AT[location + 1]:
            ui.line(row.topleft, row.topright, theme.line, 1)
        spot = ui.hotspot(
            f"aim {location.id}", row, partial(choose, location) if exposed else None, tip, focusable=False
        )
        if chosen or (exposed and ui.hovered == spot.name):
            ui.box(row, theme.gold if chosen else theme.raised, 5)
        ink = theme.ink if chosen else theme.text if exposed else theme.faint
        ui.text(str(int(location)), (row.left + 10, row.centery), 14, ink, "bold", "center")
        named = ui.text(plan.name(location).capitalize(), (row.left + 21, row.centery), 14, ink)
        if not exposed:
            ui.text("in cover", (edges[-1], row.centery), 13, ink, "italic", "midright")
            continue
        if location == best:
            ui.icon("star", (named.right + 8, row.centery), 13, ink if chosen else theme.gold)
        figures = (
            f"{chances.mean[location]:.2f}",
            format_percent((chances.telling or chances.wound)[location], 0),
            format_percent(chances.fell[location], 0),
        )
        for figure, x in zip(figures, edges, strict=True):
            colour = theme.faint if figure == "0%" and not chosen else ink
            ui.text(figure, (x, row.centery), 14, colour, "bold" if x == edges[0] else "regular", "midright")


def _draw_damage_chart(ui: Canvas, rect: FRect, chances: Odds, aim: Location, plan: BodyPlan, ep: int) -> None:
    theme, spread = ui.theme, chances.distribution(aim)
    title = cut_top(rect.inflate(0, 4), 18)
    ui.text(f"Damage, aiming at the {plan.name(aim)}", title.midleft, 14, face="bold")
    ui.text(f"none: {format_percent(spread.get(0, 0), 0)}", title.midright, 14, theme.dim, anchor="midright")
    cut_top(rect, 18)
    wounds = [damage for damage in spread if damage]
    if not wounds:
        ui.text("This aim cannot wound.", rect.center, 14, theme.faint, "italic", "center")
        return
    shown = range(min(wounds), max(wounds) + 1) if max(wounds) - min(wounds) < _MOST_BARS else wounds
    tallest, labels = max(spread[damage] for damage in wounds), cut_bottom(rect.inflate(0, 8), 14)
    width = min(rect.width, 44 * len(shown))
    for cell, damage in zip(
        columns(FRect(rect.centerx - width / 2, rect.top, width, rect.height - 11), len(shown), 3), shown, strict=True
    ):
        chance, fells = spread.get(damage, 0), damage >= ep
        height = (cell.height - 14) * chance / tallest
        tip = f"{damage} damage: {format_percent(chance, 0)}" + ", and the target falls" * fells
        hovered = ui.hotspot(f"damage {damage}", cell, tip=tip).name == ui.hovered
        colour = mixed(theme.bad if fells else theme.gold, theme.text, 0.5 * hovered)
        ui.box(FRect(cell.left, cell.bottom - height, cell.width, height), colour, 2)
        if chance:
            text = format_percent(chance, 0) if cell.width > 25 else format_percent(chance, 0)[:-1]
            ui.text(text, (cell.centerx, cell.bottom - height - 7), 11, theme.text, anchor="center")
        ui.text(str(damage), (cell.centerx, labels.centery), 11, theme.dim, "bold" if fells else "regular", "center")
        if fells and height > 12 and cell.width > 11:
            ui.icon("skull", (cell.centerx, cell.bottom - 7), 11, theme.back)
