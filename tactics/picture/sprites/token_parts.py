"""The parts that tokens are made of, at TOKEN_PIXELS pixels a square. Lengths are in squares."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from tactics.files.portraits import is_carried
from tactics.model.figure import Rank
from tactics.picture.sprites.atlas import item_image, named_image, resized, shadowed
from tactics.picture.sprites.icons import glyph
from tactics.picture.sprites.own_portraits import fitted

TOKEN_PIXELS = 192
TOKEN_SPAN = 1.75
GUNS = ("cannon", "bombard")
_INK = "#121118"
_IVORY = "#fff6dc"
_GOLD = "#f7d064"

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
    shape, (red, green, blue) = SIDE_SHAPES[side % len(SIDE_SHAPES)], side_colour(side)
    image, window = _blank(TOKEN_SPAN), _mask(shape, 0.315)
    _fill(image, _mask(shape, 0.45 if gilt else 0.425), _INK)
    if gilt:
        _fill(image, _mask(shape, 0.435), _GOLD, 0.75)
    _fill(image, _mask(shape, 0.402), (red, green, blue), 0.8)
    _fill(image, _mask(shape, 0.33), _INK)
    _fill(image, window, (red * 2 // 5, green * 2 // 5, blue * 2 // 5), 0.3)
    # Hats, horns and ears may overlap the frame; shoulders stay within it.
    window.paste(255, (0, 0, window.width, window.height // 2))
    return image, window


@lru_cache(maxsize=32)
def framed_portrait(side: int, face: str, rank: Rank) -> Image.Image:
    """A player's frame is gilt, and a named figure wears a crown."""
    frame, window = _frame(side, rank is Rank.PLAYER)
    head = _blank(TOKEN_SPAN)
    if is_carried(face):
        head = fitted(face, _mask(SIDE_SHAPES[side % len(SIDE_SHAPES)], 0.315))
    else:
        _paste(head, resized(named_image("tokens", face), TOKEN_PIXELS * 0.84), 0, 0.005)
    head.putalpha(ImageChops.multiply(head.getchannel("A"), window))
    image = Image.alpha_composite(frame, head)
    if rank is Rank.NAMED:
        _paste(image, _outlined(glyph("crown", round(TOKEN_PIXELS * 0.3), _GOLD)), 0, -0.37)
    return image


def _outlined(part: Image.Image) -> Image.Image:
    part = part.crop((-8, -8, part.width + 8, part.height + 8))
    image = Image.new("RGBA", part.size, _INK)
    image.putalpha(part.getchannel("A").filter(ImageFilter.BoxBlur(4)).point(lambda level: min(level * 6, 255)))
    return Image.alpha_composite(image, part)


def token_base(side: int, face: str, rank: Rank, unaware: bool) -> Image.Image:
    trim = round(TOKEN_PIXELS * (TOKEN_SPAN - 1.25) / 2)
    image = framed_portrait(side, face, rank)
    image = image.crop((trim, trim, image.width - trim, image.height - trim))
    return shadowed(ImageEnhance.Color(image).enhance(0.6) if unaware else image, 10)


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
    _fill(image, _mask([(0.17, 0), (-0.1, -0.235), (-0.1, 0.235)], 1, 0.56), _INK)
    _fill(image, _mask([(0.135, 0), (-0.08, -0.185), (-0.08, 0.185)], 1, 0.56), _IVORY)
    return image.rotate(math.degrees(math.atan2(-dy, dx)), Image.Resampling.BICUBIC)


def weapon(name: str) -> Image.Image:
    """A held weapon. A long one stands nearly upright; a broad one is drawn smaller, so as not to hide the face."""
    image = item_image(name)
    squat = sum(image.getchannel("A").histogram()[128:]) > 0.17 * image.width**2 or "bow" in name
    image = resized(image, TOKEN_PIXELS * (0.52 if squat else 0.68))
    return _outlined(image if squat else image.rotate(24, Image.Resampling.BICUBIC, expand=True))


def shield(side: int) -> Image.Image:
    image = _blank(0.44)
    for radius, colour in ((0.175, _INK), (0.15, "#dfe5ec"), (0.11, side_colour(side))):
        _fill(image, _mask(HEATER, radius, 0.44), colour, 0.75)
    _fill(image, _mask(ROUND, 0.04, 0.44), _IVORY, 0.7)
    return image


def health_bar(share: float) -> Image.Image:
    width, height = round(TOKEN_PIXELS * 0.64) * 2, round(TOKEN_PIXELS * 0.135) * 2
    image = Image.new("RGBA", (width, height))
    pen, rim = ImageDraw.Draw(image), 10
    pen.rounded_rectangle((0, 0, width - 1, height - 1), height // 2, _INK)
    colour = "#9fe08a" if share > 0.6 else _GOLD if share > 0.3 else "#ff6a54"
    for filled, fill in ((1, "#4a2a2e"), (share, colour)):
        if filled:
            pen.rounded_rectangle((rim, rim, rim + (width - 2 * rim) * filled, height - rim - 1), height // 4, fill)
    return image.reduce(2)


def badge(mark: str) -> Image.Image:
    image = _blank(0.38)
    _fill(image, _mask(ROUND, 0.175, 0.38), _INK)
    _fill(image, _mask(ROUND, 0.15, 0.38), {"sword-cross": _GOLD, "sleep": "#c9d6f2"}.get(mark, _IVORY))
    _paste(image, glyph(mark, round(TOKEN_PIXELS * 0.24), _INK))
    return image
