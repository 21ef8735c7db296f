"""The body diagram: a target's own shape, with its armour, its wounds and what cover hides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.model.figure import Figure
from tactics.model.locations import LOCATIONS, Location, LocationMask
from tactics.model.state import State
from tactics.picture.sprites.body_picture import (
    BODY_HEIGHT,
    BODY_WIDTH,
    Physique,
    body_picture,
    location_boxes,
    point_on,
)
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import Colour

_USUAL_HEIGHT = 240  # at which `zoom` is 1


class BodyDiagram:
    def __init__(self, rect: FRect, state: State, target: Figure) -> None:
        self._physique = Physique.of(state, target)
        self._scale = min(rect.height / BODY_HEIGHT, rect.width / BODY_WIDTH)
        self._rect = FRect(0, 0, BODY_WIDTH * self._scale, BODY_HEIGHT * self._scale).move_to(center=rect.center)
        self.zoom = self._rect.height / _USUAL_HEIGHT

    def point(self, location: int, far_side: bool = False) -> Point:
        x, y = point_on(self._physique.shape, Location(location), far_side)
        return self._rect.left + x * self._scale, self._rect.top + y * self._scale

    def draw(
        self,
        ui: Canvas,
        armour: Sequence[int],
        hidden: LocationMask,
        lit: Mapping[Location, Colour],
        choose: Callable[[Location], object] | None = None,
    ) -> None:
        physique = replace(self._physique, likeness=self._physique.likeness.showing(ui.gore))
        ui.blit(body_picture(physique, hidden, tuple(lit.items()), ui.pixels(self._rect.height)), self._rect.center)
        for location, box in location_boxes(physique.shape, physique.likeness) if choose else ():
            if choose and not hidden >> location & 1:
                place = FRect([edge * self._scale for edge in box]).move(self._rect.topleft)
                ui.hotspot(f"body {location.id}", place, partial(choose, location), focusable=False)
        size = 13 * self.zoom
        for location in LOCATIONS:
            if armour[location] and not hidden >> location & 1 and size >= ui.min_text_size:
                point = self.point(location, far_side=True)
                ui.icon("shield", point, size * 1.7, ui.theme.back)
                ui.text(str(armour[location]), point, size, ui.theme.text, "bold", "center")
