"""Art from the bundled tilesets, for ground and features that have none in the map."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pygame
import scipy

from tactics.files.tilesets import autotile
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.bundled import bundled_tileset
from tactics.grid.geometry import Edge, Square
from tactics.grid.layers import EAST, SOUTH, index_edges
from tactics.model.board import Board, Feature, Terrain
from tactics.picture.sprites import atlas

# How many squares a tile and its shadow may reach beyond its own.
_OVERHANG = 1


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
    """A Painter of the features on the given squares and edges. Doors change in play, so `props` draws those."""

    def __init__(self, board: Board, squares: Iterable[Square], edges: Iterable[Edge]) -> None:
        self._board = board
        self.squares = np.zeros(board.cells.shape, bool)
        for x, y in squares:
            self.squares[y, x] = True
        self.edges = frozenset(edges)
        layers = [*(self._square_layers() if self.squares.any() else ()), *self._edge_layers(self.edges)]
        self._layers = [layer for layer in layers if (layer.tiles >= 0).any()]

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        for layer in self._layers:
            layer.paint(surface, left, top, scale)

    def _square_layers(self) -> Iterator[_TilePainter]:
        looks = np.array([_look(feature) for feature in self._board.palette])

        def shown(look: str) -> Array2D:
            return np.asarray((looks == look)[self._board.cells] & self.squares)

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
            rows, columns = np.arange(self._board.height)[:, None], np.arange(self._board.width)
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
        built = np.pad(np.isin(looks, (*_THIN, "door"))[self._board.cells], 1).astype(int)
        upright = built[:-2, 1:-1] + built[2:, 1:-1] > built[1:-1, :-2] + built[1:-1, 2:]
        for look in _THIN[1:]:
            yield self._layer("edges", f"{look}_across", shown(look) & ~upright)
            yield self._layer("edges", f"{look}_upright", shown(look) & upright)
        if (walls := shown("wall")).any():
            yield _TilePainter("walls", autotile.wall_tiles(bundled_tileset("walls"), walls, np.random.default_rng(0)))

    def _edge_layers(self, edges: Collection[Edge]) -> Iterator[_TilePainter]:
        shape = self._board.height + 1, self._board.width + 1
        board, kinds = self._board, (*_THIN, "door")
        drawn = np.zeros((3, board.height, board.width), bool)
        drawn[index_edges(edges, board.width, board.height)[1]] = True
        _, east, south = board.layers(lambda f: kinds.index(_look(f)) + 1 if _look(f) in kinds else 0, np.int8)
        # Each is held at the corner where it starts, and counts from 1.
        west, north, across, upright, tall = np.zeros((5, *shape), np.int8)
        west[:-1, 1:-1], north[1:-1, :-1] = east * drawn[EAST, :, :-1], south * drawn[SOUTH, :-1]
        masks: dict[str, Array2D] = {}
        for number, look in enumerate(kinds, 1):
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
        """The picture on each masked square. The variant is a hash of the square, so an edit changes no other."""
        variants, tiles = np.array(bundled_tileset(tileset).pictures[picture]), np.full(mask.shape, -1, np.int16)
        y, x = np.nonzero(mask)
        tiles[y, x] = variants[(x * 7919 + y * 104_729 + x * y) % 1009 % len(variants)]
        return _TilePainter(tileset, tiles)


_THIN = ("wall", "low_wall", "parapet", "window", "loophole")


def _look(feature: Feature) -> str:
    if feature.terrain is Terrain.WALL and not feature.opaque:
        return "loophole"
    if feature.terrain is Terrain.LOW_WALL and feature.cover is not None:
        return "parapet"
    if feature.terrain is Terrain.OPEN and feature.cover:
        return "undergrowth"
    return feature.terrain.value
