"""The map in a new project. It is small, plays at once, and shows one of each way to make a feature."""

import numpy as np

from tactics.files.kit.templates import enum_types, figure_template, item_template
from tactics.files.maps.properties import MAP_CLASS
from tactics.files.tiled.tiled_schema import strip_controls
from tactics.files.tiled.tmx_writer import add_properties
from tactics.files.tilesets import autotile
from tactics.files.tilesets.bundled import bundled_tileset
from tactics.files.tilesets.map_builder import MapBuilder
from tactics.model.ruleset import Ruleset

_FIGURES = (("bright_fox", 2, 8), ("border_ranger", 1, 9), ("giak", 14, 8), ("giak", 15, 4), ("giak_archer", 13, 10))


def _terrain(tilesets: str) -> MapBuilder:
    builder = MapBuilder(20, 13, np.random.default_rng(4), tilesets)
    builder.fill("ground", "meadow")
    down, across = np.indices((builder.height + 1, builder.width + 1))
    builder.paint_region("road", "road", 1.1 - np.abs(down - 8.5 - 0.6 * np.cos(across / 3)))
    builder.paint_region("water", "water", 1.9 - np.hypot((across - 5) / 1.5, down - 3.5))
    inside = builder.rectangle((13, 2), 4, 4) | builder.rectangle((14, 6)) | builder.rectangle((12, 3))
    walls, tables = builder.rectangle((12, 1), 6, 6) & ~inside, builder.rectangle((14, 2), 2, 1)
    builder.fill("floor", "planks", inside)
    builder.paint("walls", "walls", autotile.wall_tiles(bundled_tileset("walls"), walls, builder.rng))
    builder.paint("props", "tables", autotile.table_tiles(bundled_tileset("tables"), tables, builder.rng))
    for picture, x, y in (("door_across", 14, 6), ("barrel", 16, 5), ("rocks", 8, 6), ("bush", 5, 11), ("hay", 18, 6)):
        builder.scatter("props", "props", [picture], builder.rectangle((x, y)))
    for square in ((1, 1), (9, 1), (1, 5), (2, 12), (18, 11), (8, 12)):
        builder.scatter("trees", "trees", ["oak", "birch"], builder.rectangle(square))
    builder.box("features", "window", (12, 3), 1, 1)
    builder.line("features", "low_wall", (12, 12), (12, 10), (16, 10))
    return builder


def starter_map(ruleset: Ruleset, tilesets: str) -> str:
    builder, enums = _terrain(tilesets), enum_types(ruleset)
    placed = [(figure_template(ruleset, profile), x, y) for profile, x, y in _FIGURES]
    for template, x, y in (*placed, (item_template("laumspur"), 16, 2)):
        assert template.tile
        # Each instance repeats what its template says, because pytmx does not read templates.
        obj = builder.tile_object("figures", *template.tile, (x + 0.5, y + 0.5), size=1)
        obj.attrib.update(template=template.path, name=strip_controls(template.name), type=template.kind)
        add_properties(obj, template.properties, enums)
    builder.writer.root.set("class", MAP_CLASS)
    briefing = "Giaks have broken into the cottage by the pond. Drive them out."
    values = {"briefing": briefing, "environment": "wilderness", "objective": "", "title": "The Cottage"}
    add_properties(builder.writer.root, values, enums)
    return builder.tmx()
