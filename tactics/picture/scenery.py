"""A map's background: the ground, its Tiled art and default art for features, painted in that order."""

from collections.abc import Iterable, Mapping

import numpy as np
import pygame
from numpy.typing import NDArray

from tactics.files.maps import LoadedMap
from tactics.files.maps.roles import cell_role
from tactics.files.tiled.document import Document, ImageLayer, TileLayer
from tactics.files.tiled.images import image_size
from tactics.grid.geometry import Place, Square, is_edge
from tactics.grid.layers import SQUARES
from tactics.grid.rasterise import Patch, in_polygon
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.picture.default_art import FeaturePainter, GroundPainter
from tactics.picture.painter import Painter
from tactics.picture.tiled.map_painter import TiledMapPainter

# These open, move or are picked up, so they are drawn from the state of the battle.
_MOVING = frozenset({"door", "figure", "horse", "item", "body", "trigger"})
_GROUND = (None, "open", "gap")
_VOID = (24, 22, 20)


class Scenery:
    """A Painter for an opaque surface. Doors, figures, horses, items and bodies go on top of it."""

    def __init__(
        self,
        board: Board,
        painters: Iterable[Painter],
        art: TiledMapPainter | None = None,
        painted: NDArray[np.bool_] | None = None,
    ) -> None:
        self._board = board
        self.painted = np.zeros((board.height, board.width), np.bool_) if painted is None else painted
        self._size = board.width, board.height
        self._art = art
        self.painters = tuple(painters)
        self.animated: frozenset[Square] = art.animated if art else frozenset()

    @staticmethod
    def of_board(board: Board, wilderness: bool) -> "Scenery":
        """Default art only, for a battle whose map file is not available."""
        featured = np.array([feature != OPEN for feature in board.palette])[board.cells]
        return Scenery(board, [GroundPainter(wilderness), FeaturePainter(board, _squares(featured), None)])

    @staticmethod
    def of_map(loaded: LoadedMap) -> "Scenery":
        """Raises InputError if one of the map's pictures cannot be decoded."""
        board, document = loaded.scenario.board, loaded.document
        art = TiledMapPainter(document, _MOVING)
        # Outlines over a painting trace what it shows already; over tiles or nothing they need art.
        painted = _under_image_layers(document)
        squares = _squares(loaded.outline_squares & ~painted)
        edges = loaded.outline_edges
        if painted.any():
            edges = frozenset(edge for edge in edges if not any(painted[y, x] for x, y in edge))
        painters: list[Painter] = [art]
        if not (painted | _under_ground_tiles(document)).all():
            painters.insert(0, GroundPainter(loaded.scenario.options.in_wilderness))
        if squares or edges:
            painters.append(FeaturePainter(board, squares, None if edges and len(edges) == len(board.edges) else edges))
        return Scenery(board, painters, art, painted)

    def altered(self, changes: Mapping[Place, Feature], wilderness: bool) -> "Scenery":
        """The scenery after the game master has changed these places. The old features' art is removed."""
        old, board = self._board, self._board.with_features(changes)
        edges = {place for place in changes if is_edge(place)}
        changed = np.zeros((board.height, board.width), np.bool_)
        for place in changes:
            if not is_edge(place):
                changed[place[::-1]] = True
        features = next((each for each in self.painters if isinstance(each, FeaturePainter)), None)
        drawn = features.drawn[SQUARES] if features else np.zeros_like(changed)
        was_open, is_open = (each.layers(lambda f: f == OPEN, bool)[0] for each in (old, board))
        # Water is the ground itself, so a way across it is a bridge.
        bridged = old.layers(lambda f: f.terrain is Terrain.GAP, bool)[0] & ~drawn
        cleared = changed & ~was_open
        painters: list[Painter] = [each for each in self.painters[:1] if isinstance(each, GroundPainter)]
        art = self._art.without(cleared, edges) if self._art and (edges or cleared.any()) else self._art
        if art:
            # A tile that is taken away may have had nothing under it, and a painting cannot be taken apart.
            painters = painters or [_MaskedPainter(GroundPainter(wilderness), cleared)]
            painters += [art, _MaskedPainter(GroundPainter(wilderness), cleared & self.painted & ~bridged)]
        edited = FeaturePainter(board, (), edges)
        if features:
            edited.drawn |= features.drawn
        edited.drawn[SQUARES] = np.where(changed, ~is_open | bridged, drawn)
        return Scenery(board, [*painters, edited], art, self.painted)

    def set_time(self, milliseconds: int) -> set[Square]:
        """Move animated tiles on. Returns the squares that now look different."""
        return self._art.set_time(milliseconds) if self._art else set()

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        board = pygame.Rect(-left, -top, self._size[0] * scale, self._size[1] * scale)
        if inside := board.clip(surface.get_clip()):
            part = surface.subsurface(inside)
            part.fill(_VOID)
            for painter in self.painters:
                painter.paint(part, left + inside.x, top + inside.y, scale)


class _MaskedPainter:
    """A painter, on some squares only."""

    def __init__(self, painter: Painter, mask: NDArray[np.bool_]) -> None:
        self._painter, self._mask = painter, mask

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        x, y = max(0, left // scale), max(0, top // scale)
        part = self._mask[y : (top + surface.height) // scale + 1, x : (left + surface.width) // scale + 1]
        for row, column in np.argwhere(part).tolist():
            corner = (x + column) * scale - left, (y + row) * scale - top
            if patch := surface.get_rect().clip(corner, (scale, scale)):
                self._painter.paint(surface.subsurface(patch), left + patch.x, top + patch.y, scale)


def _squares(mask: NDArray[np.bool_]) -> frozenset[Square]:
    return frozenset(Patch(0, 0, mask).squares())


def _under_image_layers(document: Document) -> NDArray[np.bool_]:
    """The squares under an image layer. One that repeats is a texture, and shows no walls."""
    mask = np.zeros((document.height, document.width), np.bool_)
    for content in document.layers:
        if isinstance(content, ImageLayer) and content.layer.visible and not any(content.repeats):
            (x, y), (width, height) = content.layer.offset, image_size(content.picture)
            corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
            across, down = document.tile_size
            patch = in_polygon([(x / across, y / down) for x, y in corners], (document.width, document.height))
            mask[patch.window] |= patch.mask
    return mask


def _under_ground_tiles(document: Document) -> NDArray[np.bool_]:
    """The squares that have a tile of ground. A wall or a table may be drawn with clear space around it."""
    mask = np.zeros((document.height, document.width), np.bool_)
    for content in document.layers:
        if isinstance(content, TileLayer) and content.layer.visible:
            left, top, gids = document.cells_on_board(content)
            refs = document.tile_refs(gids)
            ground = [gid for gid, ref in refs.items() if cell_role(document, content.layer, ref) in _GROUND]
            patch = Patch(left, top, np.isin(gids, ground))
            mask[patch.window] |= patch.mask
    return mask
