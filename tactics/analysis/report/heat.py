"""The board's picture, and washes of colour to lay over it where things happened."""

import io
import math
from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex
from PIL import Image

from tactics.analysis.record import Deed
from tactics.analysis.report.look import embedded
from tactics.analysis.run import Run
from tactics.files.maps import LoadedMap
from tactics.picture.export import as_image, picture_of

_PIXELS, _MOST_SCALE = 1_500_000, 72


class Pictures(NamedTuple):
    start: str  # with the figures where they begin
    ground: str


class Wash(NamedTuple):
    picture: str  # one pixel a square
    total: float  # in an average battle
    peak: float  # the same, on the busiest square


def board_pictures(loaded: LoadedMap) -> Pictures:
    board = loaded.scenario.board
    scale = max(2, min(_MOST_SCALE, math.isqrt(_PIXELS // (board.width * board.height))))
    images = (as_image(picture_of(loaded, scale, figures=figures)) for figures in (True, False))
    return Pictures(*(_packed(image, "jpeg") for image in images))


def wash(run: Run, deed: Deed, side: str | None) -> Wash:
    """For one side, or with None for all."""
    board = run.scenario.board
    counts = np.zeros((board.height, board.width))
    for (done, by, (x, y)), count in run.tracks.items():
        if done == deed and side in (None, by):
            counts[y, x] += count / len(run.records)
    # The root keeps rare routes visible beside the square that everyone crosses.
    heat = np.sqrt(counts / (counts.max() or 1))
    pixels = _colours(heat)
    pixels[..., 3] = np.where(counts > 0, 0.45 + 0.45 * heat, 0)
    image = Image.fromarray((pixels * 255).astype(np.uint8))
    return Wash(_packed(image, "png"), float(counts.sum()), float(counts.max()))


def key_colours() -> list[str]:
    """Evenly from nothing to the peak."""
    return [to_hex(colour) for colour in _colours(np.sqrt(np.linspace(0, 1, 12)))]


def _colours(heat: np.ndarray) -> np.ndarray:
    return np.asarray(colormaps["inferno"](0.28 + 0.7 * heat))


def _packed(image: Image.Image, kind: str) -> str:
    packed = io.BytesIO()
    image.save(packed, kind, quality=82)
    return embedded(packed.getvalue(), f"image/{kind}")
