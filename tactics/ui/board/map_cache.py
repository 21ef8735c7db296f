"""The map's picture, painted in chunks and cached.

Painting has a time budget in each frame. Until a chunk is ready, and while zooming, a chunk of another scale is
stretched in its place.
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

_CHUNK = (384, 192)  # pixels
_PAINTING_SECONDS, _REPAINTING_SECONDS = 0.004, 0.001
_SQUARES_AT_ONCE = 3000  # a chunk that shows more is painted in strips
_SQUARES_IN_EDIT = 20  # the same for the overview after an edit, so that painting never costs a frame
_OVERVIEW_AT_ONCE = 40_000  # squares; the overview of a larger board fills in over some frames
_SCREENS_CACHED = 2
_MARGIN = 96  # pixels by which the buffer is larger than the view
_Key = tuple[int, int, int]  # scale, column, row


@dataclass(slots=True)
class _Chunk:
    plain: pygame.Surface
    tinted: pygame.Surface
    tints: tuple[Tint, ...] = ()
    tint_bytes: tuple[bytes, ...] = ()  # the parts of those tints that lie on this chunk
    stale: pygame.Rect | None = None  # the part that is out of date


class MapCache:
    def __init__(self, painter: Painter, size: tuple[int, int], grid: bool = True) -> None:
        self.painter = painter
        self.size = size
        self._grid = grid
        self.unfinished = False  # some chunks were not ready, so another frame is needed
        self._overview_scale = max(1, min(24, 640 // max(size)))
        self._overview: dict[_Key, _Chunk] = {}
        self._chunks: OrderedDict[_Key, _Chunk] = OrderedDict()
        self._buffer = pygame.Surface((0, 0))
        self._in_buffer: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._composed: object = None  # what the buffer holds, if it is complete and up to date
        self._complete_scale: int | None = None  # the last scale at which the view was complete

    def show_grid(self, grid: bool) -> None:
        if grid != self._grid:
            self._grid = grid
            self._chunks.clear()
            self._complete_scale = self._composed = None

    def invalidate(self, squares: Collection[Square], overview: bool = True) -> None:
        """Mark these squares to be painted again. The old picture is shown until they are."""
        self._mark_stale(self._chunks, squares)
        if overview:
            self._mark_stale(self._overview, squares)

    def _mark_stale(self, chunks: Mapping[_Key, _Chunk], squares: Collection[Square]) -> None:
        for scale in {key[0] for key in chunks} if squares else ():
            for x, y in squares:
                pixels = pygame.Rect(x * scale, y * scale, scale, scale)
                for key in self._keys(scale, pixels):
                    if chunk := chunks.get(key):
                        part = pixels.move(-key[1] * _CHUNK[0], -key[2] * _CHUNK[1]).clip(chunk.plain.get_rect())
                        self._composed = None
                        chunk.stale = chunk.stale.union(part) if chunk.stale else part

    def draw(self, surface: pygame.Surface, camera: Camera, tints: tuple[Tint, ...], outside: Colour) -> None:
        left, top = camera.origin
        board = pygame.Rect(left, top, *(round(side * camera.scale) for side in self.size))
        area = board.clip(surface.get_clip())
        _fill_around(surface, area, outside)
        if camera.scale != camera.goal_scale:
            self._draw_stretched(surface, camera, area, tints)
            return
        wanted = area.move(-left, -top)
        corner = wanted.left // _MARGIN * _MARGIN, wanted.top // _MARGIN * _MARGIN
        buffered = pygame.Rect(corner, (wanted.width + _MARGIN, wanted.height + _MARGIN))
        missing = []
        if self._composed != (camera.goal_scale, buffered, tints):
            missing = self._compose(surface, camera.goal_scale, buffered, tints)
        surface.blit(self._buffer, area, wanted.move(-buffered.left, -buffered.top))
        for gap in missing:
            if visible := area.clip(gap.move(left, top)):
                self._draw_stretched(surface, camera, visible, tints)

    def _compose(
        self, like: pygame.Surface, scale: int, buffered: pygame.Rect, tints: tuple[Tint, ...]
    ) -> list[pygame.Rect]:
        """Blit the chunks to a buffer a little larger than the view, and return the places of those not yet painted.

        One large blit a frame is three times as fast as dozens of small ones, as long as the buffer is hardly
        wider than the window.
        """
        at_once = not self._complete_scale and buffered.width * buffered.height <= _OVERVIEW_AT_ONCE * scale * scale
        started = math.inf if at_once else time.perf_counter()
        keys, ready, missing = list(self._keys(scale, buffered)), [], []
        self.unfinished = False
        for key in keys:
            chunk, x, y = self._chunks.get(key), key[1] * _CHUNK[0], key[2] * _CHUNK[1]
            allowed = _REPAINTING_SECONDS if chunk and self._complete_scale == scale else _PAINTING_SECONDS
            while chunk is None or chunk.stale:
                if time.perf_counter() - started >= allowed:
                    self.unfinished = True
                    break
                chunk = self._chunks[key] = self._painted(key, like, chunk)
            if chunk:
                self._chunks.move_to_end(key)
                ready.append((self._tinted(key, chunk, tints), (x - buffered.left, y - buffered.top)))
            else:
                missing.append(pygame.Rect((x, y), _CHUNK))
        if self._buffer.size != buffered.size:
            self._buffer, self._in_buffer = pygame.Surface(buffered.size, 0, like), []
        self._buffer.fblits([each for each in ready if each not in self._in_buffer])
        self._in_buffer, self._composed = ready, None
        if not self.unfinished:
            self._complete_scale, self._composed = scale, (scale, buffered, tints)
        while len(self._chunks) > max(64, _SCREENS_CACHED * len(keys)):
            self._chunks.popitem(last=False)
        return missing

    def overview(self, like: pygame.Surface, tints: tuple[Tint, ...]) -> pygame.Surface:
        """A small picture of the whole board."""
        scale = self._overview_scale
        whole = pygame.Surface((self.size[0] * scale, self.size[1] * scale), 0, like)
        for key in self._keys(scale, whole.get_rect()):
            whole.blit(
                self._tinted(key, self._overview_chunk(key, like), tints), (key[1] * _CHUNK[0], key[2] * _CHUNK[1])
            )
        return whole

    def _overview_chunk(self, key: _Key, like: pygame.Surface) -> _Chunk:
        chunk, at_once = self._overview.get(key), self.size[0] * self.size[1] <= _OVERVIEW_AT_ONCE
        # One that is only out of date is left to `paint_overview`.
        if chunk is None:
            chunk = self._blank(key, like)
            while chunk.stale and at_once:
                chunk = self._painted(key, like, chunk, grid=False)
        self._overview[key] = chunk
        return chunk

    def paint_overview(self) -> bool:
        """Paint a little more of a large or edited board's overview. True if a chunk of it has been finished."""
        started, is_large = time.perf_counter(), self.size[0] * self.size[1] > _OVERVIEW_AT_ONCE
        seconds, squares = (
            (_PAINTING_SECONDS, _SQUARES_AT_ONCE) if is_large else (_REPAINTING_SECONDS, _SQUARES_IN_EDIT)
        )
        for key, chunk in self._overview.items():
            while chunk.stale:
                if time.perf_counter() - started >= seconds:
                    return False
                chunk = self._overview[key] = self._painted(key, chunk.plain, chunk, grid=False, squares=squares)
                if not chunk.stale:
                    return True
        return False

    def _keys(self, scale: int, pixels: pygame.Rect) -> Iterator[_Key]:
        pixels = pixels.clip(0, 0, self.size[0] * scale, self.size[1] * scale)
        if pixels:
            for row in range(pixels.top // _CHUNK[1], (pixels.bottom - 1) // _CHUNK[1] + 1):
                for column in range(pixels.left // _CHUNK[0], (pixels.right - 1) // _CHUNK[0] + 1):
                    yield scale, column, row

    def _blank(self, key: _Key, like: pygame.Surface) -> _Chunk:
        scale, left, top = key[0], key[1] * _CHUNK[0], key[2] * _CHUNK[1]
        size = min(_CHUNK[0], self.size[0] * scale - left), min(_CHUNK[1], self.size[1] * scale - top)
        picture = pygame.Surface(size, 0, like)
        return _Chunk(picture, picture, stale=picture.get_rect())

    def _painted(
        self, key: _Key, like: pygame.Surface, old: _Chunk | None, grid: bool = True, squares: int = _SQUARES_AT_ONCE
    ) -> _Chunk:
        """The chunk with its stale part painted, or with a strip of that if it is a great many squares."""
        scale, left, top = key[0], key[1] * _CHUNK[0], key[2] * _CHUNK[1]
        picture = old.plain.copy() if old else self._blank(key, like).plain
        stale = old.stale if old and old.stale else picture.get_rect()
        height = min(stale.height, max(1, squares * scale * scale // stale.width))
        part = picture.subsurface(stale.topleft, (stale.width, height))
        rest = pygame.Rect(stale.left, stale.top + height, stale.width, stale.height - height)
        left, top = left + part.get_offset()[0], top + part.get_offset()[1]
        self.painter.paint(part, left, top, scale)
        if grid and self._grid and scale >= 14:
            for x in range(-left % scale, part.width, scale):
                primitives.fill(part, pygame.Rect(x, 0, 1, part.height), (10, 12, 8, 46))
            for y in range(-top % scale, part.height, scale):
                primitives.fill(part, pygame.Rect(0, y, part.width, 1), (10, 12, 8, 46))
        return _Chunk(picture, picture, stale=rest or None)

    @staticmethod
    def _tinted(key: _Key, chunk: _Chunk, tints: tuple[Tint, ...]) -> pygame.Surface:
        if chunk.tints == tints:
            return chunk.tinted
        scale, left, top = key[0], key[1] * _CHUNK[0], key[2] * _CHUNK[1]
        x0, y0 = left // scale, top // scale
        x1, y1 = -(-(left + chunk.plain.width) // scale), -(-(top + chunk.plain.height) // scale)
        parts = []
        for tint in tints:
            # Smooth scaling runs from the first cell to the last, so a soft part takes one more cell.
            fine, more = tint.fineness, int(tint.soft)
            part = tint.colours[y0 * fine : y1 * fine + more, x0 * fine : x1 * fine + more]
            if part[..., 3].any():
                parts.append((tint, part))
        tint_bytes = tuple(part.tobytes() for _, part in parts)
        if tint_bytes != chunk.tint_bytes:
            chunk.tinted = chunk.plain.copy() if parts else chunk.plain
            for (tint, part), pixels in zip(parts, tint_bytes, strict=True):
                layer = pygame.image.frombuffer(pixels, part.shape[1::-1], "RGBA").convert(_ALPHA)
                stretch = pygame.transform.smoothscale if tint.soft else pygame.transform.scale
                size = (x1 - x0) * scale, (y1 - y0) * scale
                chunk.tinted.blit(stretch(layer, size), (x0 * scale - left, y0 * scale - top))
        chunk.tints, chunk.tint_bytes = tints, tint_bytes
        return chunk.tinted

    def _draw_stretched(
        self, surface: pygame.Surface, camera: Camera, area: pygame.Rect, tints: tuple[Tint, ...]
    ) -> None:
        def under(scale: int) -> list[_Key]:
            ratio, (left, top) = scale / camera.scale, camera.origin
            part = pygame.Rect([math.floor(edge * ratio) for edge in area.move(-left, -top)])
            return list(self._keys(scale, pygame.Rect(part.topleft, (part.width + 2, part.height + 2))))

        near = self._complete_scale
        wanted = under(near) if near and near < 8 * camera.scale else []
        chunks = [(key, self._chunks[key]) for key in wanted if key in self._chunks]
        if len(chunks) < len(wanted) or not wanted:
            chunks[:0] = [(key, self._overview_chunk(key, surface)) for key in under(self._overview_scale)]
        for key, chunk in chunks:
            _stretch(surface, self._tinted(key, chunk, tints), key, camera, area)


_ALPHA = pygame.Surface((1, 1), pygame.SRCALPHA)


def _stretch(surface: pygame.Surface, picture: pygame.Surface, key: _Key, camera: Camera, area: pygame.Rect) -> None:
    """Draw the part of another scale's chunk that falls in the area."""
    ratio, (left, top) = camera.scale / key[0], camera.origin
    x, y = left + key[1] * _CHUNK[0] * ratio, top + key[2] * _CHUNK[1] * ratio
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
