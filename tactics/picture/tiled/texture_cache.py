"""Textures for a Tiled map's tiles and image layers, and a cache of their scaled sprites."""

import math
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pygame
from PIL import Image
from pytmx import TileFlags
from pytmx.util_pygame import handle_transformation

from tactics.files.tiled import images, limits
from tactics.files.tiled.document import ImageFile, Rgba, TileRef
from tactics.files.tiled.tile_frames import ImageRegion, tile_frames

WHITE = (255, 255, 255, 255)
_SPRITE_BYTES = 48 * 2**20
# Tiles no larger than this are pixel art, which stays sharp when enlarged.
_PIXEL_ART = 32


class Texture:
    """One tile or whole image, with mipmaps for shrinking it quickly and smoothly."""

    def __init__(self, image: Image.Image, is_pixel_art: bool) -> None:
        self.size, self.is_pixel_art = image.size, is_pixel_art
        self._copies = [image]

    def pixels(self, shrink: float = 1) -> Image.Image:
        """The smallest mipmap with enough detail for shrinking by this factor."""
        level = min(int(math.log2(max(shrink, 1))), min(self.size).bit_length() - 1)
        while len(self._copies) <= level:
            self._copies.append(self._copies[-1].reduce(2))
        return self._copies[level]


@dataclass(frozen=True, eq=False)
class TileAnimation:
    """A tile's textures, each with its milliseconds. A still tile has one; a missing tile's is None."""

    frames: list[tuple[Texture | None, int]]

    def at(self, milliseconds: int) -> Texture | None:
        left = milliseconds % (sum(duration for _, duration in self.frames) or 1)
        for texture, duration in self.frames:
            left -= duration
            if left < 0:
                return texture
        return self.frames[0][0]


class TextureCache:
    """Decodes all that is needed at once, so that drawing cannot fail, and keeps only the tiles that are used."""

    def __init__(self, refs: Iterable[TileRef], layer_images: Iterable[ImageFile]) -> None:
        tiles, whole = tile_frames(refs), set(layer_images)
        regions = {region for frames in tiles.values() for region, _ in frames if region}
        areas = {file: math.prod(images.image_size(file)) for file in whole | {region.image for region in regions}}
        kept = sum(region.width * region.height for region in regions) + sum(areas[file] for file in whole)
        limits.at_most(max(sum(areas.values()), kept), limits.PIXELS, "pixels in the map's pictures")
        # Pillow releases the GIL while it decodes, so two at once take half the time.
        with ThreadPoolExecutor(2) as decoders:
            decoded = dict(zip(areas, decoders.map(images.decode_image, areas), strict=True))
        self.images = {file: Texture(decoded[file], is_pixel_art=False) for file in whole}
        textures = {region: _cropped(decoded[region.image], region) for region in regions}
        self._tiles = {
            tile: TileAnimation([(textures[region] if region else None, time) for region, time in frames])
            for tile, frames in tiles.items()
        }
        self._sprites: OrderedDict[object, pygame.Surface] = OrderedDict()
        self._bytes = 0

    def animation(self, ref: TileRef) -> TileAnimation:
        return self._tiles[ref.tileset, ref.id]

    def sprite(self, texture: Texture, flips: TileFlags, size: tuple[int, int], tint: Rgba) -> pygame.Surface:
        """A tile scaled, tinted and flipped, from a least-recently-used cache."""
        entry = texture, flips, size, tint
        if entry in self._sprites:
            self._sprites.move_to_end(entry)
            return self._sprites[entry]
        width, height = size[::-1] if flips.flipped_diagonally else size
        image = texture.pixels()
        sharp = texture.is_pixel_art and width >= image.width
        resized = image.resize((width, height), Image.Resampling.NEAREST if sharp else Image.Resampling.HAMMING)
        sprite: pygame.Surface = handle_transformation(premultiplied_surface(resized, tint), flips)
        self._sprites[entry] = sprite
        self._bytes += _byte_size(sprite)
        while self._bytes > _SPRITE_BYTES:
            self._bytes -= _byte_size(self._sprites.popitem(last=False)[1])
        return sprite


def _cropped(image: Image.Image, region: ImageRegion) -> Texture:
    _, x, y, width, height = region
    part = image if image.size == (width, height) else image.crop((x, y, x + width, y + height))
    return Texture(part, min(width, height) <= _PIXEL_ART)


def _byte_size(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height * 4 + 600  # with what SDL and the cache keep about it


def premultiplied_surface(image: Image.Image, tint: Rgba = WHITE) -> pygame.Surface:
    """Premultiplied pixels in the screen's byte order, which pygame blends fastest."""
    pixels = (image if image.mode == "RGBa" else image.convert("RGBa")).tobytes("raw", "BGRa")
    surface = pygame.image.frombytes(pixels, image.size, "BGRA")
    if tint != WHITE:
        red, green, blue = (round(channel * tint[3] / 255) for channel in tint[:3])
        surface.fill((red, green, blue, tint[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
