"""The target's body, numbered 0 to 9, with its armour and cover: what a player needs in order to choose an aim."""

from dataclasses import dataclass

from pygame import FRect

from tactics.model.body_plans import location_name
from tactics.model.locations import LOCATIONS, Location
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.story.language.grammar import capital, join_with_and
from tactics.ui.panels.body_diagram import BodyDiagram
from tactics.ui.panels.figure_card import draw_portrait
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.widgets import panel


@dataclass(frozen=True, slots=True)
class AimChart:
    state: State
    strike: Strike
    aim: Location | None = None


def draw_aim_chart(ui: Canvas, rect: FRect, chart: AimChart, size: float) -> None:
    """`size` is that of the type, and everything else follows from it."""
    theme, state, strike = ui.theme, chart.state, chart.strike
    target, body = state.figures[strike.target], panel(ui, rect)
    head = cut_top(body, size * 1.7, size * 0.2)
    draw_portrait(ui, cut_left(head, size * 1.65, size * 0.35).center, size * 1.6, state, target)
    ui.text(target.name, head.midleft, size * 1.07, face="bold", room=head.width)
    if strike.covered:
        behind = f"Behind the {join_with_and(dict.fromkeys(cover.name for cover in strike.covers))}"
        ui.text(behind, cut_bottom(body, size * 1.3).midleft, size, theme.dim, "italic", room=body.width)
    rows = cut_right(body, body.width * 0.53, 4)
    diagram = BodyDiagram(body, state, target)
    diagram.draw(ui, (0,) * len(LOCATIONS), strike.covered, {} if chart.aim is None else {chart.aim: theme.gold})
    height = rows.height / len(LOCATIONS)
    for location in reversed(LOCATIONS):
        row, covered, chosen = cut_top(rows, height), strike.covered >> location & 1, location == chart.aim
        ink = theme.ink if chosen else theme.faint if covered else theme.text
        ui.circle(diagram.point(location), size * 0.5, theme.gold if chosen else theme.back)
        ui.text(str(int(location)), diagram.point(location), size, ink, "bold", "center")
        if chosen:
            ui.box(row.inflate(8, 0), theme.gold, 7)
        ui.text(str(int(location)), cut_left(row, size * 0.85, size * 0.1).center, size, ink, "bold", "center")
        if covered:
            ui.icon("wall", cut_right(row, size * 1.2).center, size, ink)
        elif rating := strike.armour[location]:
            mark = cut_right(row, size * 1.2).center
            ui.icon("shield", mark, size * 1.45, theme.ink if chosen else theme.steel)
            ui.text(str(rating), mark, size, theme.gold if chosen else theme.back, "bold", "center")
        ui.text(capital(location_name(location, target, state.ruleset)), row.midleft, size, ink, room=row.width)
