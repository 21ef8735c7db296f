"""What our own tiles mean beyond their Class. They are known by their `picture` property, in any copy of a tileset."""

from pytmx.pytmx import TileFlags

from tactics.files.tiled.document import MapObject, TileRef
from tactics.grid.rasterise import Point
from tactics.model.board import Terrain

_PADDED = ("props", "trees", "edges", "fittings")
# The thin pieces of the `edges` tileset: the terrain of each, and its cover.
_THIN = {
    "wall": (Terrain.WALL, ""),
    "loophole": (Terrain.WALL, "arrow_slit"),
    "window": (Terrain.WINDOW, ""),
    "low_wall": (Terrain.LOW_WALL, ""),
    "fence": (Terrain.LOW_WALL, ""),
    "parapet": (Terrain.LOW_WALL, "parapet"),
}
_SIDES = {"north": (0, -1), "west": (-1, 0)}
_CROSSINGS = ("log", "rocks", "snowy_rocks")

Box = tuple[float, float, float, float]


def picture_name(ref: TileRef | None, *tilesets: str) -> str:
    """The name of the tile's picture, if it is from one of these tilesets of ours."""
    return str(ref.tile.properties.get("picture", "")) if ref and ref.tileset.name in tilesets else ""


def footprint(obj: MapObject) -> Box:
    """Like `MapObject.box`, but for one of our padded tiles only the square that its picture stands on."""
    left, top, width, height = obj.box
    if not (obj.tile_ref and picture_name(obj.tile_ref, *_PADDED)):
        return obj.box
    (across, down), (x, y) = obj.tile_ref.tileset.tile_size, obj.tile_ref.tileset.offset
    wide, high = width * (1 + 2 * x / max(across, 1)), height * (1 - 2 * y / max(down, 1))
    return left, top + height - high, wide, high


def thin_piece(ref: TileRef | None) -> tuple[Terrain, str, tuple[int, int]] | None:
    """A thin wall's terrain and cover, and the offset to the square on its other side."""
    kind, _, side = picture_name(ref, "edges").rpartition("_")
    if not (ref and kind in _THIN and side in _SIDES):
        return None
    return *_THIN[kind], _flipped(_SIDES[side], ref.flips)


def _flipped(offset: tuple[int, int], flips: TileFlags) -> tuple[int, int]:
    x, y = offset[::-1] if flips.flipped_diagonally else offset
    return -x if flips.flipped_horizontally else x, -y if flips.flipped_vertically else y


def side_of(box: Box, offset: tuple[int, int]) -> tuple[Point, Point]:
    left, top, width, height = box
    x, y = left + width * (offset[0] > 0), top + height * (offset[1] > 0)
    return (x, y), (x + width * (offset[0] == 0), y + height * (offset[1] == 0))


def only_decorates(ref: TileRef | None, terrain: Terrain) -> tuple[Terrain, ...]:
    """The terrains that stay as they are under this prop: a hearth opens no wall, and reeds make no ford."""
    name = picture_name(ref, "props", "tables")
    if not (ref and name and ref.tile.kind == terrain) or terrain in (Terrain.DOOR, Terrain.WALL):
        return ()
    return (Terrain.WALL,) if name in _CROSSINGS else (Terrain.WALL, Terrain.GAP)
