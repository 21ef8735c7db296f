"""A strike on the board: the swing or the flight, the guard that meets it, and what flies from the impact."""

import math

import pygame
from pygame import Vector2

from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.events import StrikeResult
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.picture.side_order import side_number
from tactics.picture.sprites import props, strike_sprites
from tactics.story.narration.defence import raised_guard, turned_by
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.flashes import draw_bolt, draw_pulse, draw_rising_text, draw_sparks, draw_spray
from tactics.ui.board.poses import lunge, swung_weapon
from tactics.ui.board.scene import IMPACT, Effect, Scene, interpolate, smooth
from tactics.ui.board.sprite_drawing import draw_sprite, sprite_of
from tactics.ui.board.traces import (
    Stain,
    direction_degrees,
    ends_of_strike,
    landing_point,
    severity,
    traces_of,
    unit_vector,
)
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import faded

_SPLINTERS = (214, 196, 160)
_BURST_SECONDS = 0.42
_TURNED = {"parry": "Parried", "shield": "Blocked"}


def _point(vector: Vector2) -> Point:
    return vector.x, vector.y


def draw_strike(ui: Canvas, camera: Camera, scene: Scene, strike: Strike) -> None:
    """The strike that is being rolled, or that is on its way."""
    event, progress, before = scene.event, scene.progress, scene.before
    attacker, target = scene.square_of(strike.attacker), scene.square_of(strike.target)
    if attacker is None or target is None:
        return
    if not isinstance(event, StrikeResult) or not before or not (ends := ends_of_strike(strike, before)):
        marks.brackets(ui, camera, target, marks.RED)
        marks.shot(ui, camera, attacker, target, marks.GOLD)
        return
    if isinstance(event, e.Struck):
        _draw_guard(ui, camera, event, before, ends, progress)
    if weapon := swung_weapon(strike, before):
        _draw_swing(ui, camera, weapon, before.ruleset.weapons[weapon].style == "point", ends, progress)
    elif strike.use != "melee" and progress < IMPACT:
        _draw_missile(ui, camera, before, strike, ends[0], _end_of_flight(event, before, ends), progress / IMPACT)


def _end_of_flight(event: StrikeResult, before: State, ends: tuple[Point, Point]) -> Point:
    return interpolate(*ends, 0.7) if isinstance(event, e.FellShort) else landing_point(event, before)


def _draw_weapon(ui: Canvas, camera: Camera, weapon: str, middle: Vector2, way: Vector2) -> None:
    tilt = direction_degrees((0, 0), _point(way)) - 45
    draw_sprite(ui, camera, sprite_of(strike_sprites.weapon, weapon), _point(middle), tilt=tilt)


def _draw_swing(
    ui: Canvas, camera: Camera, weapon: str, thrust: bool, ends: tuple[Point, Point], progress: float
) -> None:
    way = unit_vector(*ends)
    hand = ends[0] + way * (lunge(progress) + math.dist(*ends) - 1) * 0.8
    if thrust:
        _draw_weapon(ui, camera, weapon, hand + way * (0.3 + lunge(progress) * 0.4) + way.rotate(90) * 0.16, way)
        return
    side = 1 if way.x >= 0 else -1  # so that it is swung from overhead
    raised = -70 - 45 * smooth(progress / IMPACT / 0.6)
    angle = raised + (35 - raised) * smooth((progress - IMPACT * 0.7) / (IMPACT * 0.5))
    if IMPACT * 0.8 < progress < IMPACT + 0.2:
        arc = [angle - 95 * (1 - step / 8) for step in range(9)]
        outer = [hand + way.rotate(side * each) * 0.9 for each in arc]
        inner = [hand + way.rotate(side * each) * (0.9 - 0.02 * step) for step, each in enumerate(arc)]
        primitives.polygon(ui.surface, [camera.pixel(_point(each)) for each in (*outer, *inner[::-1])], marks.WHITE)
    blade = way.rotate(side * angle)
    _draw_weapon(ui, camera, weapon, hand + blade * 0.55, blade)


