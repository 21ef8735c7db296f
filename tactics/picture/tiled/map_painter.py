"""Painting a Tiled map's visible tile, object and image layers. Shapes and text are not drawn."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray

from tactics.files.maps.properties import TRIGGER_CLASS
from tactics.files.maps.roles import cell_role, object_role
from tactics.files.maps.triggers.pictures import is_left_out_of_art
from tactics.files.tiled.document import Document, ImageLayer, Layer, MapObject, ObjectLayer, TileLayer, TileRef
from tactics.files.tiled.parsing import errors_in
from tactics.grid.geometry import Edge
from tactics.picture.tiled.layer_painters import ImageLayerPainter, ObjectLayerPainter, TileLayerPainter
from tactics.picture.tiled.texture_cache import TextureCache, TileAnimation
from tactics.picture.tiled.transform import Viewport

# Blend modes that pygame has: the colour that changes nothing, and the flag. Others are drawn as normal.
_BLENDS = {
    "multiply": ("white", pygame.BLEND_RGB_MULT),
    "darken": ("white", pygame.BLEND_RGB_MIN),
    "add": ("black", pygame.BLEND_RGB_ADD),
    "lighten": ("black", pygame.BLEND_RGB_MAX),
}
_STANDING = ("wall", "window", "low_wall", "table", "obstacle", "anvil")


class TiledMapPainter:
    """A Painter. On a surface with alpha it leaves the colours premultiplied.

    `omit` names the classes whose tiles are left out, because the game draws them itself. With "trigger" among them,
    so are the tiles that would give a trigger away.
    Raises InputError if a picture cannot be decoded; painting never fails.
    """

    def __init__(self, document: Document, omit: frozenset[str] = frozenset()) -> None:
        self._document = document
        self._time = 0
        shown = [content for content in document.layers if content.layer.visible and content.layer.opacity]
        refs = {
            content: {
                gid: ref
                for gid, ref in document.tile_refs(content.cells).items()
                if cell_role(document, content.layer, ref) not in omit
            }
            for content in shown
            if isinstance(content, TileLayer)
        }
        objects = {
            content: [
                obj
                for obj in sorted(content.objects, key=lambda obj: obj.y if content.sorts_by_y else 0)
                if obj.tile_ref
                and obj.visible
                and object_role(document, content.layer, obj) not in omit
                and not (TRIGGER_CLASS in omit and is_left_out_of_art(content.layer, obj))
            ]
            for content in shown
            if isinstance(content, ObjectLayer)
        }
        used = [ref for by_gid in refs.values() for ref in by_gid.values()]
        used += [obj.tile_ref for layer in objects.values() for obj in layer if obj.tile_ref]
        with errors_in(document.path):
            textures = TextureCache(used, (content.picture for content in shown if isinstance(content, ImageLayer)))
        self._layers: list[TileLayerPainter | ObjectLayerPainter | ImageLayerPainter] = []
        for content in shown:
            if isinstance(content, TileLayer):
                self._layers.append(TileLayerPainter(document, content, refs[content], textures))
            elif isinstance(content, ObjectLayer):
                self._layers.append(ObjectLayerPainter(content.layer, objects[content], textures))
            else:
                self._layers.append(ImageLayerPainter(content, textures))
        # Layers above the first with a standing feature may hold things that lie on one, such as a mug on a table.
        standing = (
            index
            for index, content in enumerate(shown)
            if isinstance(content, TileLayer)
            and any(cell_role(document, content.layer, s) in _STANDING for s in refs[content].values())
        )
        self._floor = next(standing, len(shown))
        self._animations = self._find_animations()
        self.animated = frozenset().union(*self._animations.values())

    def without(self, squares: NDArray[np.bool_], edges: Collection[Edge]) -> "TiledMapPainter":
        """A copy without the features' art on these squares, [y, x], and edges, so that the floor shows."""
        document, (width, height) = self._document, self._document.tile_size
        masks = {side: np.zeros_like(squares) for side in ("north", "west", "")}
        for (_, above), (x, y) in edges:
            masks["north" if above < y else "west"][y, x] = True

        def stands(role: str | None, index: int) -> bool:
            return role in _STANDING or (role != "gap" and index > self._floor)

        def tile_gone(layer: Layer, index: int, ref: TileRef) -> NDArray[np.bool_]:
            side = str(ref.tile.properties.get("picture", "")).rpartition("_")[2]
            if side in ("north", "west"):
                return masks[side]
            return squares if stands(cell_role(document, layer, ref), index) else masks[""]

        def object_gone(layer: Layer, index: int, obj: MapObject, x: float, y: float) -> bool:
            column, row = int(x // width), int(y // height)
            cleared = 0 <= column < document.width and 0 <= row < document.height and squares[row, column]
            return bool(cleared) and stands(object_role(document, layer, obj), index)

        art = copy(self)
        art._layers = [
            each.without(partial(tile_gone, each.layer, index), squares | masks["north"] | masks["west"])
            if isinstance(each, TileLayerPainter)
            else each.without(partial(object_gone, each.layer, index))
            if isinstance(each, ObjectLayerPainter)
            else each
            for index, each in enumerate(self._layers)
        ]
        return art

    def _find_animations(self) -> dict[TileAnimation, set[tuple[int, int]]]:
        squares: dict[TileAnimation, set[tuple[int, int]]] = defaultdict(set)
        size, grid = (self._document.width, self._document.height), self._document.tile_size
        for layer in self._layers:
            for animation, bounds in layer.animations():
                starts = np.clip(np.floor(bounds[:, :2] / grid), 0, size).astype(int).tolist()
                ends = np.clip(np.ceil(bounds[:, 2:] / grid), 0, size).astype(int).tolist()
                for (left, top), (right, bottom) in zip(starts, ends, strict=True):
                    squares[animation].update((x, y) for x in range(left, right) for y in range(top, bottom))
        return squares

    def set_time(self, milliseconds: int) -> set[tuple[int, int]]:
        """Move the animations on. Returns the squares, all among `animated`, that now look different."""
        before, self._time = self._time, milliseconds
        changed = (squares for tile, squares in self._animations.items() if tile.at(before) != tile.at(milliseconds))
        return set().union(*changed)

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        width, height = self._document.tile_size
        self._paint(Viewport(surface, left, top, (scale / width, scale / height), smooth=True))

    def paint_as_tiled(self, surface: pygame.Surface, left: int, top: int) -> None:
        """At the map's own size and with no smoothing, pixel for pixel as Tiled exports it."""
        self._paint(Viewport(surface, left, top, (1, 1), smooth=False))

    def _paint(self, view: Viewport) -> None:
        # Large tiles and repeating pictures stop at the map's edge.
        pitch = [round(size * zoom) for size, zoom in zip(self._document.tile_size, view.zoom, strict=True)]
        board = pygame.Rect(-view.left, -view.top, self._document.width * pitch[0], self._document.height * pitch[1])
        inside = board.clip(view.surface.get_clip())
        if not inside:
            return
        view = view._replace(
            surface=view.surface.subsurface(inside), left=view.left + inside.x, top=view.top + inside.y
        )
        for art in self._layers:
            if art.layer.blend in _BLENDS:
                neutral, flag = _BLENDS[art.layer.blend]
                sheet = pygame.Surface(view.surface.size, pygame.SRCALPHA)
                sheet.fill(neutral)
                art.paint(view._replace(surface=sheet), self._time)
                view.surface.blit(sheet, special_flags=flag)
            else:
                art.paint(view, self._time)
