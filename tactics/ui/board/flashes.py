"""The shapes that effects are made of: bolts, pulses, sparks, sprays and rising text."""

import math
import random
from itertools import pairwise

import pygame

from tactics.grid.rasterise import Point
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.scene import interpolate
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.fonts import rendered
from tactics.ui.toolkit.theme import Colour, faded, mixed

_SPARK, _EMBER = (255, 244, 200), (255, 150, 40)


def draw_bolt(ui: Canvas, camera: Camera, start: Point, end: Point, share: float) -> None:
    jitter, joints = random.Random(int(share * 8)), max(4, min(40, round(math.dist(start, end) * 2)))
    along = [interpolate(start, end, joint / joints) for joint in range(1, joints)]
    points = [start, *((x + jitter.uniform(-0.2, 0.2), y + jitter.uniform(-0.2, 0.2)) for x, y in along), end]
    for colour, width in (((90, 130, 255), 0.1), (marks.WHITE, 0.04)):
        for a, b in pairwise(points):
            primitives.line(ui.surface, camera.pixel(a), camera.pixel(b), colour, marks.line_width(camera, width))


def draw_pulse(ui: Canvas, camera: Camera, point: Point, colour: Colour, share: float) -> None:
    radius = max(16, camera.scale) * (0.5 + 0.6 * share)
    primitives.circle(ui.surface, camera.pixel(point), radius, faded(colour, 1 - share), marks.line_width(camera, 0.08))


def draw_sparks(ui: Canvas, camera: Camera, point: Point, share: float, count: int = 14) -> None:
    if share >= 1:
        return
    rng, middle = random.Random(count), pygame.Vector2(camera.pixel(point))
    if share < 0.35:
        primitives.circle(ui.surface, (middle.x, middle.y), camera.scale * (0.2 - share * 0.4), _SPARK)
    for _ in range(count):
        way = pygame.Vector2(camera.scale * rng.uniform(0.4, 0.95), 0).rotate(rng.uniform(0, 360))
        near, far = (middle + way * out for out in (share, min(1.0, 0.3 + share * 0.8)))
        colour = mixed(_SPARK, _EMBER, min(1.0, share + rng.uniform(0, 0.4)))
        primitives.line(ui.surface, (near.x, near.y), (far.x, far.y), colour, marks.line_width(camera, 0.028))


def draw_spray(
    ui: Canvas, camera: Camera, point: Point, way: pygame.Vector2, colour: Colour, share: float, count: int
) -> None:
    """Drops or splinters, thrown along `way`."""
    rng, flown = random.Random(count), 1 - (1 - share) ** 2
    for _ in range(count if share < 1 else 0):
        at = point + way.rotate(rng.uniform(-50, 50)) * (0.1 + flown * rng.uniform(0.25, 0.6 + count / 35))
        radius = camera.scale * rng.uniform(0.025, 0.07) * (1 - 0.6 * share)
        primitives.circle(ui.surface, camera.pixel((at.x, at.y + 0.15 * share**2)), radius, colour)


def draw_rising_text(
    ui: Canvas,
    camera: Camera,
    point: Point,
    text: str,
    colour: Colour,
    share: float,
    size: float = 1,
    down: bool = False,
) -> None:
    """It drifts up from a figure, or `down`, and starts clear of it."""
    pixels = round(max(max(17, ui.min_text_size) * ui.scale, min(camera.scale, 120) * 0.3) * size)
    x, y = camera.pixel(point)
    lift = (max(camera.scale * 0.55, 10) + pixels * (0.4 + 0.5 * (1 - (1 - share) ** 3))) * (-1 if down else 1)
    face, ink = rendered(text, "bold", pixels, colour), rendered(text, "bold", pixels, marks.SHADOW)
    rect, rim = face.get_rect(center=(round(x), round(y - lift))), max(1, pixels // 12)
    if not camera.viewport.collidepoint(x, y):
        return
    if not camera.viewport.top <= rect.top <= camera.viewport.bottom - rect.height:
        rect.centery = round(y + lift)
    rect.clamp_ip(camera.viewport)
    ui.surface.fblits([(ink, rect.move(dx * rim, dy * rim)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)])
    ui.surface.blit(face, rect)
