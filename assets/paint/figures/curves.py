"""Curves written as text.

"10,20 30,25! 18,40" is a smooth curve through three points, with a corner at the one marked "!". With a third number,
each point has a radius, and the curve is the spine of a limb. "|" separates curves.
"""

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from assets.paint.textures import Array

Curves = str | Array
_SAMPLES = 72


def curves(given: Curves, closed: bool = False) -> list[Array]:
    """Each curve as rows of x, y and perhaps radius. A limb's spine is never closed."""
    return [_sampled(text, closed) for text in given.split("|")] if isinstance(given, str) else [given]


def _sampled(text: str, closed: bool) -> Array:
    words = text.split()
    closed = closed and words[0].count(",") == 1
    points = np.array([word.rstrip("!").split(",") for word in words], float)
    slopes = (np.roll(points, -1, 0) - np.roll(points, 1, 0)) / 2 if closed else np.gradient(points, axis=0)
    slopes[[word.endswith("!") for word in words]] = 0
    if closed:
        points, slopes = (np.vstack([each, each[:1]]) for each in (points, slopes))
    spans = len(points) - 1
    along = np.linspace(0, spans, max(_SAMPLES, 10 * spans + 1) if closed else _SAMPLES)
    return np.asarray(CubicHermiteSpline(np.arange(spans + 1), points, slopes)(along))


def oval(x: float, y: float, across: float, down: float = 0) -> Array:
    turns = np.linspace(0, 2 * np.pi, 40)
    return np.asarray(np.c_[x + across * np.cos(turns), y + (down or across) * np.sin(turns)])


def tapered(curve: Array, width: float, start: float = 0.02) -> Array:
    """A limb that swells to `width` and ends in a point. It begins `start` of the way through that swell."""
    swell = np.sin(np.linspace(start, 1, len(curve)) * np.pi).clip(0) ** 0.65
    return np.asarray(np.c_[curve, swell * width / 2])


def outline(curve: Array) -> Array:
    """The edge of a limb, with rounded ends. Any other curve is its own edge."""
    if curve.shape[1] == 2:
        return curve
    spine, radius = curve[:, 0] + 1j * curve[:, 1], curve[:, 2].clip(0)
    heading = np.gradient(spine)
    side = 1j * heading / (np.abs(heading) + 1e-9) * radius
    half_turn = np.exp(-1j * np.linspace(0, np.pi, 10))
    edge = np.r_[spine + side, spine[-1] + side[-1] * half_turn, (spine - side)[::-1], spine[0] - side[0] * half_turn]
    return np.asarray(np.c_[edge.real, edge.imag])


def blend(guides: list[Array], share: float) -> Array:
    """The curve that lies this share of the way from the first guide to the last."""
    place = min(max(share, 0), 0.999) * (len(guides) - 1)
    return np.asarray(guides[int(place)] * (1 - place % 1) + guides[int(place) + 1] * (place % 1))
