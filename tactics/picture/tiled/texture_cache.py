"""The pixels of a Tiled map's tiles and image layers, at whatever size is asked for."""

import math
from collections import OrderedDict, defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pygame
from PIL import Image
from pytmx import TileFlags
from pytmx.util_pygame import handle_transformation

from tactics.files.tiled import images, limits
from tactics.files.tiled.document import FLIP_ACROSS, FLIP_DOWN, SWAP_AXES, ImageFile, Rgba, TileRef, Tileset

TileKey = tuple[Tileset, int]

WHITE = (255, 255, 255, 255)
_SPRITE_BYTES = 48 * 2**20
# Tiles no larger than this are pixel art, which stays sharp when enlarged.
_PIXEL_ART = 32


class Texture:
    """One tile or one whole picture, with the halved copies that make shrinking it quick and smooth."""

    def __init__(self, image: Image.Image, is_pixel_art: bool) -> None:
        self.size, self.is_pixel_art = image.size, is_pixel_art
        self._copies = [image]

    def pixels(self, shrink: float = 1) -> Image.Image:
        """The smallest copy that has enough detail to be shrunk so many times."""
        level = min(int(math.log2(max(shrink, 1))), min(self.size).bit_length() - 1)
        while len(self._copies) <= level:
            self._copies.append(self._copies[-1].reduce(2))
        return self._copies[level]


def _boxes(refs: Iterable[TileRef]) -> dict[ImageFile, dict[TileKey, pygame.Rect]]:
    """Where each tile, and each frame of its animation, lies in which picture."""
    wanted: dict[Tileset, set[int]] = defaultdict(set)
    for ref in {ref._replace(flips=0) for ref in refs}:
        wanted[ref.tileset] |= {ref.id, *(number for number, _ in ref.tile.frames)}
    size_of = cache(images.image_size)
    found: dict[ImageFile, dict[TileKey, pygame.Rect]] = defaultdict(dict)
    for tileset, numbers in wanted.items():
        if tileset.sheet:
            for number, box in images.sheet_boxes(tileset, size_of(tileset.sheet), numbers).items():
                found[tileset.sheet][tileset, number] = pygame.Rect(box)
            continue
        for number in numbers:
            if (tile := tileset.tiles.get(number)) and tile.picture:
                whole = pygame.Rect((0, 0), size_of(tile.picture))
                if part := whole.clip(tile.part or whole):
                    found[tile.picture][tileset, number] = part
    return found


class TextureCache:
    """Decodes all that is needed at once, so that drawing cannot fail, and keeps only the tiles that are used."""

    def __init__(self, refs: Iterable[TileRef], layer_images: Iterable[ImageFile]) -> None:
        boxes, wholes = _boxes(refs), set(layer_images)
        areas = {picture: math.prod(images.image_size(picture)) for picture in {*wholes, *boxes}}
        parts = sum(box.width * box.height for tiles in boxes.values() for box in tiles.values())
        kept = parts + sum(areas[picture] for picture in wholes)
        limits.at_most(max(sum(areas.values()), kept), limits.PIXELS, "pixels in the map's pictures")
        self.images: dict[ImageFile, Texture] = {}
        self.tiles: dict[TileKey, Texture] = {}
        # Pillow lets go of the interpreter while it decodes, so two at once take half the time.
        with ThreadPoolExecutor(2) as decoders:
            decoded = list(decoders.map(images.decode_image, areas))
        for picture, image in zip(areas, decoded, strict=True):
            if picture in wholes:
                self.images[picture] = Texture(image, is_pixel_art=False)
            for tile, box in boxes[picture].items():
                part = image if box.size == image.size else image.crop((*box.topleft, *box.bottomright))
                self.tiles[tile] = Texture(part, min(box.size) <= _PIXEL_ART)
        self._sprites: OrderedDict[object, pygame.Surface] = OrderedDict()
        self._bytes = 0

    def sprite(self, texture: Texture, flips: int, size: tuple[int, int], tint: Rgba) -> pygame.Surface:
        """A whole tile, flipped, then sized and tinted. The least recently used are forgotten."""
        entry = texture, flips, size, tint
        if entry in self._sprites:
            self._sprites.move_to_end(entry)
            return self._sprites[entry]
        width, height = size[::-1] if flips & SWAP_AXES else size
        image = texture.pixels()
        sharp = texture.is_pixel_art and width >= image.width
        resized = image.resize((width, height), Image.Resampling.NEAREST if sharp else Image.Resampling.HAMMING)
        flags = TileFlags(bool(flips & FLIP_ACROSS), bool(flips & FLIP_DOWN), bool(flips & SWAP_AXES))
        sprite: pygame.Surface = handle_transformation(premultiplied_surface(resized, tint), flags)
        self._sprites[entry] = sprite
        self._bytes += _weight(sprite)
        while self._bytes > _SPRITE_BYTES:
            self._bytes -= _weight(self._sprites.popitem(last=False)[1])
        return sprite


def _weight(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height * 4 + 600  # with what SDL and the cache keep about it


def premultiplied_surface(image: Image.Image, tint: Rgba = WHITE) -> pygame.Surface:
    """Premultiplied pixels in the screen's byte order, which pygame blends fastest."""
    pixels = (image if image.mode == "RGBa" else image.convert("RGBa")).tobytes("raw", "BGRa")
    surface = pygame.image.frombytes(pixels, image.size, "BGRA")
    if tint != WHITE:
        red, green, blue = (round(channel * tint[3] / 255) for channel in tint[:3])
        surface.fill((red, green, blue, tint[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
