"""The portraits of a map's figures: from a `portrait` property, or else the author's own tile."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from tactics import ids
from tactics.errors import InputError
from tactics.files import portraits
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.packs.loading import packs_beside, read_toml
from tactics.files.tiled import images, limits
from tactics.files.tiled.document import ImageFile, Layer, MapObject, Properties, TileRef
from tactics.files.tiled.parsing import is_file
from tactics.files.tiled.tile_frames import tile_frames


def _typed(*sources: Properties) -> str:
    values = (str(value).strip() for each in sources for name, value in each.items() if ids.key(name) == "portrait")
    return next(filter(None, values), "")


def _is_our_token(ref: TileRef) -> bool:
    """Our tokens only mark a place in Tiled. The face follows the profile, which the author may have changed."""
    return ref.tileset.name == "tokens" and "picture" in ref.tile.properties


class FigurePortraits:
    """A portrait that cannot be read is only a warning: the figure plays with our picture."""

    def __init__(self, reader: PropertyReader) -> None:
        self._reader, self._document = reader, reader.document
        self._read: dict[str | TileRef, str] = {}
        self._sheets: dict[ImageFile, Image.Image] = {}
        self._pixels = 0
        self.files: dict[Path, None] = {}

    def settled(self, layer: Layer, obj: MapObject, position: FilePosition) -> MapObject:
        """The figure's object, with its `portrait` as `Figure.portrait` holds it."""
        above = [properties for _, properties in self._reader.inherited("figure", layer)]
        tile = obj.tile_ref if obj.tile_ref and not _is_our_token(obj.tile_ref) else None
        source = _typed(obj.properties) or tile or _typed(*above, self._document.defaults.get(obj.kind, {}))
        if not source:
            return obj
        if source not in self._read:
            limits.at_most(len(self._read) + 1, limits.PORTRAITS, "different portraits")
            self._read[source] = self._from_text(source, position) if isinstance(source, str) else self._cut(source)
            limits.at_most(self._pixels, limits.PIXELS, "pixels in the map's portraits")
        others = {name: value for name, value in obj.properties.items() if ids.key(name) != "portrait"}
        return replace(obj, properties=others | {"portrait": self._read[source]})

    def _from_text(self, typed: str, position: FilePosition) -> str:
        try:
            if path := portraits.portrait_file(typed, self._document.path):
                self.files[path] = None
            portrait = portraits.read_portrait(typed, self._document.path)
        except InputError as error:
            self._reader.problems.warn(f"portrait: {error.cause}", position)
            return ""
        if path:
            self._count(ImageFile(path))
        return portrait

    def _count(self, picture: ImageFile) -> None:
        width, height = images.image_size(picture)
        self._pixels += width * height

    def _cut(self, ref: TileRef) -> str:
        """Nothing if the tile is blank or its sheet is damaged. `check` reports the latter with the other pictures."""
        try:
            region = tile_frames([ref])[ref.tileset, ref.id][0][0]
            if region is None:
                return ""
            sheet, x, y, width, height = region
            if sheet not in self._sheets:
                self._count(sheet)
                self._sheets[sheet] = images.decode_image(sheet)
            image = self._sheets[sheet].crop((x, y, x + width, y + height))
            flips = (
                (ref.flips.flipped_diagonally, Image.Transpose.TRANSPOSE),
                (ref.flips.flipped_horizontally, Image.Transpose.FLIP_LEFT_RIGHT),
                (ref.flips.flipped_vertically, Image.Transpose.FLIP_TOP_BOTTOM),
            )
            for flipped, how in flips:
                image = image.transpose(how) if flipped else image
            return portraits.carry(image)
        except InputError:
            return ""


def pack_portrait_files(map_path: Path) -> list[Path]:
    """The pictures that the packs beside a map name for their profiles, as far as those can be read."""
    found = []
    for pack in filter(is_file, packs_beside(map_path)):
        try:
            tables = (table for name, table in read_toml(pack).items() if ids.key(name) == "profiles")
            rows = [row for table in tables if isinstance(table, dict) for row in table.values()]
            found += [portraits.portrait_file(_typed(row), pack) for row in rows if isinstance(row, dict)]
        except InputError:
            continue
    return list(filter(None, found))
