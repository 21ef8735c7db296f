"""How each kind of Tiled layer is drawn."""

import math
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pytmx.pytmx import empty_flags

from tactics.files.tiled.document import Document, ImageLayer, Layer, MapObject, Rgba, TileLayer, TileRef
from tactics.picture.tiled.texture_cache import Texture, TextureCache, TileAnimation
from tactics.picture.tiled.transform import FloatBox, Placement, Viewport, draw_texture, is_sprite, pixel_box, tile_box

# A repeating picture that would need more copies than this in one view is drawn as its mean colour.
_MOST_REPEATS = 20_000


def _tint(layer: Layer, opacity: float = 1) -> Rgba:
    return *layer.tint[:3], round(layer.tint[3] * layer.opacity * opacity)


_Placements = dict[tuple[int, Texture], tuple[Placement, tuple[int, int, int, int]]]


class TileLayerPainter:
    def __init__(
        self, document: Document, content: TileLayer, refs: dict[int, TileRef], textures: TextureCache
    ) -> None:
        # For each zoom in use, where each tile's texture lies in its cell. Copies made by `without` share it.
        self._placements_at: Callable[[object], _Placements] = lru_cache(maxsize=4)(lambda _: {})
        self.layer, self._cells, self._refs, self._textures = content.layer, content.cells, refs, textures
        self._grid, self._order = document.tile_size, document.render_order
        self._reaches = {gid: self._reach(ref) for gid, ref in refs.items()}
        self._overhang = _union([(0, 0, *self._grid), *self._reaches.values()])

    def _box(self, ref: TileRef, texture: Texture) -> FloatBox:
        """Where a frame lies, from the top left of its cell."""
        width, height = self._grid if ref.tileset.fits_grid else texture.size
        return tile_box(ref, texture, (0, self._grid[1] - height, width, height))

    def _reach(self, ref: TileRef) -> FloatBox:
        boxes = (self._box(ref, texture) for texture, _ in self._textures.animation(ref).frames if texture)
        return _union([(x, y, x + w, y + h) for x, y, w, h in boxes] or [(0, 0, 0, 0)])

    def animations(self) -> Iterator[tuple[TileAnimation, NDArray[np.float64]]]:
        """Each animated tile, with the bounds of every place where it shows."""
        for gid, ref in self._refs.items():
            if len((animation := self._textures.animation(ref)).frames) > 1:
                corners = np.argwhere(self._cells == gid)[:, ::-1] * self._grid + np.array(self.layer.offset)
                yield animation, np.tile(corners, 2) + self._reaches[gid]

    def without(self, gone: Callable[[TileRef], NDArray[np.bool_]], touched: NDArray[np.bool_]) -> "TileLayerPainter":
        """`gone` gives the squares, [y, x], from which a tile is to be left out; all are among the `touched`."""
        art = copy(self)
        art._cells = self._cells.copy()
        rows, columns = np.nonzero(self._cells)
        gids = self._cells[rows, columns]
        xs, ys = (
            np.floor(along + 0.5 + self.layer.offset[axis] / self._grid[axis]).astype(int)
            for axis, along in enumerate((columns, rows))
        )
        ys, xs = ys.clip(0, len(touched) - 1), xs.clip(0, touched.shape[1] - 1)
        for gid in set(gids[touched[ys, xs]].tolist()) & self._refs.keys():
            here = (gids == gid) & gone(self._refs[gid])[ys, xs]
            art._cells[rows[here], columns[here]] = 0
        return art

    def _in_view(self, view: Viewport, axis: int) -> slice:
        start, end = (view.bounds[axis + side] - self.layer.offset[axis] for side in (0, 2))
        first = math.floor((start - self._overhang[axis + 2]) / self._grid[axis]) + 1
        return slice(max(first, 0), max(math.ceil((end - self._overhang[axis]) / self._grid[axis]), 0))

    def paint(self, view: Viewport, time: int) -> None:
        across, down = self._in_view(view, 0), self._in_view(view, 1)
        window = self._cells[down, across]
        rows, columns = np.nonzero(window)
        if self._order != "right-down":
            order = np.lexsort((-columns if "left" in self._order else columns, -rows if "up" in self._order else rows))
            rows, columns = rows[order], columns[order]
        gids = window[rows, columns].tolist()
        pitch = [round(size * zoom) for size, zoom in zip(self._grid, view.zoom, strict=True)]
        xs = ((columns + across.start) * pitch[0] - view.left).tolist()
        ys = ((rows + down.start) * pitch[1] - view.top).tolist()
        tint = _tint(self.layer)
        sprites, large, placed = {}, {}, self._placements_at(view.zoom)
        for gid in set(gids) & self._refs.keys():
            ref = self._refs[gid]
            if texture := self._textures.animation(ref).at(time):
                if (gid, texture) not in placed:
                    placement = Placement(self.layer.offset, self._box(ref, texture), 0, ref.flips)
                    placed[gid, texture] = placement, pixel_box(placement.bounds(), view.zoom)
                placement, (left, top, width, height) = placed[gid, texture]
                if not is_sprite(view, texture, (width, height)):
                    large[gid] = texture, placement
                elif width and height:
                    sprites[gid] = (self._textures.sprite(texture, ref.flips, (width, height), tint), left, top)
        for gid, x, y in zip(gids, xs, ys, strict=True):
            if sprite := sprites.get(gid):
                view.surface.blit(sprite[0], (x + sprite[1], y + sprite[2]), None, pygame.BLEND_PREMULTIPLIED)
            elif gid in large:
                draw_texture(view._replace(left=-x, top=-y), self._textures, *large[gid], tint)


