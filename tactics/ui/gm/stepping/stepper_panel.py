"""The game master's panel for a strike taken step by step: every line, the current rule, and trials."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.model.body_plans import location_name
from tactics.model.locations import LOCATIONS, Location
from tactics.rules.visibility.rulings import RULING, secret_reasons
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.widgets import button, heading, panel, toggle


def draw_stepper(ui: Canvas, rect: FRect, stepper: StrikeStepper, change: Callable[[StrikeStepper], object]) -> None:
    theme, title = ui.theme, cut_top(rect, 32, 6)
    if stepper.trial:
        back = partial(change, stepper.without_trial())
        button(ui, cut_right(title, 210), "What really happened", back, key="escape", size=14, style="chosen")
    heading(ui, title, "What if…" if stepper.trial else "Step by step")
    _draw_trials(ui, cut_bottom(rect, 114, 8), stepper, change)
    if secret_reasons(stepper.real.strike):
        tip = f"Until you do, the audience reads only “{RULING}”"
        show = partial(_show_reasons, change, stepper)
        toggle(ui, cut_bottom(rect, 28, 6), "Show the audience my reasons", stepper.shows_reasons, show, tip, 14)
    step = stepper.steps_so_far[-1]
    rule = panel(ui, cut_bottom(rect, 98, 8))
    ui.text(step.credit, cut_top(rule, 18, 2).midleft, 13, theme.gold if step.authors else theme.steel, "bold")
    ui.paragraph(step.rule, rule, 15)
    body, lines = panel(ui, rect), list(enumerate(stepper.current.steps))
    heights = [ui.height_of(each.text, body.width - 12, 14, "bold") + 7 for _, each in lines]
    # When they do not all fit, drop those farthest from the current line.
    while sum(heights) > body.height + 6 and len(lines) > 1:
        end = 0 if stepper.line - lines[0][0] > lines[-1][0] - stepper.line else -1
        del lines[end], heights[end]
    for (number, each), height in zip(lines, heights, strict=True):
        row, now = cut_top(body, height), number == stepper.line
        if now:
            ui.box(row.inflate(8, 0), theme.gold, 5)
        colour = theme.ink if now else theme.text if number < stepper.line else theme.faint
        ui.paragraph(each.text, row.inflate(-12, -7), 14, colour, "bold" if now else "regular")


def _draw_trials(ui: Canvas, rect: FRect, stepper: StrikeStepper, change: Callable[[StrikeStepper], object]) -> None:
    ui.text("Try another", cut_top(rect, 18, 3).midleft, 13, ui.theme.dim, "bold")
    for field, label in (("aim", "Aim"), ("attack_roll", "Attack"), ("defence_roll", "Defence")):
        row = cut_top(rect, 28, 3)
        ui.text(label, cut_left(row, 62).midleft, 14)
        for cell, location in zip(columns(row, 10, 3), LOCATIONS, strict=True):
            value: Location | int = location if field == "aim" else int(location)
            covered = field == "aim" and stepper.real.strike.covered >> location & 1
            button(
                ui,
                cell,
                str(int(location)),
                None if covered else partial(_try, change, stepper, field, value),
                style="chosen" if getattr(stepper.current, field) == value else "plain",
                tip=location_name(location, stepper.real.target, stepper.real.state.ruleset).capitalize()
                + ", in cover" * covered,
                size=14,
                name=f"try {label.lower()} {int(location)}",
            )


def _show_reasons(change: Callable[[StrikeStepper], object], stepper: StrikeStepper, shown: bool) -> None:
    change(replace(stepper, shows_reasons=shown))


def _try(change: Callable[[StrikeStepper], object], stepper: StrikeStepper, field: str, value: int) -> None:
    change(stepper.with_trial(**{field: value}))
