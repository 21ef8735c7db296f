"""The panel of settings for the audience's window, on the game master's screen and a lesson's."""

from functools import partial

import pygame
from pygame import FRect

from tactics.errors import InputError
from tactics.files.user.settings import AudienceCamera
from tactics.ui.app import App
from tactics.ui.board.camera import MAX_SCALE, Camera
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.shared.projector import find_projector, look_for_displays, missing_display
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import TextDialog
from tactics.ui.toolkit.rects import columns, cut_top
from tactics.ui.toolkit.widgets import button, choice, stepper, toggle
from tactics.ui.toolkit.window import ARROWS

_FOLLOWING: dict[AudienceCamera, str] = {"action": "The action", "gm": "My view", "locked": "Locked"}
_SMALLEST_INCH, _USUAL_INCH = 10, 48


def draw_display_panel(ui: Canvas, box: FRect, app: App, camera: Camera) -> None:
    settings, sizes = app.settings, pygame.display.get_desktop_sizes()

    def flag(setting: str, label: str) -> None:
        toggle(ui, cut_top(box, 30, 2), label, getattr(settings, setting), partial(app.change_setting, setting))

    section(ui, box, "Display")
    displays = {n: f"{n + 1}: {width}×{height}" for n, (width, height) in enumerate(sizes)}
    displays.setdefault(max(1, settings.audience_display), f"{max(1, settings.audience_display) + 1}: missing")
    choice(
        ui, cut_top(box, 32, 6), displays, settings.audience_display, partial(app.change_setting, "audience_display")
    )
    remark(ui, box, missing_display(settings))
    if missing_display(settings):
        button(ui, cut_top(box, 30, 6), "Look for displays", partial(look_for_displays, app), icon="refresh", size=14)
    flag("audience_fullscreen", "Fill that display")
    flag("high_contrast", "High contrast, for a lit room")
    section(ui, box, "The camera follows")
    choice(
        ui, cut_top(box, 32, 4), _FOLLOWING, settings.audience_camera, partial(app.change_setting, "audience_camera")
    )
    if settings.audience_camera == "locked":
        for cell, (way, step) in zip(columns(cut_top(box, 30, 4), 4, 4), ARROWS.items(), strict=True):
            nudge = partial(_nudge, camera, *step)
            button(ui, cell, "", nudge, icon=f"arrow_{way}", tip=f"Look one square {way}")
    section(ui, box, "Miniatures")
    turns = {turn: f"{turn * 90}°" if turn else "Upright" for turn in range(4)}
    choice(ui, cut_top(box, 32, 6), turns, settings.table_rotation, partial(app.change_setting, "table_rotation"))
    inch = round(settings.pixels_per_inch or _USUAL_INCH)
    switch = partial(_set_true_scale, app, settings.pixels_per_inch or _USUAL_INCH)
    toggle(ui, cut_top(box, 30, 4), "Lock to true 1-inch squares", settings.true_scale, switch)
    if settings.true_scale:
        ask = TextDialog(
            app.window, "How wide is the picture?", partial(_set_picture_width, app), hint="As 47.5 in or 120 cm"
        )
        button(ui, cut_top(box, 32, 6), "Measure the picture…", partial(app.push, ask), icon="tape_measure")
        change = partial(app.change_setting, "pixels_per_inch")
        stepper(ui, cut_top(box, 30, 6), "Pixels an inch", inch, change, _SMALLEST_INCH, MAX_SCALE)
        remark(ui, box, "Ten squares should measure 10 inches, or 25.4 cm.")


def _nudge(camera: Camera, x: int, y: int) -> None:
    camera.look_at((camera.goal.x + x, camera.goal.y + y))


def _set_true_scale(app: App, inch: float, on: bool) -> None:
    # A board that moved would leave the miniatures behind.
    app.settings.pixels_per_inch, app.settings.audience_camera = inch, "locked" if on else "action"
    app.change_setting("true_scale", on)


def parse_inches(text: str) -> float:
    typed = text.lower().replace(",", ".").strip()
    number = typed.rstrip('acehimnrst" ')
    unit = {"": 1, '"': 1, "in": 1, "inch": 1, "inches": 1, "cm": 2.54, "mm": 25.4, "m": 0.0254}
    try:
        return float(number) / unit[typed[len(number) :].strip()]
    except (ValueError, KeyError):
        raise InputError(f"'{text}' is not a width; type it as 47.5 in or 120 cm") from None


def _set_picture_width(app: App, text: str) -> None:
    shown, wide = find_projector(app), parse_inches(text)
    pixels = (shown.window if shown else app.window).native.get_surface().width
    if not pixels / MAX_SCALE <= wide <= pixels / _SMALLEST_INCH:
        span = f"{pixels / MAX_SCALE:.0f} to {pixels / _SMALLEST_INCH:.0f} inches"
        raise InputError(f"A picture {pixels} pixels across can show true inches if it is {span} wide")
    app.change_setting("pixels_per_inch", pixels / wide)
