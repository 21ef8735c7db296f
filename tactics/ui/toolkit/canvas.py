"""A window's surface in logical units, and the record of what each part of it does when clicked or keyed.

A layout must fit 1200 by 700 units; the canvas scales that to the window.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.picture.sprites import icons
from tactics.ui.toolkit import fonts, primitives
from tactics.ui.toolkit.fonts import FontStyle
from tactics.ui.toolkit.theme import DARK, Colour, Theme

MIN_LAYOUT_SIZE = (1200, 700)
Callback = Callable[[], object]


def scale_for(size: tuple[int, int], preference: float = 1.0, density: float = 1.0) -> float:
    """Pixels per unit: as the user prefers, but never so large that the layout would not fit."""
    natural = max(density, min(size[0] / 1440, size[1] / 810))
    return max(0.2, min(natural * preference, size[0] / MIN_LAYOUT_SIZE[0], size[1] / MIN_LAYOUT_SIZE[1]))


@dataclass(slots=True)
class Hotspot:
    """A part of the screen that takes the mouse, and perhaps the keyboard's focus."""

    name: str
    rect: FRect  # in units, clipped to what is visible
    click: Callback | None = None
    tip: str = ""
    press: Callable[[Point, int], object] | None = None  # given how many clicks have come in a row; it takes the focus
    drag: Callable[[Point], object] | None = None
    wheel: Callable[[float], object] | None = None
    keys: Callable[[pygame.Event], bool] | None = None  # while focused; True if it used the event
    focusable: bool = False
    reveal: Callback | None = None  # scrolls it into view


@dataclass(slots=True)
class FrameRecord:
    """The hotspots, key bindings and text of one drawn frame."""

    hotspots: list[Hotspot] = field(default_factory=list)
    keys: dict[str, Callback] = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)  # all the text drawn
    overflows: list[str] = field(default_factory=list)  # text that was truncated, or ran off the window

    def at(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(point)), None)

    def named(self, name: str | None) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.name == name), None)


@dataclass(slots=True)
class _CachedRegion:
    """A part of the screen as it was last drawn."""

    depends: object
    pixels: pygame.Surface | None = None
    frame: FrameRecord = field(default_factory=FrameRecord)


