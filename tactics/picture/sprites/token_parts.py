"""The parts that tokens are made of, at TOKEN_PIXELS pixels a square. Lengths are in squares."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from tactics.files.portraits import is_embedded
from tactics.model.figure import Rank
from tactics.picture.health_band import health_band
from tactics.picture.sprites import portraits
from tactics.picture.sprites.atlas import edged, item_image, named_image, resized, shadowed
from tactics.picture.sprites.condition_marks import ALLY, HARMFUL
from tactics.picture.sprites.icons import glyph
from tactics.picture.sprites.likeness import KINDS, Likeness
from tactics.picture.sprites.own_portraits import fitted

TOKEN_PIXELS = 192
TOKEN_SPAN = 1.75
GUNS = ("cannon", "bombard")
_INK = "#121118"
_IVORY = "#fff6dc"
_GOLD = "#f7d064"
_PAPER = (240, 230, 205)
_SMALL_PIXELS = 64  # a square; at this size or less, hatching blurs into grey
_LIGHTER = [round(255 * (level / 255) ** 0.78) for level in range(256)] * 3 + list(range(256))

Rgb = tuple[int, int, int]
Outline = Sequence[tuple[float, float]]

# Okabe and Ito's colours, which stay apart under colour blindness.
SIDE_COLOURS: tuple[Rgb, ...] = (
    (70, 160, 235),
    (228, 92, 30),
    (240, 226, 66),
    (0, 170, 122),
    (214, 125, 176),
    (226, 226, 226),
)


def _regular(corners: int, radius: float, start: float = 0, ripple: float = 0) -> Outline:
    turns = [(start + corner / corners) * math.tau for corner in range(corners)]
    radii = [radius * (1 + ripple * abs(math.cos(4 * turn))) for turn in turns]
    return [(math.sin(turn) * r, -math.cos(turn) * r) for turn, r in zip(turns, radii, strict=True)]


def _mirrored(*right: tuple[float, float]) -> Outline:
    return [*right, *((-x, y) for x, y in reversed(right))]


ROUND = _regular(64, 1)
HEATER = _mirrored((0, -1.02), (0.92, -0.88), (0.92, 0.1), (0.8, 0.52), (0.48, 0.9), (0, 1.15))
SIDE_SHAPES: tuple[Outline, ...] = (
    ROUND,
    _mirrored((0.68, -0.93), (0.93, -0.68), (0.93, 0.68), (0.68, 0.93)),
    _mirrored((0.14, -1.14), (1.14, -0.14), (1.14, 0.14), (0.14, 1.14)),
    _regular(6, 1.09),
    HEATER,
    _regular(96, 0.88, ripple=0.2),
)


def side_colour(side: int) -> Rgb:
    return SIDE_COLOURS[(side + side // len(SIDE_SHAPES)) % len(SIDE_COLOURS)]


def _mask(outline: Outline, radius: float, span: float = TOKEN_SPAN) -> Image.Image:
    size = round(TOKEN_PIXELS * span)
    mask = Image.new("L", (size * 2, size * 2))
    ImageDraw.Draw(mask).polygon(
        [(size + x * radius * TOKEN_PIXELS * 2, size + y * radius * TOKEN_PIXELS * 2) for x, y in outline], 255
    )
    return mask.reduce(2)


def _fill(image: Image.Image, mask: Image.Image, top: str | Rgb, foot: float = 1) -> None:
    """Fill the mask, darkening to `foot` of the colour at its bottom."""
    paint = Image.new("RGB", image.size, top)
    if foot < 1 and (box := mask.getbbox()):
        fade = Image.linear_gradient("L").resize((box[2] - box[0], box[3] - box[1]))
        paint.paste(_INK, box, fade.point(lambda level: round(level * (1 - foot))))
    paint.putalpha(mask)
    image.alpha_composite(paint)


def _blank(span: float) -> Image.Image:
    return Image.new("RGBA", (round(TOKEN_PIXELS * span),) * 2)


def _paste(image: Image.Image, part: Image.Image, x: float = 0, y: float = 0) -> None:
    left, top = (image.width - part.width) / 2 + x * TOKEN_PIXELS, (image.height - part.height) / 2 + y * TOKEN_PIXELS
    image.alpha_composite(part, (round(left), round(top)))


@lru_cache(maxsize=16)
def _frame(side: int, gilt: bool) -> tuple[Image.Image, Image.Image]:
    """The frame and the mask of its opening. Inside is paper washed with the side's colour, to show off an outline."""
    shape, colour = SIDE_SHAPES[side % len(SIDE_SHAPES)], side_colour(side)
    image, window = _blank(TOKEN_SPAN), _mask(shape, 0.39)
    _fill(image, _mask(shape, 0.505 if gilt else 0.48), _INK)
    if gilt:
        _fill(image, _mask(shape, 0.49), _GOLD, 0.75)
        _fill(image, _mask(shape, 0.467), _INK)
    _fill(image, _mask(shape, 0.46), colour, 0.75)
    _fill(image, _mask(shape, 0.402), _INK)
    red, green, blue = (round(0.26 * dye + 0.74 * paper) for dye, paper in zip(colour, _PAPER, strict=True))
    _fill(image, window, (red, green, blue), 0.8)
    return image, window


