"""The pieces of a TMX file, written as Tiled 1.8 and every later one reads them."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tactics.files.tiled.schema import plain

Value = str | int | bool


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: plain(str(value)) for name, value in attributes.items()})


def add_properties(
    parent: Element, values: Mapping[str, Value], enums: Mapping[str, str] | None = None
) -> None:
    """`enums` gives the project's type for those properties that are chosen from a list."""
    holder = add(parent, "properties")
    for name, value in values.items():
        if isinstance(value, str):
            typed = {"propertytype": enums[name]} if enums and name in enums else {}
            add(holder, "property", name=name, **typed, value=value)
        else:
            add(holder, "property", name=name, type=type(value).__name__, value=str(value).lower())


class MapWriter:
    def __init__(self, width: int, height: int, square: int) -> None:
        self.width, self.height, self.square = width, height, square
        size = {"width": width, "height": height, "tilewidth": square, "tileheight": square, "infinite": 0}
        self.root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
        self.root.attrib.update({name: str(value) for name, value in size.items()})
        self._layers = self._objects = 0

    def layer(self, tag: str, name: str, /, **attributes: object) -> Element:
        self._layers += 1
        return add(self.root, tag, id=self._layers, name=name, **attributes)

    def thing(self, layer: Element, x: float, y: float, /, **attributes: object) -> Element:
        """An object whose origin is at x, y in squares."""
        self._objects += 1
        return add(layer, "object", id=self._objects, **attributes, x=self._pixels(x), y=self._pixels(y))

    def outline(
        self, layer: Element, kind: str, shape: str, points: Sequence[tuple[float, float]]
    ) -> Element:
        left, top = points[0]
        thing = self.thing(layer, left, top, type=kind)
        add(
            thing,
            shape,
            points=" ".join(f"{self._pixels(x - left)},{self._pixels(y - top)}" for x, y in points),
        )
        return thing

    def _pixels(self, squares: float) -> str:
        return f"{round(squares * self.square, 2):.10g}"

    def text(self) -> str:
        self.root.attrib.update(nextlayerid=str(self._layers + 1), nextobjectid=str(self._objects + 1))
        return xml_text(self.root)


def xml_text(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
