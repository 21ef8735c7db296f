"""The strike panel: the dice, the blow sliding from aim to landing, and the arithmetic line by line."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.body_plans import location_name
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.state import State
from tactics.model.strike import Blow, Strike
from tactics.picture.sprites import icons, props
from tactics.rules.combat.arithmetic import cs_lost, work_out_blow
from tactics.story.working import WorkingStep, working_steps
from tactics.ui.board.scene import interpolate, smooth
from tactics.ui.panels.body_diagram import BodyDiagram
from tactics.ui.panels.figure_card import draw_portrait
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_left, cut_top
from tactics.ui.toolkit.theme import Colour, mixed
from tactics.ui.toolkit.widgets import panel

# With more, the picture and the text shrink to make room for their lines.
_USUAL_MODIFIERS = 2


@dataclass(frozen=True, slots=True)
class StrikeDisplay:
    strike: Strike
    aim: Location
    state: State  # before the blow
    attack_roll: int | None = None
    defence_roll: int | None = None
    tumbling: float | None = None  # how far the awaited die is through its roll
    slide: float = 1.0  # how far the blow's marker has moved from the aim to where it landed
    revealed: float = 1.0  # the fraction shown of the lines after the last die
    stored: tuple[e.Event, ...] = ()  # the journal's results for this aim and these dice; empty in a trial

    def with_results(self, events: Iterable[e.Event]) -> "StrikeDisplay":
        """With the dice and results that these events store. Other events are ignored."""
        display = self
        for event in events:
            if isinstance(event, e.Struck):
                display = replace(display, attack_roll=int(event.blow.location), defence_roll=event.blow.defence_roll)
            elif isinstance(event, e.Landed | e.HitCover):
                display = replace(display, attack_roll=int(event.location))
            elif not isinstance(event, e.ArmourWorn):
                continue
            display = replace(display, stored=(*display.stored, event))
        return display

    @property
    def target(self) -> Figure:
        return self.state.figures[self.strike.target]

    @property
    def attack_cs(self) -> int | None:
        """Once the attack die is known. The stored figure, if there is one."""
        if self.attack_roll is None:
            return None
        stored = (event.attack_cs for event in self.stored if isinstance(event, e.Landed))
        return next(stored, self.strike.attack - cs_lost(int(self.aim), self.attack_roll))

    @property
    def blow(self) -> Blow | None:
        """Once both dice are known. The stored blow, if there is one."""
        if self.attack_roll is None or self.defence_roll is None:
            return None
        stored = next((event.blow for event in self.stored if isinstance(event, e.Struck)), None)
        return stored or work_out_blow(self.strike, self.aim, self.attack_roll, self.defence_roll)

    @property
    def steps(self) -> list[WorkingStep]:
        every = working_steps(self.strike, self.aim, self.attack_roll, self.defence_roll, self.state, self.stored)
        last_die = max((index for index, step in enumerate(every) if step.stage.endswith("die")), default=0)
        return every[: last_die + 1 + int((len(every) - last_die - 1) * self.revealed)]


def draw_die(ui: Canvas, centre: Point, radius: float, face: int | None, colour: Colour, spin: float = 0) -> None:
    """A ten-sided die from above; with no face, the place where one will fall."""

    def corner(x: float, y: float) -> Point:
        cos, sin = math.cos(spin), math.sin(spin)
        return ui.point((centre[0] + (x * cos - y * sin) * radius, centre[1] + (x * sin + y * cos) * radius))

    top, right, low_right, foot = (0, -1), (0.97, -0.12), (0.93, 0.36), (0, 1)
    wing, chin = (0.6, 0.28), (0, 0.62)
    body = ui.theme.raised if face is None else colour
    for side, shades in ((1, (0.3, 0.45)), (-1, (0.12, 0.32))):
        for facet, shade in zip(((top, right, low_right, wing), (wing, low_right, foot, chin)), shades, strict=True):
            primitives.polygon(ui.surface, [corner(x * side, y) for x, y in facet], mixed(body, (0, 0, 0), shade))
    primitives.polygon(ui.surface, [corner(*top), corner(*wing), corner(*chin), corner(-wing[0], wing[1])], body)
    ink = ui.theme.faint if face is None else ui.theme.ink
    ui.text(
        "?" if face is None else str(face), (centre[0], centre[1] + radius * 0.03), radius * 0.82, ink, "bold", "center"
    )


def draw_landing(ui: Canvas, rect: FRect, show: StrikeDisplay) -> None:
    """The target's body, the mark aimed at, and where the blow and the guard went."""
    theme, diagram, strike = ui.theme, BodyDiagram(rect, show.state, show.target), show.strike
    lit = {show.aim: theme.gold}
    if show.attack_roll is not None and show.slide == 1:
        lit = {Location(show.attack_roll): theme.bad}
    diagram.draw(ui, strike.armour, strike.covered, lit)
    aimed, size = diagram.point(show.aim), 11 * diagram.zoom
    ui.icon("crosshairs", aimed, size * 3, theme.back)
    ui.icon("crosshairs", aimed, size * 2.6, theme.text)
    if show.defence_roll is not None:
        guard = diagram.point(show.defence_roll)
        ui.circle(guard, size * 1.55, theme.back, size * 0.5)
        ui.circle(guard, size * 1.45, theme.steel, size * 0.3)
    if show.attack_roll is not None:
        point = interpolate(aimed, diagram.point(show.attack_roll), smooth(show.slide))
        ui.line(aimed, point, theme.back, size * 0.45)
        ui.line(aimed, point, theme.text, size * 0.2)
        ui.circle(point, size * 1.1, theme.back)
        ui.blit(icons.weapon_icon(strike.weapon, ui.pixels(size * 1.7), theme.text[:3]), point)


