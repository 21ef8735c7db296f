"""A Tiled template for each creature, hero and item, to drag on to a map."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tactics.files.kit.project_file import enum_name, enum_values
from tactics.files.tiled.tmx_writer import PropertyValue, add_element, add_properties, xml_text
from tactics.files.tilesets.bundled import SQUARE_PIXELS, bundled_tileset, portrait_for
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES


def templates(ruleset: Ruleset, tilesets: str) -> Iterator[tuple[str, str]]:
    """Each one's path and text. `tilesets` is that folder's path from the project's."""
    enums = {name: enum_name(name) for name in enum_values(ruleset)}

    def template(kind: str, name: str, values: dict[str, PropertyValue], tile: tuple[str, str] | None = None) -> str:
        root, picture = Element("template"), {}
        if tile:
            add_element(root, "tileset", firstgid=1, source=f"../../{tilesets}/{tile[0]}.tsx")
            picture = {"gid": bundled_tileset(tile[0]).pictures[tile[1]][0] + 1}
        side = SQUARE_PIXELS * (3 if kind == "zone" else 1)
        obj = add_element(root, "object", name=name, type=kind, **picture, width=side, height=side)
        if values:
            add_properties(obj, values, enums)
        return xml_text(root)

    for profile, figure in ruleset.profiles.items():
        folder = "heroes" if figure.side == HEROES else "creatures"
        face = "tokens", portrait_for(profile, figure.character_class)
        yield (
            f"templates/{folder}/{profile}.tx",
            template("figure", figure.name, {"profile": profile, "side": figure.side}, face),
        )
    for item in ruleset.items:
        picture = "items", item if item in bundled_tileset("items").pictures else "sack"
        yield f"templates/items/{item}.tx", template("item", "", {"item": item}, picture)
    blank: dict[str, PropertyValue] = {"cs": 14, "ep": 18, "side": "raiders", "weapon": "sword"}
    yield "templates/other/figure.tx", template("figure", "Stranger", blank, ("tokens", "commoner"))
    yield "templates/other/horse.tx", template("horse", "Horse", {}, ("tokens", "horse"))
    yield "templates/other/body.tx", template("body", "", {}, ("tokens", "body"))
    yield "templates/other/zone.tx", template("zone", "Zone", {"side": HEROES})
