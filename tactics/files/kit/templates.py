"""A Tiled template for each creature, hero, item and part of a story, to drag on to a map."""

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
    points: str = ""  # of a polyline, in pixels


def figure_template(ruleset: Ruleset, profile: str) -> KitTemplate:
    figure = ruleset.profiles[profile]
    path = f"templates/{'heroes' if figure.side == HEROES else 'creatures'}/{profile}.tx"
    tile = "tokens", portrait_for(profile, figure.character_class)
    return KitTemplate(path, "figure", figure.name, {"profile": profile, "side": figure.side}, tile)


def item_template(item: str) -> KitTemplate:
    tile = "items", item if item in bundled_tileset("items").pictures else "sack"
    return KitTemplate(
        f"templates/items/{item}.tx", "item", "", {"item": item}, ("fittings", "key") if item == "key" else tile
    )


_STRANGER: dict[str, PropertyValue] = {"cs": 14, "ep": 18, "side": "raiders", "weapon": "sword"}
_OTHERS = (
    KitTemplate("templates/other/figure.tx", "figure", "Stranger", _STRANGER, ("tokens", "commoner")),
    KitTemplate("templates/other/horse.tx", "horse", "Horse", {}, ("tokens", "horse")),
    KitTemplate("templates/other/body.tx", "body", "", {}, ("tokens", "body")),
    KitTemplate("templates/other/zone.tx", "zone", "Zone", {"side": HEROES}),
)


def _story(
    file: str, kind: str, name: str, tile: tuple[str, str] | None, points: str = "", **properties: PropertyValue
) -> KitTemplate:
    return KitTemplate(f"templates/story/{file}.tx", kind, name, properties, tile, points)


def _trigger(picture: str, name: str, when: str, *actions: str, **more: PropertyValue) -> KitTemplate:
    properties = {"when": when, "do": "\n".join(actions), "who": HEROES, **more}
    return KitTemplate(f"templates/story/{name.lower()}.tx", "trigger", name, properties, ("fittings", picture))


# Each finds its partner by `nearest`, so that any number of them work with nothing typed.
_STORY = (
    _trigger("trap", "Trap", "enter", "say Something clicks underfoot.", "strike who with spear at 16"),
    _trigger("lever", "Lever", "use", "say Chains rattle in the wall.", "open nearest gate"),
    _story("gate", "door", "", ("fittings", "gate_across"), sealed=True),
    _trigger("chest", "Chest", "use", "give who key", "say who: A key. Now, what does it open?", terrain="obstacle"),
    _story("locked_door", "door", "", ("props", "door_across"), key="key"),
    _trigger("bell", "Alarm", "enter", "say A bell clangs!", "alert raiders", "arrive nearest group"),
    _story("reinforcement", "figure", "Guard", ("tokens", "soldier"), profile="guard", side="raiders", group="help"),
    _trigger("speech", "Speech", "enter", "say who: Quiet. I heard something."),
    _story(
        "captive",
        "figure",
        "Prisoner",
        ("tokens", "woman"),
        profile="villager",
        side=HEROES,
        rank="named",
        captive=True,
    ),
    _story(
        "patrol",
        "figure",
        "Sentry",
        ("tokens", "soldier"),
        profile="guard",
        side="raiders",
        alert=False,
        orders="patrol nearest path",
    ),
    # Its corners are in the middles of squares when its origin is snapped to the grid.
    _story("path", "path", "Beat", None, points="48,48 240,48 432,48"),
)


def enum_types(ruleset: Ruleset) -> dict[str, str]:
    """The project's enum for each property that is chosen from a list."""
    return {name: enum_name(name) for name in enum_values(ruleset)}


def template_files(ruleset: Ruleset, tilesets: str) -> Iterator[tuple[str, str]]:
    """Each template's path and text. `tilesets` is that folder's path from the project's."""
    figures = (figure_template(ruleset, profile) for profile in ruleset.profiles)
    enums = enum_types(ruleset)
    for path, kind, name, properties, tile, points in (*figures, *map(item_template, ruleset.items), *_OTHERS, *_STORY):
        root, gid = Element("template"), {}
        if tile:
            add_element(root, "tileset", firstgid=1, source=f"../../{tilesets}/{tile[0]}.tsx")
            gid = {"gid": bundled_tileset(tile[0]).pictures[tile[1]][0] + 1}
        side = SQUARE_PIXELS * (3 if kind == "zone" else 1)
        if tile and bundled_tileset(tile[0]).margin:
            side = bundled_tileset(tile[0]).size
        size = {} if points else {"width": side, "height": side}
        obj = add_element(root, "object", name=name, type=kind, **gid, **size)
        if points:
            add_element(obj, "polyline", points=points)
        if properties:
            add_properties(obj, properties, enums)
        yield path, xml_text(root)