class Canvas:
    min_text_size = 0.0  # no text is set smaller, whatever size is asked for

    def __init__(self, surface: pygame.Surface, scale: float, theme: Theme = DARK) -> None:
        self.surface = surface
        self.scale = scale
        self.theme = theme
        self.gore = True  # whether pictures of wounds show blood
        self.frame = FrameRecord()
        self.mouse: Point = (-1.0, -1.0)
        self.hovered: str | None = None
        self.focused: str | None = None
        self.memory: dict[str, Any] = {}  # what widgets keep between frames: scroll offsets, carets
        self.focus: Callable[[str], None] = lambda name: None  # for a key that moves the focus to a field
        self.content_unchanged = False  # nothing but the mouse and the camera has moved since the last frame
        self.scroll_into_view: Callable[[FRect], object] | None = None  # set by `scrolling`
        self._names: dict[str, int] = {}

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def px(self, rect: FRect) -> pygame.Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return pygame.Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    def units(self, rect: pygame.Rect) -> FRect:
        return FRect([edge / self.scale for edge in rect])

    def point(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.px(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def is_visible(self, rect: FRect) -> bool:
        return bool(self.surface.get_clip().colliderect(self.px(rect)))

    def hotspot(self, name: str, rect: FRect, click: Callback | None = None, tip: str = "", **more: Any) -> Hotspot:
        """Register a hotspot. Later ones lie over earlier ones; a repeated name gets "#2"."""
        self._names[name] = self._names.get(name, 0) + 1
        unique = name if self._names[name] == 1 else f"{name}#{self._names[name]}"
        visible = rect.clip(self.units(self.surface.get_clip()))
        more.setdefault("focusable", click is not None)
        spot = Hotspot(unique, visible, click, tip, **more)
        if scroll_into_view := self.scroll_into_view:
            spot.reveal = lambda: scroll_into_view(rect)
        self.frame.hotspots.append(spot)
        return spot

    def key(self, key: str, action: Callback) -> None:
        """Bind a key for this frame, by pygame's name for it: "return", "f1", "page down", "ctrl+z"."""
        self.frame.keys[key] = action

    def draw_cached(self, name: str, rect: FRect, draw: Callback, depends: object = None) -> None:
        """Call `draw`, which must cover `rect`; or if nothing has changed, reuse its pixels, hotspots and keys."""
        box, depends = self.px(rect), (tuple(rect), self.scale, self.hovered, self.focused, depends)
        cached: _CachedRegion | None = self.memory.get(f"cached {name}")
        if not (cached and self.content_unchanged and cached.depends == depends):
            self.memory[f"cached {name}"] = _CachedRegion(depends)
            draw()
            return
        whole = self.frame
        if cached.pixels:
            self.surface.blit(cached.pixels, box)
        else:
            self.frame = cached.frame
            draw()
            self.frame, cached.pixels = whole, self.surface.subsurface(box.clip(self.surface.get_rect())).copy()
        whole.hotspots += cached.frame.hotspots
        whole.keys |= cached.frame.keys
        whole.texts += cached.frame.texts

    def modal(self) -> None:
        """Drop the hotspots and keys registered so far."""
        self.frame.hotspots.clear()
        self.frame.keys.clear()
        self._names.clear()

    def box(self, rect: FRect, colour: Colour, radius: float = 0, width: float = 0) -> None:
        line_width = self.pixels(width) if width else 0
        primitives.rounded(self.surface, self.px(rect), colour, round(radius * self.scale), line_width)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        primitives.circle(self.surface, self.point(centre), radius * self.scale, colour, width * self.scale)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        primitives.line(self.surface, self.point(start), self.point(end), colour, width * self.scale)

    def blit(self, picture: pygame.Surface, point: Point, anchor: str = "center") -> FRect:
        """The picture is in pixels: make it with `pixels(size)`."""
        x, y = self.point(point)
        place = picture.get_rect(**{anchor: (round(x), round(y))})
        self.surface.blit(picture, place)
        return self.units(place)

    def icon(self, name: str, centre: Point, size: float, colour: Colour | None = None) -> FRect:
        """A Material Design icon, by its name with underscores."""
        return self.blit(icons.icon(name, self.pixels(size), (colour or self.theme.text)[:3]), centre)

    def measure(self, text: str, size: float = 15, face: FontStyle = "regular") -> float:
        return fonts.width(text, face, self.pixels(size)) / self.scale

    def text(
        self,
        text: str,
        point: Point,
        size: float = 15,
        colour: Colour | None = None,
        face: FontStyle = "regular",
        anchor: str = "midleft",
        room: float | None = None,
    ) -> FRect:
        """One line. If it is wider than `room` it is set up to a fifth smaller, and then truncated."""
        pixels, shown = self.pixels(max(size, self.min_text_size)), text
        if room is not None:
            most, least = int(room * self.scale) + 1, max(self.pixels(self.min_text_size), round(pixels * 0.8))
            while pixels > least and fonts.width(text, face, pixels) > most:
                pixels -= 1
            shown = fonts.shortened(text, face, pixels, most)
        place = self.blit(fonts.rendered(shown, face, pixels, colour or self.theme.text), point, anchor)
        self.frame.texts.append(text)
        unclipped = self.surface.get_clip() == self.surface.get_rect()
        if shown != text or (text and unclipped and not self.rect.inflate(8, 8).contains(place)):
            self.frame.overflows.append(text)
        return place

    def wrap(self, text: str, room: float, size: float = 15, face: FontStyle = "regular") -> tuple[str, ...]:
        return fonts.wrapped(text, face, self.pixels(size), max(1, int(room * self.scale)))

    def height_of(self, text: str, room: float, size: float = 15, face: FontStyle = "regular") -> float:
        return len(self.wrap(text, room, size, face)) * size * 1.32 if text else 0

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = 15,
        colour: Colour | None = None,
        face: FontStyle = "regular",
        centred: bool = False,
    ) -> float:
        """Wrap text from the top of the box, and return the y at which it ends."""
        y, leading = rect.top, size * 1.32
        x, anchor = (rect.centerx, "center") if centred else (rect.left, "midleft")
        for line in self.wrap(text, rect.width, size, face) if text else ():
            if self.is_visible(FRect(rect.left, y, rect.width, leading)):
                self.text(line, (x, y + leading / 2), size, colour, face, anchor)
            y += leading
        return y
