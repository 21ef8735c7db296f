"""Pictures of maps for the menus, painted a little each frame so that no screen waits for one."""

import math
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TypeVar

import pygame
from pygame import FRect

from tactics.errors import InputError
from tactics.files.maps import LoadedMap, load_map
from tactics.files.tiled.images import preload_sheets
from tactics.model.scenario import Scenario
from tactics.picture.default_art import preload_common_sheets
from tactics.picture.map_image import PositionPainter
from tactics.picture.scenery import Scenery
from tactics.rules.sides import are_allies
from tactics.ui.menus.common.preview_cache import load_preview, preview_path, save_preview
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.jobs import Job
from tactics.ui.toolkit.rects import inset

T = TypeVar("T")
_CHUNK = 192  # pixels
_CHUNK_SQUARES = 64
_WAITING_SECONDS = 0.005
_PAINTING_SECONDS = 0.03  # in one frame
_LARGEST_SQUARE = 200  # pixels


@dataclass(frozen=True, slots=True)
class Crop:
    """The part of a board that a picture shows, in pixels at `scale` a square."""

    left: int
    top: int
    size: tuple[int, int]
    scale: int


def crop_for(scenario: Scenario, size: tuple[int, int], wanted: FRect | None, fill: bool) -> Crop:
    """All of the wanted squares, or with `fill` as many as leave no margin. By default, the whole board."""
    board = scenario.board
    part = wanted or FRect(0, 0, board.width, board.height)
    ratios = size[0] / part.width, size[1] / part.height
    scale = max(1, math.ceil(max(ratios)) if fill else min(_LARGEST_SQUARE, math.floor(min(ratios))))
    whole = pygame.Rect(0, 0, board.width * scale, board.height * scale)
    shown = pygame.Rect(0, 0, min(size[0], whole.width), min(size[1], whole.height))
    x, y = part.center
    ours = [f.square for f in scenario.figures if f.side == scenario.home_side and f.fighting]
    if fill and ours and (shown.width < whole.width / 2 or shown.height < whole.height / 2):
        x, y = ours[0][0] + 0.5, ours[0][1] + 0.5
    shown.center = round(x * scale), round(y * scale)
    shown.clamp_ip(whole)
    return Crop(shown.left, shown.top, shown.size, scale)


class MapPreview:
    """Draw it each frame, and call `work` between frames. With `cache_name` it is also cached on disk by that name."""

    def __init__(self, load: Callable[[], LoadedMap], figures: bool = True, cache_name: str = "") -> None:
        self._cache_name = cache_name
        self._load = load
        self._figures = figures
        self.loaded: LoadedMap | None = None
        self.fault: str | None = None
        self.surface: pygame.Surface | None = None
        self._crop: Crop | None = None
        self._job: Iterator[None] | None = self._loading()

    def work(self) -> bool:
        """Load or paint for a moment. False if there was nothing to do."""
        if self._job is None:
            return False
        until = time.perf_counter() + _PAINTING_SECONDS
        try:
            for _ in self._job:
                if time.perf_counter() > until:
                    return True
        except InputError as error:
            self.fault = str(error)
        self._job = None
        return True

    def request(self, size: tuple[int, int], wanted: FRect | None = None, fill: bool = False) -> Crop | None:
        """Ask for a picture of this many pixels. Until it is ready `surface` is the last one, if any."""
        if self.loaded is None or self.fault:
            return None
        crop = crop_for(self.loaded.scenario, size, wanted, fill)
        if crop != self._crop:
            self._crop, self._job = crop, self._painting(self.loaded, crop)
        return crop

    def draw(self, ui: Canvas, rect: FRect, wanted: FRect | None = None, fill: bool = False) -> FRect | None:
        """Returns the box, in units, of square 0,0, which may be outside the crop."""
        ui.box(rect, ui.theme.back)
        crop = self.request(ui.px(rect).size, wanted, fill)
        if self.fault:
            with ui.clipped(rect):
                ui.paragraph(self.fault, inset(rect, 14), 14, ui.theme.bad)
        elif self.surface is None:
            ui.icon("map_outline", rect.center, min(56, rect.height * 0.6), ui.theme.raised)
        if crop is None:
            return None
        place = pygame.Rect((0, 0), crop.size)
        place.center = ui.px(rect).center
        if self.surface:
            ready = self.surface.size == crop.size
            ui.surface.blit(self.surface if ready else pygame.transform.scale(self.surface, crop.size), place)
        return FRect([n / ui.scale for n in (place.x - crop.left, place.y - crop.top, crop.scale, crop.scale)])

    def _loading(self) -> Iterator[None]:
        self.loaded = yield from _on_a_thread(self._load)

    def _painting(self, loaded: LoadedMap, crop: Crop) -> Iterator[None]:
        path = preview_path(self._cache_name, loaded.files, crop) if self._cache_name else None
        if path and (cached := load_preview(path, crop.size)):
            self.surface = cached
            return
        # The sheets stay decoded for as long as they are held.
        painter, _sheets = yield from _on_a_thread(partial(_painter, loaded, self._figures))
        surface, side = pygame.Surface(crop.size, depth=32), min(_CHUNK, _CHUNK_SQUARES * crop.scale)
        for y in range(0, crop.size[1], side):
            for x in range(0, crop.size[0], side):
                yield
                piece = surface.get_rect().clip(x, y, side, side)
                painter.paint(surface.subsurface(piece), crop.left + x, crop.top + y, crop.scale)
        self.surface = surface
        if path:
            yield
            save_preview(path, surface)


def _on_a_thread(work: Callable[[], T]) -> Generator[None, None, T]:
    job = Job(work)
    while not job.wait(_WAITING_SECONDS):
        yield
    return job.outcome.result()


def _painter(loaded: LoadedMap, figures: bool) -> tuple[PositionPainter, object]:
    preload_common_sheets()
    sheets, scenario = preload_sheets(loaded.document), _without_hidden_enemies(loaded.scenario)
    return PositionPainter(scenario, Scenery.of_map(loaded), grid=False, figures=figures), sheets


def _without_hidden_enemies(scenario: Scenario) -> Scenario:
    """Where there is fog, a preview must not give away the enemy."""
    scenario = replace(scenario, figures=tuple(figure for figure in scenario.figures if not figure.hidden))
    if not scenario.options.fog:
        return scenario
    figures = tuple(
        f if are_allies(scenario.options, f.side, scenario.home_side) else replace(f, arrives=2)
        for f in scenario.figures
    )
    return replace(scenario, figures=figures)


@cache
def thumbnail(bundled: str) -> MapPreview:
    return MapPreview(lambda: load_map(bundled), cache_name=bundled)
