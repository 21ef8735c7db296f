"""What strikes leave on the board: blood and arrows. They follow from the events, and are never stored."""

import math
import random
from dataclasses import dataclass

import pygame

from tactics.grid.geometry import centre
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.picture.sprites.token_parts import Rgb
from tactics.story.narration.defence import turned_by

MOST_TRACES = 80
_RED: Rgb = (128, 14, 16)
_BLOOD: dict[str, Rgb] = {
    "giak": (16, 14, 20),
    "reptile": (66, 16, 30),
    "winged": (66, 16, 30),
    "undead": (150, 144, 130),
}


@dataclass(frozen=True, slots=True)
class Stain:
    point: Point
    colour: Rgb
    size: int  # 1 to 3
    degrees: int
    variant: int


@dataclass(frozen=True, slots=True)
class StuckArrow:
    point: Point  # in a figure, this is from its middle
    degrees: float
    figure: str | None = None


Trace = Stain | StuckArrow


def direction_degrees(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(a[1] - b[1], b[0] - a[0]))


def unit_vector(start: Point, end: Point) -> pygame.Vector2:
    """A vector one square long; east, if the two are the same."""
    way = pygame.Vector2(end) - start
    return way.normalize() if way else pygame.Vector2(1, 0)


def blood_colour(figure: Figure, state: State) -> Rgb:
    return _BLOOD.get(body_plan(figure, state.ruleset).id, _RED)


def severity(event: e.Struck, target: Figure) -> int:
    """0 for no wound, 1 for a scratch, 2 for a wound, and 3 for one that fells or takes a third of the full EP."""
    damage = event.blow.damage
    return 0 if not damage else 3 if not event.ep or damage * 3 >= target.max_ep > 0 else 1 if damage < 4 else 2


def ends_of_strike(strike: Strike, state: State) -> tuple[Point, Point] | None:
    """A trap strikes from the square in front of its target."""
    attacker, target = state.figures.get(strike.attacker), state.figures.get(strike.target)
    if attacker is None or target is None:
        return None
    (x, y), (dx, dy) = centre(target.square), target.facing.offset
    return (x + dx, y + dy) if strike.trap else centre(attacker.square), (x, y)


def landing_point(event: e.Struck | e.HitCover, state: State) -> Point:
    """Where a missile ends: in the cover, in its target, or in the ground just past it."""
    ends = ends_of_strike(event.strike, state)
    assert ends
    start, end = ends
    way, rng = unit_vector(start, end), random.Random(f"{state.round} {event.strike.attacker}")
    aside = way.rotate(90) * rng.choice((-1, 1))
    if isinstance(event, e.HitCover):
        along = min((pygame.Vector2(centre(event.cover.place)) - start).dot(way), math.dist(start, end) - 0.42)
        point = start + way * along + aside * rng.uniform(0, 0.2)
    elif event.blow.force or turned_by(event.strike, event.blow, state):
        point = end - way.rotate(rng.uniform(-40, 40)) * 0.27 + (0, 0.08)
    else:
        point = end + way * rng.uniform(0.5, 0.9) - way.rotate(90) * rng.uniform(0.55, 0.7)
    return point.x, point.y


def traces_of(event: e.Event | None, state: State, gore: bool) -> list[Trace]:
    """`state` is from just before the event."""
    if not isinstance(event, e.Struck | e.HitCover):
        return []
    if not (ends := ends_of_strike(event.strike, state)):
        return []
    (start, end), target = ends, state.figures[event.strike.target]
    degrees, traces = direction_degrees(start, end), list[Trace]()
    size = severity(event, target) if isinstance(event, e.Struck) else 0
    style = state.ruleset.weapons[event.strike.weapon].style
    if size and gore and style != "lightning" and (size > 1 or style not in ("blunt", "fist", "stone")):
        rng = random.Random(f"{state.round} {event.strike.attacker}")
        way = unit_vector(start, end).rotate(rng.uniform(-55, 55))
        point, thrown = end + way * 0.52, round(direction_degrees((0, 0), (way.x, way.y)) / 30) * 30
        traces.append(Stain((point.x, point.y), blood_colour(target, state), size, thrown, rng.randrange(4)))
    if style == "arrow" and event.strike.use == "shot":
        x, y = landing_point(event, state)
        if isinstance(event, e.HitCover):
            traces.append(StuckArrow((x, y), degrees))
        elif (size > 1 and gore) or turned_by(event.strike, event.blow, state):
            traces.append(StuckArrow((x - end[0], y - end[1]), degrees, target.id))
        else:
            traces.append(StuckArrow((x, y), degrees + 60 * bool(event.blow.force)))  # one that touched has dropped
    return traces
