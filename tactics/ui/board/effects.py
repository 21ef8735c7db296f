"""Missiles, flashes and floating text, drawn while an event is animated."""

import math
import random
from itertools import pairwise

import pygame

from tactics.grid.geometry import centre
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.condition import BUILT_IN
from tactics.model.strike import Strike
from tactics.picture.sprites import props
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.figures_and_props import draw_sprite
from tactics.ui.board.scene import IMPACT, Scene, direction_degrees, interpolate
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.fonts import rendered
from tactics.ui.toolkit.theme import Colour, faded

_SPARK, _MAGIC, _HEALING = (255, 232, 170), (170, 206, 255), (150, 232, 150)


def stopped_at(event: e.HitCover, start: Point, end: Point) -> Point:
    """Where the line of the shot passes the cover."""
    a, b = pygame.Vector2(start), pygame.Vector2(end)
    share = (centre(event.cover.place) - a).dot(b - a) / max(1e-9, (b - a).length_squared())
    return interpolate(start, end, min(share, 1 - 0.42 / max(0.5, a.distance_to(b))))


def draw_effects(ui: Canvas, camera: Camera, scene: Scene) -> None:
    event, progress = scene.event, scene.progress
    if strike := scene.strike:
        _draw_strike(ui, camera, scene, strike)
    square = scene.square_of(getattr(event, "figure", ""))
    if square is None:
        return
    point = centre(square)
    match event:
        case e.Alerted():
            _draw_rising_text(ui, camera, point, "!", marks.GOLD, progress, 1.5)
        case e.Shouted():
            _draw_pulse(ui, camera, point, marks.GOLD, progress)
            _draw_rising_text(ui, camera, point, "Alarm!", marks.GOLD, progress, 1.3)
        case e.ConditionGained() if event.condition.id not in BUILT_IN:
            _draw_rising_text(ui, camera, point, event.condition.name, marks.WHITE, progress, 1.1)
        case e.Healed():
            _draw_pulse(ui, camera, point, _HEALING, progress)
            _draw_rising_text(ui, camera, point, f"+{event.gained}", _HEALING, progress, 1.3)
        case e.SpellCast() | e.Quickened() | e.Arrived():
            _draw_pulse(ui, camera, point, _MAGIC, progress)
        case e.Countered():
            if caster := scene.square_of(event.caster):
                _draw_bolt(ui, camera, point, centre(caster), progress)
                _draw_rising_text(ui, camera, centre(caster), "Countered", _MAGIC, progress)
        case e.LockRolled():
            text = "unlocked" if not event.feature.lock else f"needs {event.needed}"
            _draw_rising_text(ui, camera, centre(event.door), f"Rolled {event.face}: {text}", marks.WHITE, progress)
        case e.Repaired():
            _draw_rising_text(ui, camera, point, f"Armour +{event.gained}", marks.WHITE, progress)
        case e.Drew() | e.PickedUp():
            item = event.weapon if isinstance(event, e.Drew) else event.item.id
            _draw_rising_text(
                ui, camera, point, scene.view.state.ruleset.name_of(item).capitalize(), marks.WHITE, progress
            )
        case e.Ran():
            _draw_rising_text(ui, camera, point, "Evades" if event.evading else "Runs", marks.WHITE, progress)


