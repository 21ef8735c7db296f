"""The map's picture under the camera, painted in chunks and kept.

Painting is rationed frame by frame. Until a chunk is ready, and while zooming, one of another scale stands in.
"""

import math
import time
from collections import OrderedDict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import pygame

from tactics.grid.geometry import Square
from tactics.picture.painter import Painter
from tactics.ui.board.camera import Camera
from tactics.ui.board.tint import Tint
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.theme import Colour

CHUNK = (384, 192)
_PAINTING_SECONDS, _MENDING_SECONDS = 0.004, 0.001
_SCREENS_KEPT = 2
_SLACK = 96
_Key = tuple[int, int, int]  # scale, column, row


@dataclass(slots=True)
class _Chunk:
    plain: pygame.Surface
    shown: pygame.Surface
    washes: tuple[Tint, ...] = ()
    tints: tuple[bytes, ...] = ()  # the parts of those washes that lie on it
    spoilt: pygame.Rect | None = None  # the part that is out of date


class MapCache:
    def __init__(self, painter: Painter, size: tuple[int, int], grid: bool = True) -> None:
        self.painter = painter
        self.size = size
        self.grid = grid
        self.unfinished = False  # stand-ins were drawn, so another frame is wanted
        self._overview_scale = max(1, min(24, 640 // max(size)))
        self._overview: dict[_Key, _Chunk] = {}
        self._chunks: OrderedDict[_Key, _Chunk] = OrderedDict()
        self._sheet = pygame.Surface((0, 0))
        self._on_sheet: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._gathered: object = None  # what the sheet shows, if it is complete and up to date
        self._whole_scale: int | None = None  # the last scale at which the view was complete

    def repaint(self, squares: Collection[Square] | None = None) -> None:
        """Paint these squares, or all, afresh when they are next on show."""
        if squares is None:
            self._chunks.clear()
            self._overview.clear()
            self._whole_scale = self._gathered = None
            return
        self._spoil(self._chunks, squares)

    def refresh(self, squares: Collection[Square] | None) -> None:
        """Paint these squares, or all, afresh, a little each frame; the old picture serves meanwhile."""
        self._gathered = None
        if squares is None:
            self._overview.clear()
            for chunk in self._chunks.values():
                chunk.spoilt = chunk.plain.get_rect()
        else:
            self._spoil(self._chunks, squares)
            self._spoil(self._overview, squares)

    def _spoil(self, chunks: Mapping[_Key, _Chunk], squares: Collection[Square]) -> None:
        for scale in {key[0] for key in chunks} if squares else ():
            for x, y in squares:
                pixels = pygame.Rect(x * scale, y * scale, scale, scale)
                for key in self._keys(scale, pixels):
                    if chunk := chunks.get(key):
                        part = pixels.move(-key[1] * CHUNK[0], -key[2] * CHUNK[1]).clip(chunk.plain.get_rect())
                        self._gathered = None
                        chunk.spoilt = chunk.spoilt.union(part) if chunk.spoilt else part

    def draw(self, surface: pygame.Surface, camera: Camera, washes: tuple[Tint, ...], void: Colour) -> None:
        left, top = camera.origin
        board = pygame.Rect(left, top, *(round(side * camera.scale) for side in self.size))
        area = board.clip(surface.get_clip())
        _fill_around(surface, area, void)
        if camera.scale != camera.goal_scale:
            self._stand_in(surface, camera, area, washes)
            return
        wanted = area.move(-left, -top)
        corner = wanted.left // _SLACK * _SLACK, wanted.top // _SLACK * _SLACK
        spread = pygame.Rect(corner, (wanted.width + _SLACK, wanted.height + _SLACK))
        missing = []
        if self._gathered != (camera.goal_scale, spread, washes):
            missing = self._gather(surface, camera.goal_scale, spread, washes)
        surface.blit(self._sheet, area, wanted.move(-spread.left, -spread.top))
        for gap in missing:
            if showing := area.clip(gap.move(left, top)):
                self._stand_in(surface, camera, showing, washes)

    def _gather(
        self, like: pygame.Surface, scale: int, spread: pygame.Rect, washes: tuple[Tint, ...]
    ) -> list[pygame.Rect]:
        """Put the chunks on a sheet a little larger than the view, and give the places of those not yet painted.

        One long copy a frame is three times as fast as dozens of short ones, so long as its rows are
        hardly longer than the window's.
        """
        started = time.perf_counter() if self._whole_scale else math.inf
        keys, ready, missing = list(self._keys(scale, spread)), [], []
        self.unfinished = False
        for key in keys:
            chunk, x, y = self._chunks.get(key), key[1] * CHUNK[0], key[2] * CHUNK[1]
            if chunk is None or chunk.spoilt:
                if time.perf_counter() - started < (_MENDING_SECONDS if chunk else _PAINTING_SECONDS):
                    chunk = self._chunks[key] = self._painted(key, like, chunk)
                else:
                    self.unfinished = True
            if chunk:
                self._chunks.move_to_end(key)
                ready.append((self._washed(key, chunk, washes), (x - spread.left, y - spread.top)))
            else:
                missing.append(pygame.Rect((x, y), CHUNK))
        if self._sheet.size != spread.size:
            self._sheet, self._on_sheet = pygame.Surface(spread.size, 0, like), []
        self._sheet.fblits([each for each in ready if each not in self._on_sheet])
        self._on_sheet, self._gathered = ready, None
        if not self.unfinished:
            self._whole_scale, self._gathered = scale, (scale, spread, washes)
        while len(self._chunks) > max(64, _SCREENS_KEPT * len(keys)):
            self._chunks.popitem(last=False)
        return missing

    def overview(self, like: pygame.Surface, washes: tuple[Tint, ...]) -> pygame.Surface:
        """The whole board, small."""
        scale = self._overview_scale
        whole = pygame.Surface((self.size[0] * scale, self.size[1] * scale), 0, like)
        for key in self._keys(scale, whole.get_rect()):
            whole.blit(self._washed(key, self._small(key, like), washes), (key[1] * CHUNK[0], key[2] * CHUNK[1]))
        return whole

    def _small(self, key: _Key, like: pygame.Surface) -> _Chunk:
        chunk = self._overview.get(key)
        if chunk is None or chunk.spoilt:
            self._overview[key] = self._painted(key, like, chunk, grid=False)
        return self._overview[key]

    def _keys(self, scale: int, pixels: pygame.Rect) -> Iterator[_Key]:
        pixels = pixels.clip(0, 0, self.size[0] * scale, self.size[1] * scale)
        if pixels:
            for row in range(pixels.top // CHUNK[1], (pixels.bottom - 1) // CHUNK[1] + 1):
                for column in range(pixels.left // CHUNK[0], (pixels.right - 1) // CHUNK[0] + 1):
                    yield scale, column, row

    def _painted(self, key: _Key, like: pygame.Surface, old: _Chunk | None, grid: bool = True) -> _Chunk:
        scale, left, top = key[0], key[1] * CHUNK[0], key[2] * CHUNK[1]
        size = min(CHUNK[0], self.size[0] * scale - left), min(CHUNK[1], self.size[1] * scale - top)
        picture = old.plain.copy() if old else pygame.Surface(size, 0, like)
        part = picture.subsurface(old.spoilt) if old and old.spoilt else picture
        left, top = left + part.get_offset()[0], top + part.get_offset()[1]
        self.painter.paint(part, left, top, scale)
        if grid and self.grid and scale >= 14:
            for x in range(-left % scale, part.width, scale):
                primitives.fill(part, pygame.Rect(x, 0, 1, part.height), (10, 12, 8, 46))
            for y in range(-top % scale, part.height, scale):
                primitives.fill(part, pygame.Rect(0, y, part.width, 1), (10, 12, 8, 46))
        return _Chunk(picture, picture)

    @staticmethod
    def _washed(key: _Key, chunk: _Chunk, washes: tuple[Tint, ...]) -> pygame.Surface:
        if chunk.washes == washes:
            return chunk.shown
        scale, left, top = key[0], key[1] * CHUNK[0], key[2] * CHUNK[1]
        x0, y0 = left // scale, top // scale
        x1, y1 = -(-(left + chunk.plain.width) // scale), -(-(top + chunk.plain.height) // scale)
        parts = []
        for wash in washes:
            # Smooth scaling runs from the first cell to the last, so a soft part takes one more cell.
            fine, more = wash.fineness, int(wash.soft)
            part = wash.colours[y0 * fine : y1 * fine + more, x0 * fine : x1 * fine + more]
            if part[..., 3].any():
                parts.append((wash, part))
        tints = tuple(part.tobytes() for _, part in parts)
        if tints != chunk.tints:
            chunk.shown = chunk.plain.copy() if parts else chunk.plain
            for (wash, part), pixels in zip(parts, tints, strict=True):
                layer = pygame.image.frombuffer(pixels, part.shape[1::-1], "RGBA").convert(_ALPHA)
                stretch = pygame.transform.smoothscale if wash.soft else pygame.transform.scale
                size = (x1 - x0) * scale, (y1 - y0) * scale
                chunk.shown.blit(stretch(layer, size), (x0 * scale - left, y0 * scale - top))
        chunk.washes, chunk.tints = washes, tints
        return chunk.shown

    def _stand_in(self, surface: pygame.Surface, camera: Camera, area: pygame.Rect, washes: tuple[Tint, ...]) -> None:
        def under(scale: int) -> list[_Key]:
            ratio, (left, top) = scale / camera.scale, camera.origin
            part = pygame.Rect([math.floor(edge * ratio) for edge in area.move(-left, -top)])
            return list(self._keys(scale, pygame.Rect(part.topleft, (part.width + 2, part.height + 2))))

        near = self._whole_scale
        wanted = under(near) if near and near < 8 * camera.scale else []
        chunks = [(key, self._chunks[key]) for key in wanted if key in self._chunks]
        if len(chunks) < len(wanted) or not wanted:
            chunks[:0] = [(key, self._small(key, surface)) for key in under(self._overview_scale)]
        for key, chunk in chunks:
            _stretch(surface, self._washed(key, chunk, washes), key, camera, area)


_ALPHA = pygame.Surface((1, 1), pygame.SRCALPHA)


def _stretch(surface: pygame.Surface, picture: pygame.Surface, key: _Key, camera: Camera, area: pygame.Rect) -> None:
    """Draw the part of another scale's chunk that falls in the area."""
    ratio, (left, top) = camera.scale / key[0], camera.origin
    x, y = left + key[1] * CHUNK[0] * ratio, top + key[2] * CHUNK[1] * ratio
    x0, y0 = math.floor((area.left - x) / ratio), math.floor((area.top - y) / ratio)
    x1, y1 = math.ceil((area.right - x) / ratio), math.ceil((area.bottom - y) / ratio)
    source = picture.get_rect().clip(x0, y0, x1 - x0, y1 - y0)
    corner = round(x + source.left * ratio), round(y + source.top * ratio)
    size = round(x + source.right * ratio) - corner[0], round(y + source.bottom * ratio) - corner[1]
    if target := area.clip(corner, size):
        pygame.transform.scale(picture.subsurface(source), target.size, surface.subsurface(target))


def _fill_around(surface: pygame.Surface, area: pygame.Rect, colour: Colour) -> None:
    whole = surface.get_clip()
    if not area:
        surface.fill(colour, whole)
    elif area != whole:
        surface.fill(colour, (whole.left, whole.top, whole.width, area.top - whole.top))
        surface.fill(colour, (whole.left, area.bottom, whole.width, whole.bottom - area.bottom))
        surface.fill(colour, (whole.left, area.top, area.left - whole.left, area.height))
        surface.fill(colour, (area.right, area.top, whole.right - area.right, area.height))
