"""One window: its stack of screens, and the routing of its input."""

from typing import Any

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.ui.toolkit.canvas import Canvas, FrameRecord, Hotspot, scale_for
from tactics.ui.toolkit.keys import shortcut_name, types_text
from tactics.ui.toolkit.rects import inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.theme import DARK, Theme

ARROWS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}  # in the order of a row of buttons
_NOTICE_SECONDS = 5.0


def wheel_turn(event: pygame.Event) -> Point:
    """Notches to the right and up. A trackpad gives fractions of one."""
    return getattr(event, "precise_x", getattr(event, "x", 0)), getattr(event, "precise_y", event.y)


class Window:
    def __init__(self, native: pygame.Window) -> None:
        self.native = native
        native.get_surface()
        self.screens: list[Screen] = []
        self.theme: Theme = DARK
        self.gore = True
        self.preferred_scale = 1.0
        self.scale = 1.0
        self.frame = FrameRecord()
        self.dirty = True
        self.view_moved = False  # only the mouse or a camera has moved, so cached regions can be reused
        self.mouse: Point = (-1.0, -1.0)  # in pixels
        self.focused: str | None = None
        self.notice = ""
        self._notice_left = 0.0
        self._memories: dict[Screen, dict[str, Any]] = {}
        self._opaque_buffer: pygame.Surface | None = None
        self._skip_text = False  # drop the text event that follows a shortcut key
        self._dragging: str | None = None
        self._stale = True  # the last frame's hotspots may be out of date

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def density(self) -> float:
        """Pixels to each of the system's points, in which it gives the window's size and the mouse's place."""
        return self.native.get_surface().width / max(1, self.native.size[0])

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.opened()
        self.invalidate()
        self.focused = self.top.first_field

    def pop(self) -> None:
        screen = self.screens.pop()
        self._memories.pop(screen, None)
        screen.close()
        self.invalidate()

    def invalidate(self) -> None:
        """Drop the focus and any drag, and redraw. For when the top screen, or all that it shows, has changed."""
        self.focused = self._dragging = None
        self.dirty = self._stale = True

    def notify(self, message: str) -> None:
        """Show a notice for a few seconds."""
        self.notice, self._notice_left, self.dirty = message, _NOTICE_SECONDS, True

    def update(self, seconds: float) -> None:
        if self.notice:
            self._notice_left -= seconds
            if self._notice_left <= 0:
                self.notice, self.dirty = "", True
        if self.screens and self.top.update(seconds):
            self.dirty = self._stale = True

    def _opaque_surface(self) -> pygame.Surface:
        """On macOS a window's surface may have an alpha channel, which would put black boxes round the tokens."""
        native = self.native.get_surface()
        if not native.get_masks()[3]:
            self._opaque_buffer = None
        elif self._opaque_buffer is None or self._opaque_buffer.size != native.size:
            self._opaque_buffer = pygame.Surface(native.size, depth=32)
        return self._opaque_buffer or native

    def draw(self) -> None:
        surface = self._opaque_surface()
        surface.set_clip(None)
        self.scale = scale_for(surface.size, self.preferred_scale, self.density)
        ui = Canvas(surface, self.scale, self.theme)
        ui.gore, ui.focus = self.gore, self._focus_by_key
        pointed = self.frame.at(self._units(self.mouse))
        base = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        ui.content_unchanged = self.view_moved and not (self.dirty or self._stale)
        self.dirty = self.view_moved = self._stale = False
        for screen in self.screens[base:]:
            ui.modal()
            ui.memory = self._memories.setdefault(screen, {})
            if screen is self.top:
                ui.mouse, ui.focused = self._units(self.mouse), self.focused
                ui.hovered = pointed.name if pointed else None
            screen.draw(ui)
            self.dirty |= ui.memory.pop("redraw", False)
        self.frame = ui.frame
        now = self.frame.at(ui.mouse)
        self.dirty |= (now and now.name) != (pointed and pointed.name)
        explained = now if now and now.tip else self.frame.named(self.focused)
        if explained and explained.tip and not self._dragging:
            self._draw_tooltip(ui, explained.tip, explained.rect)
        if self.notice:
            self._draw_tooltip(ui, self.notice, FRect(ui.rect.centerx, 70, 0, 0), 16, 620)

    @staticmethod
    def _draw_tooltip(ui: Canvas, text: str, near: FRect, size: float = 14, max_width: float = 320) -> None:
        room = min(max_width, ui.measure(text, size) + 2)
        rect = FRect(0, 0, room + 24, ui.height_of(text, room, size) + 14)
        rect.midtop = (near.centerx, near.bottom + 8)
        if rect.bottom > ui.rect.bottom - 4:
            rect.bottom = near.top - 8
        rect.clamp_ip(inset(ui.rect, 4))
        ui.box(rect, ui.theme.back, 8)
        ui.box(rect, ui.theme.gold if size > 14 else ui.theme.faint, 8, width=1)
        ui.paragraph(text, FRect(rect.left + 12, rect.top + 7, room, 0), size)

    def present(self) -> None:
        if (self.dirty or self.view_moved) and self.screens:
            self.draw()
            if self._opaque_buffer:
                self.native.get_surface().blit(self._opaque_buffer)
            self.native.flip()

    def _units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def handle(self, event: pygame.Event) -> None:
        if not self.screens:
            return
        moving = event.type in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
        if self._stale and not moving:
            # Two clicks can come between frames, and the second must not run what the first made obsolete.
            self.draw()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            density = self.density
            self.mouse = event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
            if event.type == pygame.MOUSEMOTION:
                event.rel = event.rel[0] * density, event.rel[1] * density
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = (-1.0, -1.0)
        used = self._dispatch(event) or (bool(self.screens) and self.top.handle(event))
        self.view_moved = True
        self.dirty |= used or not moving
        self._stale |= not moving

    def _dispatch(self, event: pygame.Event) -> bool:
        point = self._units(self.mouse)
        spot = self.frame.at(point)
        if event.type == pygame.MOUSEBUTTONDOWN:
            if event.button == pygame.BUTTON_LEFT:
                self._press(spot, point, getattr(event, "clicks", 1))
            return spot is not None
        if event.type == pygame.MOUSEBUTTONUP:
            dragged, self._dragging = self._dragging, None
            return dragged is not None
        if event.type == pygame.MOUSEMOTION and (held := self.frame.named(self._dragging)) and held.drag:
            held.drag(point)
            return True
        if event.type == pygame.MOUSEWHEEL:
            under = [each.wheel for each in self.frame.hotspots if each.wheel and each.rect.collidepoint(point)]
            if under:
                under[-1](wheel_turn(event)[1])
                self.draw()
            return spot is not None
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and self._key(event)

    def _press(self, spot: Hotspot | None, point: Point, clicks: int) -> None:
        self.focused = spot.name if spot and spot.press else None
        if spot and spot.press:
            self._dragging = spot.name
            spot.press(point, clicks)
        elif spot and spot.drag:
            self._dragging = spot.name
            spot.drag(point)
        elif spot and spot.click:
            spot.click()

    def _key(self, event: pygame.Event) -> bool:
        skip_text, self._skip_text = self._skip_text, False
        if skip_text and event.type == pygame.TEXTINPUT and len(event.text) == 1:
            return True
        focus = self.frame.named(self.focused)
        if focus and focus.keys and focus.keys(event):
            if event.type == pygame.KEYDOWN and shortcut_name(event) == "return":
                self.focused = None
            return True
        if event.type != pygame.KEYDOWN:
            return False
        key = shortcut_name(event)
        # A Mac's laptop has no Delete key.
        key = {"ctrl+backspace": "delete"}.get(key, key)
        top = self.top
        if focus and focus.click and key in ("return", "space"):
            focus.click()
        elif focus and key == "escape" and ("escape" not in self.frame.keys or "up" in self.frame.keys):
            self.focused = None
        elif key in ("tab", "shift+tab"):
            self._cycle_focus(focus, 1 if key == "tab" else -1)
        elif focus and key in ARROWS:
            self._move_focus(focus, ARROWS[key])
        elif key in self.frame.keys:
            self.frame.keys[key]()
        elif key in ARROWS:
            self._cycle_focus(None, 1)
        else:
            return False
        # The letter of a key that opens a dialog must not be typed into it.
        self._skip_text |= types_text(key) and self.screens[-1:] != [top]
        return True

    def _focus_by_key(self, name: str) -> None:
        # The key that moved the focus is followed by its letter, which is not meant for the field.
        self.focused, self._skip_text = name, True

    def _focus(self, spot: Hotspot) -> None:
        self.focused = spot.name
        if spot.reveal:
            spot.reveal()

    def _cycle_focus(self, focus: Hotspot | None, way: int) -> None:
        spots = [spot for spot in self.frame.hotspots if spot.focusable]
        if spots:
            index = spots.index(focus) + way if focus in spots else min(0, way)
            self._focus(spots[index % len(spots)])

    def _move_focus(self, focus: Hotspot, way: tuple[int, int]) -> None:
        def offset(spot: Hotspot) -> tuple[float, float]:
            dx, dy = spot.rect.centerx - focus.rect.centerx, spot.rect.centery - focus.rect.centery
            return dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])

        ahead = [spot for spot in self.frame.hotspots if spot.focusable and spot.rect.width and offset(spot)[0] > 4]
        if ahead:
            self._focus(min(ahead, key=lambda spot: offset(spot)[0] + 3 * offset(spot)[1]))
        else:
            self._cycle_focus(focus, sum(way))
