"""Which pixels a tile shows, and for how long. pytmx slices the sheets and links the animations to the slices."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from tactics.files.tiled import tiled_schema
from tactics.files.tiled.document import ImageFile, TileRef, Tileset
from tactics.files.tiled.images import image_size, sheet_count
from tactics.files.tiled.tmx_writer import add_element


class ImageRegion(NamedTuple):
    image: ImageFile
    x: int
    y: int
    width: int
    height: int


# Each frame's pixels, or None if the tileset lacks that tile, and its milliseconds. A still tile has one frame.
TileFrames = list[tuple[ImageRegion | None, int]]


def tileset_element(source: tiled_schema.TilesetData) -> Element:
    """The tileset as embedded TMX with only its grid and animations, which is a form that pytmx always takes."""
    grid = source.model_dump(include={"tilewidth", "tileheight", "margin", "spacing"})
    root = add_element(Element("map"), "tileset", firstgid=1, **grid)
    for tile in source.tiles:
        if tile.animation:
            animation = add_element(add_element(root, "tile", id=tile.id), "animation")
            for frame in tile.animation:
                add_element(animation, "frame", tileid=frame.tileid, duration=frame.duration)
    return root


def tile_frames(refs: Iterable[TileRef]) -> dict[tuple[Tileset, int], TileFrames]:
    """The frames of these tiles, by tileset and id. Reads the size of each image, and decodes none."""
    wanted: dict[Tileset, set[int]] = defaultdict(set)
    for ref in refs:
        wanted[ref.tileset].add(ref.id)
    size_of = cache(image_size)
    found = {}
    # One pytmx map to a tileset: in a shared one, a sheet that has grown would overrun the next tileset's gids.
    for tileset, ids in wanted.items():
        tmx = pytmx.TiledMap()
        gids = {number: tmx.register_gid(number + 1) for number in ids}
        loaded = pytmx.TiledTileset(tmx, tileset.element)
        if tileset.sheet:
            size = size_of(tileset.sheet)
            sheet_count(tileset, size)  # refuses too many tiles, before pytmx walks through them all
            # pytmx adds a margin to the size that it is told.
            loaded.width, loaded.height = (length - tileset.margin for length in size)
            tmx.filename = loaded.source = ""
            tmx.add_tileset(loaded)
            tmx.reload_images()
        for number, gid in gids.items():
            frames = tmx.tile_properties.get(gid, {}).get("frames", [(gid, 0)])
            found[tileset, number] = [(_region(tmx, tileset, frame, size_of), time) for frame, time in frames]
    return found


def _region(
    tmx: pytmx.TiledMap, tileset: Tileset, gid: int, size_of: Callable[[ImageFile], tuple[int, int]]
) -> ImageRegion | None:
    if tileset.sheet:
        return ImageRegion(tileset.sheet, *tmx.images[gid][1]) if tmx.images[gid] else None
    # In an image collection, pytmx ignores the part of its image that a tile picks.
    tile = tileset.tiles.get(tmx.tiledgidmap[gid] - 1)
    if not (tile and tile.picture):
        return None
    right, bottom = size_of(tile.picture)
    x, y, width, height = tile.part or (0, 0, right, bottom)
    width, height = min(width, right - x), min(height, bottom - y)
    return ImageRegion(tile.picture, x, y, width, height) if min(width, height) > 0 else None
