"""Saving painted tiles as a PNG sheet and a Tiled tileset."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np
from PIL import Image
from scipy.cluster.vq import vq

from assets.paint.textures import seeded_rng
from tactics.files.tilesets.bundled import SQUARE_PIXELS


@dataclass
class PaintedTile:
    image: Image.Image
    picture: str = ""
    feature: str = ""
    cover: str = ""
    # Which of top, top right, right ... top left the terrain brush takes this tile to touch.
    touches: tuple[int, ...] = ()
    brushed: bool = True
    starts_open: bool = False


@dataclass
class PaintedTileset:
    tiles: list[PaintedTile] = field(default_factory=list)
    columns: int = 12
    margin: int = 0
    brush: str = ""
    few_colours: bool = False
    smooth: bool = False


def slice_image(image: Image.Image) -> PaintedTileset:
    """One seamless picture as tiles, to be stamped as a block."""
    starts = range(0, image.width, SQUARE_PIXELS)
    tiles = [PaintedTile(image.crop((x, y, x + SQUARE_PIXELS, y + SQUARE_PIXELS))) for y in starts for x in starts]
    return PaintedTileset(tiles, len(starts), few_colours=True)


def save_tileset(tileset: PaintedTileset, name: str, folder: Path) -> None:
    size, columns = tileset.tiles[0].image.width, tileset.columns
    rows = -(-len(tileset.tiles) // columns)
    image = Image.new("RGBA", (columns * size, rows * size))
    for number, tile in enumerate(tileset.tiles):
        image.paste(tile.image, (number % columns * size, number // columns * size))
    if not tileset.smooth:
        image = quantised(image) if tileset.few_colours else _posterised(image)
    image.save(folder / f"{name}.png")

    root = Element("tileset", version="1.8", name=name, tilewidth=str(size), tileheight=str(size))
    root.attrib |= {"tilecount": str(rows * columns), "columns": str(columns)}
    if tileset.margin:
        SubElement(root, "tileoffset", x=str(-tileset.margin), y=str(size - SQUARE_PIXELS - tileset.margin))
    SubElement(root, "image", source=f"{name}.png", width=str(image.width), height=str(image.height))
    root.extend(_tile_element(number, tile) for number, tile in enumerate(tileset.tiles) if tile.picture)
    if tileset.brush:
        root.append(_wang_sets(tileset, name))
    indent(root, " ")
    ElementTree(root).write(folder / f"{name}.tsx", "UTF-8", xml_declaration=True)


def _tile_element(number: int, tile: PaintedTile) -> Element:
    element = Element("tile", id=str(number))
    if tile.feature:
        element.set("type", tile.feature)
    if not tile.brushed:
        element.set("probability", "0")
    properties = SubElement(element, "properties")
    if tile.cover:
        SubElement(properties, "property", name="cover", value=tile.cover)
    if tile.starts_open:
        SubElement(properties, "property", name="open", type="bool", value="true")
    SubElement(properties, "property", name="picture", value=tile.picture)
    return element


def _wang_sets(tileset: PaintedTileset, name: str) -> Element:
    sets = Element("wangsets")
    brush = SubElement(sets, "wangset", name=name.title(), type=tileset.brush, tile="0")
    SubElement(brush, "wangcolor", name=name, color="#f0c860", tile="0", probability="1")
    for number, tile in enumerate(tileset.tiles):
        if any(tile.touches):
            SubElement(brush, "wangtile", tileid=str(number), wangid=",".join(map(str, tile.touches)))
    return sets


def _posterised(image: Image.Image) -> Image.Image:
    """Steps of 3 in 255 cannot be seen, and save a third of the file."""
    return image.point(lambda value: (value + 1) // 3 * 3)


def quantised(image: Image.Image, count: int = 256) -> Image.Image:
    """So many colours, by k-means. Pillow's own quantiser for pictures with alpha leaves bands."""
    colours, where = np.unique(np.asarray(image).view(np.uint32).ravel(), return_inverse=True)
    points = colours.view(np.uint8).reshape(-1, 4).astype(np.float32)
    points[:, :3] *= points[:, 3:] / 255
    rng = seeded_rng("palette")
    sample = points[np.concatenate([rng.choice(where, 15_000), rng.choice(len(points), 15_000)])]
    centres = points[rng.choice(len(points), count, replace=len(points) < count)]
    for _ in range(10):
        nearest = vq(sample, centres)[0]
        for number in np.unique(nearest):
            centres[number] = sample[nearest == number].mean(0)
        centres[0] = 0
        centres[centres[:, 3] > 250, 3] = 255
    indices = vq(points, centres)[0].astype(np.uint8)[where]
    centres[:, :3] *= 255 / np.maximum(centres[:, 3:], 1)
    result = Image.fromarray(indices.reshape(image.height, image.width))
    result.putpalette(np.clip(centres.round(), 0, 255).astype(np.uint8).tobytes(), "RGBA")
    return result
