"""A Tiled template for each creature, hero and item, to drag on to a map."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tactics.files.kit.project_file import enum_name, enum_values
from tactics.files.tiled.tmx_writer import PropertyValue, add_element, add_properties, xml_text
from tactics.files.tilesets.bundled import SQUARE_PIXELS, bundled_tileset, portrait_for
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES


class KitTemplate(NamedTuple):
    path: str  # from the project's folder
    kind: str
    name: str
    properties: dict[str, PropertyValue]
    tile: tuple[str, str] | None = None  # a bundled tileset, and a picture in it


def figure_template(ruleset: Ruleset, profile: str) -> KitTemplate:
    figure = ruleset.profiles[profile]
    path = f"templates/{'heroes' if figure.side == HEROES else 'creatures'}/{profile}.tx"
    tile = "tokens", portrait_for(profile, figure.character_class)
    return KitTemplate(path, "figure", figure.name, {"profile": profile, "side": figure.side}, tile)


def item_template(item: str) -> KitTemplate:
    tile = "items", item if item in bundled_tileset("items").pictures else "sack"
    return KitTemplate(f"templates/items/{item}.tx", "item", "", {"item": item}, tile)


_STRANGER: dict[str, PropertyValue] = {"cs": 14, "ep": 18, "side": "raiders", "weapon": "sword"}
_OTHERS = (
    KitTemplate("templates/other/figure.tx", "figure", "Stranger", _STRANGER, ("tokens", "commoner")),
    KitTemplate("templates/other/horse.tx", "horse", "Horse", {}, ("tokens", "horse")),
    KitTemplate("templates/other/body.tx", "body", "", {}, ("tokens", "body")),
    KitTemplate("templates/other/zone.tx", "zone", "Zone", {"side": HEROES}),
)


def enum_types(ruleset: Ruleset) -> dict[str, str]:
    """The project's enum for each property that is chosen from a list."""
    return {name: enum_name(name) for name in enum_values(ruleset)}


def template_files(ruleset: Ruleset, tilesets: str) -> Iterator[tuple[str, str]]:
    """Each template's path and text. `tilesets` is that folder's path from the project's."""
    figures = (figure_template(ruleset, profile) for profile in ruleset.profiles)
    enums = enum_types(ruleset)
    for path, kind, name, properties, tile in (*figures, *map(item_template, ruleset.items), *_OTHERS):
        root, gid = Element("template"), {}
        if tile:
            add_element(root, "tileset", firstgid=1, source=f"../../{tilesets}/{tile[0]}.tsx")
            gid = {"gid": bundled_tileset(tile[0]).pictures[tile[1]][0] + 1}
        side = SQUARE_PIXELS * (3 if kind == "zone" else 1)
        obj = add_element(root, "object", name=name, type=kind, **gid, width=side, height=side)
        if properties:
            add_properties(obj, properties, enums)
        yield path, xml_text(root)