def _standing_in(side: int, likeness: Likeness, size: float, small: bool) -> Image.Image:
    """Hats, horns and jaws overlap the frame; shoulders stay within it."""
    head, bust = portraits.head(likeness), portraits.shoulders(likeness)
    bust.putalpha(ImageChops.multiply(bust.getchannel("A"), _shoulder_room(side, size)))
    bust.alpha_composite(head)
    if small:
        bust = ImageEnhance.Color(bust.point(_LIGHTER)).enhance(1.25)
    bust = resized(bust, bust.width * size)
    if size > 1:
        # It hides much of the frame, so its own outline takes the side's colour.
        bust = bust.crop((-14, -14, bust.width + 14, bust.height + 14))
        bust = edged(edged(edged(bust, _INK, 2), side_colour(side), 9 if small else 6), _INK, 2)
    image = _blank(TOKEN_SPAN)
    _paste(image, bust, 0, _drop(size))
    return image


def _drop(size: float) -> float:
    return 0.01 - (size - 1) / 3


@lru_cache(maxsize=32)
def _shoulder_room(side: int, size: float) -> Image.Image:
    """The frame's opening and all above it, as a mask for a portrait that will be enlarged by `size`."""
    window = _frame(side, False)[1].copy()
    window.paste(255, (0, 0, window.width, round(window.height * 0.53)))
    x, y = window.width / 2, window.height / 2 + _drop(size) * TOKEN_PIXELS
    half = portraits.PORTRAIT_PIXELS * size / 2
    return window.resize((portraits.PORTRAIT_PIXELS,) * 2, box=(x - half, y - half, x + half, y + half))


def _framed(side: int, face: Likeness | str, rank: Rank, size: float, small: bool) -> Image.Image:
    """A player's frame is gilt, and a named figure has a crown. A `face` in words is a ready-made picture."""
    frame, window = _frame(side, rank is Rank.PLAYER)
    if isinstance(face, Likeness):
        picture = _standing_in(side, face, size, small)
    elif is_embedded(face):
        picture = fitted(face, window)
    else:
        picture = _blank(TOKEN_SPAN)
        _paste(picture, resized(named_image("tokens", face), TOKEN_PIXELS * 0.8))
    image = Image.alpha_composite(frame, picture)
    if rank is Rank.NAMED:
        _paste(image, _outlined(glyph("crown", round(TOKEN_PIXELS * 0.27), _GOLD)), 0.36, -0.4)
    return image


def _outlined(part: Image.Image) -> Image.Image:
    return edged(part.crop((-8, -8, part.width + 8, part.height + 8)), _INK, 3)


_large = lru_cache(maxsize=48)(_framed)


@lru_cache(maxsize=256)
def _small(side: int, face: Likeness | str, rank: Rank, size: float) -> Image.Image:
    return resized(_framed(side, face, rank, size, True), _SMALL_PIXELS * TOKEN_SPAN)


