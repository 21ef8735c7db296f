"""A record sheet for each figure, to cut apart and tick off at the table."""

import pygame
from reportlab.lib.units import inch

from tactics import ids
from tactics.grid.geometry import label
from tactics.model.body_plans import location_name
from tactics.model.figure import Figure
from tactics.model.locations import LOCATIONS
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.scenario import Scenario
from tactics.model.state import before_battle
from tactics.picture.pdf.pdf_canvas import FAINT, MARGIN, PdfCanvas
from tactics.picture.side_order import side_number
from tactics.picture.sprites import tokens
from tactics.rules.combat.armour import pieces_over
from tactics.rules.conditions import listed_conditions
from tactics.rules.movement.allowance import movement_rating
from tactics.rules.powers import spells_of, traits_of
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import side_label
from tactics.story.melee_totals import melee_totals

_TO_A_PAGE = 3
_TICK, _TICKS_IN_ROW, _ROW = 11, 20, 14.5
_PORTRAIT = 200  # pixels


def add_figure_records(pdf: PdfCanvas, scenario: Scenario, page: tuple[float, float], placed: bool) -> None:
    """Points that are lost already are struck through. `placed` adds each figure's side and square."""
    state = before_battle(scenario)
    height = (page[1] - 2 * MARGIN) / _TO_A_PAGE
    for index, figure in enumerate(scenario.figures):
        if index % _TO_A_PAGE == 0:
            pdf.begin(page)
        top = MARGIN + index % _TO_A_PAGE * height
        pdf.box(MARGIN, top, pdf.width - 2 * MARGIN, height - 8, outline=FAINT)
        _heading(pdf, scenario, figure, movement_rating(state, figure), top, placed)
        y = _tick_boxes(pdf, MARGIN + 10, top + 100, "EP", figure.ep, figure.max_ep, rows=3)
        y = _tick_boxes(pdf, MARGIN + 10, y, "WP", figure.wp, figure.max_wp, rows=2)
        below_armour = _armour(pdf, scenario.ruleset, figure, MARGIN + 285, top + 20, pdf.width - 2 * MARGIN - 295)
        for line in _equipment_lines(scenario, figure):
            if (lines := int((top + height - 14 - y) // 11)) > 0:
                room = pdf.width - 2 * MARGIN - 20 if y >= below_armour else 260
                y = pdf.paragraph(MARGIN + 10, y + 8, line, 8.5, room, lines) - 8


def _heading(pdf: PdfCanvas, scenario: Scenario, figure: Figure, movement: int, top: float, placed: bool) -> None:
    """The name, scores and a one-inch portrait, which can be cut out as a counter."""
    backing = pygame.Surface((_PORTRAIT, _PORTRAIT))
    backing.fill("white")
    backing.blit(tokens.portrait(tokens.Token.of(figure, side_number(scenario, figure.side)), _PORTRAIT))
    pdf.picture(backing, MARGIN + 10, top + 10, inch, inch)
    left, room = MARGIN + 20 + inch, 185
    class_name = scenario.ruleset.classes[figure.character_class].name
    pdf.text(left, top + 25, figure.name, 15, bold=True, room=room)
    pdf.text(
        left,
        top + 39,
        f"{side_label(figure.side) if placed else scenario.title} · {class_name}",
        9,
        colour=FAINT,
        room=room,
    )
    pdf.text(left, top + 60, f"CS {figure.cs}  ·  Movement {movement}", 13, bold=True, room=room)
    if placed:
        notes = [whereabouts(figure), *["unaware"] * (not figure.alert), *["hidden"] * figure.hidden]
        pdf.text(left, top + 76, ", ".join(notes), 8.5, room=room)


def whereabouts(figure: Figure) -> str:
    if figure.left:
        return "Has left the field"
    arrival = "when called" if figure.waiting else f"in round {figure.arrives}"
    verb = f"Arrives {arrival}" if figure.arrives else "Starts"
    return f"{verb} at {label(figure.square)}, facing {ids.words(figure.facing)}"


def _tick_boxes(pdf: PdfCanvas, x: float, y: float, name: str, left: int, count: int, rows: int) -> float:
    """A box for each point, or a line to write on if there are too many. Returns the y below them."""
    if not count:
        return y
    pdf.text(x, y + 8, f"{name} {count}", 9, bold=True)
    if count > rows * _TICKS_IN_ROW:
        pdf.text(x + 50, y + 8, f"{left} left" * (left < count), 9)
        pdf.line(x + 44, y + 10, x + 260, y + 10, FAINT)
        return y + _TICK + 6
    for index in range(count):
        row, column = divmod(index, _TICKS_IN_ROW)
        at = x + 36 + column * _TICK + column // 5 * 2, y + row * _TICK
        pdf.box(*at, _TICK - 2, _TICK - 2)
        if index >= left:
            pdf.line(*at, at[0] + _TICK - 2, at[1] + _TICK - 2)
    return y + ((count - 1) // _TICKS_IN_ROW + 1) * _TICK + 6


def _equipment_lines(scenario: Scenario, figure: Figure) -> list[str]:
    ruleset = scenario.ruleset

    def described(item: str) -> str:
        weapon = ruleset.weapons.get(item)
        if weapon is None:
            row = ruleset.pack_items.get(item)
            return ruleset.name_of(item) + (f" ({row.note})" if row and row.note else "")
        ranges = f"; {'/'.join(map(str, weapon.ranges))} ft" if weapon.missile else ""
        return f"{weapon_name(figure, ruleset, item)} (damage {weapon.damage}{ranges})"

    shield = [f"a shield (+{ruleset.numbers.shield} in defence)"] * figure.shield
    lists = {
        "Holds": [described(figure.holding or UNARMED), *shield],
        **{
            f"Melee {each.name.lower()}": [f"{each.total} ({each.terms})"]
            for each in melee_totals(ruleset, figure, scenario)
            if any(modifier.source == "pack" for modifier in each.modifiers)
        },
        "Carries": [described(item) for item in figure.carries],
        "Spells": [
            f"{ruleset.spells[spell].name} ({ruleset.spells[spell].wp} WP)" for spell in spells_of(scenario, figure)
        ],
        "Conditions": [condition.name for condition in listed_conditions(figure)],
        "Traits": [f"{t.name} ({t.note})" if t.note else t.name for t in traits_of(scenario, figure)]
        + ["mounted"] * figure.mounted,
    }
    return [f"{title}: {', '.join(entries)}" for title, entries in lists.items() if entries]


def _armour(pdf: PdfCanvas, ruleset: Ruleset, figure: Figure, x: float, y: float, room: float) -> float:
    """The ten locations, and under them a box for each point that a piece can lose. Returns the y below them."""
    for column, title in ((0, "Roll"), (26, "Location"), (88, "Armour")):
        pdf.text(x + column, y, title, 8, bold=True, colour=FAINT)
    for location in reversed(LOCATIONS):
        pieces = pieces_over(ruleset, figure, location)
        pdf.box(x - 4, y + 4, room + 4, _ROW, fill="#e8e4dc" if pieces else None, outline="#c8c2b8")
        y += _ROW
        pdf.text(x + 4, y, str(location.value), 9, bold=True)
        pdf.text(x + 26, y, location_name(location, figure, ruleset), 9)
        worn = ", ".join(f"{ruleset.name_of(piece.id)} {piece.rating}" for piece in pieces)
        pdf.text(x + 88, y, worn or "–", 9, room=room - 90)
    for index, piece in enumerate(figure.armour[:6]):
        row, column = divmod(index, 2)
        left, baseline = x - 4 + column * (room + 4) / 2, y + 20 + row * 14
        pdf.text(left, baseline, ruleset.name_of(piece.id), 8.5, room=48)
        for tick in range(min(piece.rating, 5)):
            pdf.box(left + 50 + tick * _TICK, baseline - 8, _TICK - 2, _TICK - 2)
    return y + 8 + (len(figure.armour[:6]) + 1) // 2 * 14
