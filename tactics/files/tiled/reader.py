"""Reading a map file into a Document."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from tactics.errors import InputError
from tactics.files.kinds import FileKind, expecting
from tactics.files.tiled import layer_data, limits, tiled_schema
from tactics.files.tiled.document import (
    AnyLayer,
    Document,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    TileLayer,
    find_tile,
    offset_in_squares,
)
from tactics.files.tiled.inheritance import build_object
from tactics.files.tiled.linked_files import LinkedFiles
from tactics.files.tiled.parsing import errors_in, read_raw

_ROOT = Layer("", "", {}, True, 1, (255, 255, 255, 255), "normal", (0, 0), None)


def read_document(path: Path) -> Document:
    """Raises InputError if the map itself is unusable. Errors in its parts are listed in `Document.errors`."""
    with expecting(path, FileKind.MAP), errors_in(path):
        source = tiled_schema.parse_as(tiled_schema.MapData, read_raw(path, "map"))
        if source.orientation.strip().lower() != "orthogonal":
            raise InputError(
                f"the map is {source.orientation[:40]}, and battles need a square grid; "
                "make one whose orientation is Orthogonal"
            )
        if not source.infinite:
            limits.check_map_size(source.width, source.height)
            if not (source.width and source.height):
                raise InputError(f"the map has no squares: it is {source.width}x{source.height}")
        return _Reader(path, source).document()


def _describe(raw: object, what: str) -> str:
    """A layer's or object's name for an error message, from data that may be damaged."""
    fields = raw if isinstance(raw, dict) else {}
    return f"{what} '{str(fields['name'])[:80]}'" if fields.get("name") else f"{what} {fields.get('id', '')}".strip()


class _Reader:
    def __init__(self, path: Path, source: tiled_schema.MapData) -> None:
        self.path, self.source = path, source
        self.tile_size = source.tilewidth, source.tileheight
        self.linked = LinkedFiles(path)
        limits.at_most(len(source.tilesets), limits.TILESET_COUNT, "tilesets")
        with errors_in(path, "tilesets"):
            entries = [self.linked.tileset(raw, path) for raw in source.tilesets]
        self.tilesets = tuple(sorted(entries, key=lambda entry: entry[0]))
        self.layers_seen = self.objects_seen = self.cells_seen = self.points_seen = self.properties_seen = 0

    def document(self) -> Document:
        source = self.source
        # Measure everything first: a map past a limit is refused before any of it is unpacked.
        leaves = list(self._flatten(source.layers, _ROOT, 0))
        layers: list[AnyLayer] = []
        for leaf, layer in leaves:
            if leaf.type == "objectgroup":
                layers.append(ObjectLayer(layer, tuple(self._objects(leaf, layer)), leaf.draworder != "index"))
                continue
            with self.linked.collect_errors(self.path, f"layer '{layer.name}'"):
                if content := self._content(leaf, layer):
                    layers.append(content)
        width, height = source.width, source.height
        if source.infinite:
            left, top, width, height = self._bounds(layers)
            limits.check_map_size(width, height)
            layers = [replace(content, layer=self._shifted(content.layer, -left, -top)) for content in layers]
        return Document(
            path=self.path,
            width=width,
            height=height,
            tile_size=self.tile_size,
            infinite=source.infinite,
            render_order=source.renderorder,
            kind=source.kind,
            properties=self.linked.types.values(source.properties),
            layers=tuple(layers),
            tilesets=self.tilesets,
            defaults=self.linked.types.defaults,
            files=tuple(self.linked.files),
            errors=tuple(self.linked.errors),
        )

    def _flatten(self, raws: list[object], group: Layer, depth: int) -> Iterator[tuple[tiled_schema.LayerData, Layer]]:
        limits.at_most(depth, limits.DEPTH, "groups inside one another")
        self.layers_seen += len(raws)
        limits.at_most(self.layers_seen, limits.LAYERS, "layers")
        for raw in raws:
            with errors_in(self.path, _describe(raw, "layer")):
                source = tiled_schema.parse_as(tiled_schema.LayerData, raw)
                layer = self._layer(source, group)
            if source.type == "group":
                yield from self._flatten(source.layers, layer, depth + 1)
                continue
            self.objects_seen += len(source.objects)
            limits.at_most(self.objects_seen, limits.OBJECTS, "objects")
            if self.source.infinite:
                self._count_cells(sum(chunk.width * chunk.height for chunk in source.chunks))
            elif source.type == "tilelayer":
                self._count_cells(math.prod(self._size(source)))
            yield source, layer

    def _size(self, source: tiled_schema.LayerData) -> tuple[int, int]:
        return source.width or self.source.width, source.height or self.source.height

    def _count_cells(self, count: int) -> None:
        self.cells_seen += count
        limits.at_most(self.cells_seen, limits.CELLS, "cells in the tile layers")

    def _layer(self, source: tiled_schema.LayerData, group: Layer) -> Layer:
        tint = zip(source.tintcolor or _ROOT.tint, group.tint, strict=True)
        red, green, blue, alpha = (round(own * above / 255) for own, above in tint)
        return Layer(
            name=source.name if group is _ROOT else f"{group.name}/{source.name}",
            kind=source.kind,
            properties=self.linked.types.values(source.properties),
            visible=source.visible and group.visible,
            opacity=source.opacity * group.opacity,
            tint=(red, green, blue, alpha),
            blend=source.mode,
            offset=(source.offsetx + group.offset[0], source.offsety + group.offset[1]),
            group=None if group is _ROOT else group,
        )

    def _shifted(self, layer: Layer, across: int, down: int) -> Layer:
        x, y = layer.offset
        return replace(layer, offset=(x + across * self.tile_size[0], y + down * self.tile_size[1]))

    def _content(self, source: tiled_schema.LayerData, layer: Layer) -> AnyLayer | None:
        if source.type == "imagelayer":
            picture = self.linked.picture(source, self.path, f"layer '{layer.name}'")
            return ImageLayer(layer, picture, (source.repeatx, source.repeaty)) if picture else None
        if self.source.infinite and (source.chunks or not str(source.data or "").strip()):
            return self._join_chunks(layer_data.painted_chunks(source), layer)
        width, height = self._size(source)
        limits.check_map_size(width, height)
        if self.source.infinite:
            self._count_cells(width * height)
        return TileLayer(layer, layer_data.decode_cells(source, source.data, width, height))

    def _join_chunks(self, chunks: list[tuple[int, int, layer_data.Cells]], layer: Layer) -> TileLayer | None:
        if not chunks:
            return None
        left, top = min(x for x, _, _ in chunks), min(y for _, y, _ in chunks)
        width = max(x + part.shape[1] for x, _, part in chunks) - left
        height = max(y + part.shape[0] for _, y, part in chunks) - top
        limits.check_map_size(width, height)
        self._count_cells(max(0, width * height - sum(part.size for _, _, part in chunks)))
        joined = np.zeros((height, width), np.uint32)
        for x, y, part in chunks:
            joined[y - top : y - top + part.shape[0], x - left : x - left + part.shape[1]] = part
        return TileLayer(self._shifted(layer, left, top), joined)

    def _objects(self, source: tiled_schema.LayerData, layer: Layer) -> Iterator[MapObject]:
        for raw in source.objects:
            place = f"layer '{layer.name}', {_describe(raw, 'object')}"
            with self.linked.collect_errors(self.path, place):
                own = tiled_schema.parse_as(tiled_schema.ObjectData, raw)
                template = self.linked.template(own.template, self.path, place) if own.template else None
                if template or not own.template:
                    obj = build_object(own, find_tile(self.tilesets, own.gid), template, self.linked.types)
                    self.points_seen += len(obj.points)
                    self.properties_seen += len(obj.properties)
                    yield obj
            # A small file can place a large template many times.
            limits.at_most(self.points_seen, limits.POINTS, "points")
            limits.at_most(self.properties_seen, limits.PROPERTY_COUNT, "properties")

    def _bounds(self, layers: list[AnyLayer]) -> tuple[int, int, int, int]:
        """An infinite map is as large as its painted squares; with none, as its size and its objects."""
        corners = []
        for content in layers:
            if isinstance(content, TileLayer):
                x, y = offset_in_squares(content.layer, self.tile_size)
                corners += [(x, y), (x + content.cells.shape[1] - 1, y + content.cells.shape[0] - 1)]
        if not corners:
            corners = [(0, 0), (max(self.source.width - 1, 0), max(self.source.height - 1, 0))]
            for content in layers:
                for obj in content.objects if isinstance(content, ObjectLayer) else ():
                    x, y = (np.add(obj.centre, content.layer.offset) // self.tile_size).astype(int).tolist()
                    corners.append((x, y))
        xs, ys = zip(*corners, strict=True)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
