"""The column of buttons down the left of a battle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from tactics.files.user.settings import SPEEDS
from tactics.ui.app import App
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_top, inset
from tactics.ui.toolkit.widgets import ButtonStyle, button

_SPEED_ICONS = {"slow": "speedometer_slow", "normal": "speedometer_medium", "fast": "speedometer", "instant": "flash"}


@dataclass(frozen=True, slots=True)
class ToolButton:
    icon: str
    tip: str
    action: Callback | None
    key: str = ""
    on: bool = False
    label: str = ""  # shown only where there is room for words


def toggle_setting(app: App, setting: str) -> Callback:
    return partial(app.change_setting, setting, not getattr(app.settings, setting))


def setting_buttons(app: App) -> Iterator[ToolButton]:
    settings = app.settings
    faster = SPEEDS[(SPEEDS.index(settings.speed) + 1) % len(SPEEDS)]
    yield ToolButton(
        "head_question", "Show the computer's reasons", toggle_setting(app, "show_reasons"), "w", settings.show_reasons
    )
    yield ToolButton(
        _SPEED_ICONS[settings.speed], f"Speed: {settings.speed}", partial(app.change_setting, "speed", faster), "s"
    )
    yield ToolButton(
        "volume_off" if settings.muted else "volume_high", "Sound on or off", toggle_setting(app, "muted"), "m"
    )


def draw_toolbar(ui: Canvas, rect: FRect, buttons: list[ToolButton | None]) -> None:
    """None in `buttons` is a gap."""
    rect, gaps = inset(rect, 6, 0), buttons.count(None)
    size = min(36.0, (rect.height - 8 - 10 * gaps) / (len(buttons) - gaps) - 3)
    for each in buttons:
        cell = cut_top(rect, size if each else 7, 3)
        if each:
            style: ButtonStyle = "chosen" if each.on else "quiet"
            button(ui, cell, "", each.action, icon=each.icon, key=each.key, tip=each.tip, style=style)
