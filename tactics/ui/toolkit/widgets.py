"""Buttons, toggles, sliders and labels. Each draws itself and registers its hotspot; the caller keeps the value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.ui.toolkit.canvas import Callback, Canvas, Hotspot
from tactics.ui.toolkit.keys import for_this_keyboard
from tactics.ui.toolkit.rects import columns, cut_left, cut_right, inset
from tactics.ui.toolkit.theme import Colour, faded, mixed

T = TypeVar("T")
ButtonStyle = Literal["plain", "primary", "chosen", "quiet"]
_KEY_NAMES = {"return": "Enter", "escape": "Esc", "page down": "PgDn", "page up": "PgUp"}


def key_name(key: str) -> str:
    return for_this_keyboard("+".join(_KEY_NAMES.get(part, part.title()) for part in key.split("+")))


def focus_ring(ui: Canvas, spot: Hotspot, rect: FRect, radius: float = 7) -> None:
    if ui.focused == spot.name:
        ui.box(rect.inflate(4, 4), ui.theme.text, radius + 2, width=2)


def button(
    ui: Canvas,
    rect: FRect,
    label: str,
    action: Callback | None,
    *,
    icon: str = "",
    key: str = "",
    style: ButtonStyle = "plain",
    tip: str = "",
    note: str = "",
    size: float = 15,
    left: bool = False,
    name: str = "",
) -> Hotspot:
    """With no action it is greyed, and its tip should say why. `note` is set at the right; by default, the key."""
    theme = ui.theme
    hint = f"{tip} ({key_name(key)})" if key and tip and not label else tip
    spot = ui.hotspot(name or label or tip, rect, action, hint)
    if key and action:
        ui.key(key, action)
    if not ui.is_visible(rect):
        return spot
    hovered = action is not None and ui.hovered == spot.name
    ink = theme.text if action else theme.faint
    if style == "primary" and action:
        back, ink = theme.bright_gold if hovered else theme.gold, theme.ink
    elif style == "chosen":
        back, ink = mixed(theme.panel, theme.gold, 0.3 if hovered else 0.2), theme.gold
    else:
        back = theme.hover if hovered else theme.raised if action else mixed(theme.panel, theme.raised, 0.4)
    if style != "quiet" or hovered:
        ui.box(rect, back, 7)
    if style == "chosen":
        ui.box(rect, theme.gold, 7, width=1.5)
    focus_ring(ui, spot, rect)
    if not label:
        ui.icon(icon, rect.center, min(rect.width, rect.height) * 0.62, ink)
        return spot
    inner, icon_room = inset(rect, min(10, rect.width / 12), 0), size * 1.7 if icon else 0
    note = note or (key_name(key) if key else "")
    note_room = ui.measure(note, size * 0.8) + 8 if note else 0
    wanted = ui.measure(label, size, "bold") + icon_room
    if note and wanted * 0.85 + note_room <= inner.width:
        ui.text(note, cut_right(inner, note_room).midright, size * 0.8, mixed(ink, back, 0.3), anchor="midright")
    if not left and wanted < inner.width:
        inner = inset(inner, (inner.width - wanted) / 2 - 1, 0)
    if icon:
        ui.icon(icon, (cut_left(inner, icon_room).left + size * 0.65, rect.centery), size * 1.3, ink)
    ui.text(label, inner.midleft, size, ink, "bold", room=inner.width)
    return spot


def choice(
    ui: Canvas, rect: FRect, options: Mapping[T, str], chosen: T, choose: Callable[[T], object], size: float = 14
) -> None:
    """A row of buttons of which one is chosen."""
    for cell, (value, label) in zip(columns(rect, len(options), 4), options.items(), strict=True):
        button(ui, cell, label, partial(choose, value), style="chosen" if value == chosen else "plain", size=size)


def toggle(
    ui: Canvas, rect: FRect, label: str, on: bool, change: Callable[[bool], object], tip: str = "", size: float = 15
) -> None:
    spot = ui.hotspot(label, rect, lambda: change(not on), tip)
    if ui.hovered == spot.name:
        ui.box(rect, ui.theme.raised, 7)
    focus_ring(ui, spot, rect)
    mark = "checkbox_marked" if on else "checkbox_blank_outline"
    ui.icon(mark, (rect.left + size, rect.centery), size * 1.4, ui.theme.gold if on else ui.theme.dim)
    ui.text(label, (rect.left + size * 2.1, rect.centery), size, room=rect.width - size * 2.3)


def stepper(
    ui: Canvas, rect: FRect, label: str, value: int, change: Callable[[int], object], low: int = 0, high: int = 99
) -> None:
    """A label, and a number between minus and plus."""
    rect = rect.copy()
    more, number, less = cut_right(rect, rect.height), cut_right(rect, 36), cut_right(rect, rect.height)
    ui.text(label, rect.midleft, 14, ui.theme.dim, room=rect.width - 4)
    lower = (lambda: change(value - 1)) if value > low else None
    higher = (lambda: change(value + 1)) if value < high else None
    button(ui, less, "", lower, icon="minus", name=f"{label} less")
    ui.text(str(value).replace("-", "−"), number.center, 16, face="bold", anchor="center", room=36)
    button(ui, more, "", higher, icon="plus", name=f"{label} more")


def slider(
    ui: Canvas, rect: FRect, name: str, share: float, change: Callable[[float], object], step: float = 0.05
) -> None:
    """`share` runs from 0 to 1. Focused, it follows the arrow keys."""
    track = FRect(rect.left + 8, rect.centery - 3, rect.width - 16, 6)

    def drag(point: Point) -> None:
        change(min(1.0, max(0.0, (point[0] - track.left) / track.width)))

    def keys(event: pygame.Event) -> bool:
        way = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key) if event.type == pygame.KEYDOWN else None
        if way:
            change(min(1.0, max(0.0, share + way * step)))
        return bool(way)

    focus_ring(ui, ui.hotspot(name, rect, drag=drag, keys=keys, focusable=True), rect)
    ui.box(track, ui.theme.raised, 3)
    ui.box(FRect(track.topleft, (track.width * share, track.height)), ui.theme.gold, 3)
    ui.circle((track.left + track.width * share, track.centery), 8, ui.theme.text)


def progress_bar(ui: Canvas, rect: FRect, share: float, colour: Colour) -> None:
    ui.box(rect, ui.theme.back, rect.height / 2)
    ui.box(FRect(rect.topleft, (rect.width * min(1, max(0, share)), rect.height)), colour, rect.height / 2)


def panel(ui: Canvas, rect: FRect, floating: bool = False) -> FRect:
    """Draw a panel, and return the box inside its margin. A floating one has a shadow and stops clicks."""
    if floating:
        ui.box(rect.move(0, 3).inflate(6, 6), (0, 0, 0, 70), 13)
        ui.hotspot("panel", rect)
    ui.box(rect, ui.theme.panel, 10)
    if floating:
        ui.box(rect, ui.theme.line, 10, width=1)
    return inset(rect, 12, 10)


def heading(ui: Canvas, rect: FRect, text: str, size: float = 22) -> None:
    ui.text(text, rect.midleft, size, ui.theme.gold, "title", room=rect.width)


def pill_size(ui: Canvas, text: str, size: float) -> tuple[float, float]:
    size = max(size, ui.min_text_size)
    return ui.measure(text, size, "bold") + size * 1.2, size * 1.75


def pill(
    ui: Canvas, text: str, centre: Point, colour: Colour | None = None, size: float = 14, within: FRect | None = None
) -> FRect:
    """A label that can be read over the board."""
    bounds, size = within or ui.rect, max(size, ui.min_text_size)
    width, height = pill_size(ui, text, size)
    rect = FRect(0, 0, min(bounds.width, width), height)
    rect.center = centre
    rect.clamp_ip(bounds)
    ui.box(rect, faded(ui.theme.back, 0.92), size * 0.5)
    ui.text(text, rect.center, size, colour, "bold", "center", room=rect.width - size)
    return rect