def _draw_strike(ui: Canvas, camera: Camera, scene: Scene, strike: Strike) -> None:
    event, progress = scene.event, scene.progress
    attacker, target = scene.square_of(strike.attacker), scene.square_of(strike.target)
    if attacker is None or target is None:
        return
    start, end = centre(attacker), centre(target)
    since_impact = (progress - IMPACT) / (1 - IMPACT)
    ending = isinstance(event, e.Struck | e.HitCover | e.FellShort)
    if not ending or since_impact < 0:
        marks.brackets(ui, camera, target, marks.RED)
    if not ending or progress < IMPACT - 0.25:
        marks.shot(ui, camera, attacker, target, marks.GOLD)
        return
    if isinstance(event, e.HitCover):
        end = stopped_at(event, start, end)
    elif isinstance(event, e.FellShort):
        end = interpolate(start, end, 0.7)
    if since_impact < 0:
        if strike.use != "melee":
            _draw_missile(ui, camera, scene, strike, start, end, (progress - IMPACT + 0.25) / 0.25)
    elif isinstance(event, e.Struck):
        blow = event.blow
        if blow.force:
            _draw_burst(ui, camera, end, marks.RED if blow.damage else _SPARK, since_impact * 2)
        text = f"−{blow.damage}" if blow.damage else "Armour holds" if blow.force else "No hit"
        _draw_rising_text(
            ui, camera, end, text, marks.RED if blow.damage else marks.WHITE, since_impact, 1.7 if blow.damage else 1
        )
    else:
        _draw_burst(ui, camera, end, _SPARK, since_impact * 2)
        _draw_rising_text(
            ui,
            camera,
            end,
            event.cover.name.capitalize() if isinstance(event, e.HitCover) else "Falls short",
            marks.WHITE,
            since_impact,
        )


def _draw_missile(
    ui: Canvas, camera: Camera, scene: Scene, strike: Strike, start: Point, end: Point, share: float
) -> None:
    style, point = scene.view.state.ruleset.weapons[strike.weapon].style, interpolate(start, end, share)
    if style == "lightning":
        _draw_bolt(ui, camera, start, end, share)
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


def _draw_bolt(ui: Canvas, camera: Camera, start: Point, end: Point, share: float) -> None:
    jitter, joints = random.Random(int(share * 8)), max(4, min(40, round(math.dist(start, end) * 2)))
    along = [interpolate(start, end, joint / joints) for joint in range(1, joints)]
    points = [start, *((x + jitter.uniform(-0.2, 0.2), y + jitter.uniform(-0.2, 0.2)) for x, y in along), end]
    for colour, width in (((90, 130, 255), 0.1), (marks.WHITE, 0.04)):
        for a, b in pairwise(points):
            primitives.line(ui.surface, camera.pixel(a), camera.pixel(b), colour, marks.line_width(camera, width))


def _draw_burst(ui: Canvas, camera: Camera, point: Point, colour: Colour, share: float) -> None:
    if share < 1:
        for ray in range(9):
            way, middle = pygame.Vector2(1, 0).rotate(ray * 40 + 10), pygame.Vector2(camera.pixel(point))
            near, far = (middle + way * camera.scale * out for out in (0.15 + 0.6 * share, 0.42 + 0.38 * share))
            primitives.line(ui.surface, (near.x, near.y), (far.x, far.y), colour, marks.line_width(camera, 0.05))


def _draw_pulse(ui: Canvas, camera: Camera, point: Point, colour: Colour, share: float) -> None:
    radius = max(16, camera.scale) * (0.5 + 0.6 * share)
    primitives.circle(ui.surface, camera.pixel(point), radius, faded(colour, 1 - share), marks.line_width(camera, 0.08))


def _draw_rising_text(
    ui: Canvas, camera: Camera, point: Point, text: str, colour: Colour, share: float, size: float = 1
) -> None:
    pixels = round(max(max(17, ui.min_text_size) * ui.scale, min(camera.scale, 120) * 0.3) * size)
    x, y = camera.pixel(point)
    lift = max(camera.scale * 0.55, 10) + pixels * (0.3 + 0.7 * (1 - (1 - share) ** 3))
    face, ink = rendered(text, "bold", pixels, colour), rendered(text, "bold", pixels, marks.SHADOW)
    rect, rim = face.get_rect(center=(round(x), round(y - lift))).clamp(camera.viewport), max(1, pixels // 12)
    ui.surface.fblits([(ink, rect.move(dx * rim, dy * rim)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)])
    ui.surface.blit(face, rect)
