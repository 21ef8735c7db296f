"""A Tiled map with its groups flattened, its templates filled in and its paths resolved.

Lengths are in the map's pixels, from the top left of square 0,0.
"""

import bisect
import io
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from pytmx.pytmx import GID_MASK, TileFlags, decode_gid

from tactics.errors import InputError
from tactics.grid.rasterise import Point

Rgba = tuple[int, int, int, int]
Properties = Mapping[str, object]

# A flag for hexagons that can linger in square maps. pytmx would take it for part of the tile's number.
_HEX_FLAG = 0x10000000


class ImageFile(NamedTuple):
    path: Path
    transparent_colour: Rgba | None = None
    embedded: bytes | None = None  # the picture, if `path` is a map or tileset that has it inside

    @property
    def source(self) -> Path | io.BytesIO:
        return self.path if self.embedded is None else io.BytesIO(self.embedded)


@dataclass(frozen=True, slots=True)
class Tile:
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    picture: ImageFile | None = None
    part: tuple[int, int, int, int] | None = None  # of its own picture: x, y, width, height
    size: tuple[int, int] = (0, 0)  # as saved, for a tile with its own picture


_DEFAULT_TILE = Tile()


@dataclass(frozen=True, eq=False, slots=True)
class Tileset:
    name: str
    file: Path
    tile_size: tuple[int, int]
    margin: int
    spacing: int
    sheet: ImageFile | None
    offset: Point
    anchor: Point  # of tile objects, as shares of their width and height
    fits_grid: bool
    keeps_aspect: bool
    tiles: Mapping[int, Tile]
    element: Element  # its grid and animations, for pytmx


class TileRef(NamedTuple):
    """A tile as it is placed: which one, and how it is flipped."""

    tileset: Tileset
    id: int
    flips: TileFlags

    @property
    def tile(self) -> Tile:
        return self.tileset.tiles.get(self.id, _DEFAULT_TILE)


@dataclass(frozen=True, slots=True)
class MapObject:
    id: int
    name: str
    kind: str  # its own class, else its template's, else its tile's
    properties: Properties  # likewise; a class's defaults are in Document.defaults
    shape: str  # rectangle, ellipse, capsule, point, polygon, polyline, tile or text
    x: float
    y: float
    width: float
    height: float
    rotation: float
    points: tuple[Point, ...]
    tile_ref: TileRef | None
    visible: bool
    opacity: float

    def to_map(self, across: float, down: float) -> Point:
        """Where a point of the unturned object lies on the map."""
        sin, cos = math.sin(math.radians(self.rotation)), math.cos(math.radians(self.rotation))
        return self.x + across * cos - down * sin, self.y + across * sin + down * cos

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, from the object's own origin and before it is turned."""
        if self.points:
            xs, ys = zip(*self.points, strict=True)
            return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        across, down = self.tile_ref.tileset.anchor if self.tile_ref else (0, 1 if self.shape == "tile" else 0)
        return -across * self.width, -down * self.height, self.width, self.height

    @property
    def centre(self) -> Point:
        left, top, width, height = self.box
        return self.to_map(left + width / 2, top + height / 2)


@dataclass(frozen=True, eq=False, slots=True)
class Layer:
    """What every layer has, with its groups' settings folded in."""

    name: str
    kind: str
    properties: Properties
    visible: bool
    opacity: float
    tint: Rgba
    blend: str
    offset: Point
    group: "Layer | None"


@dataclass(frozen=True, eq=False, slots=True)
class TileLayer:
    layer: Layer
    cells: NDArray[np.uint32]  # gids, as [y, x], from the layer's offset


@dataclass(frozen=True, eq=False, slots=True)
class ObjectLayer:
    layer: Layer
    objects: tuple[MapObject, ...]  # in the file's order, placed from the layer's offset
    sorts_by_y: bool


@dataclass(frozen=True, eq=False, slots=True)
class ImageLayer:
    layer: Layer
    picture: ImageFile
    repeats: tuple[bool, bool]


AnyLayer = TileLayer | ObjectLayer | ImageLayer


@dataclass(frozen=True, eq=False, slots=True)
class Document:
    path: Path
    width: int
    height: int
    tile_size: tuple[int, int]
    infinite: bool
    render_order: str
    kind: str
    properties: Properties
    layers: tuple[AnyLayer, ...]  # bottom first
    tilesets: tuple[tuple[int, Tileset | None], ...]  # by first gid; None where there is no file
    defaults: Mapping[str, Properties]  # by class, from the Tiled project
    files: tuple[Path, ...]  # everything it refers to, found or not
    errors: tuple[InputError, ...]  # the parts that could not be read, and are left out

    def tile_ref(self, gid: int) -> TileRef | None:
        return find_tile(self.tilesets, gid)

    def tile_refs(self, cells: NDArray[np.uint32]) -> dict[int, TileRef]:
        """The different tiles in these cells, by gid."""
        return {gid: ref for gid in np.unique(cells).tolist() if (ref := self.tile_ref(gid))}

    def cells_on_board(self, content: TileLayer, flips: bool = False) -> tuple[int, int, NDArray[np.uint32]]:
        """The cells whose centres are on the map, with or without their flips: left, top and gids."""
        x, y = offset_in_squares(content.layer, self.tile_size)
        rows, columns = slice(max(-y, 0), max(self.height - y, 0)), slice(max(-x, 0), max(self.width - x, 0))
        return (
            max(x, 0),
            max(y, 0),
            content.cells[rows, columns] & ~np.uint32(_HEX_FLAG if flips else GID_MASK | _HEX_FLAG),
        )


def find_tile(tilesets: tuple[tuple[int, Tileset | None], ...], gid: int) -> TileRef | None:
    number, flips = decode_gid(gid & ~_HEX_FLAG)
    index = bisect.bisect_right(tilesets, number, key=lambda entry: entry[0])
    if not index:
        return None
    first, tileset = tilesets[index - 1]
    return TileRef(tileset, number - first, flips) if tileset else None


def offset_in_squares(layer: Layer, tile_size: tuple[int, int]) -> tuple[int, int]:
    """The square that holds the centre of a layer's first cell."""
    return math.floor(layer.offset[0] / tile_size[0] + 0.5), math.floor(layer.offset[1] / tile_size[1] + 0.5)
