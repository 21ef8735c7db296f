"""A figure's token: a face in its side's frame, with its arms, facing, wounds and state around it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import lru_cache

import pygame
from PIL import Image

from tactics.grid.geometry import Direction
from tactics.model.condition import AIMING, GRANTED, UNAWARE, VIGOUR
from tactics.model.figure import Figure, Rank
from tactics.picture.sprites import token_parts as parts
from tactics.picture.sprites.atlas import named_image, surface_of
from tactics.picture.sprites.condition_marks import condition_mark
from tactics.picture.sprites.likeness import KINDS, Likeness
from tactics.picture.sprites.own_portraits import shown_face
from tactics.picture.sprites.token_parts import GUNS, TOKEN_PIXELS, TOKEN_SPAN, side_colour

__all__ = ["Token", "ahead_of", "portrait", "side_colour", "token"]

_PORTRAIT_SPAN = 1.14
_DETAILS = (38, 64, 96)  # pixels a square
HEALTH_STEPS = 20
# The first two have badges of their own.
_UNMARKED = (UNAWARE, AIMING, VIGOUR, GRANTED)
_MOST_MARKS = 3


@dataclass(frozen=True, slots=True)
class Token:
    side: int
    face: str = "commoner"
    weapon: str | None = None
    shield: bool = False
    facing: Direction = Direction.NORTH
    health: int | None = HEALTH_STEPS  # None for a figure whose EP is withheld, which has a `max_ep` of 0
    mounted: bool = False
    rank: Rank = Rank.UNNAMED
    engaged: bool = False
    aiming: bool = False
    unaware: bool = False
    conditions: tuple[str, ...] = ()  # their marks
    captive: bool = False
    stance: str = ""  # ALLY or NEUTRAL, to whoever is looking
    likeness: Likeness = field(default_factory=Likeness)

    @property
    def picture(self) -> Likeness | str:
        """A portrait to put together from parts, or else the ready-made picture that `face` names."""
        return self.likeness._replace(kind=self.face) if self.face in KINDS else self.face

    def showing(self, gore: bool) -> "Token":
        return self if gore or not self.likeness.wounds else replace(self, likeness=self.likeness._replace(gore=False))

    @staticmethod
    def of(figure: Figure, side: int, engaged: bool = False) -> "Token":
        # Any wound shows, and so does any life left.
        health = max(HEALTH_STEPS * figure.ep // max(figure.max_ep, figure.ep, 1), int(figure.ep > 0))
        likeness = Likeness.of(figure)
        return Token(
            side=side,
            face=shown_face(figure.portrait) or likeness.kind,
            likeness=likeness,
            weapon=figure.holding,
            shield=figure.shield,
            facing=figure.facing,
            health=health if figure.max_ep else None,
            mounted=figure.mounted,
            rank=figure.rank,
            engaged=engaged,
            aiming=figure.aim is not None,
            unaware=not figure.alert,
            captive=figure.captive,
            conditions=tuple(dict.fromkeys(condition_mark(c) for c in figure.conditions if c.id not in _UNMARKED)),
        )


def ahead_of(facing: Direction) -> int:
    """1 if the token looks to the right, and -1 if to the left. Its badges run along its top and down that side."""
    return -1 if facing.offset[0] < 0 else 1


@lru_cache(maxsize=256)
def token(look: Token, scale: int) -> pygame.Surface:
    """For a board of `scale` pixels a square. It overhangs the square: blit it centred."""
    # Zooming asks for every size in turn, so each is scaled from a near one.
    detail = next((near for near in _DETAILS if scale <= near), TOKEN_PIXELS)
    size = max(round(scale * TOKEN_SPAN), 1)
    return pygame.transform.smoothscale(_drawn(look, detail), (size, size))


def portrait(look: Token, size: int) -> pygame.Surface:
    """The frame and face alone, filling a square of this size."""
    return _portrait(look.side, look.picture, look.rank, size)


@lru_cache(maxsize=128)
def _portrait(side: int, face: Likeness | str, rank: Rank, size: int) -> pygame.Surface:
    return surface_of(parts.framed_portrait(side, face, rank, size / _PORTRAIT_SPAN, _PORTRAIT_SPAN))


@lru_cache(maxsize=96)
def _drawn(look: Token, detail: int) -> pygame.Surface:
    surface = pygame.Surface((detail * TOKEN_SPAN,) * 2, pygame.SRCALPHA)
    # Riders and gunners are drawn smaller, to show what is beneath them.
    size, lift = (0.68, -0.22) if look.mounted else (0.8 if look.weapon in GUNS else 1, 0)

    def put(x: float, y: float, part: Callable[..., Image.Image], *details: Hashable, size: float = 1) -> None:
        sprite = _part(part, details, size * detail / TOKEN_PIXELS)
        surface.blit(sprite, sprite.get_rect(center=((TOKEN_SPAN / 2 + x) * detail, (TOKEN_SPAN / 2 + y) * detail)))

    dx, dy = look.facing.offset
    # The arrow keeps clear of a creature's jaws.
    reach = (0.54 if 0 in (dx, dy) else 0.43) * (KINDS[look.face].size if look.face in KINDS else 1)
    if look.mounted:
        put(-0.07 if dx < 0 else 0.07, 0.02, parts.ridden_horse, dx < 0)
    if look.weapon in GUNS:
        put(0.4 * reach * dx, 0.4 * reach * dy, parts.gun, look.weapon, dx, dy)
    base = _part(parts.token_base, (look.side, look.picture, look.rank, look.unaware, dx < 0, round(size * detail)), 1)
    surface.blit(base, base.get_rect(center=(TOKEN_SPAN / 2 * detail, (TOKEN_SPAN / 2 + lift) * detail)))
    ahead = ahead_of(look.facing)
    if look.shield:
        put(0.33 * size * ahead, 0.27 * size + lift, parts.shield, look.side, size=size)
    if look.weapon and look.weapon not in GUNS:
        put(-0.35 * size * ahead, 0.17 + lift / 2, parts.weapon, look.weapon, dx < 0, size=size)
    if look.captive:
        put(0, lift, named_image, "fittings", "cage", size=2.1)
    else:
        put(dx * reach, dy * reach + 0.03 * (dy > 0), parts.facing_arrow, dx, dy)
    if look.health is not None:
        put(0, 0.45, parts.health_bar, look.health / HEALTH_STEPS)
    states = {"sword-cross": look.engaged, "crosshairs-gps": look.aiming, "sleep": look.unaware}
    states = {look.stance: bool(look.stance)} | states
    for number, mark in enumerate(mark for mark, holds in states.items() if holds):
        put(-ahead * (0.38 - 0.27 * number), -0.41, parts.badge, mark, size=0.82)
    for number, mark in enumerate(look.conditions[:_MOST_MARKS]):
        put(ahead * 0.41, -0.37 + 0.29 * number, parts.badge, mark, size=0.95)
    return surface


@lru_cache(maxsize=320)
def _part(part: Callable[..., Image.Image], details: tuple[Hashable, ...], size: float) -> pygame.Surface:
    if size == 1:
        return surface_of(part(*details))
    return pygame.transform.smoothscale_by(_part(part, details, 1), size)
