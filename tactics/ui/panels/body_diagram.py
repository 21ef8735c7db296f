"""The body diagram: ten locations, with their armour and what cover hides."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.model.locations import LOCATIONS, Location, LocationMask
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import Colour, mixed

_WIDTH, _HEIGHT = 112, 260
_SUPERSAMPLING = 3

# The right half of each location, x from the spine. Trunk and head are mirrored into one shape; limbs into two.
_TRUNK: dict[Location, list[Point]] = {
    Location.HEAD: [(0, 0), (9, 1), (14, 9), (14, 20), (10, 30), (6, 34), (6, 40), (0, 41)],
    Location.CHEST: [(0, 43), (8, 41), (17, 44), (24, 47), (23, 60), (23, 72), (20, 84), (12, 85), (0, 82)],
    Location.ABDOMEN: [(0, 84), (12, 87), (20, 86), (18, 97), (19, 110), (20, 114), (10, 116), (0, 117)],
    Location.GROIN: [(0, 119), (10, 118), (21, 115), (22, 123), (13, 131), (5, 141), (0, 142)],
}
_LIMBS: dict[Location, list[Point]] = {
    Location.UPPER_ARM: [(25, 46), (34, 49), (38, 60), (40, 76), (41, 91), (36, 93), (30, 94), (26, 78), (24, 62)],
    Location.FOREARM: [(30, 96), (36, 95), (42, 93), (46, 106), (47, 122), (48, 130), (40, 132), (37, 122), (32, 110)],
    Location.HAND: [(40, 134), (48, 132), (53, 140), (54, 151), (49, 157), (43, 155), (41, 146), (37, 147), (37, 139)],
    Location.THIGH: [
        (23, 124),
        (26, 142),
        (25, 166),
        (22, 189),
        (15, 190),
        (8, 190),
        (4, 168),
        (2, 145),
        (7, 142),
        (15, 132),
    ],
    Location.SHIN: [(8, 192), (15, 192), (22, 191), (25, 206), (22, 226), (20, 242), (11, 242), (10, 226), (7, 207)],
    Location.FOOT: [(11, 244), (20, 244), (23, 250), (32, 255), (31, 260), (18, 260), (9, 260), (9, 252)],
}


def _smoothed(points: list[Point]) -> list[Point]:
    """Two rounds of Chaikin's corner cutting."""
    for share in (0.22, 0.25):
        pairs = zip(points, points[1:] + points[:1], strict=True)
        points = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairs for t in (share, 1 - share)]
    return points


def _shapes(location: Location) -> list[list[Point]]:
    half = _TRUNK.get(location) or _LIMBS[location]
    mirrored = [(-x, y) for x, y in reversed(half)]
    shapes = [half + mirrored[1:-1]] if location in _TRUNK else [half, mirrored]
    return [_smoothed([(x + _WIDTH / 2, y) for x, y in shape]) for shape in shapes]


_SHAPES = {location: _shapes(location) for location in LOCATIONS}


def _bounds(shape: Sequence[Point]) -> FRect:
    xs, ys = zip(*shape, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


_BOUNDS = {location: [_bounds(shape) for shape in shapes] for location, shapes in _SHAPES.items()}


@lru_cache(maxsize=160)
def _part(location: Location, index: int, pixels: int, colour: Colour, pattern: str) -> pygame.Surface:
    """Mail is ringed and cover is hatched, so that neither is told by colour alone."""
    bounds, zoom = _BOUNDS[location][index], pixels / _HEIGHT * _SUPERSAMPLING
    size = max(1, round(bounds.width * zoom / _SUPERSAMPLING)), max(1, round(bounds.height * zoom / _SUPERSAMPLING))
    picture = pygame.Surface((size[0] * _SUPERSAMPLING, size[1] * _SUPERSAMPLING), pygame.SRCALPHA)
    for x in range(picture.width):
        # Lit from the upper left, like the board.
        across = x / picture.width
        light = mixed(colour, (255, 255, 255), 0.2 * max(0, 1 - abs(across - 0.3) * 3))
        picture.fill(mixed(light, (0, 0, 0), 0.32 * max(0, across - 0.45) ** 2 / 0.3), (x, 0, 1, picture.height))
    dark, gap = mixed(colour, (0, 0, 0), 0.3), max(3, round(5 * zoom))
    if pattern == "mail":
        for row, y in enumerate(range(0, picture.height + gap, max(1, gap * 3 // 4))):
            for x in range(row % 2 * gap // 2, picture.width + gap, gap):
                pygame.draw.circle(
                    picture, dark, (x, y), gap * 0.55, max(1, round(zoom * 0.7)), False, False, True, True
                )
    elif pattern == "hatch":
        for x in range(-picture.height, picture.width, gap + gap // 2):
            pygame.draw.line(picture, dark, (x, picture.height), (x + picture.height, 0), max(1, round(zoom * 2)))
    stencil = pygame.Surface(picture.size, pygame.SRCALPHA)
    stencil.fill((255, 255, 255, 0))
    outline = [((x - bounds.left) * zoom, (y - bounds.top) * zoom) for x, y in _SHAPES[location][index]]
    pygame.draw.polygon(stencil, (255, 255, 255, 255), outline)
    picture.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, size)


class BodyDiagram:
    def __init__(self, rect: FRect) -> None:
        self.zoom = min(rect.height / _HEIGHT, rect.width / _WIDTH)
        self.corner = rect.centerx - _WIDTH * self.zoom / 2, rect.centery - _HEIGHT * self.zoom / 2

    def _placed(self, bounds: FRect) -> FRect:
        return FRect([edge * self.zoom for edge in bounds]).move(self.corner)

    def point(self, location: int) -> Point:
        return self._placed(_BOUNDS[Location(location)][0]).center

    def draw(
        self,
        ui: Canvas,
        armour: Sequence[int],
        hidden: LocationMask,
        lit: Mapping[Location, Colour],
        choose: Callable[[Location], object] | None = None,
    ) -> None:
        theme, pixels = ui.theme, ui.pixels(_HEIGHT * self.zoom)
        for location in LOCATIONS:
            covered = bool(hidden >> location & 1)
            pattern = "hatch" if covered else "mail" if armour[location] else ""
            colour = lit.get(location) or (theme.hover if covered else theme.steel if armour[location] else theme.flesh)
            for index, bounds in enumerate(_BOUNDS[location]):
                place = self._placed(bounds)
                ui.blit(_part(location, index, pixels, colour, pattern), place.topleft, "topleft")
                if choose and not covered:
                    ui.hotspot(f"body {location.id}", place, partial(choose, location), focusable=False)
        for location in LOCATIONS:
            if armour[location] and not hidden >> location & 1 and 12 * self.zoom >= ui.min_text_size:
                point = self._placed(_BOUNDS[location][-1]).center
                ui.icon("shield", point, 21 * self.zoom, theme.back)
                ui.text(str(armour[location]), point, 12 * self.zoom, theme.text, "bold", "center")
