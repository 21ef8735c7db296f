"""A figure from head to foot, with its armour and wounds, and where each location lies on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image, ImageDraw, ImageOps

from tactics.grid.rasterise import Point
from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.locations import LOCATIONS, Location, LocationMask, within
from tactics.model.state import State
from tactics.picture.sprites.atlas import edged, resized, surface_of
from tactics.picture.sprites.likeness import KINDS, Likeness, material_of
from tactics.picture.sprites.portraits import PORTRAIT_PIXELS, dyed, head, painted_part

BODY_WIDTH, BODY_HEIGHT = PORTRAIT_PIXELS, 2 * PORTRAIT_PIXELS
_INK, _PAPER, _HIDE = "#17120f", "#e6dcc0", "#a89880"
_HUMAN = ("man", "woman", "dwarf")
_BAND = 16  # the height of the boxes that stand for a location's shape
_CLOTHED = (Location.THIGH, Location.GROIN, Location.ABDOMEN, Location.CHEST, Location.UPPER_ARM)
_MOST_CUTS = 3


class _Shape(NamedTuple):
    """In hundredths of the picture's width: the head's centre and size, and a point on each of the other locations."""

    head: tuple[float, float, float]
    points: tuple[Point, ...]


_UPRIGHT = ((30, 192), (34, 166), (38, 133), (50, 109), (50, 85), (50, 58), (13, 113), (15, 90), (23, 61))
_SHAPES = {
    "man": _Shape((50, 25, 52), _UPRIGHT),
    "woman": _Shape((50, 26, 50), tuple((50 + (x - 50) * 0.9, y) for x, y in _UPRIGHT)),
    "dwarf": _Shape((50, 66, 58), tuple((50 + (x - 50) * 1.06, 198 + (y - 198) * 0.72) for x, y in _UPRIGHT)),
    "undead": _Shape((49, 26, 54), _UPRIGHT),
    "giak": _Shape(
        (49, 61, 68), ((30, 192), (31, 175), (33, 150), (50, 143), (50, 120), (50, 95), (11, 149), (10, 126), (19, 96))
    ),
    "reptile": _Shape(
        (56, 28, 66), ((23, 183), (25, 160), (28, 127), (52, 158), (50, 99), (50, 62), (10, 109), (9, 87), (17, 59))
    ),
    "wolf": _Shape(
        (60, 58, 80),
        ((11, 170), (11, 146), (12, 110), (35, 127), (29, 104), (72, 112), (56, 188), (52, 158), (48, 114)),
    ),
    "winged": _Shape(
        (49, 42, 74), ((30, 175), (34, 157), (36, 133), (51, 163), (50, 113), (50, 82), (12, 29), (17, 96), (27, 62))
    ),
}


def open_wounds(state: State, figure: Figure) -> tuple[tuple[Location, int], ...]:
    """The location and damage of each wound that has not healed. Healing closes the oldest first."""
    missing, found = figure.max_ep - figure.ep, []
    for location, damage in reversed(state.wounds.get(figure.id, ())):
        if missing > 0:
            found.append((location, min(damage, missing)))
        missing -= damage
    return tuple(reversed(found))


@dataclass(frozen=True, slots=True)
class Physique:
    shape: str
    likeness: Likeness
    materials: tuple[str, ...]  # by location: the outermost armour, or "bare"
    wounds: tuple[tuple[Location, int], ...]

    @staticmethod
    def of(state: State, figure: Figure) -> "Physique":
        plan = body_plan(figure, state.ruleset).id
        likeness = Likeness.of(figure).fitting(plan)
        human = "dwarf" if KINDS[likeness.kind].short else "woman" if likeness.woman else "man"
        materials, wounds = ["bare"] * len(LOCATIONS), open_wounds(state, figure)
        for piece in sorted(figure.armour, key=lambda piece: piece.rating):
            for location in within(state.ruleset.armour[piece.id].covers if piece.rating else 0):
                materials[location] = material_of(piece.id)
        on_head = min(_MOST_CUTS, sum(location is Location.HEAD for location, _ in wounds))
        likeness = likeness._replace(wounds=on_head, helmet=materials[Location.HEAD] != "bare")
        return Physique(human if plan == "human" else plan, likeness, tuple(materials), wounds)


def point_on(shape: str, location: Location, far_side: bool = False) -> Point:
    """In pixels. `far_side` gives the other limb of a pair, where it is drawn."""
    x, y = _SHAPES[shape].head[:2] if location is Location.HEAD else _SHAPES[shape].points[location]
    if far_side and location is Location.HEAD:
        x, y = x - 19, y - 12  # beside the face
    elif far_side and shape != "wolf":
        x = 100 - x
    return x * BODY_WIDTH / 100, y * BODY_WIDTH / 100


def _placed_head(shape: str, likeness: Likeness) -> Image.Image:
    x, y, size = (each * BODY_WIDTH / 100 for each in _SHAPES[shape].head)
    image = Image.new("RGBA", (BODY_WIDTH, BODY_HEIGHT))
    image.paste(resized(head(likeness), size), (round(x - size / 2), round(y - size / 2)))
    return image


@lru_cache(maxsize=16)
def _locations(shape: str, likeness: Likeness) -> Image.Image:
    """At each pixel one more than its location, or 0 off the figure."""
    image = painted_part(f"body_{shape}_locations").copy()
    image.paste(0, mask=painted_part(f"body_{shape}_bare").getchannel("A").point(lambda level: 255 * (level < 30)))
    image.paste(Location.HEAD + 1, mask=_placed_head(shape, likeness).getchannel("A").point(lambda a: 255 * (a > 128)))
    return image


def _mask(physique: Physique, *locations: Location) -> Image.Image:
    return _locations(physique.shape, physique.likeness).point([255 * (at - 1 in locations) for at in range(256)])


@lru_cache(maxsize=16)
def location_boxes(shape: str, likeness: Likeness) -> list[tuple[Location, pygame.Rect]]:
    """Boxes that together follow each location's shape. The first for a location lies at its point."""
    boxes = [(at, pygame.Rect(0, 0, 8, 8).move_to(center=point_on(shape, at))) for at in LOCATIONS]
    rows = np.asarray(_locations(shape, likeness))[_BAND // 2 :: _BAND]
    for number, row in enumerate(rows):
        starts = [0, *(np.flatnonzero(np.diff(row)) + 1).tolist()]
        for start, end in zip(starts, [*starts[1:], len(row)], strict=True):
            if row[start] and end - start > 3:
                boxes.append((Location(row[start] - 1), pygame.Rect(start, number * _BAND, end - start, _BAND)))
    return boxes


def _cut(image: Image.Image, point: Point, damage: int, blood: str | None) -> None:
    """A gash that grows with the damage. Its pale lips show it on any cloth, and in black blood too."""
    (x, y), reach, pen = point, min(9 + 1.2 * damage, 20), ImageDraw.Draw(image)
    gash = [(-1, -0.6), (0.1, -0.3), (1, 0.55), (-0.15, 0.26)]
    for along, length in ((-0.35, 0.9), (0.2, 1.4))[: 1 + (damage > 3)] if blood else ():
        pen.line((x + along * reach, y, x + along * reach, y + length * reach), blood, 4)
        pen.circle((x + along * reach, y + length * reach), 2.6, blood)
    pen.polygon([(x + dx * reach * 1.2, y + dy * reach * 1.35) for dx, dy in gash], "#f0d8c4")
    pen.polygon([(x + dx * reach, y + dy * reach) for dx, dy in gash], blood or _INK)
    pen.line((x - reach * 0.7, y - reach * 0.4, x + reach * 0.7, y + reach * 0.37), _INK, 1)


@lru_cache(maxsize=8)
def _dressed(physique: Physique) -> Image.Image:
    shape, likeness = physique.shape, physique.likeness
    bare = painted_part(f"body_{shape}_bare")
    # A creature's head is painted in its own colours, so its dye would leave a human body white.
    undyed = shape in _HUMAN and KINDS[likeness.kind].skins.startswith("#ffffff")
    image = dyed(bare, _HIDE if undyed else likeness.skin)
    if shape in (*_HUMAN, "undead"):
        image.paste(dyed(bare, likeness.cloth), mask=_mask(physique, *_CLOTHED))
    for location in LOCATIONS[:-1]:
        if (material := physique.materials[location]) != "bare":
            image.paste(painted_part(f"body_{shape}_{material}"), mask=_mask(physique, location))
    image.alpha_composite(_placed_head(shape, likeness))
    return edged(image, _PAPER, 2)


def _cuts(physique: Physique) -> Image.Image:
    image = Image.new("RGBA", (BODY_WIDTH, BODY_HEIGHT))
    blood = KINDS[physique.likeness.kind].blood if physique.likeness.gore else None
    for location in LOCATIONS[:-1]:
        x, y = point_on(physique.shape, location)
        # On the trunk they keep clear of the armour's number, in the middle.
        x -= 22 * (x == BODY_WIDTH / 2)
        damages = [damage for at, damage in physique.wounds if at == location][-_MOST_CUTS:]
        for damage, drop in zip(damages, (-2, 11, -15), strict=False):
            _cut(image, (x, y + drop), damage, blood)
    return image


@lru_cache(maxsize=24)
def body_picture(
    physique: Physique, hidden: LocationMask, lit: tuple[tuple[Location, tuple[int, ...]], ...], height: int
) -> pygame.Surface:
    """What cover hides is greyed and barred, so that it is not told by colour alone. `lit` locations are coloured."""
    image = _dressed(physique).copy()
    grey = image.convert("L")
    if hidden:
        barred = ImageOps.colorize(grey, "#14161c", "#9096a4")
        for x in range(-BODY_HEIGHT, BODY_WIDTH, 18):
            ImageDraw.Draw(barred).line((x, BODY_HEIGHT, x + BODY_HEIGHT, 0), "#8b909d", 2)
        image.paste(barred, mask=_mask(physique, *within(hidden)))
    for location, colour in lit:
        image.paste(ImageOps.colorize(grey, _INK, "#fffbe8", colour[:3], 10, 255, 105), mask=_mask(physique, location))
    image.alpha_composite(_cuts(physique))
    return surface_of(image.resize((max(1, height // 2), max(1, height)), Image.Resampling.BICUBIC))
