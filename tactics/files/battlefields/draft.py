"""A Tiled map being put together from the bundled tilesets."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from tactics.files.battlefields import joins
from tactics.files.battlefields.joins import Grid
from tactics.files.battlefields.sheets import SQUARE, sheet
from tactics.grid.geometry import Square

Value = str | int | bool
Point = tuple[float, float]

# Above this many squares a layer is compressed; below, it stays readable.
MOST_AS_TEXT = 2500


class Draft:
    """Layers lie in the order in which they are first named. Positions are in squares."""

    def __init__(self, width: int, height: int, rng: np.random.Generator) -> None:
        self.width, self.height, self.rng = width, height, rng
        self.properties: dict[str, Value] = {}
        self.layers: dict[str, Grid | list[Element]] = {}
        self.tints: dict[str, str] = {}
        self.first_ids: dict[str, int] = {}
        # Squares that hold a tile with a class, and those of them that nobody can enter.
        self.taken = np.zeros((height, width), bool)
        self.blocked = self.taken.copy()
        self._objects = 0

    def paint(self, layer: str, tileset: str, tiles: Grid) -> None:
        painted = tiles >= 0
        if painted.any():
            cells = self.layers.setdefault(layer, np.zeros((self.height, self.width), "<u4"))
            assert isinstance(cells, np.ndarray)
            cells[painted] = tiles[painted] + self._first_id(tileset)
            features = sheet(tileset).features
            self.taken |= np.isin(tiles, list(features))
            self.blocked |= np.isin(tiles, [tile for tile in features if features[tile] in ("wall", "gap")])

    def fill(self, layer: str, tileset: str, mask: Grid | None = None) -> None:
        tiles = joins.seamless(sheet(tileset), np.arange(self.width), np.arange(self.height)[:, None])
        self.paint(layer, tileset, tiles if mask is None else np.where(mask, tiles, -1))

    def patch(self, layer: str, tileset: str, depth: Grid) -> None:
        """Ground with a natural border, from how far inside it each corner of the grid is."""
        self.paint(layer, tileset, joins.ground(sheet(tileset), joins.levels_of(depth), self.rng))

    def strew(self, layer: str, tileset: str, pictures: Sequence[str], mask: Grid) -> None:
        codes = np.where(mask, self.rng.integers(len(pictures), size=mask.shape), -1)
        self.paint(layer, tileset, joins.choose(sheet(tileset), codes, pictures.__getitem__, self.rng))

    def area(self, corner: Square, width: int = 1, height: int = 1) -> Grid:
        mask = np.zeros_like(self.taken)
        mask[corner[1] : corner[1] + height, corner[0] : corner[0] + width] = True
        return mask

    def picture(
        self, layer: str, tileset: str, picture: str, centre: Point, size: float | None = None
    ) -> Element:
        """A tile as an object, `size` squares across or else as painted."""
        size = size or sheet(tileset).size / SQUARE
        element = self.box(layer, "", (centre[0] - size / 2, centre[1] + size / 2), size, size)
        element.set("gid", str(self._first_id(tileset) + sheet(tileset).pictures[picture][0]))
        return element

    def box(self, layer: str, kind: str, corner: Point, width: float, height: float) -> Element:
        element = self._object(layer, kind, corner)
        element.attrib |= {"width": _pixels(width), "height": _pixels(height)}
        return element

    def line(self, layer: str, kind: str, *points: Point) -> Element:
        element, (left, top) = self._object(layer, kind, points[0]), points[0]
        path = " ".join(f"{_pixels(x - left)},{_pixels(y - top)}" for x, y in points)
        SubElement(element, "polyline", points=path)
        return element

    def tmx(self, tilesets: str) -> bytes:
        """The finished map, which looks for its tilesets in that folder."""
        size = {"width": str(self.width), "height": str(self.height)}
        root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
        root.attrib |= size | {"tilewidth": str(SQUARE), "tileheight": str(SQUARE), "infinite": "0"}
        root.attrib |= {"nextlayerid": str(len(self.layers) + 1), "nextobjectid": str(self._objects + 1)}
        describe(root, self.properties)
        for name, first in self.first_ids.items():
            SubElement(root, "tileset", firstgid=str(first), source=f"{tilesets}/{name}.tsx")
        for number, (name, content) in enumerate(self.layers.items(), 1):
            layer = SubElement(root, "objectgroup", id=str(number), name=name)
            if isinstance(content, list):
                layer.extend(content)
            else:
                layer.tag = "layer"
                layer.attrib |= size
                layer.append(_data(content))
            if name in self.tints:
                layer.set("tintcolor", self.tints[name])
        indent(root, " ")
        return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"

    def _first_id(self, tileset: str) -> int:
        return self.first_ids.setdefault(tileset, 1 + sum(sheet(name).count for name in self.first_ids))

    def _object(self, layer: str, kind: str, at: Point) -> Element:
        self._objects += 1
        element = Element("object", id=str(self._objects), x=_pixels(at[0]), y=_pixels(at[1]))
        if kind:
            element.set("type", kind)
        objects = self.layers.setdefault(layer, [])
        assert isinstance(objects, list)
        objects.append(element)
        return element


def describe(element: Element, properties: Mapping[str, Value]) -> None:
    listed = Element("properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            SubElement(listed, "property", name=name, value=value)
        else:
            SubElement(listed, "property", name=name, type=type(value).__name__, value=str(value).lower())
    if properties:
        element.insert(0, listed)


def _pixels(squares: float) -> str:
    return str(round(squares * SQUARE))


def _data(cells: Grid) -> Element:
    if cells.size > MOST_AS_TEXT:
        data = Element("data", encoding="base64", compression="zlib")
        data.text = base64.b64encode(zlib.compress(cells.tobytes())).decode()
    else:
        data = Element("data", encoding="csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in cells.tolist()) + "\n"
    return data
