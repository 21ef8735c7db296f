"""Where a map's squares lie on a picture."""

import math
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tactics.grid.rasterise import Point

_USUAL_SQUARES = 24  # along the longer side
_PITCH_SLACK = 0.08  # how far a dragged box may be from the truth
_LINE_CONTRAST = 2.0  # a ruled line stands out this many times more than an average row or column
_SURVEYED_PIXELS = 3000


@dataclass(frozen=True, slots=True)
class PictureGrid:
    """All in the picture's pixels. Any corner of any square will do as `corner`."""

    picture: tuple[int, int]
    square: float
    corner: Point = (0.0, 0.0)

    @staticmethod
    def across(picture: tuple[int, int], squares: int) -> "PictureGrid":
        return PictureGrid(picture, picture[0] / squares)

    @staticmethod
    def over_box(picture: tuple[int, int], start: Point, end: Point, squares: int) -> "PictureGrid":
        """From a box whose longer side is this many squares."""
        return PictureGrid(picture, max(abs(end[0] - start[0]), abs(end[1] - start[1])) / squares, start)

    @property
    def origin(self) -> Point:
        """The map's top left corner. A part of a square at the picture's edge counts if it is half or more."""
        x, y = (value - self.square * math.floor(value / self.square + 0.5) for value in self.corner)
        return x, y

    @property
    def size(self) -> tuple[int, int]:
        """In squares."""
        width, height = (
            max(1, math.floor((length - start) / self.square + 0.5))
            for length, start in zip(self.picture, self.origin, strict=True)
        )
        return width, height


def likely_grid(name: str, picture: tuple[int, int]) -> PictureGrid:
    """Map makers often put the size in squares in the file's name.

    >>> likely_grid("Crypt [30x20] 4200x2800", (4200, 2800)).size
    (30, 20)
    """
    for across, down in re.findall(r"(?<!\d)([1-9]\d{0,2}) ?[x×] ?([1-9]\d{0,2})(?!\d)", name.lower()):
        for size in ((int(across), int(down)), (int(down), int(across))):
            if (grid := PictureGrid.across(picture, size[0])).size == size and grid.square >= 8:
                return grid
    return PictureGrid.across(picture, max(1, round(_USUAL_SQUARES * picture[0] / max(picture))))


def snapped_to_lines(image: Image.Image, rough: PictureGrid) -> PictureGrid:
    """The nearest grid that lies on the picture's own ruled lines, or `rough` if it has none."""
    shrink = math.ceil(max(image.size) / _SURVEYED_PIXELS)
    grey = np.asarray(image.convert("L").reduce(shrink), np.float32)
    profiles, pitch = [_line_strength(grey.mean(axis=axis)) for axis in (0, 1)], rough.square / shrink
    if pitch < 6 or min(map(len, profiles)) < 3 * pitch:
        return rough
    # Steps so fine that the farthest line moves by half a pixel.
    steps = math.ceil(4 * _PITCH_SLACK * max(grey.shape))
    pitches: list[float] = (pitch * np.linspace(1 - _PITCH_SLACK, 1 + _PITCH_SLACK, steps)).tolist()
    fits = [(each, _best_phase(profiles[0], each), _best_phase(profiles[1], each)) for each in pitches]
    pitch, (across, x), (down, y) = max(fits, key=lambda fit: fit[1][0] + fit[2][0])
    if min(across, down) < _LINE_CONTRAST:
        return rough
    found = PictureGrid(rough.picture, pitch * shrink, ((x + 0.5) * shrink, (y + 0.5) * shrink))
    whole = PictureGrid.across(rough.picture, found.size[0])
    drift = abs(whole.square - found.square) * max(found.size) + max(map(abs, found.origin))
    return whole if drift < 3 * shrink else found


def _line_strength(brightness: NDArray[np.float32]) -> NDArray[np.float64]:
    """How much each row or column differs from those beside it, where the average is 1."""
    if len(brightness) < 9:
        return np.zeros(len(brightness))
    beside = np.pad(brightness, 3, mode="edge")
    strength = np.convolve(np.abs(brightness - (beside[:-6] + beside[6:]) / 2), (0.25, 0.5, 0.25), "same")
    return np.asarray(strength / (strength.mean() or 1), np.float64)


def _best_phase(profile: NDArray[np.float64], pitch: float) -> tuple[float, float]:
    """The strength of the best comb of lines at this pitch, and where its first line is."""
    starts = np.arange(0, pitch, 0.5)
    lines = starts[:, None] + pitch * np.arange(int(len(profile) / pitch))
    # The root, so that many faint lines count for more than one wall.
    strengths = np.sqrt(np.interp(lines, np.arange(len(profile)), profile)).mean(axis=1) ** 2
    return float(strengths.max()), float(starts[strengths.argmax()])
