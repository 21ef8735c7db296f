"""Making a Tiled map from a Universal VTT export."""

import base64
import io
import math
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple
from xml.etree.ElementTree import Element

from PIL import Image
from pydantic import Field

from tactics.errors import InputError
from tactics.files.disk import check_output
from tactics.files.kinds import FileKind, expecting
from tactics.files.picture_maps.picture_import import (
    add_picture_layer,
    check_map_name,
    kept_square,
    title_from,
    write_map_files,
)
from tactics.files.tiled import images, limits
from tactics.files.tiled.parsing import errors_in, parse_json, read_content
from tactics.files.tiled.tiled_schema import Coordinate, FiniteModel, parse_as
from tactics.files.tiled.tmx_writer import MapWriter, add_properties
from tactics.files.uvtt.wall_snapping import Segment, SnappedWalls, clip_segment, join_edges
from tactics.grid import rasterise
from tactics.grid.geometry import Edge, Square
from tactics.grid.rasterise import BoardSize, Point

_FILE_BYTES = 256 * 2**20
_MOST_POINTS, _MOST_LENGTH, _MOST_PORTALS, _MOST_PILLARS = 50_000, 20_000, 2000, 2000


class _Vertex(FiniteModel):
    x: Coordinate
    y: Coordinate


class _Resolution(FiniteModel):
    map_origin: _Vertex = Field(default_factory=lambda: _Vertex(x=0, y=0))
    map_size: _Vertex
    pixels_per_grid: Annotated[float, Field(ge=1, le=4096)]


class _Portal(FiniteModel):
    bounds: tuple[_Vertex, _Vertex]
    closed: bool = True


class _Export(FiniteModel):
    resolution: _Resolution
    line_of_sight: list[list[_Vertex]] = Field(default_factory=list)
    objects_line_of_sight: list[list[_Vertex]] = Field(default_factory=list, max_length=_MOST_PILLARS)
    portals: list[_Portal] = Field(default_factory=list, max_length=_MOST_PORTALS)
    image: str = ""


class ImportSummary(NamedTuple):
    width: int
    height: int
    picture: Path
    walls: int
    doors: int
    windows: int


def import_map(source: Path, target: Path, *, replace: bool = False) -> ImportSummary:
    """Write the map and its picture. Unless told to replace, it refuses to change a file that is there."""
    check_map_name(target)
    picture = target.with_suffix(".png")
    check_output(target, FileKind.MAP, [source])
    check_output(picture, FileKind.PNG, [source])
    with expecting(source, FileKind.UVTT), errors_in(source):
        export = _read(source)
        extent = export.resolution.map_size
        size = math.ceil(round(extent.x, 2)), math.ceil(round(extent.y, 2))
        if min(size) < 1:
            raise InputError(f"the map has no squares: map_size is {extent.x:g}x{extent.y:g}")
        limits.check_map_size(*size)
        writer = MapWriter(*size, kept_square(size, export.resolution.pixels_per_grid))
        add_properties(writer.root, {"title": title_from(source)})
        pixels = max(1, round(extent.x * writer.square)), max(1, round(extent.y * writer.square))
        add_picture_layer(writer, picture.name, pixels)
        counts = _add_features(export, writer, size)
        writer.layer("objectgroup", "figures")
        files = {picture: _png(export.image, pixels), target: writer.text().encode()}
    write_map_files(files, replace)
    return ImportSummary(*size, picture, *counts)


def _read(source: Path) -> _Export:
    text = read_content(source, _FILE_BYTES)
    limits.at_most(text.count(","), 20 * _MOST_POINTS, "values in the file")
    raw = parse_json(text) if text.startswith("{") else {}
    if "resolution" not in raw:
        raise InputError("this is not a Universal VTT export, which is JSON with a 'resolution'")
    # Some programs write null for a list that is empty.
    return parse_as(_Export, {name: value for name, value in raw.items() if value is not None})


