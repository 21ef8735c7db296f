"""The pixels of a Tiled map's tiles and image layers, at whatever size is asked for."""

import math
from collections import OrderedDict, defaultdict
from collections.abc import Iterable

import pygame
from PIL import Image
from pytmx import TileFlags
from pytmx.util_pygame import handle_transformation

from tactics.files.tiled import limits, pictures
from tactics.files.tiled.document import FLIP_ACROSS, FLIP_DOWN, SWAP_AXES, Colour, Picture, Stamp, Tileset

WHITE = (255, 255, 255, 255)
_SPRITE_BYTES = 48 * 2**20
# Tiles no larger than this are pixel art, which stays sharp when enlarged.
_PIXEL_ART = 32


class Cutting:
    """One tile or one whole picture, with the halved copies that make shrinking it quick and smooth."""

    def __init__(self, sheet: Image.Image, box: pictures.Box, is_pixel_art: bool) -> None:
        self._sheet, self._box, self.is_pixel_art = sheet, box, is_pixel_art
        self.size = box[2:]
        self._halves: list[Image.Image] = []

    def pixels(self, shrink: float = 1) -> Image.Image:
        """The smallest copy that has enough detail to be shrunk so many times."""
        x, y, width, height = self._box
        level = max(0, min(int(math.log2(max(shrink, 1))), min(self.size).bit_length() - 1))
        if level and len(self._halves) >= level:
            return self._halves[level - 1]
        image = (
            self._sheet if self.size == self._sheet.size else self._sheet.crop((x, y, x + width, y + height))
        )
        while len(self._halves) < level:
            self._halves.append((self._halves[-1] if self._halves else image).reduce(2))
        return self._halves[level - 1] if level else image


class Cuttings:
    """Decodes every picture that is needed at once, so that drawing cannot fail."""

    def __init__(self, stamps: Iterable[Stamp], images: Iterable[Picture]) -> None:
        wanted: dict[Tileset, set[int]] = defaultdict(set)
        for stamp in stamps:
            wanted[stamp.tileset] |= {stamp.id, *(number for number, _ in stamp.tile.frames)}
        sources = {
            (tileset, number): tileset.sheet or Stamp(tileset, number, 0).tile.picture
            for tileset, numbers in wanted.items()
            for number in numbers
        }
        images = list(images)
        sizes = {
            picture: pictures.picture_size(picture) for picture in {*images, *sources.values()} if picture
        }
        limits.at_most(sum(map(math.prod, sizes.values())), limits.PIXELS, "pixels in the map's pictures")
        decoded = {picture: pictures.decode(picture) for picture in sizes}
        self.images = {
            picture: Cutting(decoded[picture], (0, 0, *sizes[picture]), False) for picture in images
        }
        boxes = {
            tileset: pictures.sheet_boxes(tileset, sizes[tileset.sheet], numbers)
            for tileset, numbers in wanted.items()
            if tileset.sheet
        }
        self.tiles: dict[tuple[Tileset, int], Cutting] = {}
        for (tileset, number), picture in sources.items():
            if picture:
                whole = pygame.Rect(0, 0, *sizes[picture])
                part = boxes[tileset].get(number) if tileset.sheet else tileset.tiles[number].part or whole
                if part and (box := whole.clip(part)):
                    cutting = Cutting(
                        decoded[picture], (*box.topleft, *box.size), min(box.size) <= _PIXEL_ART
                    )
                    self.tiles[tileset, number] = cutting
        self._sprites: OrderedDict[object, pygame.Surface] = OrderedDict()
        self._bytes = 0

    def sprite(self, cutting: Cutting, flips: int, size: tuple[int, int], tint: Colour) -> pygame.Surface:
        """A whole tile, flipped, then sized and tinted. The least recently used are forgotten."""
        entry = cutting, flips, size, tint
        if entry in self._sprites:
            self._sprites.move_to_end(entry)
            return self._sprites[entry]
        width, height = size[::-1] if flips & SWAP_AXES else size
        image = cutting.pixels()
        sharp = cutting.is_pixel_art and width >= image.width
        resized = image.resize(
            (width, height), Image.Resampling.NEAREST if sharp else Image.Resampling.HAMMING
        )
        flags = TileFlags(bool(flips & FLIP_ACROSS), bool(flips & FLIP_DOWN), bool(flips & SWAP_AXES))
        sprite: pygame.Surface = handle_transformation(as_surface(resized, tint), flags)
        self._sprites[entry] = sprite
        self._bytes += _weight(sprite)
        while self._bytes > _SPRITE_BYTES:
            self._bytes -= _weight(self._sprites.popitem(last=False)[1])
        return sprite


def _weight(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height * 4 + 600  # with what SDL and the cache keep about it


def as_surface(image: Image.Image, tint: Colour = WHITE) -> pygame.Surface:
    """Premultiplied pixels in the screen's byte order, which pygame blends fastest."""
    pixels = (image if image.mode == "RGBa" else image.convert("RGBa")).tobytes("raw", "BGRa")
    surface = pygame.image.frombytes(pixels, image.size, "BGRA")
    if tint != WHITE:
        red, green, blue = (round(channel * tint[3] / 255) for channel in tint[:3])
        surface.fill((red, green, blue, tint[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
