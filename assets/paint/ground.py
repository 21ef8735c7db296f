"""Ground: seamless base textures, and overlays with ragged borders that lie on any of them."""

from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np
from scipy.spatial import KDTree

from assets.paint.textures import Array, TileNoise, blur, lit, mix, ramp, relief, rgb, seeded_rng, smoothstep, to_image
from assets.paint.tileset import PaintedTile, PaintedTileset, slice_image
from tactics.files.tilesets.bundled import SQUARE_PIXELS

# A corner is well outside, just outside, just inside or well inside; the two middle levels smooth curves.
# They lean inwards, so that a brushed shore square is plainly more water than land.
DEPTHS = (-0.62, -0.19, 0.24, 0.95)
GREENS = ("#35552f", "#466b34", "#5c8039", "#789342", "#9aa352")

# Given how far inside each pixel is, in squares: its colour and opacity.
Surface = Callable[[TileNoise, Array], tuple[Array, Array]]


def meadow() -> PaintedTileset:
    fields = TileNoise("meadow", squares=12)
    lush = 0.54 + 0.1 * fields.noise(300) + 0.06 * fields.noise(45)
    shaggy = 0.075 + 0.05 * smoothstep(fields.noise(110), -0.8, 1.2)
    colour = mix(ramp(lush, *GREENS), "#857648", 0.45 * smoothstep(fields.noise(70), 1.2, 2.6))
    return slice_image(to_image(lit(colour, fields.blades() * shaggy + relief(blur(fields.noise(120), 5)) * 0.9)))


def snowfield() -> PaintedTileset:
    fields = TileNoise("snowfield", squares=12)
    drifts = relief(blur(fields.noise(420, 170), 5)) * 3.6 + relief(blur(fields.noise(70, 16), 1.2)) * 0.1
    return slice_image(to_image(_snow_colour(fields, drifts)))


def mottle() -> PaintedTileset:
    """Soft light and shade to lay over all the ground. Its period differs from the base textures', which hides both."""
    fields = TileNoise("mottle", squares=13)
    light = blur(fields.noise(330), 7) + 0.35 * blur(fields.noise(50), 3)
    colour = mix("#101c26", "#ffe9a8", light > 0)
    return slice_image(to_image(colour, np.minimum(np.abs(light) * np.where(light > 0, 0.035, 0.07), 0.24)))


def _snow_colour(fields: TileNoise, light: Array) -> Array:
    return ramp(0.66 + light + 0.022 * fields.noise(2), "#8fa6c6", "#b9cadf", "#dde6f0", "#f8f8f6")


def _over(colour: Array, alpha: Array, under: Array, below: Array) -> tuple[Array, Array]:
    both = alpha + below * (1 - alpha)
    return mix(under, colour, alpha / np.maximum(both, 1e-4)), both


def _gravel(fields: TileNoise, colour: Array, rarity: float) -> Array:
    stones = smoothstep(blur(fields.specks(5), 1.3), rarity, rarity + 0.22)
    shadow = np.roll(stones, (2, 1), (0, 1)) * (1 - stones)
    return lit(mix(colour, "#b5ab98", stones * 0.7), relief(stones) * 0.22 - shadow * 0.26)


