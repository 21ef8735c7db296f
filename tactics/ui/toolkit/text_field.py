"""One-line fields for text and for numbers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.ui.toolkit.canvas import Callback, Canvas, Hotspot
from tactics.ui.toolkit.keys import shortcut_name
from tactics.ui.toolkit.line_editor import LineEditor
from tactics.ui.toolkit.rects import inset
from tactics.ui.toolkit.theme import mixed

_KEYS_NOT_CONSUMED = ("tab", "shift+tab", "escape", "return", "up", "down", "f1")


@dataclass(slots=True)
class _FieldState:
    editor: LineEditor = field(default_factory=LineEditor)
    scroll: float = 0.0  # how much of the text is off to the left, in units
    focused: bool = False
    dragging: bool = False  # the mouse's button went down to place the caret, not to select a word or all


def text_field(
    ui: Canvas,
    rect: FRect,
    name: str,
    value: str,
    change: Callable[[str], object],
    *,
    hint: str = "",
    submit: Callback | None = None,
    most: int = 200,
    size: float = 15,
    typed_over: bool = False,
) -> Hotspot:
    """Click or tab into it. While it has the focus, no plain key is a shortcut.

    Coming to it by a key selects all. With `typed_over`, so does a first click.
    """
    state: _FieldState = ui.memory.setdefault(f"field {name}", _FieldState())
    editor, inner = state.editor, inset(rect, 10, 0)
    editor.most = most
    editor.set_text(value)

    def keys(event: pygame.Event) -> bool:
        key = "" if event.type == pygame.TEXTINPUT else shortcut_name(event)
        if event.type == pygame.TEXTINPUT:
            editor.type(event.text)
        elif key == "return" and submit:
            submit()
        elif not editor.press(key):
            return not key.startswith("ctrl+") and key not in _KEYS_NOT_CONSUMED
        if editor.text != value:
            change(editor.text)
        return True

    def offset(place: int) -> float:
        return ui.measure(value[:place], size)

    def place_at(point: Point) -> int:
        return min(range(len(value) + 1), key=lambda place: abs(inner.left - state.scroll + offset(place) - point[0]))

    def press(point: Point, clicks: int) -> None:
        first, state.focused = not state.focused, True
        editor.move(place_at(point), not first and bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        state.dragging = clicks == 1 and not (first and typed_over)
        if clicks == 2:
            editor.select_word()
        elif not state.dragging:
            editor.select_all()

    def drag(point: Point) -> None:
        if state.dragging:
            editor.move(place_at(point), selecting=True)

    spot = ui.hotspot(name, rect, keys=keys, press=press, drag=drag, focusable=True)
    focused = ui.focused == spot.name
    if focused and not state.focused:
        editor.select_all()
        pygame.key.set_text_input_rect(ui.px(rect))
    caret, state.focused = offset(editor.caret), focused
    wanted = min(max(state.scroll, caret - inner.width), caret, offset(len(value)) - inner.width)
    state.scroll = max(0.0, wanted) if focused else 0.0
    ui.box(rect, ui.theme.back, 7)
    ui.box(rect, ui.theme.gold if focused else ui.theme.line, 7, width=1.5 if focused else 1)
    with ui.clipped(inner.inflate(4, 0)):
        x, top, height = inner.left - state.scroll, rect.centery - size * 0.65, size * 1.3
        start, stop = map(offset, editor.selection)
        if focused and start < stop:
            ui.box(FRect(x + start, top, stop - start, height), mixed(ui.theme.back, ui.theme.steel, 0.5))
        if value:
            ui.text(value, (x, rect.centery), size)
        else:
            ui.text(hint, inner.midleft, size, ui.theme.faint, "italic", room=inner.width)
        if focused:
            ui.box(FRect(x + caret, top, 1.5, height), ui.theme.gold)
    return spot


def number_field(
    ui: Canvas, rect: FRect, name: str, value: int, change: Callable[[int], object], low: int, high: int
) -> None:
    """What is typed replaces the number, and takes effect whenever it is within the bounds."""
    memory, key = ui.memory, f"typed {name}"
    typed, meant = memory.get(key, ("", None))
    if ui.focused != name or meant != value:
        typed = str(value)
        memory.pop(key, None)

    def edit(new: str) -> None:
        sign = "-" * (low < 0 and new.lstrip().startswith(("-", "−")))
        digits = re.sub("[^0-9]", "", new)
        asked = int(sign + digits) if digits else None
        number = value if asked is None or asked < low else min(high, asked)
        memory[key] = str(high) if asked is not None and asked > high else sign + digits, number
        change(number)

    text_field(ui, rect, name, typed, edit, most=len(str(high)) + 2, size=16, typed_over=True)
