"""Art from the bundled tilesets, for ground and features that have none in the map."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pygame
import scipy

from tactics.files.tilesets import autotile
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.bundled import bundled_tileset
from tactics.grid.geometry import Edge, Square
from tactics.grid.layers import EAST, SOUTH, SQUARES, Slices, index_edges, widened
from tactics.model.board import Board, Feature, Terrain
from tactics.picture.sprites import atlas

# How many squares a tile and its shadow may reach beyond its own.
_OVERHANG = 1
_BLOCK = 128  # squares
_MARGIN = 6  # squares round a block, for tiles that overhang it and the neighbours that those depend on
_BLOCKS_KEPT = 48


def preload_common_sheets() -> None:
    """Decode the bundled sheets that nearly every battle uses, which a job can do before the first frame."""
    for tileset in ("props", "items", "tokens", "edges", "fittings", "trifles", "mottle"):
        atlas.tile_image(tileset, 0)


@dataclass(frozen=True)
class _TilePainter:
    tileset: str
    tiles: Array2D
    between: bool = False  # its tiles lie on the grid's corners, not on its squares

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        left, top = (start + self.between * (scale // 2) for start in (left, top))
        reach = _OVERHANG if bundled_tileset(self.tileset).margin else 0
        x, y = (max(start // scale - reach, 0) for start in (left, top))
        right, bottom = (max(end // scale + 1 + reach, 0) for end in (left + surface.width, top + surface.height))
        tiles = self.tiles[y:bottom, x:right]
        rows, columns = np.nonzero(tiles >= 0)
        numbers = tiles[rows, columns].tolist()
        art = {number: atlas.tile_sprite(self.tileset, number, scale) for number in set(numbers)}
        places = zip(numbers, ((columns + x) * scale - left).tolist(), ((rows + y) * scale - top).tolist(), strict=True)
        surface.fblits([(art[n][0], (across + art[n][1], down + art[n][2])) for n, across, down in places])


class GroundPainter:
    """A Painter of endless grass, or flagstones outside the wilderness."""

    def __init__(self, wilderness: bool = True) -> None:
        self._tilesets = ("meadow" if wilderness else "flagstones", "mottle")

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        rows = np.arange(top // scale, (top + surface.height - 1) // scale + 1)[:, None]
        columns = np.arange(left // scale, (left + surface.width - 1) // scale + 1)
        for name in self._tilesets:
            tiles = autotile.seamless_tiles(bundled_tileset(name), columns, rows)
            _TilePainter(name, tiles).paint(surface, left % scale, top % scale, scale)


class FeaturePainter:
    """A Painter of the features on the given squares and edges. Doors change in play, so `props` draws those.

    Tiles are chosen for one block of the board at a time, when it is first painted, so an edit costs little.
    """

    def __init__(self, board: Board, squares: Iterable[Square], edges: Iterable[Edge] | None) -> None:
        """With None for the edges, all of them."""
        self._board = board
        self.drawn = np.zeros((3, board.height, board.width), bool)  # by the layers of `grid.layers`
        for x, y in squares:
            self.drawn[SQUARES, y, x] = True
        if edges is None:
            self.drawn[[EAST, SOUTH]] = True
        else:
            self.drawn[index_edges(frozenset(edges), board.width, board.height)[1]] = True
        self._blocks: dict[tuple[int, int, int, int], _Block] = {}

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        x, y = (max(0, start // scale) // _BLOCK for start in (left, top))
        right, bottom = (max(0, end // scale) // _BLOCK + 1 for end in (left + surface.width, top + surface.height))
        if x * _BLOCK >= self._board.width + _MARGIN or y * _BLOCK >= self._board.height + _MARGIN:
            return
        if (block := self._blocks.get((x, y, right, bottom))) is None:
            if len(self._blocks) >= _BLOCKS_KEPT:
                self._blocks.clear()
            window = slice(y * _BLOCK, bottom * _BLOCK), slice(x * _BLOCK, right * _BLOCK)
            window = widened(window, _MARGIN, self._board.width, self._board.height)
            block = self._blocks[x, y, right, bottom] = _Block(self._board, self.drawn, window)
        for layer in block.layers:
            layer.paint(surface, left - block.left * scale, top - block.top * scale, scale)


class _Block:
    """The tiles for a part of a board. Those at its rim may be wrong, since what lies beyond is not looked at."""

    def __init__(self, board: Board, drawn: Array2D, window: Slices) -> None:
        self.top, self.left = window[0].start, window[1].start
        self._drawn = drawn[:, window[0], window[1]]
        self._squares, self._east, self._south = board.layers(lambda f: _LOOKS.index(_look(f)), np.int8, window)
        layers = [*(self._square_layers() if self._drawn[SQUARES].any() else ()), *self._edge_layers()]
        self.layers = [self._varied(layer) for layer in layers if (layer.tiles >= 0).any()]

    def _square_layers(self) -> Iterator[_TilePainter]:
        height, width = self._squares.shape

        def shown(look: str) -> Array2D:
            return np.asarray((self._squares == _LOOKS.index(look)) & self._drawn[SQUARES])

        # Open ground is only ever drawn where it spans something: a bridge.
        planks = shown("open")
        if (water := shown("gap")).any():
            water |= planks & scipy.ndimage.binary_dilation(water)
            yield _TilePainter(
                "water",
                autotile.ground_tiles(bundled_tileset("water"), np.pad(water, 1, "edge") * 3, np.random.default_rng(0)),
                True,
            )
        if planks.any():
            rows, columns = np.arange(height)[:, None] + self.top, np.arange(width) + self.left
            yield _TilePainter(
                "planks", np.where(planks, autotile.seamless_tiles(bundled_tileset("planks"), columns, rows), -1)
            )
        if (tables := shown("table")).any():
            yield _TilePainter(
                "tables", autotile.table_tiles(bundled_tileset("tables"), tables, np.random.default_rng(0))
            )
        for look, picture in (("undergrowth", "bush"), ("obstacle", "crate"), ("anvil", "anvil")):
            yield self._layer("props", picture, shown(look))
        # A square of low wall or window runs whichever way the walls beside it do.
        built = np.pad(self._squares < len(_BUILT), 1).astype(int)
        upright = built[:-2, 1:-1] + built[2:, 1:-1] > built[1:-1, :-2] + built[1:-1, 2:]
        for look in _THIN[1:]:
            yield self._layer("edges", f"{look}_across", shown(look) & ~upright)
            yield self._layer("edges", f"{look}_upright", shown(look) & upright)
        if (walls := shown("wall")).any():
            yield _TilePainter("walls", autotile.wall_tiles(bundled_tileset("walls"), walls, np.random.default_rng(0)))

    def _edge_layers(self) -> Iterator[_TilePainter]:
        height, width = self._squares.shape
        # Each is held at the corner where it starts, and counts from 1.
        west, north, across, upright, tall = np.zeros((5, height + 1, width + 1), np.int8)
        west[:-1, 1:-1] = (self._east + 1) * self._drawn[EAST, :, :-1]
        north[1:-1, :-1] = (self._south + 1) * self._drawn[SOUTH, :-1]
        masks: dict[str, Array2D] = {}
        for number, look in enumerate(_BUILT, 1):
            for side, starts, ends, axis in (("north", north, across, 1), ("west", west, upright, 0)):
                if (mask := starts == number).any():
                    if look in _THIN:
                        masks[f"{look}_{side}"] = mask
                    met = mask.astype(np.int8) + np.roll(mask, 1, axis)
                    ends += met
                    tall += met * (look not in ("low_wall", "parapet"))
        for picture, mask in sorted(masks.items()):
            yield self._layer("edges", picture, mask)
        # A post finishes every end and corner.
        posts = (across + upright == 1) | (across * upright > 0)
        yield self._layer("edges", "low_post", posts & (tall == 0))
        yield self._layer("edges", "post", posts & (tall > 0))

    def _layer(self, tileset: str, picture: str, mask: Array2D) -> _TilePainter:
        return _TilePainter(tileset, np.where(mask, np.int16(bundled_tileset(tileset).pictures[picture][0]), -1))

    def _varied(self, layer: _TilePainter) -> _TilePainter:
        """Each tile's variant is a hash of its square, so that blocks agree and an edit changes no other."""
        (variants, counts), tiles = _variants(layer.tileset), layer.tiles.astype(np.int16)
        rows, columns = np.nonzero(tiles >= 0)
        x, y, found = columns + self.left, rows + self.top, tiles[rows, columns]
        tiles[rows, columns] = variants[found, (x * 7919 + y * 104_729 + x * y) % 1009 % counts[found]]
        return replace(layer, tiles=tiles)


@cache
def _variants(tileset: str) -> tuple[Array2D, Array2D]:
    """For each tile, the tiles that show the same picture, and how many they are."""
    sheet = bundled_tileset(tileset)
    most = max(map(len, sheet.pictures.values()), default=1)
    variants, counts = np.arange(sheet.count)[:, None].repeat(most, 1), np.ones(sheet.count, int)
    for tiles in sheet.pictures.values():
        variants[tiles, : len(tiles)], counts[tiles] = tiles, len(tiles)
    return variants, counts


_THIN = ("wall", "low_wall", "parapet", "window", "loophole")
_BUILT = (*_THIN, "door")
_LOOKS = tuple(dict.fromkeys((*_BUILT, "undergrowth", *(terrain.value for terrain in Terrain))))


def _look(feature: Feature) -> str:
    if feature.terrain is Terrain.WALL and not feature.opaque:
        return "loophole"
    if feature.terrain is Terrain.LOW_WALL and feature.cover is not None:
        return "parapet"
    if feature.terrain is Terrain.OPEN and feature.cover:
        return "undergrowth"
    return feature.terrain.value
