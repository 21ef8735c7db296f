"""Making a Tiled map from a plain picture."""

import io
import math
from pathlib import Path
from string import capwords

from PIL import ExifTags, Image, ImageOps

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import MEGABYTE, check_output, read_bytes, same_file, write_atomically
from tactics.files.kinds import FileKind, kind_of, refuse_other_kind
from tactics.files.picture_maps.picture_grid import PictureGrid
from tactics.files.tiled import images, limits
from tactics.files.tiled.parsing import errors_in
from tactics.files.tiled.tmx_writer import MapWriter, add_element, add_properties

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
_PICTURE_KINDS = (FileKind.PNG, FileKind.JPEG, FileKind.PICTURE)
_FILE_BYTES = 256 * MEGABYTE
# A larger picture is shrunk: it would cost the game its memory and show no more.
_KEPT_PIXELS = 40_000_000
_SMALLEST_SQUARE = 4  # pixels
_BEYOND_EDGE = (24, 22, 20)


def is_picture(path: Path) -> bool:
    return kind_of(path) in _PICTURE_KINDS


def read_picture(path: Path) -> Image.Image:
    """Decoded, and the right way up. `format` is that of the file, unless the pixels had to be changed."""
    if not is_picture(path):
        refuse_other_kind(path, FileKind.PICTURE)
    with errors_in(path), images.open_image(io.BytesIO(read_bytes(path, _FILE_BYTES))) as image:
        image.load()
        turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda level: level / 257)  # 16-bit grey would be clipped to white
        upright = upright.convert("RGBA" if image.has_transparency_data else "RGB")
        upright.format = image.format if not turned and image.mode in ("RGB", "RGBA", "P", "L") else None
        upright.info = {"lossy": image.format in ("JPEG", "MPO", "WEBP")}
        return upright


def kept_square(size: tuple[int, int], pixels: float) -> int:
    """The pixels to a square at which the picture of a map of this size is kept."""
    return min(round(pixels), math.isqrt(_KEPT_PIXELS // math.prod(size)), limits.PICTURE_SIDE // max(size))


def title_from(source: Path) -> str:
    return capwords(ids.words(ids.to_id(source.stem)))


def check_map_name(target: Path) -> None:
    if target.suffix.lower() != ".tmx":
        raise InputError("the map's name must end in .tmx", target)


def add_picture_layer(writer: MapWriter, name: str, pixels: tuple[int, int]) -> None:
    layer = writer.layer("imagelayer", "picture", locked=1)
    add_element(layer, "image", source=name, width=pixels[0], height=pixels[1])


def write_map_files(files: dict[Path, bytes], replace: bool) -> None:
    """In order, with the map last. Unless told to replace, it refuses to change a file that is there."""
    changed = {path: content for path, content in files.items() if not path.exists() or path.read_bytes() != content}
    for path in reversed(changed):
        if not replace and path.exists():
            raise InputError("is already there; choose another name, or give --force to replace it", path)
    for path, content in changed.items():
        write_atomically(path, content)


def import_picture(source: Path, image: Image.Image, grid: PictureGrid, target: Path, *, replace: bool = False) -> Path:
    """Write a map of `image`, which was read from `source`. Returns the picture that lies beside the map."""
    check_map_name(target)
    check_output(target, FileKind.MAP, [source])
    with errors_in(source):
        limits.check_map_size(*grid.size)
    writer = MapWriter(*grid.size, max(_SMALLEST_SQUARE, kept_square(grid.size, grid.square)))
    pixels = writer.width * writer.square, writer.height * writer.square
    # Not every build of Tiled reads WebP.
    if (grid.square, grid.origin, pixels) == (writer.square, (0, 0), image.size) and image.format in ("PNG", "JPEG"):
        suffix, content = ".png" if image.format == "PNG" else ".jpg", read_bytes(source, _FILE_BYTES)
    else:
        suffix, content = encoded(_fitted(image, grid, pixels), lossy=bool(image.info.get("lossy")))
    picture = target.with_suffix(suffix)
    if same_file(picture, source) and content != read_bytes(source, _FILE_BYTES):
        picture = picture.with_stem(f"{picture.stem}-fitted")
    if not same_file(picture, source):
        check_output(picture, FileKind.PICTURE)
    add_properties(writer.root, {"title": title_from(source)})
    add_picture_layer(writer, picture.name, pixels)
    for name in ("walls", "doors", "figures"):
        writer.layer("objectgroup", name)
    write_map_files({picture: content, target: writer.text().encode()}, replace)
    return picture


def _fitted(image: Image.Image, grid: PictureGrid, pixels: tuple[int, int]) -> Image.Image:
    """Cut or padded to whole squares, and scaled to a whole number of pixels a square, as Tiled needs."""
    (x, y), (width, height) = grid.origin, grid.size
    right, bottom = x + width * grid.square, y + height * grid.square
    left, top = math.floor(x), math.floor(y)
    sheet = Image.new(image.mode, (math.ceil(right) - left, math.ceil(bottom) - top), _BEYOND_EDGE)
    sheet.paste(image, (-left, -top))
    return sheet.resize(pixels, Image.Resampling.BICUBIC, (x - left, y - top, right - left, bottom - top))


def encoded(image: Image.Image, lossy: bool) -> tuple[str, bytes]:
    """A file's ending and its content."""
    packed, as_jpeg = io.BytesIO(), lossy and image.mode == "RGB"
    image.save(packed, "JPEG" if as_jpeg else "PNG", quality=92, compress_level=2)
    return ".jpg" if as_jpeg else ".png", packed.getvalue()
