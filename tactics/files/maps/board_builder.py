"""Building the board from a map's features, bottom layer first, so that the topmost wins."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from tactics import ids
from tactics.errors import InputError
from tactics.files import values
from tactics.files.maps import our_tiles, roles
from tactics.files.maps.cracks import CracksBetweenShapes
from tactics.files.maps.edge_builder import OPENINGS, EdgeBuilder, warn_covered
from tactics.files.maps.known_names import known_item
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.properties import DoorProperties
from tactics.files.maps.property_reader import ClassAndProperties, PropertyReader
from tactics.files.tiled import limits
from tactics.files.tiled.document import Layer, MapObject, ObjectLayer, TileLayer, TileRef
from tactics.files.tiled.tile_frames import TilePixels
from tactics.grid.geometry import Place
from tactics.grid.rasterise import Patch
from tactics.model.board import EDGE_TERRAINS, OPEN, Board, Feature, Terrain
from tactics.model.ruleset import Ruleset
from tactics.model.triggers import NamedDoor

_NONE = -1
_MOST_FILLERS = 64  # tiles of one layer whose pixels are looked at


class BoardBuilder:
    """`outline_squares` and `outline_edges` mark the visible features that have no art in the map."""

    def __init__(self, reader: PropertyReader, geometry: ObjectGeometry, ruleset: Ruleset) -> None:
        self._reader, self._geometry, self._ruleset = reader, geometry, ruleset
        self._document, self._problems = reader.document, reader.problems
        self._palette = {OPEN: 0}
        self._cells = np.zeros((self._document.height, self._document.width), np.int32)
        size = self._document.width, self._document.height
        self._edges, self._cracks = EdgeBuilder(geometry, self._problems, size), CracksBetweenShapes(size)
        self._openings: list[tuple[Patch, Terrain, FilePosition]] = []
        self._named_doors: dict[str, list[Place]] = {}
        self._tiles_seen = 0
        self._tile_pixels = TilePixels()
        self._touched = np.zeros(self._cells.shape, np.bool_)  # by a shape
        self.outline_squares = np.zeros(self._cells.shape, np.bool_)
        self.outline_edges = self._edges.outlined

    def board(self) -> Board:
        for patch, terrain, position in self._openings:
            if self._holds(patch, (Terrain.WALL,))[patch.mask].all():
                warn_covered(self._problems, terrain, position)
        for x, y in self._cracks.squares():
            if not (self._cells[y, x] or self._touched[y, x] or self._occupied[y, x]):
                self._cells[y, x] = self._index(Feature(Terrain.WALL))
                self.outline_squares[y, x] = self.outline_squares[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2].any()
        return Board(self._cells, list(self._palette), self._edges.finished())

    def named_doors(self, board: Board) -> tuple[NamedDoor, ...]:
        """Doors with one Name are one door, and move together."""
        doors = {
            name: tuple(place for place in dict.fromkeys(places) if board.at(place).terrain is Terrain.DOOR)
            for name, places in self._named_doors.items()
        }
        return tuple(NamedDoor(name, places, board.at(places[0])) for name, places in doors.items() if places)

    @cached_property
    def _occupied(self) -> NDArray[np.bool_]:
        """The squares of figures and horses. The author meant those to be stood on, whatever is under a prop there."""
        document, found = self._document, np.zeros(self._cells.shape, np.bool_)
        for content in document.layers:
            for obj in content.objects if isinstance(content, ObjectLayer) else ():
                if roles.object_role(document, content.layer, obj) in ("figure", "horse"):
                    x, y = self._geometry.square(content.layer, obj)
                    found[max(y, 0) : max(y + 1, 0), max(x, 0) : max(x + 1, 0)] = True
        return found

    def _holds(self, patch: Patch, terrains: tuple[Terrain, ...]) -> NDArray[np.bool_]:
        """Which squares of the patch's rectangle have one of these terrains so far."""
        holds: NDArray[np.bool_] = np.array([each.terrain in terrains for each in self._palette])
        return holds[self._cells[patch.window]]

    def _kept_under(self, patch: Patch, ref: TileRef | None, terrain: Terrain) -> NDArray[np.bool_]:
        """The squares of the patch that stay a wall or a gap, because this tile only decorates them."""
        kept = patch.mask & self._holds(patch, our_tiles.only_decorates(ref, terrain))
        return kept & ~self._occupied[patch.window] if kept.any() else kept

    def _feature(self, role: str, sources: list[ClassAndProperties], position: FilePosition) -> Feature:
        given = self._reader.validate(DoorProperties, self._reader.collect(role, sources, position), position)
        cover = None
        try:
            if given.cover not in ("", []):
                cover = values.parse_cover(given.cover, self._ruleset.covers)
        except InputError as error:
            self._problems.error(f"cover: {error.cause}", position)
        if given.open and (given.lock or given.key):
            self._problems.warn("the door is open, so its lock is ignored", position)
        key = ""
        try:
            key = given.key and known_item(given.key, self._ruleset)
        except InputError as error:
            self._reader.report(f"key: {error.cause}", position)
        lock, key = (0, "") if given.open else (given.lock, key)
        return Feature(Terrain(role), cover, given.open, lock, key, given.sealed)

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
            indices[self._blank_filler(used, where, indices)] = _NONE
            laid = indices[where]
            patch = Patch(left, top, laid != _NONE)
            features = list(self._palette)
            for number in np.flatnonzero(indices != _NONE).tolist():
                ref, terrain = self._document.tile_ref(used[number]), features[indices[number]].terrain
                if our_tiles.only_decorates(ref, terrain):
                    patch.mask[self._kept_under(Patch(left, top, where == number), ref, terrain)] = False
            np.copyto(self._cells[patch.window], laid, where=patch.mask)
            np.copyto(self.outline_squares[patch.window], ~has_art[where] & content.layer.visible, where=patch.mask)
        plain = (gid for gid, index in zip(used, indices, strict=True) if index == _NONE)
        if any(our_tiles.thin_piece(self._document.tile_ref(gid)) for gid in plain):
            self._add_thin_pieces(content, indices[where] == _NONE)

    def _blank_filler(self, used: list[int], where: NDArray[np.intp], indices: NDArray[np.int32]) -> list[int]:
        """Which of the used tiles only stand for "nothing here": blank ones, on a layer that was filled all over."""
        if used[0] == 0 or where.size < self._cells.size or len(used) < 2:
            return []
        refs = {number: ref for number, gid in enumerate(used) if (ref := self._document.tile_ref(gid))}
        classless = (
            number
            for number, ref in refs.items()
            if indices[number] > 0 and not roles.own_role(self._document, ref.tile.kind, ref.tile.properties)
        )
        blank = [number for number in islice(classless, _MOST_FILLERS) if self._tile_pixels.is_blank(refs[number])]
        return blank if len(blank) < len(used) else []

    def _add_thin_pieces(self, content: TileLayer, plain: NDArray[np.bool_]) -> None:
        left, top, gids = self._document.cells_on_board(content, flips=True)
        for gid, ref in self._document.tile_refs(gids).items():
            if piece := our_tiles.thin_piece(ref):
                dx, dy = piece[2]
                squares = Patch(left, top, (gids == gid) & plain).squares()
                pairs = (((x, y), (x + dx, y + dy)) for x, y in squares)
                self._edges.add_pieces(((min(pair), max(pair)) for pair in pairs), self._thin_feature(*piece[:2]))

    def _thin_feature(self, terrain: Terrain, cover: str) -> Feature:
        return Feature(terrain, self._ruleset.covers[cover] if cover else None)

    def add_classless(self, layer: Layer, obj: MapObject) -> None:
        """An object with no class of ours is only a picture, unless it is one of our thin pieces."""
        if piece := our_tiles.thin_piece(obj.tile_ref):
            points = self._geometry.placed(layer, obj, our_tiles.side_of(our_tiles.footprint(obj), piece[2]))
            self._edges.add_pieces(self._geometry.edges(points, at_least_one=True), self._thin_feature(*piece[:2]))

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
        terrain, outline = feature.terrain, self._geometry.outline(layer, obj)
        places: Sequence[Place] = ()
        if obj.shape == "polyline" and terrain not in (*EDGE_TERRAINS, Terrain.OPEN):
            cause = f"a polyline cannot be {terrain.value}, which fills squares"
            self._problems.error(f"{cause}; draw it as a rectangle or a polygon", position)
        elif obj.shape == "polyline":
            places = self._edges.add_line(outline if obj.points else [], feature, bare, position)
        elif terrain in EDGE_TERRAINS and (middle := self._geometry.middle_line(layer, obj)):
            places = self._edges.add_line(middle, feature, bare, position)
        else:
            places = self._add_area(feature, layer, obj, position, bare)
        if terrain is Terrain.DOOR and (ids.key(obj.name) or feature.sealed):
            name = ids.to_id(obj.name) if ids.key(obj.name) else "gate_{}_{}".format(*self._geometry.square(layer, obj))
            self._named_doors.setdefault(name, []).extend(places)

    def _add_area(
        self, feature: Feature, layer: Layer, obj: MapObject, position: FilePosition, bare: bool
    ) -> Sequence[Place]:
        """For a door, returns the places that it took."""
        terrain, outline = feature.terrain, self._geometry.outline(layer, obj)
        patch = self._geometry.area(layer, obj)
        in_thick_wall = self._holds(patch, (Terrain.WALL,))[patch.mask].any()
        in_thin_wall = (
            (feature == OPEN or (terrain in OPENINGS and not in_thick_wall))
            and not our_tiles.only_decorates(obj.tile_ref, terrain)
            and self._edges.add_opening(outline, feature, bare, position)
        )
        if in_thin_wall and (terrain in OPENINGS or not patch.mask.any()):
            return in_thin_wall
        if not patch.mask.any():
            cause = f"this {ids.words(terrain)} holds no square's centre, so it does nothing"
            fix = "draw a thin one as a polyline" if terrain in EDGE_TERRAINS else "move or enlarge it"
            self._problems.warn(f"{cause}; {fix}", position)
            return ()
        if terrain in OPENINGS:
            self._openings.append((patch, terrain, position))
        elif terrain in (Terrain.WALL, Terrain.GAP, Terrain.LOW_WALL) and _is_broken(patch):
            cause = f"this {ids.words(terrain)} is too thin to hold an unbroken row of squares, so figures can pass it"
            self._problems.warn(
                f"{cause}; widen it{' or draw it as a polyline' * (terrain in EDGE_TERRAINS)}", position
            )
        elif feature == OPEN and not (in_thin_wall or self._cells[patch.window][patch.mask].any()):
            self._edges.warn_if_walled(patch, position)
        if feature == Feature(Terrain.WALL) and obj.shape in ("rectangle", "polygon"):
            self._cracks.add(outline)
        patch = patch._replace(mask=patch.mask & ~self._kept_under(patch, obj.tile_ref, terrain))
        # Plain ground needs a picture only where it spans something else, as a bridge does.
        shows = bare & ((self._cells[patch.window] != 0) | (feature != OPEN))
        np.copyto(self.outline_squares[patch.window], shows, where=patch.mask)
        self._cells[patch.window][patch.mask] = self._index(feature)
        self._touched[patch.window] |= patch.mask
        return list(patch.squares()) if terrain is Terrain.DOOR else ()


def _is_broken(patch: Patch) -> bool:
    """Whether an empty row or column runs between its squares."""
    filled = (np.flatnonzero(patch.mask.any(axis=axis)) for axis in (0, 1))
    return any(lines[-1] - lines[0] >= len(lines) for lines in filled)


def _distinct(gids: NDArray[np.uint32]) -> tuple[list[int], NDArray[np.intp]]:
    """The different gids, and for each cell which of them it holds."""
    used = np.unique(gids)
    return used.tolist(), np.searchsorted(used, gids)
