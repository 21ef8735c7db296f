"""The map in a new project. It is small, plays at once, and shows one of each way to make a feature."""

import numpy as np

from tactics.files.kit.project_file import enum_name
from tactics.files.maps.properties import MAP_CLASS
from tactics.files.tiled.tmx_writer import add_properties
from tactics.files.tilesets import autotile
from tactics.files.tilesets.bundled import bundled_tileset
from tactics.files.tilesets.map_builder import MapBuilder

_PIECES = (
    ("heroes/bright_fox", 2, 8),
    ("heroes/border_ranger", 1, 9),
    ("creatures/giak", 14, 8),
    ("creatures/giak", 15, 4),
    ("creatures/giak_archer", 13, 10),
    ("items/laumspur", 16, 2),
)


def _draft(tilesets: str) -> MapBuilder:
    draft = MapBuilder(20, 13, np.random.default_rng(4), tilesets)
    draft.fill("ground", "meadow")
    down, across = np.indices((draft.height + 1, draft.width + 1))
    draft.patch("road", "road", 1.1 - np.abs(down - 8.5 - 0.6 * np.cos(across / 3)))
    draft.patch("water", "water", 1.9 - np.hypot((across - 5) / 1.5, down - 3.5))
    house = draft.area((12, 1), 6, 6)
    draft.fill("floor", "planks", draft.area((13, 2), 4, 4) | draft.area((14, 6)) | draft.area((12, 3)))
    walls = house & ~draft.area((13, 2), 4, 4) & ~draft.area((14, 6)) & ~draft.area((12, 3))
    draft.paint("walls", "walls", autotile.wall_tiles(bundled_tileset("walls"), walls, draft.rng))
    draft.paint(
        "props", "tables", autotile.table_tiles(bundled_tileset("tables"), draft.area((14, 2), 2, 1), draft.rng)
    )
    for picture, x, y in (("door_across", 14, 6), ("barrel", 16, 5), ("rocks", 8, 6), ("bush", 5, 11), ("hay", 18, 6)):
        draft.strew("props", "props", [picture], draft.area((x, y)))
    for square in ((1, 1), (9, 1), (1, 5), (2, 12), (18, 11), (8, 12)):
        draft.strew("trees", "trees", ["oak", "birch"], draft.area(square))
    draft.box("features", "window", (12, 3), 1, 1)
    draft.line("features", "low_wall", (12, 12), (12, 10), (16, 10))
    return draft


def starter_map(tilesets: str) -> str:
    draft = _draft(tilesets)
    for template, x, y in _PIECES:
        draft.writer.thing(draft.objects("figures"), x, y + 1, template=f"templates/{template}.tx")
    draft.writer.root.set("class", MAP_CLASS)
    briefing = "Giaks have broken into the cottage by the pond. Drive them out."
    values = {"briefing": briefing, "environment": "wilderness", "objective": "", "title": "The Cottage"}
    add_properties(draft.writer.root, values, {"environment": enum_name("environment")})
    return draft.tmx()
