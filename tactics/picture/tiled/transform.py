"""Placing a texture on the map (scaled, flipped and rotated), and drawing it there."""

import math
from typing import NamedTuple

import pygame
from PIL import Image
from pytmx.pytmx import TileFlags, empty_flags

from tactics.files.tiled.document import Rgba, TileRef
from tactics.grid.rasterise import Point
from tactics.picture.tiled.texture_cache import Texture, TextureCache, premultiplied_surface

# A tile larger than this on the screen is not kept whole: only the part in view is drawn.
_SPRITE_SIDE = 640

FloatBox = tuple[float, float, float, float]


class Viewport(NamedTuple):
    """A surface, with the offset and zoom that map the Tiled map's pixels to it."""

    surface: pygame.Surface
    left: int
    top: int
    zoom: Point
    smooth: bool

    @property
    def bounds(self) -> FloatBox:
        """Left, top, right and bottom in the map's pixels, with one pixel of the surface to spare."""
        across, down = self.zoom
        right, bottom = self.left + self.surface.width, self.top + self.surface.height
        return (self.left - 1) / across, (self.top - 1) / down, (right + 1) / across, (bottom + 1) / down


class Placement(NamedTuple):
    """A box that is turned about an origin, all in the map's pixels."""

    origin: Point
    box: FloatBox  # left, top, width, height, from the origin
    rotation: float = 0
    flips: TileFlags = empty_flags

    def corners(self) -> tuple[Point, Point, Point]:
        """Where the top left, top right and bottom left of the source's pixels land."""
        left, top, width, height = self.box
        sin, cos = math.sin(math.radians(self.rotation)), math.cos(math.radians(self.rotation))

        def land(u: int, v: int) -> Point:
            u, v = (v, u) if self.flips.flipped_diagonally else (u, v)
            x = left + width * (1 - u if self.flips.flipped_horizontally else u)
            y = top + height * (1 - v if self.flips.flipped_vertically else v)
            return self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos

        return land(0, 0), land(1, 0), land(0, 1)

    def bounds(self) -> FloatBox:
        """Left, top, right and bottom."""
        a, b, c = self.corners()
        xs, ys = (a[0], b[0], c[0], b[0] + c[0] - a[0]), (a[1], b[1], c[1], b[1] + c[1] - a[1])
        return min(xs), min(ys), max(xs), max(ys)


def tile_box(ref: TileRef, texture: Texture, frame: FloatBox) -> FloatBox:
    """Where a tile's pixels go when it is to fill a frame, as Tiled does it."""
    left, top, width, height = frame
    across, down = width / texture.size[0], height / texture.size[1]
    if ref.tileset.keeps_aspect:
        across = down = min(across, down)
    x = left + width / 2 + ref.tileset.offset[0] * across
    y = top + height / 2 + ref.tileset.offset[1] * down
    wide, high = texture.size[0] * across, texture.size[1] * down
    if ref.flips.flipped_diagonally:
        # Turned on its side, it still stands on the frame's bottom left corner.
        x, y, wide, high = x + (height - width) / 2, y + (height - width) / 2, high, wide
    return x - wide / 2, y - high / 2, wide, high


def pixel_box(bounds: FloatBox, zoom: Point) -> tuple[int, int, int, int]:
    """Left, top, width and height in whole pixels, such that neighbours meet exactly."""
    left, top, right, bottom = (math.floor(at * zoom[i % 2] + 0.5 + 1e-6) for i, at in enumerate(bounds))
    return left, top, right - left, bottom - top


def is_sprite(view: Viewport, texture: Texture, size: tuple[int, int]) -> bool:
    """Whether an unrotated tile of this size is drawn from the sprite cache."""
    return max(size) <= _SPRITE_SIDE and (view.smooth or size == texture.size)


def draw_texture(view: Viewport, textures: TextureCache, texture: Texture, placement: Placement, tint: Rgba) -> None:
    left, top, width, height = pixel_box(placement.bounds(), view.zoom)
    upright = placement.rotation % 360 == 0 and min(placement.box[2:]) > 0
    if width <= 0 or height <= 0:
        return
    if upright and is_sprite(view, texture, (width, height)):
        sprite = textures.sprite(texture, placement.flips, (width, height), tint)
        view.surface.blit(sprite, (left - view.left, top - view.top), special_flags=pygame.BLEND_PREMULTIPLIED)
        return
    x, y = max(left, view.left), max(top, view.top)
    right = min(left + width, view.left + view.surface.width)
    bottom = min(top + height, view.top + view.surface.height)
    if x >= right or y >= bottom:
        return
    if upright and not any(placement.flips) and view.smooth and not texture.is_pixel_art:
        part = _resized(texture, (width, height), (x - left, y - top, right - left, bottom - top))
    else:
        part = _transformed(view, texture, placement, (x, y), (right - x, bottom - y))
    view.surface.blit(
        premultiplied_surface(part, tint), (x - view.left, y - view.top), special_flags=pygame.BLEND_PREMULTIPLIED
    )


def _resized(texture: Texture, size: tuple[int, int], part: tuple[int, int, int, int]) -> Image.Image:
    """Part of the picture as it would be at this size. Pillow samples beyond the box, so parts join."""
    image = texture.pixels(min(texture.size[0] / size[0], texture.size[1] / size[1]))
    left, top, right, bottom = (at * image.size[i % 2] / size[i % 2] for i, at in enumerate(part))
    return image.resize((part[2] - part[0], part[3] - part[1]), Image.Resampling.BILINEAR, (left, top, right, bottom))


def _transformed(
    view: Viewport, texture: Texture, placement: Placement, corner: tuple[int, int], size: tuple[int, int]
) -> Image.Image:
    (x, y), (bx, by), (cx, cy) = ((px * view.zoom[0], py * view.zoom[1]) for px, py in placement.corners())
    ux, uy, vx, vy = bx - x, by - y, cx - x, cy - y
    area = ux * vy - uy * vx
    if abs(area) < 1e-6:
        return Image.new("RGBa", size)
    shrink = math.sqrt(math.prod(texture.size) / abs(area))
    image = texture.pixels(shrink if view.smooth else 1)
    a, b = vy / area * image.width, -vx / area * image.width
    d, e = -uy / area * image.height, ux / area * image.height
    # Like Tiled, take the earlier pixel where a sample falls exactly between two.
    dx, dy = corner[0] - x - 1e-4, corner[1] - y - 1e-4
    matrix = a, b, a * dx + b * dy, d, e, d * dx + e * dy
    sharp = not view.smooth or (texture.is_pixel_art and shrink <= 1)
    if image.mode == "RGB" and placement.rotation % 90:
        image = image.convert("RGBa")  # so that the corners around it are clear
    sampling = Image.Resampling.NEAREST if sharp else Image.Resampling.BILINEAR
    return image.transform(size, Image.Transform.AFFINE, matrix, sampling)
