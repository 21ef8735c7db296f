"""The board's picture, and heat maps to lay over it of where figures walk, shoot and fall."""

import io
import math
from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex
from PIL import Image

from tactics.analysis.report.page_style import data_uri
from tactics.analysis.simulation.battle_record import Activity
from tactics.analysis.simulation.sample import Sample
from tactics.files.positions import Position
from tactics.picture.map_image import as_image, render_map

_PIXELS, _MOST_SCALE = 1_500_000, 72


class BoardPictures(NamedTuple):
    start: str  # with the figures where they begin
    ground: str  # without figures


class HeatMap(NamedTuple):
    picture: str  # one pixel a square
    total: float  # in an average battle
    peak: float  # the same, on the busiest square


def board_pictures(position: Position) -> BoardPictures:
    board = position.scenario.board
    scale = max(2, min(_MOST_SCALE, math.isqrt(_PIXELS // (board.width * board.height))))
    images = (as_image(render_map(position, scale, figures=figures)) for figures in (True, False))
    return BoardPictures(*(_image_uri(image, "jpeg") for image in images))


def heat_map(sample: Sample, activity: Activity, side: str | None) -> HeatMap:
    """For one side, or with None for all."""
    board = sample.scenario.board
    counts = np.zeros((board.height, board.width))
    for (done, by, (x, y)), count in sample.activity_counts.items():
        if done == activity and side in (None, by):
            counts[y, x] += count / len(sample.records)
    # The root keeps rare routes visible beside the square that everyone crosses.
    heat = np.sqrt(counts / (counts.max() or 1))
    pixels = _colours(heat)
    pixels[..., 3] = np.where(counts > 0, 0.45 + 0.45 * heat, 0)
    image = Image.fromarray((pixels * 255).astype(np.uint8))
    return HeatMap(_image_uri(image, "png"), float(counts.sum()), float(counts.max()))


def key_colours() -> list[str]:
    """The legend's colours, for even steps from zero to the peak."""
    return [to_hex(colour) for colour in _colours(np.sqrt(np.linspace(0, 1, 12)))]


def _colours(heat: np.ndarray) -> np.ndarray:
    return np.asarray(colormaps["inferno"](0.28 + 0.7 * heat))


def _image_uri(image: Image.Image, kind: str) -> str:
    packed = io.BytesIO()
    image.save(packed, kind, quality=82)
    return data_uri(packed.getvalue(), f"image/{kind}")
