"""The tilesets, templates and pictures that a map refers to, each read once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tactics.errors import InputError
from tactics.files.tiled import images, limits, tiled_schema
from tactics.files.tiled.custom_types import CustomTypes, find_project
from tactics.files.tiled.document import ImageFile, Tile, TileRef, Tileset, find_tile
from tactics.files.tiled.parsing import anchor_portraits, errors_in, is_file, read_raw, resolve_path
from tactics.files.tiled.tile_frames import tileset_element

_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip

Template = tuple[tiled_schema.ObjectData, TileRef | None]


class LinkedFiles:
    def __init__(self, map_file: Path) -> None:
        project = find_project(map_file)
        self.types = CustomTypes(project)
        self.files = dict.fromkeys([map_file, project] if project else [map_file])
        self.errors: list[InputError] = []
        self._bytes = 0
        self._tilesets: dict[Path, Tileset | None] = {}
        self._templates: dict[Path, Template | None] = {}

    @contextmanager
    def collect_errors(self, file: Path, place: str | None = None) -> Iterator[None]:
        """Record an InputError and go on, so that all of a map's errors are reported together."""
        try:
            with errors_in(file, place):
                yield
        except InputError as error:
            self.errors.append(error)

    def _check_exists(self, path: Path, holder: Path, what: str, place: str) -> bool:
        found = is_file(path)
        if not found and path not in self.files:
            cause = f"the {what} {path} is missing; put it back, or locate it in Tiled"
            self.errors.append(InputError(cause, holder, place))
        self.files[path] = None
        return found

    def _read(self, path: Path, kind: str) -> object:
        self._bytes += path.stat().st_size
        limits.at_most(self._bytes, limits.FILE_BYTES, "bytes in the tilesets and templates")
        return read_raw(path, kind)

    def picture(self, part: tiled_schema.WithImage, holder: Path, place: str) -> ImageFile | None:
        if part.imagedata:
            return ImageFile(holder, part.transparentcolor, images.embedded_bytes(part.imagedata))
        if not part.image:
            return None
        path = resolve_path(holder, part.image)
        return ImageFile(path, part.transparentcolor) if self._check_exists(path, holder, "picture", place) else None

    def tileset(self, raw: object, holder: Path) -> tuple[int, Tileset | None]:
        """A map's or template's entry for a tileset: its first gid, and the tileset if it can be read."""
        link = tiled_schema.parse_as(tiled_schema.TilesetLink, raw)
        if not link.source:
            with self.collect_errors(holder, f"tileset at gid {link.firstgid}"):
                return link.firstgid, self._tileset(raw, holder)
            return link.firstgid, None
        # A source such as ":/automap-tiles.tsx" is built into Tiled, and has no file.
        if link.source.startswith((":/", "qrc:")):
            return link.firstgid, None
        path = resolve_path(holder, link.source)
        if path not in self._tilesets:
            self._tilesets[path] = None
            if self._check_exists(path, holder, "tileset", "tilesets"):
                with self.collect_errors(path):
                    self._tilesets[path] = self._tileset(self._read(path, "tileset"), path)
        return link.firstgid, self._tilesets[path]

    def _tileset(self, raw: object, file: Path) -> Tileset:
        source = tiled_schema.parse_as(tiled_schema.TilesetData, raw)
        if (source.image or source.imagedata) and not (source.tilewidth and source.tileheight):
            raise InputError("the tiles have no width or no height")
        limits.at_most(len(source.tiles), limits.SHEET_TILES, "tiles in a tileset")
        place = f"tileset '{source.name}'"
        return Tileset(
            name=source.name,
            file=file,
            tile_size=(source.tilewidth, source.tileheight),
            margin=source.margin,
            spacing=source.spacing,
            sheet=self.picture(source, file, place),
            offset=(source.tileoffset.x, source.tileoffset.y),
            anchor=_ANCHORS.get(source.objectalignment, (0, 1)),
            fits_grid=source.tilerendersize == "grid",
            keeps_aspect=source.fillmode == "preserve-aspect-fit",
            tiles={tile.id: self._tile(tile, file, place) for tile in source.tiles},
            element=tileset_element(source),
        )

    def _tile(self, tile: tiled_schema.TileData, file: Path, place: str) -> Tile:
        anchor_portraits(tile.properties, file)
        return Tile(
            kind=tile.kind or tile.type,
            properties=self.types.values(tile.properties),
            picture=self.picture(tile, file, f"{place}, tile {tile.id}"),
            part=(tile.x, tile.y, tile.width, tile.height) if tile.width and tile.height else None,
            size=(tile.width or tile.imagewidth, tile.height or tile.imageheight),
        )

    def template(self, reference: str, holder: Path, place: str) -> Template | None:
        path = resolve_path(holder, reference)
        if path not in self._templates:
            self._templates[path] = None
            if self._check_exists(path, holder, "template", place):
                with self.collect_errors(path):
                    source = tiled_schema.parse_as(tiled_schema.TemplateData, self._read(path, "template"))
                    anchor_portraits(source.object.properties, path)
                    # A template's gid counts from its own tileset's first, not from the map's.
                    tilesets = (self.tileset(source.tileset, path),) if source.tileset else ()
                    self._templates[path] = source.object, find_tile(tilesets, source.object.gid)
        return self._templates[path]
