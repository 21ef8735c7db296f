"""Opening and decoding a map's image files, within the limits."""

import base64
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from weakref import WeakValueDictionary

import numpy as np
from PIL import Image

from tactics.errors import InputError
from tactics.files.tiled import limits
from tactics.files.tiled.document import Document, ImageFile, Tileset
from tactics.files.tiled.parsing import errors_in

# Pillow knows more, and hands some of them to other programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA")

# By picture, time of saving and size, for as long as something else holds them.
_DECODED: WeakValueDictionary[tuple[ImageFile, int, int], Image.Image] = WeakValueDictionary()
_HELD_PIXELS = 40_000_000


@contextmanager
def open_image(source: Path | IO[bytes]) -> Iterator[Image.Image]:
    """A picture whose size is known to be within the limits, and which is not yet decoded."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size warning is below our limit
            image = Image.open(source, formats=_FORMATS)
        with image:
            limits.at_most(max(image.size), limits.PICTURE_SIDE, "pixels along the picture's side")
            limits.at_most(image.width * image.height, limits.PIXELS, "pixels in the picture")
            yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"too many pixels in the picture: the limit is {limits.PIXELS:,}") from None
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError(error.strerror or "cannot be read") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError("the picture is damaged, or is not PNG, JPEG, WebP, GIF, BMP or TGA") from None


def embedded_bytes(text: str) -> bytes:
    """A picture that is written out in base64, bare or as a data URL."""
    try:
        return base64.b64decode(text.rpartition(",")[2])
    except ValueError:
        raise InputError("the embedded picture is damaged: it is not base64") from None


def image_size(picture: ImageFile) -> tuple[int, int]:
    with errors_in(picture.path), open_image(picture.source) as image:
        return image.size


def decode_image(picture: ImageFile) -> Image.Image:
    """The pixels: RGB if all are solid, else with alpha premultiplied, so that scaling leaves no fringe.

    They may be shared, so must not be changed.
    """
    try:
        status = picture.path.stat()
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", picture.path) from None
    key = picture, status.st_mtime_ns, status.st_size
    _DECODED[key] = image = _DECODED.get(key) or _decode(picture)
    return image


def preload_sheets(document: Document) -> list[Image.Image]:
    """Decode the map's tile sheets, unless they are large. They stay cached while the caller keeps the list."""
    sheets = [tileset.sheet for _, tileset in document.tilesets if tileset and tileset.sheet]
    with suppress(InputError):
        if sum(math.prod(image_size(sheet)) for sheet in sheets) <= _HELD_PIXELS:
            return [decode_image(sheet) for sheet in sheets]
    return []


def _decode(picture: ImageFile) -> Image.Image:
    with errors_in(picture.path), open_image(picture.source) as image:
        image.load()
        if image.mode == "RGB" and not (image.has_transparency_data or picture.transparent_colour):
            return image
        coloured = image if image.mode == "RGBA" else image.convert("RGBA")
    if picture.transparent_colour:
        pixels = np.array(coloured)
        pixels[(pixels[..., :3] == picture.transparent_colour[:3]).all(axis=2)] = 0
        coloured = Image.fromarray(pixels)
    return coloured.convert("RGBa")


def sheet_count(tileset: Tileset, size: tuple[int, int]) -> int:
    """How many tiles a sheet holds. Tiled goes by the picture's real size, never by the saved counts."""
    columns, rows = (
        max(0, (length - tileset.margin + tileset.spacing) // (tile + tileset.spacing))
        for length, tile in zip(size, tileset.tile_size, strict=True)
    )
    with errors_in(tileset.file, f"tileset '{tileset.name}'"):
        limits.at_most(columns * rows, limits.SHEET_TILES, "tiles in a tileset")
    return columns * rows
