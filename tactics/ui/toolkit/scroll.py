"""A box whose content may be taller than it is."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.widgets import focus_ring

_UNBOUNDED_HEIGHT = 100_000.0


@contextmanager
def scrolling(ui: Canvas, rect: FRect, name: str) -> Iterator[FRect]:
    """Yields a box to `cut_top` rows from; what has been cut by the end is the content's height."""
    memory = ui.memory
    height: float = memory.get(f"height {name}", 0.0)
    spare = max(0.0, height - rect.height)
    offset = min(spare, memory.get(f"offset {name}", 0.0))

    def go(to: float) -> None:
        memory[f"offset {name}"] = min(spare, max(0.0, to))

    def reveal(part: FRect) -> None:
        go(offset + max(0, part.bottom + 4 - rect.bottom) - max(0, rect.top + 4 - part.top))

    def drag(point: Point) -> None:
        go((point[1] - rect.top) / rect.height * height - rect.height / 2)

    def keys(event: pygame.Event) -> bool:
        way = {pygame.K_UP: -1, pygame.K_DOWN: 1}.get(event.key) if event.type == pygame.KEYDOWN else None
        if way:
            go(offset + way * 60)
        return bool(way)

    ui.hotspot(name, rect, wheel=lambda notches: go(offset - notches * 60))
    content = FRect(rect.left, rect.top - offset, rect.width - (12 if spare else 0), _UNBOUNDED_HEIGHT)
    outer, ui.scroll_into_view = ui.scroll_into_view, reveal
    with ui.clipped(rect.inflate(6, 4)):
        yield content
    ui.scroll_into_view = outer
    measured = content.top - (rect.top - offset)
    if abs(measured - height) > 1:
        memory[f"height {name}"] = measured
        memory["redraw"] = True
    if spare:
        track = FRect(rect.right - 6, rect.top, 6, rect.height)
        focus_ring(ui, ui.hotspot(f"{name} bar", track.inflate(8, 0), drag=drag, keys=keys, focusable=True), track, 3)
        thumb = max(24.0, rect.height**2 / height)
        ui.box(track, ui.theme.back, 3)
        ui.box(FRect(track.left, rect.top + (rect.height - thumb) * offset / spare, 6, thumb), ui.theme.faint, 3)