def draw_dice(ui: Canvas, rect: FRect, show: StrikeDisplay, size: float = 14) -> None:
    """The two dice, side by side or one above the other, each with its caption."""
    theme = ui.theme
    cells = (
        columns(rect, 2)
        if rect.width > rect.height
        else [FRect(rect.left, y, rect.width, rect.height / 2) for y in (rect.top, rect.centery)]
    )
    dice = (("Attack", show.attack_roll, theme.gold), ("Defence", show.defence_roll, theme.steel))
    awaited = int(show.attack_roll is not None)
    for index, (cell, (name, face, colour)) in enumerate(zip(cells, dice, strict=True)):
        radius = min(cell.width, cell.height - size * 3) * 0.46
        centre, spin = (cell.centerx, cell.centery - size * 1.3), 0.0
        caption = "" if face is None else location_name(face, show.target, show.state.ruleset)
        if index == awaited and show.tumbling is not None:
            face, spin = int(show.tumbling * 9) * 7 % 10, (1 - show.tumbling) ** 2 * 9
            centre = (centre[0], centre[1] - radius * 0.3 * abs(math.sin(show.tumbling * 6.3)) * (1 - show.tumbling))
        draw_die(ui, centre, radius, face, colour, spin)
        y = cell.centery - size * 1.3 + radius + size * 0.9
        ui.text(name, (cell.centerx, y), size, theme.dim, anchor="center")
        ui.text(caption, (cell.centerx, y + size * 1.3), size, face="bold", anchor="center", room=cell.width)


def draw_party_to_strike(ui: Canvas, centre: Point, size: float, show: StrikeDisplay, is_attacker: bool) -> str:
    """The portrait of the attacker or of the target. Returns its name."""
    if is_attacker and show.strike.trap:
        ui.blit(props.fitting("sprung_trap", ui.pixels(size)), centre)
        return "A trap"
    figure = show.state.figures[show.strike.attacker if is_attacker else show.strike.target]
    draw_portrait(ui, centre, size, show.state, figure)
    return figure.name


def draw_strike_panel(ui: Canvas, rect: FRect, show: StrikeDisplay) -> None:
    rect, theme, strike = rect.copy(), ui.theme, show.strike
    banner = cut_top(rect, 76, 6)
    for cell, is_attacker in zip(columns(banner, 2, 44), (True, False), strict=True):
        name = draw_party_to_strike(ui, (cell.centerx, cell.top + 26), 50, show, is_attacker)
        ui.text(name, (cell.centerx, cell.bottom - 11), 15, face="bold", anchor="center", room=cell.width)
    ui.blit(icons.weapon_icon(strike.weapon, ui.pixels(36), theme.gold[:3]), (banner.centerx, banner.top + 26))
    modifiers = len(strike.attack_modifiers + strike.defence_modifiers + strike.damage_modifiers)
    crowded = modifiers > _USUAL_MODIFIERS
    # It depends on the strike alone, so that the layout holds still while the steps appear.
    height = max(150, rect.height - 250 - 32 * modifiers) if crowded else rect.height * 0.44
    dice = panel(ui, cut_top(rect, min(300, height), 8))
    draw_landing(ui, cut_left(dice, dice.width * 0.55), show)
    draw_dice(ui, dice, show)
    size, gap = (14, 2) if crowded else (15, 4)
    _draw_steps(ui, panel(ui, rect), show.steps, size, gap)


def _draw_steps(ui: Canvas, body: FRect, lines: list[WorkingStep], size: float, gap: float) -> None:
    """If they do not all fit, the earliest are left out."""
    heights = [ui.height_of(step.text, body.width, size, "bold") + gap for step in lines]
    while sum(heights) > body.height + gap and len(lines) > 1:
        del lines[0], heights[0]
    for step, height in zip(lines, heights, strict=True):
        last = step is lines[-1]
        colour = ui.theme.gold if step.stage == "result" else ui.theme.text if last else ui.theme.dim
        ui.paragraph(step.text, cut_top(body, height), size, colour, "bold" if last else "regular")
