"""What the game master shows on the board without changing it: a pointer, pings and a ruler."""

from dataclasses import dataclass, replace

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.grid.rasterise import Point
from tactics.model.state import State
from tactics.rules.board.contact import FEET_A_SQUARE, feet_between
from tactics.rules.combat.missile import missiles
from tactics.rules.combat.ranges import BANDS, band_of
from tactics.story.language.grammar import capital, counted, signed
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.labels import Labels
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_top
from tactics.ui.toolkit.widgets import pill, pill_size

_PING_SECONDS = 1.8


@dataclass(frozen=True, slots=True)
class Annotations:
    pointer: Point | None = None
    pings: tuple[tuple[Point, float], ...] = ()  # each with its age
    ruler: tuple[Square, Square] | None = None

    def with_ping(self, point: Point) -> "Annotations":
        return replace(self, pings=(*self.pings, (point, 0.0)))

    def aged(self, seconds: float) -> "Annotations":
        return replace(self, pings=tuple((at, age + seconds) for at, age in self.pings if age < _PING_SECONDS))


def measurement(state: State, start: Square, end: Square) -> tuple[str, str]:
    """The ruler's two labels: the distance, and its range band for the figure at the start, or else for a bow."""
    feet, ruleset, figure = feet_between(state, start, end), state.ruleset, state.figure_at(start)
    weapon = next(iter(missiles(state, figure) if figure else ()), ruleset.weapons["bow"])
    band = band_of(weapon, feet)
    penalty = ruleset.numbers.range_penalties[BANDS.index(band)] if band else 0
    reach = f"{band} range" + f", {signed(penalty)} CS" * bool(penalty) if band else "out of range"
    return f"{counted(feet // FEET_A_SQUARE, 'square')} · {feet} ft", f"{capital(weapon.name)}: {reach}"


def draw_annotations(ui: Canvas, camera: Camera, within: FRect, state: State, annotations: Annotations) -> None:
    if annotations.ruler:
        a, b = map(camera.centre_of, annotations.ruler)
        for colour, width in ((marks.SHADOW, 7), (marks.GOLD, 3.5)):
            primitives.line(ui.surface, a, b, colour, width * ui.scale)
            for end in (a, b):
                ui.circle(marks.to_units(ui, end), width / 2 + 5, colour)
        texts = measurement(state, *annotations.ruler)
        width, height = max(pill_size(ui, text, 15) for text in texts)
        place = Labels(ui, camera, state, within).place(
            (width, 2 * height + 2), annotations.ruler[1], annotations.ruler
        )
        for text, ink in zip(texts, (ui.theme.gold, None), strict=True):
            pill(ui, text, cut_top(place, height, 2).center, ink, 15, within)
    for point, age in annotations.pings:
        for share in (age * 1.4 % 1, (age * 1.4 + 0.5) % 1):
            # Few distinct radii, so that the rings come from the shape cache.
            radius, at = 10 + 3 * round(share * 14), marks.to_units(ui, camera.pixel(point))
            ui.circle(at, radius + 1.5, marks.SHADOW, 7)
            ui.circle(at, radius, marks.GOLD, 4)
    if annotations.pointer:
        for radius, tint in ((17, (*marks.RED, 90)), (11, marks.WHITE), (8, (235, 40, 30))):
            ui.circle(marks.to_units(ui, camera.pixel(annotations.pointer)), radius, tint)