def _png(encoded: str, size: tuple[int, int]) -> bytes:
    try:
        data = base64.b64decode(encoded.rpartition(",")[2])
    except ValueError:
        raise InputError("the picture's base64 is damaged") from None
    if not data:
        raise InputError("the export holds no picture")
    with images.open_image(io.BytesIO(data)) as image:
        image.load()
        if image.format == "PNG" and image.size == size:
            return data
        packed = io.BytesIO()
        mode = "RGBA" if image.has_transparency_data else "RGB"
        coloured = image if image.mode == mode else image.convert(mode)
        coloured.resize(size, Image.Resampling.HAMMING).save(packed, "PNG", compress_level=2)
        return packed.getvalue()


def _add_features(export: _Export, writer: MapWriter, size: BoardSize) -> tuple[int, int, int]:
    origin = export.resolution.map_origin

    def points(vertices: list[_Vertex] | tuple[_Vertex, _Vertex]) -> list[Point]:
        return [(round(vertex.x - origin.x, 6), round(vertex.y - origin.y, 6)) for vertex in vertices]

    def segments(line: list[Point]) -> list[Segment]:
        return list(filter(None, (clip_segment(a, b, size) for a, b in pairwise(line))))

    lines, outlines = (list(map(points, kind)) for kind in (export.line_of_sight, export.objects_line_of_sight))
    limits.at_most(sum(map(len, lines + outlines)), _MOST_POINTS, "points in the walls")
    pillars = [line for line in outlines if len(line) > 3 and math.dist(line[0], line[-1]) < 0.1]
    lines += [line for line in outlines if len(line) <= 3 or math.dist(line[0], line[-1]) >= 0.1]
    walls = [segment for line in lines for segment in segments(line)]
    portals = [(segment, portal.closed) for portal in export.portals for segment in segments(points(portal.bounds))]
    doorways = [segment for segment, _ in portals]
    measured = walls + doorways + [segment for line in pillars for segment in segments(line)]
    limits.at_most(round(sum(math.dist(*segment) for segment in measured)), _MOST_LENGTH, "squares of wall")
    snapped = SnappedWalls(walls, doorways, size)

    layer = writer.layer("objectgroup", "walls", color="#ff5533")
    wall_runs = list(join_edges(snapped.walls))
    for run in wall_runs:
        writer.outline(layer, "wall", "polyline", run)
    thresholds = {square for edges in snapped.openings for edge in edges for square in edge}
    covered = 0
    for pillar in pillars:
        patch = rasterise.in_polygon(pillar, size)
        covered += patch.mask.size
        limits.at_most(covered, limits.SIDE**2, "squares under furniture")
        _add_pillar(writer, layer, pillar, patch.squares(), thresholds)
    layer = writer.layer("objectgroup", "doors", color="#33ccff")
    # The format does not tell doors from windows, but what lets light through is nearly always a window.
    # An open portal over a shut one is only its frame, so doors take their edges first.
    counts, taken = {"door": 0, "window": 0}, set[Edge]()
    for kind in counts:
        for (_, closed), edges in zip(portals, snapped.openings, strict=True):
            if closed == (kind == "door") and (free := set(edges) - taken):
                taken |= free
                counts[kind] += 1
                for run in join_edges(free):
                    writer.outline(layer, kind, "polyline", run)
    return len(wall_runs), counts["door"], counts["window"]


def _add_pillar(
    writer: MapWriter, layer: Element, outline: list[Point], squares: list[Square], thresholds: set[Square]
) -> None:
    """Furniture that blocks sight is solid. What fills no square, or would block a door, is an obstacle."""
    if squares:
        writer.outline(layer, "wall" if thresholds.isdisjoint(squares) else "obstacle", "polygon", outline[:-1])
        return
    x, y = (math.floor((min(values) + max(values)) / 2) for values in zip(*outline, strict=True))
    if 0 <= x < writer.width and 0 <= y < writer.height:
        writer.box(layer, "obstacle", (x, y), 1, 1)