def grass(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    colour = lit(ramp(0.52 + 0.04 * fields.noise(14), *GREENS), fields.blades() * 0.1)
    alpha = smoothstep(inside + fields.blades() * 0.06, -0.03, 0.05)
    return _over(colour, alpha, rgb("#2c3018"), 0.3 * smoothstep(inside, -0.2, 0.05))


def road(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    ruts = 0.13 * np.exp(-(((inside - 0.55) / 0.06) ** 2)) * smoothstep(fields.noise(50), -1.6, 0.6)
    tone = 0.3 + 0.33 * smoothstep(inside, -0.1, 0.5) - ruts + 0.05 * fields.noise(13) + 0.035 * fields.noise(2)
    colour = lit(ramp(tone, "#6b5638", "#92754e", "#b09266", "#c8ae82"), relief(fields.noise(20)) * 0.05)
    alpha = smoothstep(inside - fields.blades() * 0.055, -0.04, 0.09)
    return _over(_gravel(fields, colour, 1.55), alpha, rgb("#84793f"), 0.5 * smoothstep(inside, -0.36, 0.05))


def mud(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    lumps = blur(fields.noise(15), 1.1)
    colour = ramp(0.5 + 0.08 * lumps + 0.04 * fields.noise(3), "#43372a", "#64523a", "#836e4e")
    colour = lit(colour, relief(lumps) * 0.3)
    return _gravel(fields, colour, 1.8), 0.92 * smoothstep(inside + 0.06 * fields.noise(9), -0.3, 0.32)


def snow(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    light = relief(blur(fields.noise(40, 14), 1.2)) * 0.1 - 0.3 * smoothstep(inside, 0.16, -0.03)
    alpha = smoothstep(inside + 0.025 * fields.noise(3), -0.04, 0.05)
    frost = 0.4 * smoothstep(inside + 0.08 * fields.noise(2), -0.25, 0.1)
    return _over(_snow_colour(fields, light), alpha, rgb("#c4d2e2"), frost)


def water(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    depth = np.clip(inside / 0.85, 0, 1)
    colour = ramp(depth**0.8, "#7d9c82", "#4f9290", "#35788a", "#28627e", "#225573")
    bed = smoothstep(blur(fields.noise(7), 1.2), 0.5, 0.9)
    colour = lit(colour, (relief(bed) * 0.3 + bed * 0.08) * (1 - depth) ** 2)
    waves = blur(fields.noise(26, 11), 1.3)
    colour = lit(colour, relief(waves) * 0.17 - 0.3 * smoothstep(inside, 0.12, 0))
    colour = mix(colour, "#a9d8dc", 0.1 * smoothstep(waves, 1.0, 2.4))
    lap = np.exp(-(((inside - 0.035) / 0.017) ** 2)) + 0.4 * np.exp(-(((inside - 0.15) / 0.016) ** 2))
    colour = mix(colour, "#e6f3ea", lap * 0.65 * smoothstep(fields.noise(16), -1.0, 0.9))
    sand = ramp(-inside / 0.26 + 0.08 * fields.noise(4), "#4c4634", "#8d7c58", "#a08c62", "#5f5c36")
    bank = smoothstep(inside - 0.035 * fields.blades(), -0.27, -0.17)
    colour = mix(_gravel(fields, sand, 0.95), colour, smoothstep(inside, -0.008, 0.012))
    return _over(colour, bank, rgb("#1f3320"), 0.3 * smoothstep(inside, -0.45, -0.2))


def chasm(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    crags = fields.noise(16)
    ledges = (inside + 0.03 * crags) * 7
    depth = (np.floor(ledges) + smoothstep(ledges % 1, 0, 0.45)) / 7
    colour = ramp((depth + 0.14) / 0.85, "#8f8c88", "#56565e", "#30333f", "#191c28", "#0d0f18")
    rough = relief(crags) * 0.2 + 0.2 * smoothstep(ledges % 1, 0.6, 1)
    colour = lit(colour, rough * smoothstep(inside, 0.75, 0.3))
    return _over(colour, smoothstep(ledges, -0.9, -0.75), rgb("#262a36"), 0.25 * smoothstep(inside, -0.34, -0.1))


@cache
def _setts(variant: int | None) -> tuple[Array, Array, Array]:
    """For each pixel of a square of cobbles: its stone, its distance from the joint, and whether the stone is whole."""
    rows = np.array([(x + y % 2 / 2, y) for y in range(4) for x in range(5)]) / (5, 4)
    centres = (rows + seeded_rng("setts").normal(0, 0.045, rows.shape) + 0.04) % 1 * SQUARE_PIXELS
    # Stones well clear of the border may shift from one variant to the next.
    inner = (np.abs(centres - SQUARE_PIXELS / 2) < 23).all(axis=1, keepdims=True)
    centres += inner * seeded_rng("setts", variant).uniform(-6, 6, rows.shape)
    pixels = np.moveaxis(np.indices((SQUARE_PIXELS, SQUARE_PIXELS)), 0, -1)[..., ::-1]
    distance, stone = (np.asarray(part) for part in KDTree(centres, boxsize=np.full(2, SQUARE_PIXELS)).query(pixels, 2))
    stone = stone[..., 0]
    whole = ~np.isin(stone, np.concatenate([stone[0], stone[:, 0]]))
    return stone, blur(distance[..., 1] - distance[..., 0], 0.9), whole


def cobbles(fields: TileNoise, inside: Array) -> tuple[Array, Array]:
    stone, joint, whole = _setts(fields.variant)
    tones = seeded_rng("cobbles", fields.variant).normal(0, 0.19, 20)[stone] * whole
    dome = smoothstep(joint, 0, 7)
    colour = lit(ramp(0.5 + tones + 0.05 * fields.noise(4), "#66676a", "#8b867c", "#aca08a"), relief(dome) * 0.6)
    colour = mix("#554c3c", colour, smoothstep(joint, 1.0, 2.6))
    earth, worn = road(fields, inside)
    return _over(colour, smoothstep(inside + dome * 0.16 + tones * 0.3, 0.2, 0.3), lit(earth, -0.15), worn)


def overlay(surface: Surface, feature: str = "") -> PaintedTileset:
    """Tiles named by the levels of their corners: top left, top right, bottom left, bottom right."""
    brushed = [corners for corners in product((3, 0), repeat=4) if any(corners)]
    smooth = [
        (a, b, c, d)
        for a, b, c, d in product(range(4), repeat=4)
        if max(abs(a - b), abs(a - c), abs(d - b), abs(d - c)) <= 2 and (a, b, c, d) not in [*brushed, (0,) * 4]
    ]
    across = (np.arange(SQUARE_PIXELS) + 0.5) / SQUARE_PIXELS
    down = across[:, None]
    name, tiles = surface.__name__, []
    for number, corners in enumerate([brushed[0]] * 14 + brushed[1:] * 3 + smooth):
        a, b, c, d = (DEPTHS[level] for level in corners)
        inside = (a * (1 - across) + b * across) * (1 - down) + (c * (1 - across) + d * across) * down
        ragged = blur(TileNoise(f"{name} border", number).noise(30), 1.5)
        inside = inside + 0.045 * ragged * smoothstep(inside, -0.62, -0.3) * smoothstep(inside, 0.95, 0.4)
        # Border tiles share a few textures, which keeps the file small.
        colour, alpha = surface(TileNoise(name, number if number < 14 else number % 3, tile=number), inside)
        a, b, c, d = (int(level > 1) for level in corners)
        tile = PaintedTile(to_image(colour, alpha), "".join(map(str, corners)), touches=(0, b, 0, d, 0, c, 0, a))
        tile.feature = feature if (inside > 0).mean() > 0.5 else ""
        tile.brushed = corners in brushed
        tiles.append(tile)
    return PaintedTileset(tiles, 14, brush="corner", few_colours=True)
