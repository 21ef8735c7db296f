"""Which pixels a tile shows, and for how long. pytmx slices the sheets and links the animations to the slices."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pytmx
from PIL import Image

from tactics.errors import InputError
from tactics.files.tiled import limits, tiled_schema
from tactics.files.tiled.document import ImageFile, TileRef, Tileset
from tactics.files.tiled.images import decode_image, image_size, sheet_count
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


class TilePixels:
    """Cuts single tiles from their sheets, and decodes each sheet once."""

    def __init__(self) -> None:
        self._sheets: dict[ImageFile, Image.Image] = {}
        self._pixels = 0

    def of(self, ref: TileRef) -> Image.Image | None:
        """The first frame as RGBA, flipped as it is placed. None if it cannot be read, which `check` reports."""
        try:
            region = tile_frames([ref])[ref.tileset, ref.id][0][0]
            if region is None:
                return None
            sheet, x, y, width, height = region
            if sheet not in self._sheets:
                self._pixels += math.prod(image_size(sheet))
                limits.at_most(self._pixels, limits.PIXELS, "pixels in the map's pictures")
                self._sheets[sheet] = decode_image(sheet)
        except InputError:
            return None
        image = self._sheets[sheet].crop((x, y, x + width, y + height)).convert("RGBA")
        for flipped, how in (
            (ref.flips.flipped_diagonally, Image.Transpose.TRANSPOSE),
            (ref.flips.flipped_horizontally, Image.Transpose.FLIP_LEFT_RIGHT),
            (ref.flips.flipped_vertically, Image.Transpose.FLIP_TOP_BOTTOM),
        ):
            image = image.transpose(how) if flipped else image
        return image

    def is_blank(self, ref: TileRef) -> bool:
        image = self.of(ref)
        return image is not None and image.getbbox() is None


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
