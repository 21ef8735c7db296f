"""Warnings for a board that does not play as it looks."""

from collections.abc import Iterator

import numpy as np

from tactics import ids
from tactics.files.maps import our_tiles, roles
from tactics.files.maps.edge_builder import OPENINGS, sides_of
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.placement import SOLID_FIX, is_solid
from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.tiled.document import Document, Layer, MapObject, ObjectLayer, TileLayer
from tactics.files.tiled.tile_frames import TilePixels
from tactics.grid.geometry import Square, is_edge, squares_of
from tactics.model.board import Board, Terrain

_MOST_TILES = 200  # whose pixels are looked at
_PROPS = ("table", "obstacle", "anvil")


def check_board(board: Board, document: Document, problems: Problems) -> None:
    for square, cause in _openings_that_lead_nowhere(board):
        problems.warn(cause, FilePosition(document.path, square=square))
    if is_solid(board):
        problems.warn(f"every square is a wall; {SOLID_FIX}", FilePosition(document.path))
    _check_padding(document, problems)
    _check_props_in_walls(board, document, problems)


def _openings_that_lead_nowhere(board: Board) -> Iterator[tuple[Square, str]]:
    def solid(square: Square) -> bool:
        return square not in board or board.at(square).terrain in (Terrain.WALL, *OPENINGS)

    for terrain in OPENINGS:
        for place in board.places(terrain):
            if is_edge(place):
                for square in place:
                    if board.at(square).terrain is Terrain.WALL:
                        fix = "draw it as a rectangle on that square, or draw a room's outline as a polyline"
                        yield square, f"a {terrain} on a line leads into a wall that fills its square; {fix}"
                continue
            (square,) = squares_of(place)
            sides = sides_of(square)
            walled = [board.at(edge).terrain is Terrain.WALL for edge in sides]
            shut = [wall or solid(edge[edge[0] == square]) for wall, edge in zip(walled, sides, strict=True)]
            # Between two walls it is in a passage. With a wall on one side alone, it was meant to go through that.
            in_passage = any(shut[side] and shut[side + 1] and not any(walled[2 - side : 4 - side]) for side in (0, 2))
            if any(walled) and not in_passage:
                fix = "centre it on the wall, and raise it above the wall"
                yield square, f"this {terrain} fills a square beside a thin wall, and does not open that wall; {fix}"


def _check_padding(document: Document, problems: Problems) -> None:
    """A tile object's feature fills its whole box, even where the author's picture is clear."""
    geometry, pixels = ObjectGeometry(document), TilePixels()
    for layer, obj, role in list(_large_tile_features(document))[:_MOST_TILES]:
        image = pixels.of(obj.tile_ref) if obj.tile_ref else None
        if image and (box := image.getbbox()):
            clear = [1 - (box[axis + 2] - box[axis]) / image.size[axis] for axis in (0, 1)]
            if any(
                share * abs(size) >= grid
                for share, size, grid in zip(clear, obj.box[2:], document.tile_size, strict=True)
            ):
                cause = f"this {ids.words(role)} also fills the squares under its picture's clear border"
                fix = "take the Class off the picture, and lay a hidden rectangle with it over the solid part"
                position = geometry.position(layer, obj)
                problems.warn(f"{cause}; {fix}", position)


def _large_tile_features(document: Document) -> Iterator[tuple[Layer, MapObject, str]]:
    for content in document.layers:
        for obj in content.objects if isinstance(content, ObjectLayer) else ():
            large = obj.width > document.tile_size[0] or obj.height > document.tile_size[1]
            if obj.tile_ref and large and our_tiles.footprint(obj) == obj.box:
                role = roles.object_role(document, content.layer, obj)
                if role in roles.FEATURES and role != "open":
                    yield content.layer, obj, role


def _check_props_in_walls(board: Board, document: Document, problems: Problems) -> None:
    """An author's own furniture, painted over painted walls, makes a way through them."""
    walls = np.zeros(board.cells.shape, np.bool_)
    passable = np.array([feature.terrain in _PROPS for feature in board.palette])[board.cells]
    for content in document.layers if passable.any() else ():
        if isinstance(content, TileLayer):
            left, top, gids = document.cells_on_board(content)
            window = slice(top, top + gids.shape[0]), slice(left, left + gids.shape[1])
            refs = document.tile_refs(gids)
            found = {gid: roles.cell_role(document, content.layer, ref) for gid, ref in refs.items()}
            props, features, solid = (
                np.isin(gids, [gid for gid, role in found.items() if role in wanted])
                for wanted in (_PROPS, roles.FEATURES, ("wall",))
            )
            for y, x in np.argwhere(props & walls[window] & passable[window])[:1].tolist():
                cause = "furniture is painted over a wall, so figures can climb through; put its layer under the wall's"
                problems.warn(cause, FilePosition(document.path, f"layer '{content.layer.name}'", (left + x, top + y)))
            walls[window] = walls[window] & ~features | solid
