"""A figure's portrait: one of ours by name, or a user's picture, made small enough to be embedded as text."""

import base64
import io
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from tactics import ids
from tactics.errors import InputError
from tactics.files.tiled import images
from tactics.files.tiled.document import ImageFile
from tactics.files.tiled.parsing import errors_in, is_file, looks_like_path, resolve_path
from tactics.files.tilesets.bundled import bundled_tileset

LARGEST_SIDE = 192  # pixels
LONGEST_TEXT = 16_000  # characters, so that a warband of 200 stays within the limit for its file
_EMBEDDED = "data:image/webp;base64,"
_ENCODINGS = (True, 50), (False, 90), (False, 75), (False, 50)  # lossless or not, and the quality; best first


def is_embedded(portrait: str) -> bool:
    """Whether it is the picture itself, and not the name of one of ours."""
    return portrait.startswith(_EMBEDDED)


def our_portraits() -> list[str]:
    return sorted(bundled_tileset("tokens").pictures)


def portrait_file(typed: str, holder: Path) -> Path | None:
    """The file that a `portrait` names, if it names one. It may be missing."""
    return resolve_path(holder, typed) if looks_like_path(typed) else None


def read_portrait(typed: str, holder: Path) -> str:
    """`Figure.portrait`, from what was typed in the file `holder`. Raises InputError."""
    if is_embedded(typed):
        embedded_image(typed)
        return typed
    path = portrait_file(typed, holder)
    if path is None:
        if found := ids.find(typed, our_portraits()):
            return found
        guess = ids.nearest(typed, our_portraits())
        fix = f"did you mean '{guess}'?" if guess else f"give a picture's path, or one of {', '.join(our_portraits())}"
        raise InputError(f"unknown portrait '{typed[:80]}'; {fix}")
    if not is_file(path):
        raise InputError(f"the picture {path} is missing; its path starts from the file that names it")
    status = path.stat()
    try:
        return _from_file(path, status.st_mtime_ns, status.st_size)
    except InputError as error:
        raise InputError(f"{path}: {error.cause}") from None


@lru_cache(maxsize=256)
def _from_file(path: Path, *_version: int) -> str:
    with errors_in(path), images.open_image(path) as image:
        image.draft("RGB", (2 * LARGEST_SIDE,) * 2)
        # A camera stores its pictures sideways, with a note of which way is up.
        return embed(ImageOps.exif_transpose(image))


def embed(image: Image.Image) -> str:
    """The picture as text: without its clear border, square, and within the limits."""
    image = image.convert("RGBA")
    if (box := image.getbbox()) is None:
        raise InputError("the picture is wholly transparent")
    image = image.crop(box)
    solid = image.getchannel("A").getextrema() == (255, 255)
    side = min(LARGEST_SIDE, min(image.size) if solid else max(image.size))
    while True:
        # A solid picture is cut to fill the frame, keeping more of its top, where a face is. A cut-out is kept whole.
        size = side, side
        small = ImageOps.fit(image, size, centering=(0.5, 0.2)) if solid else ImageOps.pad(image, size)
        for lossless, quality in _ENCODINGS:
            packed = io.BytesIO()
            small.save(packed, "WEBP", lossless=lossless, quality=quality)
            if len(text := _EMBEDDED + base64.b64encode(packed.getvalue()).decode()) <= LONGEST_TEXT:
                return text
        side = side * 3 // 4


@lru_cache(maxsize=256)
def embedded_image(portrait: str) -> Image.Image:
    """The pixels, as RGBA, which are shared and must not be changed. Raises InputError."""
    if len(portrait) > LONGEST_TEXT:
        raise InputError(f"a portrait that is written out has at most {LONGEST_TEXT:,} characters")
    picture = ImageFile(Path(), embedded=images.embedded_bytes(portrait))
    with images.open_image(picture.source) as image:
        if max(image.size) > LARGEST_SIDE:
            raise InputError(f"a portrait that is written out has at most {LARGEST_SIDE} pixels a side")
        return image.convert("RGBA")
