"""The portraits of a map's figures: from a `portrait` property, or else the author's own tile."""

import math
from dataclasses import replace
from pathlib import Path

from tactics import ids
from tactics.errors import InputError
from tactics.files import portraits
from tactics.files.maps.our_tiles import picture_name
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.packs.loading import packs_beside, read_toml
from tactics.files.tiled import images, limits
from tactics.files.tiled.document import ImageFile, Layer, MapObject, Properties, TileRef
from tactics.files.tiled.parsing import is_file
from tactics.files.tiled.tile_frames import TilePixels


def _typed(*sources: Properties) -> str:
    values = (str(value).strip() for each in sources for name, value in each.items() if ids.key(name) == "portrait")
    return next(filter(None, values), "")


class FigurePortraits:
    """A portrait that cannot be read is only a warning: the figure plays with our picture."""

    def __init__(self, reader: PropertyReader) -> None:
        self._reader, self._document = reader, reader.document
        self._read: dict[str | TileRef, str] = {}
        self._tiles = TilePixels()
        self._pixels = 0
        self.files: dict[Path, None] = {}

    def with_portrait(self, layer: Layer, obj: MapObject, position: FilePosition) -> MapObject:
        """The figure's object, with its `portrait` as `Figure.portrait` holds it."""
        above = [properties for _, properties in self._reader.inherited("figure", layer)]
        # Our tokens only mark a place in Tiled. The face follows the profile, which the author may have changed.
        token = picture_name(obj.tile_ref, "tokens")
        tile = None if token else obj.tile_ref
        # Tiled lists the tile's `picture` among the figure's properties, where it looks like the way to give a face.
        if token and obj.properties.get("picture", token) != token:
            self._reader.problems.warn("the property 'picture' is ignored; did you mean 'portrait'?", position)
        source = _typed(obj.properties) or tile or _typed(*above, self._document.defaults.get(obj.kind, {}))
        if not source:
            return obj
        others = {name: value for name, value in obj.properties.items() if ids.key(name) != "portrait"}
        return replace(obj, properties=others | {"portrait": self.portrait(source, position)})

    def portrait(self, source: str | TileRef, position: FilePosition) -> str:
        if source not in self._read:
            self._read[source] = self._portrait(source, position)
        return self._read[source]

    def _portrait(self, source: str | TileRef, position: FilePosition) -> str:
        try:
            limits.at_most(min(len(self._read), limits.PORTRAITS) + 1, limits.PORTRAITS, "different portraits")
            if not isinstance(source, str):
                image = self._tiles.of(source)
                return portraits.embed(image) if image and image.getbbox() else ""
            if path := portraits.portrait_file(source, self._document.path):
                self.files[path] = None
                if is_file(path):
                    self._pixels += math.prod(images.image_size(ImageFile(path)))
                    limits.at_most(self._pixels, limits.PIXELS, "pixels in the map's portraits")
            return portraits.read_portrait(source, self._document.path)
        except InputError as error:
            self._reader.problems.warn(f"portrait: {error}", position)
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
