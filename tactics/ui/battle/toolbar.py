"""The column of buttons down the left of a battle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from tactics.files.user.settings import SPEEDS
from tactics.ui.app import App
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import cut_top, inset
from tactics.ui.toolkit.widgets import ButtonStyle, button

_SPEED_ICONS = {"slow": "speedometer_slow", "normal": "speedometer_medium", "fast": "speedometer", "instant": "flash"}


@dataclass(frozen=True, slots=True)
class ToolButton:
    """A button on the rail."""

    icon: str
    tip: str
    action: Action | None
    key: str = ""
    on: bool = False


def _set(app: App, setting: str, value: object) -> None:
    setattr(app.settings, setting, value)
    app.settings_changed()


def flip(app: App, setting: str) -> Action:
    return partial(_set, app, setting, not getattr(app.settings, setting))


def setting_buttons(app: App) -> Iterator[ToolButton]:
    settings = app.settings
    faster = SPEEDS[(SPEEDS.index(settings.speed) + 1) % len(SPEEDS)]
    yield ToolButton(
        "head_question", "Show the computer's reasons", flip(app, "show_reasons"), "w", settings.show_reasons
    )
    yield ToolButton(_SPEED_ICONS[settings.speed], f"Speed: {settings.speed}", partial(_set, app, "speed", faster), "s")
    yield ToolButton("volume_off" if settings.muted else "volume_high", "Sound on or off", flip(app, "muted"), "m")


def draw_toolbar(ui: Canvas, rail: FRect, tools: list[ToolButton | None]) -> None:
    """None is a gap."""
    rail, gaps = inset(rail, 6, 0), tools.count(None)
    size = min(36.0, (rail.height - 8 - 10 * gaps) / (len(tools) - gaps) - 3)
    for tool in tools:
        cell = cut_top(rail, size if tool else 7, 3)
        if tool:
            style: ButtonStyle = "chosen" if tool.on else "quiet"
            button(ui, cell, "", tool.action, icon=tool.icon, key=tool.key, tip=tool.tip, style=style)