def _draw_guard(
    ui: Canvas, camera: Camera, event: e.Struck, before: State, ends: tuple[Point, Point], progress: float
) -> None:
    means = raised_guard(event.strike, event.blow, before)
    target, back = before.figures[event.strike.target], -unit_vector(*ends)
    out = 1 - smooth((abs(progress - IMPACT) - 0.2) / 0.3)
    middle = ends[1] + back * (0.12 + 0.14 * out) + back.rotate(90) * 0.25 * (1 - out)
    if event.blow.force:  # it is beaten aside
        middle += (back.rotate(math.copysign(90, -back.x or 1)) * 0.45 - back * 0.3) * smooth(
            (progress - IMPACT) / 0.15
        )
    if means == "shield":
        draw_sprite(ui, camera, sprite_of(strike_sprites.shield, side_number(before, target.side)), _point(middle))
    elif means == "parry" and target.holding:
        across = back.rotate(math.copysign(75, back.x or 1))
        _draw_weapon(ui, camera, target.holding, middle, across)


def draw_impact(ui: Canvas, camera: Camera, event: StrikeResult, effect: Effect) -> None:
    ends, share = ends_of_strike(event.strike, effect.before), effect.age / _BURST_SECONDS
    if ends is None:
        return
    colour, size = marks.WHITE, 1.0
    if isinstance(event, e.Struck):
        text = _draw_contact(ui, camera, event, effect.before, ends, share)
        if wound := severity(event, effect.before.figures[event.strike.target]):
            colour, size = marks.RED, 1 + 0.3 * wound
    else:
        text = event.cover.name.capitalize() if isinstance(event, e.HitCover) else "Falls short"
        draw_spray(ui, camera, _end_of_flight(event, effect.before, ends), -unit_vector(*ends), _SPLINTERS, share, 9)
    draw_rising_text(ui, camera, ends[1], text, colour, effect.progress, size, down=ends[0][1] < ends[1][1])


def _draw_contact(
    ui: Canvas, camera: Camera, event: e.Struck, before: State, ends: tuple[Point, Point], share: float
) -> str:
    """Returns the word or number to show for it."""
    blow, way, means = event.blow, unit_vector(*ends), turned_by(event.strike, event.blow, before)
    contact, style = _point(ends[1] - way * 0.4), before.ruleset.weapons[event.strike.weapon].style
    stain = next((trace for trace in traces_of(event, before, ui.gore) if isinstance(trace, Stain)), None)
    hard = style not in ("fist", "stone") and before.figures[event.strike.attacker].holding is not None
    if stain:
        draw_spray(ui, camera, ends[1], way, stain.colour, share, 7 * stain.size)
    # A guard that was in just the right place is struck, even by a blow that gets through.
    struck = raised_guard(event.strike, blow, before) if blow.defence_roll == blow.location else means
    if hard and (struck == "parry" or blow.absorbed):
        draw_sparks(ui, camera, contact, share, 8 if blow.damage else 16)
    elif struck == "shield":
        draw_spray(ui, camera, contact, -way, _SPLINTERS, share, 10)
    elif (means or blow.force) and not stain and share < 1:
        draw_pulse(ui, camera, ends[1], marks.WHITE, share)
    return f"−{blow.damage}" if blow.damage else "Armour holds" if blow.force else _TURNED.get(means or "", "No hit")


def _draw_missile(
    ui: Canvas, camera: Camera, state: State, strike: Strike, start: Point, end: Point, share: float
) -> None:
    style, point = state.ruleset.weapons[strike.weapon].style, interpolate(start, end, share)
    if style == "lightning":
        draw_bolt(ui, camera, start, end, share)
    elif strike.use == "thrown":
        draw_sprite(
            ui,
            camera,
            lambda scale: pygame.transform.rotate(props.item(strike.weapon, scale), -700 * share),
            point,
            least=20,
        )
    elif style == "arrow":
        draw_sprite(
            ui, camera, lambda scale: props.arrow(scale * 3 // 2, direction_degrees(start, end)), point, least=24
        )
    else:
        if style in ("gun", "cannon"):
            muzzle = interpolate(start, end, 0.7 / max(1.0, math.dist(start, end)))
            primitives.circle(
                ui.surface,
                camera.pixel(muzzle),
                camera.scale * (0.2 + 0.5 * share),
                faded((225, 222, 214), 0.8 * (1 - share)),
            )
        tail = interpolate(start, end, max(0.0, share - 0.15))
        primitives.line(ui.surface, camera.pixel(tail), camera.pixel(point), marks.WHITE, 1.5)
        primitives.circle(
            ui.surface, camera.pixel(point), max(3, camera.scale * (0.14 if style == "cannon" else 0.07)), marks.SHADOW
        )
