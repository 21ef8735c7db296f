"""Building the board from a map's features, bottom layer first, so that the topmost wins."""

import numpy as np
from numpy.typing import NDArray

from tactics import ids
from tactics.errors import InputError
from tactics.files import values
from tactics.files.maps import roles
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.properties import DoorProperties
from tactics.files.maps.property_reader import ClassAndProperties, PropertyReader
from tactics.files.tiled import limits
from tactics.files.tiled.document import Layer, MapObject, TileLayer
from tactics.grid.geometry import Edge
from tactics.grid.rasterise import Patch
from tactics.model.board import EDGE_TERRAINS, OPEN, Board, Feature, Terrain
from tactics.model.ruleset import Ruleset

_NONE = -1


class BoardBuilder:
    """`outline_squares` and `outline_edges` mark the visible features that have no art in the map."""

    def __init__(self, reader: PropertyReader, geometry: ObjectGeometry, ruleset: Ruleset) -> None:
        self._reader, self._geometry, self._ruleset = reader, geometry, ruleset
        self._document, self._problems = reader.document, reader.problems
        self._palette = {OPEN: 0}
        self._cells = np.zeros((self._document.height, self._document.width), np.int32)
        self._edges: dict[Edge, Feature] = {}
        self._openings: list[tuple[list[Edge], Terrain, FilePosition]] = []
        self._tiles_seen = 0
        self.outline_squares = np.zeros(self._cells.shape, np.bool_)
        self.outline_edges: set[Edge] = set()

    def board(self) -> Board:
        for edges, terrain, position in self._openings:
            if edges and all(self._edges[edge].terrain is Terrain.WALL for edge in edges):
                fix = "raise it above the wall, or leave a break in the wall"
                self._problems.warn(f"this {ids.words(terrain)} is covered by a wall; {fix}", position)
        return Board(self._cells, list(self._palette), self._edges)

    def _feature(self, role: str, sources: list[ClassAndProperties], position: FilePosition) -> Feature:
        given = self._reader.validate(DoorProperties, self._reader.collect(role, sources, position), position)
        cover = None
        try:
            if given.cover not in ("", []):
                cover = values.parse_cover(given.cover, self._ruleset.covers)
        except InputError as error:
            self._problems.error(f"cover: {error.cause}", position)
        if given.open and given.lock:
            self._problems.warn("the door is open, so its lock is ignored", position)
        return Feature(Terrain(role), cover, given.open, 0 if given.open else given.lock)

    def _index(self, feature: Feature) -> int:
        return self._palette.setdefault(feature, len(self._palette))

    def add_tiles(self, content: TileLayer) -> None:
        left, top, gids = self._document.cells_on_board(content)
        used, where = _distinct(gids)
        self._tiles_seen += len(used)
        limits.at_most(self._tiles_seen, limits.TILES_USED, "different tiles in the layers")
        first = np.zeros(len(used), np.intp)
        first[where.ravel()[::-1]] = np.arange(gids.size)[::-1]
        indices, has_art = np.full(len(used), _NONE, np.int32), np.zeros(len(used), np.bool_)
        for number, gid in enumerate(used):
            if gid:
                row, column = divmod(int(first[number]), gids.shape[1])
                position = FilePosition(
                    self._document.path, f"layer '{content.layer.name}'", (left + column, top + row)
                )
                indices[number] = self._tile(content.layer, gid, position)
                has_art[number] = self._document.tile_ref(gid) is not None
        if (indices != _NONE).any():
            laid = indices[where]
            patch = Patch(left, top, laid != _NONE)
            np.copyto(self._cells[patch.window], laid, where=patch.mask)
            np.copyto(self.outline_squares[patch.window], ~has_art[where] & content.layer.visible, where=patch.mask)

    def _tile(self, layer: Layer, gid: int, position: FilePosition) -> int:
        ref = self._document.tile_ref(gid)
        role = roles.cell_role(self._document, layer, ref)
        sources = self._reader.inherited(role, layer) if role else []
        if ref and (ref.tile.kind or ref.tile.properties):
            own = ref.tile.kind, ref.tile.properties
            part = f"tile {ref.id} of '{ref.tileset.name}', on {position.part}"
            position = FilePosition(ref.tileset.file, part, position.square)
            self._reader.check_class(*own, position)
            if (own_role := roles.own_role(self._document, *own)) in roles.OBJECT_ROLES:
                self._problems.warn(f"a painted {own_role} is only a picture; put it on an object layer", position)
            sources = [own, *sources]
        else:
            # An error in the layer's own properties is reported once, not for each of its tiles.
            position = FilePosition(position.file, position.part)
        return self._index(self._feature(role, sources, position)) if role else _NONE

    def add_object(self, role: str, layer: Layer, obj: MapObject, position: FilePosition) -> None:
        sources = [(obj.kind, obj.properties), *self._reader.inherited(role, layer)]
        feature = self._feature(role, sources, position)
        bare = layer.visible and obj.visible and obj.tile_ref is None
        if obj.shape == "polyline":
            self._add_line(feature, layer, obj, position, bare)
            return
        patch = self._geometry.area(layer, obj)
        if not patch.mask.any():
            cause = f"this {ids.words(role)} holds no square's centre, so it does nothing"
            fix = "draw a thin one as a polyline" if feature.terrain in EDGE_TERRAINS else "move or enlarge it"
            self._problems.warn(f"{cause}; {fix}", position)
            return
        # Plain ground needs a picture only where it spans something else, as a bridge does.
        shows = bare & ((self._cells[patch.window] != 0) | (feature != OPEN))
        np.copyto(self.outline_squares[patch.window], shows, where=patch.mask)
        self._cells[patch.window][patch.mask] = self._index(feature)

    def _add_line(self, feature: Feature, layer: Layer, obj: MapObject, position: FilePosition, bare: bool) -> None:
        terrain = feature.terrain
        if terrain not in (*EDGE_TERRAINS, Terrain.OPEN):
            cause = f"a polyline cannot be {terrain.value}, which fills squares"
            self._problems.error(f"{cause}; draw it as a rectangle or a polygon", position)
            return
        is_opening = terrain in (Terrain.DOOR, Terrain.WINDOW)
        edges = self._geometry.edges(layer, obj, at_least_one=is_opening)
        if is_opening:
            self._openings.append((edges, terrain, position))
        self._edges.update(dict.fromkeys(edges, feature))
        if bare and terrain is not Terrain.OPEN:
            self.outline_edges.update(edges)
        else:
            self.outline_edges.difference_update(edges)


def _distinct(gids: NDArray[np.uint32]) -> tuple[list[int], NDArray[np.intp]]:
    """The different gids, and for each cell which of them it holds."""
    used = np.unique(gids)
    return used.tolist(), np.searchsorted(used, gids)