def framed_portrait(
    side: int, face: Likeness | str, rank: Rank, pixels: float, span: float, size: float = 1
) -> Image.Image:
    """At so many pixels a square, and `span` squares across."""
    small = pixels <= _SMALL_PIXELS
    image = _small(side, face, rank, size) if small else _large(side, face, rank, size, False)
    trim, across = image.width * (1 - span / TOKEN_SPAN) / 2, max(1, round(pixels * span))
    box = trim, trim, image.width - trim, image.height - trim
    image = image.resize((across, across), Image.Resampling.BICUBIC, box)
    return image.filter(ImageFilter.UnsharpMask(1, 50, 0)) if small and isinstance(face, Likeness) else image


def token_base(side: int, face: Likeness | str, rank: Rank, unaware: bool, westward: bool, pixels: int) -> Image.Image:
    image = framed_portrait(side, face, rank, pixels, 1.5, KINDS[face.kind].size if isinstance(face, Likeness) else 1)
    if westward and isinstance(face, Likeness):
        image = ImageOps.mirror(image)
    return shadowed(ImageEnhance.Color(image).enhance(0.8) if unaware else image, max(1, round(pixels / 19)))


def ridden_horse(westward: bool) -> Image.Image:
    image = _outlined(resized(named_image("tokens", "horse"), TOKEN_PIXELS * 1.25))
    return shadowed(ImageOps.mirror(image) if westward else image, 8)


def gun(name: str, dx: int, dy: int) -> Image.Image:
    """A fixed gun stands on the ground, under its gunner."""
    return shadowed(
        resized(item_image(name), TOKEN_PIXELS * 1.35).rotate(
            math.degrees(math.atan2(-dy, dx)) - 45, Image.Resampling.BICUBIC
        ),
        6,
        12,
    )


def facing_arrow(dx: int, dy: int) -> Image.Image:
    image = _blank(0.56)
    _fill(image, _mask([(0.15, 0), (-0.07, -0.19), (-0.07, 0.19)], 1, 0.56), _INK)
    _fill(image, _mask([(0.118, 0), (-0.05, -0.145), (-0.05, 0.145)], 1, 0.56), _IVORY)
    return image.rotate(math.degrees(math.atan2(-dy, dx)), Image.Resampling.BICUBIC)


def weapon(name: str, westward: bool) -> Image.Image:
    """A held weapon. A long one stands nearly upright; a broad one is drawn smaller, so as not to hide the face."""
    image = item_image(name)
    squat = sum(image.getchannel("A").histogram()[128:]) > 0.17 * image.width**2 or "bow" in name
    image = resized(ImageEnhance.Color(image).enhance(0.7), TOKEN_PIXELS * (0.46 if squat else 0.56))
    image = _outlined(image.rotate(20 if squat else 34, Image.Resampling.BICUBIC, expand=True))
    return image if westward else ImageOps.mirror(image)


def shield(side: int) -> Image.Image:
    image = _blank(0.44)
    for radius, colour in ((0.175, _INK), (0.15, "#c3c8c8"), (0.11, side_colour(side))):
        _fill(image, _mask(HEATER, radius, 0.44), colour, 0.75)
    _fill(image, _mask(ROUND, 0.04, 0.44), _IVORY, 0.7)
    return image


def health_bar(share: float) -> Image.Image:
    width, height = round(TOKEN_PIXELS * 0.62) * 2, round(TOKEN_PIXELS * 0.12) * 2
    image = Image.new("RGBA", (width, height))
    pen, rim = ImageDraw.Draw(image), 8
    pen.rounded_rectangle((0, 0, width - 1, height - 1), height // 2, _INK)
    colour = ("#9fe08a", _GOLD, "#ff6a54")[health_band(share)]
    for filled, fill in ((1, "#4a2a2e"), (share, colour)):
        if filled:
            pen.rounded_rectangle((rim, rim, rim + (width - 2 * rim) * filled, height - rim - 1), height // 4, fill)
    return image.reduce(2)


def badge(mark: str) -> Image.Image:
    image = _blank(0.38)
    _fill(image, _mask(ROUND, 0.175, 0.38), _INK)
    back = (
        "#b8322a" if mark in HARMFUL else {"sword-cross": _GOLD, "sleep": "#c9d6f2", ALLY: "#8fe0a0"}.get(mark, _IVORY)
    )
    _fill(image, _mask(ROUND, 0.15, 0.38), back)
    _paste(image, glyph(mark, round(TOKEN_PIXELS * 0.24), _IVORY if mark in HARMFUL else _INK))
    return image
