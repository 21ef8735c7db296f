"""One-line fields for text and for numbers."""

import re
from collections.abc import Callable

import pygame
from pygame import FRect

from tactics.ui.toolkit.canvas import Action, Canvas, Hotspot
from tactics.ui.toolkit.rects import inset


def text_field(
    ui: Canvas,
    rect: FRect,
    name: str,
    value: str,
    change: Callable[[str], object],
    *,
    hint: str = "",
    submit: Action | None = None,
    most: int = 200,
    size: float = 15,
) -> Hotspot:
    """Click or tab into it. While it has the focus, no plain key is a shortcut."""
    memory = ui.memory
    # The caret is stored as a distance from the end, so that it stays put when the caller changes the text.
    caret = max(0, len(value) - memory.get(f"caret {name}", 0))

    def edit(start: int, stop: int, typed: str = "") -> None:
        typed = "".join(letter for letter in typed if letter.isprintable())[: most - len(value) + stop - start]
        memory[f"caret {name}"] = len(value[stop:])
        if typed or start != stop:
            change(value[:start] + typed + value[stop:])

    def keys(event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            edit(caret, caret, event.text)
            return True
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        moves = {pygame.K_LEFT: caret - 1, pygame.K_RIGHT: caret + 1, pygame.K_HOME: 0, pygame.K_END: len(value)}
        if event.key in moves:
            place = min(len(value), max(0, moves[event.key]))
            edit(place, place)
        elif event.key == pygame.K_BACKSPACE:
            edit(0 if command else max(0, caret - 1), caret)
        elif event.key == pygame.K_DELETE:
            edit(caret, min(len(value), caret + 1))
        elif command and event.key == pygame.K_v:
            edit(caret, caret, pygame.scrap.get_text())
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and submit:
            submit()
        else:
            return not command and event.key not in _KEYS_NOT_CONSUMED
        return True

    spot = ui.hotspot(name, rect, keys=keys, focusable=True)
    focused, inner = ui.focused == spot.name, inset(rect, 10, 0)
    ui.box(rect, ui.theme.back, 7)
    ui.box(rect, ui.theme.gold if focused else ui.theme.line, 7, width=1.5 if focused else 1)
    with ui.clipped(inner.inflate(4, 0)):
        before = ui.measure(value[:caret], size)
        x = inner.left - (max(0, before - inner.width) if focused else 0)
        if value:
            ui.text(value, (x, rect.centery), size)
        else:
            ui.text(hint, inner.midleft, size, ui.theme.faint, "italic", room=inner.width)
        if focused:
            ui.box(FRect(x + before, rect.centery - size * 0.6, 1.5, size * 1.2), ui.theme.gold)
    return spot


_KEYS_NOT_CONSUMED = (
    pygame.K_TAB,
    pygame.K_ESCAPE,
    pygame.K_RETURN,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_F1,
    pygame.K_F11,
)


def number_field(
    ui: Canvas, rect: FRect, name: str, value: int, change: Callable[[int], object], low: int, high: int
) -> None:
    """What is typed takes effect whenever it is a number within the bounds."""
    memory, key = ui.memory, f"typed {name}"
    typed, meant = memory.get(key, ("", None))
    text = typed if ui.focused == name and meant == value else str(value)

    def edit(new: str) -> None:
        digits = re.sub("[^0-9]", "", new)
        number = min(high, int(digits)) if digits and int(digits) >= low else value
        memory[key] = str(number) if digits and int(digits) > high else digits, number
        change(number)

    text_field(ui, rect, name, text, edit, most=len(str(high)) + 1, size=16)
