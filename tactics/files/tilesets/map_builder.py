"""A Tiled map being put together from the bundled tilesets."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

import numpy as np

from tactics.files.tiled.tmx_writer import MapWriter, set_cells
from tactics.files.tilesets import autotile
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.bundled import SQUARE_PIXELS, bundled_tileset
from tactics.grid.geometry import Square
from tactics.grid.rasterise import Point
from tactics.model.board import Feature, Terrain
from tactics.rules.board.step_cost import impassable


class MapBuilder:
    """Layers lie in the order in which they are first named. Positions are in squares."""

    def __init__(self, width: int, height: int, rng: np.random.Generator, tilesets: str) -> None:
        """The map will look for its tilesets in the folder `tilesets`."""
        self.width, self.height, self.rng, self.tilesets = width, height, rng, tilesets
        self.writer = MapWriter(width, height, SQUARE_PIXELS)
        self._layers: dict[str, Element] = {}
        self._cells: dict[str, Array2D] = {}
        self.tints: dict[str, str] = {}
        self.first_gids: dict[str, int] = {}
        # Squares that hold a tile with a class, and those of them that nobody can enter.
        self.taken = np.zeros((height, width), bool)
        self.blocked = self.taken.copy()

    def paint(self, layer: str, tileset: str, tiles: Array2D) -> None:
        painted = tiles >= 0
        if painted.any():
            self._layer("layer", layer)
            cells = self._cells.setdefault(layer, np.zeros((self.height, self.width), np.uint32))
            cells[painted] = tiles[painted] + self._first_gid(tileset)
            features = bundled_tileset(tileset).features
            self.taken |= np.isin(tiles, list(features))
            self.blocked |= np.isin(tiles, [tile for tile in features if impassable(Feature(Terrain(features[tile])))])

    def fill(self, layer: str, tileset: str, mask: Array2D | None = None) -> None:
        rows, columns = np.arange(self.height)[:, None], np.arange(self.width)
        tiles = autotile.seamless_tiles(bundled_tileset(tileset), columns, rows)
        self.paint(layer, tileset, tiles if mask is None else np.where(mask, tiles, -1))

    def paint_region(self, layer: str, tileset: str, depth: Array2D) -> None:
        """Ground with a natural border, from how far inside it each corner of the grid is."""
        tiles = autotile.ground_tiles(bundled_tileset(tileset), autotile.corner_levels(depth), self.rng)
        self.paint(layer, tileset, tiles)

    def scatter(self, layer: str, tileset: str, pictures: Sequence[str], mask: Array2D) -> None:
        codes = np.where(mask, self.rng.integers(len(pictures), size=mask.shape), -1)
        tiles = autotile.random_variants(bundled_tileset(tileset), codes, pictures.__getitem__, self.rng)
        self.paint(layer, tileset, tiles)

    def rectangle(self, corner: Square, width: int = 1, height: int = 1) -> Array2D:
        mask = np.zeros_like(self.taken)
        mask[corner[1] : corner[1] + height, corner[0] : corner[0] + width] = True
        return mask

    def tile_object(self, layer: str, tileset: str, picture: str, centre: Point, size: float | None = None) -> Element:
        """A tile as an object, `size` squares across or else as painted."""
        size = size or bundled_tileset(tileset).size / SQUARE_PIXELS
        element = self.box(layer, "", (centre[0] - size / 2, centre[1] + size / 2), size, size)
        element.set("gid", str(self._first_gid(tileset) + bundled_tileset(tileset).pictures[picture][0]))
        return element

    def box(self, layer: str, kind: str, corner: Point, width: float, height: float) -> Element:
        return self.writer.box(self.objects(layer), kind, corner, width, height)

    def line(self, layer: str, kind: str, *points: Point) -> Element:
        return self.writer.outline(self.objects(layer), kind, "polyline", points)

    def objects(self, layer: str) -> Element:
        return self._layer("objectgroup", layer)

    def tmx(self) -> str:
        for name, layer in self._layers.items():
            if name in self._cells:
                set_cells(layer, self._cells[name])
            if name in self.tints:
                layer.set("tintcolor", self.tints[name])
        return self.writer.text()

    def _layer(self, tag: str, name: str) -> Element:
        if name not in self._layers:
            self._layers[name] = self.writer.layer(tag, name)
        return self._layers[name]

    def _first_gid(self, tileset: str) -> int:
        if tileset not in self.first_gids:
            self.first_gids[tileset] = 1 + sum(bundled_tileset(name).count for name in self.first_gids)
            self.writer.tileset(self.first_gids[tileset], f"{self.tilesets}/{tileset}.tsx")
        return self.first_gids[tileset]
