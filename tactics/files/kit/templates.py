"""A Tiled template for each creature, hero and item, to drag on to a map."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tactics.files.battlefields.sheets import SQUARE, face_for, sheet
from tactics.files.kit.project import choices, enum_name
from tactics.files.tiled.writing import Value, add, add_properties, xml_text
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES


def templates(ruleset: Ruleset, tilesets: str) -> Iterator[tuple[str, str]]:
    """Each one's path and text. `tilesets` is that folder's path from the project's."""
    enums = {name: enum_name(name) for name in choices(ruleset)}

    def template(kind: str, name: str, values: dict[str, Value], tile: tuple[str, str] | None = None) -> str:
        root, picture = Element("template"), {}
        if tile:
            add(root, "tileset", firstgid=1, source=f"../../{tilesets}/{tile[0]}.tsx")
            picture = {"gid": sheet(tile[0]).pictures[tile[1]][0] + 1}
        side = SQUARE * (3 if kind == "zone" else 1)
        thing = add(root, "object", name=name, type=kind, **picture, width=side, height=side)
        if values:
            add_properties(thing, values, enums)
        return xml_text(root)

    for profile, figure in ruleset.profiles.items():
        folder = "heroes" if figure.side == HEROES else "creatures"
        face = "tokens", face_for(profile, figure.character_class)
        yield (
            f"templates/{folder}/{profile}.tx",
            template("figure", figure.name, {"profile": profile, "side": figure.side}, face),
        )
    for item in ruleset.items:
        picture = "items", item if item in sheet("items").pictures else "sack"
        yield f"templates/items/{item}.tx", template("item", "", {"item": item}, picture)
    blank: dict[str, Value] = {"cs": 14, "ep": 18, "side": "raiders", "weapon": "sword"}
    yield "templates/other/figure.tx", template("figure", "Stranger", blank, ("tokens", "commoner"))
    yield "templates/other/horse.tx", template("horse", "Horse", {}, ("tokens", "horse"))
    yield "templates/other/body.tx", template("body", "", {}, ("tokens", "body"))
    yield "templates/other/zone.tx", template("zone", "Zone", {"side": HEROES})
