"""The pictures of levers, chests and sprung traps."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from tactics.files.portraits import embedded_image, is_embedded
from tactics.files.tilesets.bundled import bundled_tileset
from tactics.grid.geometry import Square
from tactics.model.triggers import Trigger
from tactics.picture.sprites import props
from tactics.picture.sprites.atlas import resized, surface_of
from tactics.rules.visibility.known_story import is_trap

_USED = {"lever": "pulled_lever", "pulled_lever": "lever", "chest": "open_chest"}


class TriggerProp(NamedTuple):
    picture: str
    square: Square


@lru_cache(maxsize=256)
def middle_square(squares: frozenset[Square]) -> Square:
    """The one of them that is nearest their mean."""
    x, y = (sum(each) / len(squares) for each in zip(*squares, strict=True))
    return min(sorted(squares), key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2)


def trigger_props(triggers: Iterable[Trigger], fired: Collection[int] = ()) -> Iterator[TriggerProp]:
    """What anyone could see. A trap has no picture until it has sprung."""
    levers: dict[Square, str] = {}
    for trigger in triggers:
        used = trigger.number in fired
        if trigger.when.kind == "use" and trigger.squares and trigger.picture in bundled_tileset("fittings").pictures:
            # Several triggers can be one chest, which is open once any of them has fired.
            square = middle_square(trigger.squares)
            if used or square not in levers:
                levers[square] = _USED.get(trigger.picture, trigger.picture) if used else trigger.picture
        elif used and is_trap(trigger):
            picture = trigger.picture if is_embedded(trigger.picture) else "sprung_trap"
            yield from (TriggerProp(picture, square) for square in trigger.squares)
    yield from (TriggerProp(picture, square) for square, picture in levers.items())


@lru_cache(maxsize=64)
def trigger_sprite(scale: int, picture: str) -> pygame.Surface:
    return (
        surface_of(resized(embedded_image(picture), scale)) if is_embedded(picture) else props.fitting(picture, scale)
    )