class ObjectLayerPainter:
    def __init__(self, layer: Layer, objects: list[MapObject], textures: TextureCache) -> None:
        self.layer, self._textures = layer, textures
        self._objects = [(obj, obj.tile_ref) for obj in objects if obj.tile_ref and self._placed(obj, 0)]
        placed = filter(None, (self._placed(obj, 0) for obj, _ in self._objects))
        self._bounds = np.array([placement.bounds() for _, placement in placed]).reshape(-1, 4)

    def without(self, gone: Callable[[MapObject, float, float], bool]) -> "ObjectLayerPainter":
        """`gone` is given each object with its middle, in the map's pixels."""
        art, middles = copy(self), ((self._bounds[:, :2] + self._bounds[:, 2:]) / 2).tolist()
        kept = [not gone(obj, x, y) for (obj, _), (x, y) in zip(self._objects, middles, strict=True)]
        art._objects = [each for each, keep in zip(self._objects, kept, strict=True) if keep]
        art._bounds = self._bounds[np.array(kept, bool)]
        return art

    def _placed(self, obj: MapObject, time: int) -> tuple[Texture, Placement] | None:
        ref = obj.tile_ref
        if not ref or not (texture := self._textures.animation(ref).at(time)):
            return None
        origin = obj.x + self.layer.offset[0], obj.y + self.layer.offset[1]
        return texture, Placement(origin, tile_box(ref, texture, obj.box), obj.rotation, ref.flips)

    def animations(self) -> Iterator[tuple[TileAnimation, NDArray[np.float64]]]:
        for index, (_, ref) in enumerate(self._objects):
            if len((animation := self._textures.animation(ref)).frames) > 1:
                yield animation, self._bounds[index : index + 1]

    def paint(self, view: Viewport, time: int) -> None:
        starts, ends = self._bounds[:, :2] < view.bounds[2:], self._bounds[:, 2:] > view.bounds[:2]
        for index in np.flatnonzero((starts & ends).all(axis=1)):
            obj, _ = self._objects[index]
            if placed := self._placed(obj, time):
                draw_texture(view, self._textures, *placed, _tint(self.layer, obj.opacity))


class ImageLayerPainter:
    def __init__(self, content: ImageLayer, textures: TextureCache) -> None:
        self.layer, self._repeats, self._textures = content.layer, content.repeats, textures
        self._texture = textures.images[content.picture]

    def animations(self) -> Iterator[tuple[TileAnimation, NDArray[np.float64]]]:
        return iter(())

    def _copies(self, view: Viewport, axis: int) -> range:
        if not self._repeats[axis]:
            return range(1)
        start, end = (view.bounds[axis + side] - self.layer.offset[axis] for side in (0, 2))
        return range(math.floor(start / self._texture.size[axis]), math.ceil(end / self._texture.size[axis]))

    def paint(self, view: Viewport, time: int) -> None:
        (width, height), tint = self._texture.size, _tint(self.layer)
        columns, rows = self._copies(view, 0), self._copies(view, 1)
        if len(columns) * len(rows) > _MOST_REPEATS:
            speck = self._textures.sprite(self._texture, empty_flags, (1, 1), tint)
            wash = pygame.transform.scale(speck, view.surface.size)
            view.surface.blit(wash, special_flags=pygame.BLEND_PREMULTIPLIED)
            return
        for row in rows:
            for column in columns:
                placement = Placement(self.layer.offset, (column * width, row * height, width, height))
                draw_texture(view, self._textures, self._texture, placement, tint)


def _union(boxes: list[FloatBox]) -> FloatBox:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
