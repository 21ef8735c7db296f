"""Tiles of the bundled tilesets, at any size."""

from functools import lru_cache

import pygame
from PIL import Image, ImageFilter

from tactics.files.tilesets.bundled import SQUARE_PIXELS, bundled_tileset, tileset_path

_OffsetSprite = tuple[pygame.Surface, int, int]


@lru_cache(maxsize=16)
def _image(tileset: str) -> Image.Image:
    with Image.open(tileset_path(tileset).with_suffix(".png")) as image:
        return image.copy()


def tile_image(tileset: str, number: int) -> Image.Image:
    size, (row, column) = bundled_tileset(tileset).size, divmod(number, bundled_tileset(tileset).columns)
    box = column * size, row * size, (column + 1) * size, (row + 1) * size
    return _image(tileset).crop(box).convert("RGBA")


def named_image(tileset: str, picture: str) -> Image.Image:
    return tile_image(tileset, bundled_tileset(tileset).pictures[picture][0])


def item_image(item: str) -> Image.Image:
    """An item, pointing north-east. One from a pack uses the picture whose name is part of its id, or a sack."""
    alike = [picture for picture in bundled_tileset("items").pictures if picture in item]
    if not alike and "key" in item.split("_"):
        return resized(named_image("fittings", "key").crop((48, 48, 144, 144)), bundled_tileset("items").size)
    return named_image("items", max(alike, key=len, default="sack"))


def resized(image: Image.Image, size: float) -> Image.Image:
    side = max(round(size), 1)
    return image.resize((side, side), Image.Resampling.HAMMING if side < image.width else Image.Resampling.BICUBIC)


def surface_of(image: Image.Image) -> pygame.Surface:
    # The byte order of a window, in which blits are fastest.
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")


def tile_sprite(tileset: str, number: int, scale: int) -> _OffsetSprite:
    """A tile at `scale` pixels a square, and where it begins from its square's top left."""
    return (_small if scale <= 48 else _large)(tileset, number, scale)


def _place(tileset: str, number: int, scale: int) -> _OffsetSprite:
    image, margin = tile_image(tileset, number), bundled_tileset(tileset).margin
    if not margin:
        return surface_of(resized(image, scale)), 0, 0
    # Padded to whole squares, its own square falls on whole pixels at any scale, so neighbours join.
    around = -(-max(margin, image.width - SQUARE_PIXELS - margin) // SQUARE_PIXELS)
    start, squares = margin - around * SQUARE_PIXELS, 2 * around + 1
    image = resized(
        image.crop((start, start, start + squares * SQUARE_PIXELS, start + squares * SQUARE_PIXELS)), squares * scale
    )
    box = image.getbbox() or (0, 0, 1, 1)
    return surface_of(image.crop(box)), box[0] - around * scale, box[1] - around * scale


_small = lru_cache(maxsize=2048)(_place)
_large = lru_cache(maxsize=400)(_place)


def edged(image: Image.Image, colour: str | tuple[int, int, int], pixels: int) -> Image.Image:
    """With a line of this colour round its outline."""
    edge = Image.new("RGBA", image.size, colour)
    spread = image.getchannel("A").filter(ImageFilter.BoxBlur(pixels))
    edge.putalpha(spread.point([min(max(level - 20, 0) * 6, 255) for level in range(256)]))
    return Image.alpha_composite(edge, image)


def shadowed(image: Image.Image, drop: int, border: int = 0) -> Image.Image:
    """With a soft shadow to the bottom right, and a border of so many pixels to hold it."""
    image = image.crop((-border, -border, image.width + border, image.height + border))
    shadow = Image.new("RGBA", image.size, (13, 18, 32, 0))
    shadow.paste((13, 18, 32, 150), (drop * 3 // 4, drop), image)
    shadow.putalpha(shadow.getchannel("A").filter(ImageFilter.BoxBlur(drop * 0.7)))
    return Image.alpha_composite(shadow, image)
