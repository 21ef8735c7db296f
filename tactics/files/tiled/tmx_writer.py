"""Writing TMX that Tiled 1.8 and later can read."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from numpy.typing import NDArray

from tactics.files.tiled.tiled_schema import strip_controls

PropertyValue = str | int | bool

# Above this many squares a layer is compressed; below, it stays readable.
_MOST_AS_TEXT = 2500


def add_element(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: strip_controls(str(value)) for name, value in attributes.items()})


def add_properties(
    parent: Element, values: Mapping[str, PropertyValue], enums: Mapping[str, str] | None = None
) -> None:
    """`enums` gives the project's type for those properties that are chosen from a list."""
    holder = Element("properties")
    parent.insert(0, holder)
    for name, value in values.items():
        if isinstance(value, str):
            typed = {"propertytype": enums[name]} if enums and name in enums else {}
            add_element(holder, "property", name=name, **typed, value=value)
        else:
            add_element(holder, "property", name=name, type=type(value).__name__, value=str(value).lower())


def set_properties(parent: Element, values: Mapping[str, PropertyValue]) -> None:
    """Add to the properties that it has, replacing any of the same names."""
    old = parent.findall("properties")
    add_properties(parent, values)
    for holder in old:
        parent[0][:0] = [each for each in holder if each.get("name") not in values]
        parent.remove(holder)


def set_cells(layer: Element, gids: NDArray[np.uint32]) -> None:
    layer.attrib.update(width=str(gids.shape[1]), height=str(gids.shape[0]))
    del layer[:]
    if gids.size > _MOST_AS_TEXT:
        packed = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes()))
        add_element(layer, "data", encoding="base64", compression="zlib").text = packed.decode()
    else:
        rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
        add_element(layer, "data", encoding="csv").text = f"\n{rows}\n"


class MapWriter:
    """Builds a map's XML. Positions and sizes are in squares."""

    def __init__(self, width: int, height: int, square: int) -> None:
        self.width, self.height, self.square = width, height, square
        size = {"width": width, "height": height, "tilewidth": square, "tileheight": square, "infinite": 0}
        self.root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
        self.root.attrib.update({name: str(value) for name, value in size.items()})
        self._layers = self._objects = 0

    def tileset(self, first_id: int, source: str) -> None:
        """Link an external tileset. It goes before the layers, as Tiled requires."""
        link = Element("tileset", firstgid=str(first_id), source=source)
        self.root.insert(len(self.root) - self._layers, link)

    def layer(self, tag: str, name: str, /, **attributes: object) -> Element:
        self._layers += 1
        return add_element(self.root, tag, id=self._layers, name=name, **attributes)

    def _add_object(self, layer: Element, x: float, y: float, /, **attributes: object) -> Element:
        self._objects += 1
        return add_element(layer, "object", id=self._objects, **attributes, x=self._pixels(x), y=self._pixels(y))

    def box(self, layer: Element, kind: str, corner: tuple[float, float], width: float, height: float) -> Element:
        typed = {"type": kind} if kind else {}
        return self._add_object(layer, *corner, **typed, width=self._pixels(width), height=self._pixels(height))

    def outline(self, layer: Element, kind: str, shape: str, points: Sequence[tuple[float, float]]) -> Element:
        left, top = points[0]
        obj = self._add_object(layer, left, top, type=kind)
        add_element(obj, shape, points=" ".join(f"{self._pixels(x - left)},{self._pixels(y - top)}" for x, y in points))
        return obj

    def _pixels(self, squares: float) -> str:
        return f"{round(squares * self.square, 2):.10g}"

    def text(self) -> str:
        self.root.attrib.update(nextlayerid=str(self._layers + 1), nextobjectid=str(self._objects + 1))
        return xml_text(self.root)


def xml_text(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
