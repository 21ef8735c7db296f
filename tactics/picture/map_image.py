"""Rendering a whole map to an image, and saving it."""

import io
import math
from pathlib import Path

import pygame
from PIL import Image

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.positions import Position, as_it_stands, fired_in
from tactics.files.tiled import limits
from tactics.files.tiled.document import Document
from tactics.files.tiled.parsing import errors_in
from tactics.grid.geometry import Place, centre, is_edge, squares_of
from tactics.model.board import Board, Terrain
from tactics.model.scenario import Scenario
from tactics.picture.painter import Painter
from tactics.picture.saved_scenery import scenery_of
from tactics.picture.scenery import Scenery
from tactics.picture.side_order import side_number
from tactics.picture.sprites import props, tokens
from tactics.picture.sprites.trigger_props import trigger_props, trigger_sprite
from tactics.picture.tiled.map_painter import TiledMapPainter

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
_USUAL_SCALE, _USUAL_SIDE = 64, 6400
# Painters work in arrays the size of their surface, so a large picture is made piece by piece.
_CHUNK = 1024


class PositionPainter:
    """A Painter of the whole map, with its doors and perhaps its figures."""

    def __init__(
        self, scenario: Scenario, scenery: Scenery, *, grid: bool, figures: bool, fired: frozenset[int] = frozenset()
    ) -> None:
        self._props = list(trigger_props(scenario.triggers, fired))
        self._scenario, self.scenery, self._grid, self._figures = scenario, scenery, grid, figures
        self._doors = self._scenario.board.places(Terrain.DOOR)

    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        scenario, board = self._scenario, self._scenario.board
        self.scenery.paint(surface, left, top, scale)
        if self._grid and scale >= 8:
            _draw_grid(surface, left, top, scale)
        near = surface.get_rect().inflate(4 * scale, 4 * scale)

        def at(place: Place) -> tuple[int, int]:
            x, y = centre(place)
            return round(x * scale) - left, round(y * scale) - top

        sprites: list[tuple[pygame.Surface, Place]] = [
            (trigger_sprite(scale, picture), square) for picture, square in self._props if near.collidepoint(at(square))
        ]
        for place in self._doors:
            if near.collidepoint(at(place)):
                door = board.at(place)
                look = door_is_upright(board, place), float(door.open), door, not is_edge(place)
                sprites.append((props.door(scale, *look), place))
        if self._figures:
            sprites += [(props.body(scale, variant=sum(body.square)), body.square) for body in scenario.bodies]
            sprites += [(props.item(item.id, scale), item.square) for item in scenario.items]
            sprites += [(props.horse(scale), horse.square) for horse in scenario.horses]
            sprites += [
                (tokens.token(tokens.Token.of(figure, side_number(scenario, figure.side)), scale), figure.square)
                for figure in scenario.figures
                if figure.fighting and near.collidepoint(at(figure.square))
            ]
        for sprite, place in sprites:
            surface.blit(sprite, sprite.get_rect(center=at(place)))


def door_is_upright(board: Board, place: Place) -> bool:
    """Whether a door's leaf runs north to south: along its edge, or in line with the wall that holds it."""
    (x, y), *across = squares_of(place)
    if across:
        return across[0][1] == y

    def jambs(*squares: tuple[int, int]) -> int:
        return sum(s not in board or board.at(s).terrain in (Terrain.WALL, Terrain.DOOR) for s in squares)

    return jambs((x, y - 1), (x, y + 1)) > jambs((x - 1, y), (x + 1, y))


def _draw_grid(surface: pygame.Surface, left: int, top: int, scale: int) -> None:
    """A dark line beside a pale one, so that the grid shows on any ground."""
    lines = pygame.Surface(surface.size, pygame.SRCALPHA)
    weight = max(1, scale // 64)
    for shift, colour in ((weight, (255, 255, 255, 30)), (0, (0, 0, 0, 90))):
        for x in range((shift - left) % scale, surface.width, scale):
            lines.fill(colour, (x, 0, weight, surface.height))
        for y in range((shift - top) % scale, surface.height, scale):
            lines.fill(colour, (0, y, surface.width, weight))
    surface.blit(lines)


def _check_size(width: int, height: int, fix: str) -> None:
    if width * height > limits.PIXELS or max(width, height) > limits.PICTURE_SIDE:
        most = f"{limits.PIXELS:,} pixels and {limits.PICTURE_SIDE:,} a side"
        raise InputError(f"the picture would be {width}x{height}, and the limit is {most}; {fix}")


def _chunks(width: int, height: int) -> list[pygame.Rect]:
    whole = pygame.Rect(0, 0, width, height)
    return [whole.clip(x, y, _CHUNK, _CHUNK) for y in range(0, height, _CHUNK) for x in range(0, width, _CHUNK)]


def render_map(
    position: Position, scale: int | None = None, *, grid: bool = True, figures: bool = True
) -> pygame.Surface:
    scenario = as_it_stands(position)
    board = scenario.board
    scale = scale or min(_USUAL_SCALE, math.floor(_USUAL_SIDE / max(board.width, board.height)))
    with errors_in(Path(scenario.source or scenario.title)):
        _check_size(board.width * scale, board.height * scale, "choose a smaller --scale")
    painter = PositionPainter(scenario, scenery_of(position), grid=grid, figures=figures, fired=fired_in(position))
    return paint_whole_board(painter, board, scale)


def paint_whole_board(painter: Painter, board: Board, scale: int) -> pygame.Surface:
    surface = pygame.Surface((board.width * scale, board.height * scale), depth=32)
    for piece in _chunks(*surface.size):
        painter.paint(surface.subsurface(piece), piece.x, piece.y, scale)
    return surface


def render_tiled_art(document: Document) -> Image.Image:
    """The picture that Tiled would export. It needs the map's files to be readable, but no valid scenario."""
    if document.errors:
        raise document.errors[0]
    size = document.width * document.tile_size[0], document.height * document.tile_size[1]
    with errors_in(document.path):
        _check_size(*size, "leave out --art-only")
    art, image = TiledMapPainter(document), Image.new("RGBA", size)
    for piece in _chunks(*size):
        surface = pygame.Surface(piece.size, pygame.SRCALPHA)
        art.paint_as_tiled(surface, piece.x, piece.y)
        premultiplied = Image.frombytes("RGBa", piece.size, pygame.image.tobytes(surface, "RGBA"))
        image.paste(premultiplied.convert("RGBA"), piece.topleft)
    return image


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def image_format(path: Path) -> str:
    if path.suffix.lower() not in _FORMATS:
        raise InputError("a picture's name must end in .png, .jpg or .webp", path)
    return _FORMATS[path.suffix.lower()]


def save_image(image: Image.Image, path: Path) -> None:
    kind, packed = image_format(path), io.BytesIO()
    try:
        (image.convert("RGB") if kind == "JPEG" else image).save(packed, kind, quality=90, compress_level=3)
    except (OSError, ValueError):
        raise InputError(f"the picture is too large for {kind}; write a .png", path) from None
    write_atomically(path, packed.getvalue())
