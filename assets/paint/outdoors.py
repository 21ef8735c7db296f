"""Things of a square or less that lie out of doors. Each draws one variant and says how tall it is."""

import numpy as np
from scipy import ndimage

from assets.paint import plants
from assets.paint.canvas import SpriteCanvas
from assets.paint.masonry import stone
from assets.paint.shapes import disc, line, lump, oval, polar
from assets.paint.textures import lit, mix, noise, ramp, relief, smoothstep, to_image

BARK = "#5f4630"
HEART = "#c9a56d"


def crag(canvas: SpriteCanvas, x: float, y: float, radius: float, coat: str) -> None:
    """A rock cut into facets by planes, with moss or snow on it."""
    rng = canvas.rng
    down, across = (np.indices(canvas.alpha.shape) - canvas.size / 2) / canvas.scale
    height = np.full(down.shape, 9.0)
    for count, slope, near, far in ((9, 2.4, 0.85, 1.05), (6, 0.8, 1.15, 1.45), (2, 0.2, 3.2, 3.8)):
        for facet in range(count):
            dx, dy = polar((facet + rng.uniform(-0.35, 0.35)) / count, 1)
            plane = slope * (radius * rng.uniform(near, far) - (across - x) * dx - (down - y) * dy)
            height = np.minimum(height, plane)
    grit = noise(rng, canvas.size, 18)
    height = ndimage.gaussian_filter(height * canvas.scale, 0.9) + grit * 0.8
    facing = np.tanh(relief(height) * 0.55)
    colour = lit(stone(canvas, 0.52), grit * 0.04)
    patches = noise(rng, canvas.size, 30)
    if coat == "snow":
        colour = mix(colour, "#e4ecf6", smoothstep(height / canvas.scale / radius + patches * 0.1, 0.46, 0.52))
        facing *= 0.75
    else:
        colour = mix(colour, "#66793a", 0.7 * smoothstep(patches + grit * 0.3, 0.7, 1.3))
    colour = lit(colour, facing * 0.42 - 0.55 * smoothstep(height, 5, 0))
    canvas.paste(to_image(colour, smoothstep(height, -1, 1.5)))


def boulder(canvas: SpriteCanvas, coat: str = "moss") -> float:
    crag(canvas, 0, 0, canvas.between(0.5, 0.58), coat)
    crag(canvas, *polar(canvas.rng.random(), 0.42), 0.17, coat)
    return 0.2


def snowy_boulder(canvas: SpriteCanvas) -> float:
    return boulder(canvas, "snow")


def rocks(canvas: SpriteCanvas, coat: str = "moss") -> float:
    start = canvas.rng.random()
    for turn, reach, radius in ((0, 0.14, 0.25), (0.37, 0.26, 0.18), (0.62, 0.28, 0.14), (0.2, 0.38, 0.07)):
        crag(canvas, *polar(start + turn, reach), radius, coat)
    return 0.08


def snowy_rocks(canvas: SpriteCanvas) -> float:
    return rocks(canvas, "snow")


def bush(canvas: SpriteCanvas) -> float:
    plants.crown(canvas, canvas.between(0.46, 0.54), plants.BIRCH if canvas.rng.random() < 0.4 else plants.OAK, 0.06)
    berry = ("#d9504a", "#f2ead8", "")[canvas.rng.integers(3)]
    for _ in range(16 * bool(berry)):
        canvas.solid(disc(*polar(canvas.rng.random(), canvas.between(0.05, 0.38)), 0.02), berry, ink=0.1)
    return 0.1


def ferns(canvas: SpriteCanvas) -> float:
    plants.fronds(canvas, 4, plants.BIRCH, feathered=True)
    return 0.05


def reeds(canvas: SpriteCanvas) -> float:
    plants.fronds(canvas, 4, ("#2f4626", "#5c7a34", "#96a84c", "#d6cd84"), feathered=False)
    for x, y in canvas.rng.uniform(-0.3, 0.2, (5, 2)):
        canvas.solid(line(0.035, (x, y), (x + 0.015, y - 0.06)), "#6b4226", ink=0.2)
    return 0.04


def tuft(canvas: SpriteCanvas) -> float:
    with canvas.moved(size=0.5):
        plants.fronds(canvas, 1, ("#3c5a2c", "#6b8a3c", "#a3b058", "#c9c47c"), feathered=False)
    return 0.02


def flowers(canvas: SpriteCanvas) -> float:
    colour = ("#f4f0e2", "#f0cf4e", "#a99be6", "#e0685a", "#f4f0e2")[canvas.rng.integers(5)]
    for x, y in np.clip(canvas.rng.normal(0, 0.24, (canvas.rng.integers(6, 16), 2)), -0.7, 0.7):
        size = canvas.between(0.011, 0.018)
        canvas.flat(disc(x + 0.012, y + 0.022, size * 2), "#20381e", 0.5, 0.015)
        for petal in range(5):
            canvas.flat(disc(*polar(petal / 5, size * 1.2, x, y), size * 0.85), colour)
        canvas.flat(disc(x, y, size * 0.7), "#d99a2b")
    return 0


def pebbles(canvas: SpriteCanvas) -> float:
    for x, y in canvas.rng.normal(0, 0.2, (canvas.rng.integers(3, 8), 2)):
        canvas.solid(lump(canvas.rng, x, y, canvas.between(0.03, 0.075)), stone(canvas, 0.6), 0.04, "stone", 0.3)
    return 0.015


def litter(canvas: SpriteCanvas) -> float:
    for x, y, turn, tone in canvas.rng.normal((0, 0, 0, 0.6), (0.3, 0.3, 180, 0.18), (36, 4)):
        with canvas.moved(x, y, turn):
            canvas.solid(oval(0, 0, 0.042, 0.022), ramp(tone, *plants.AUTUMN), ink=0.15, cast=0)
    return 0


def lilies(canvas: SpriteCanvas) -> float:
    for x, y in canvas.rng.uniform(-0.3, 0.3, (4, 2)):
        pad = disc(x, y, canvas.between(0.06, 0.1)) - line(0.022, (x, y), polar(canvas.rng.random(), 0.2, x, y))
        canvas.solid(pad, canvas.varied("#6f9e48"), 0.015, ink=0.3)
    for petal in range(7):
        canvas.solid(line(0.026, (x, y), polar(petal / 7, 0.04, x, y)), "#fae3ea", ink=0.1, cast=0)
    canvas.flat(disc(x, y, 0.016), "#f0c23e")
    return 0.02


def puddle(canvas: SpriteCanvas) -> float:
    shape = oval(0, 0, 0.3, 0.13)
    for x, y in canvas.rng.normal(0, (0.16, 0.07), (3, 2)):
        shape |= oval(x, y, canvas.between(0.12, 0.22), canvas.between(0.08, 0.13))
    canvas.flat(shape.grown(0.05), "#2e2418", 0.45, 0.07)
    canvas.flat(shape, "#5b6a6c", 0.85, 0.012)
    canvas.flat(shape & oval(0.06, 0.05, 0.3, 0.11), "#93abb4", 0.55, 0.04)
    return 0


def straw(canvas: SpriteCanvas, count: int = 60, spread: float = 0.22) -> float:
    for x, y in np.clip(canvas.rng.normal(0, spread, (count, 2)), -0.7, 0.7):
        stalk = line(0.012, (x, y), polar(canvas.rng.random(), canvas.between(0.07, 0.17), x, y))
        canvas.flat(stalk, lit("#cfae58", canvas.rng.normal(0, 0.12) - (x + y) * 0.4))
    return 0.008


def hay(canvas: SpriteCanvas) -> float:
    canvas.solid(disc(0, 0, 0.38), "#b8953f", 0.35, ink=0.2)
    straw(canvas, 520, 0.165)
    return 0.13


def log(canvas: SpriteCanvas) -> float:
    with canvas.moved(degrees=canvas.between(0, 180)):
        canvas.solid(line(0.08, (0.05, 0), (0.2, -0.25)), BARK, 0.04, "wood")
        canvas.solid(line(0.29, (-0.38, 0), (0.36, 0)), BARK, 0.15, "wood")
        for x, y in canvas.rng.uniform((-0.42, -0.1), (0.15, 0.1), (9, 2)):
            canvas.flat(line(0.012, (x, y), (x + 0.22, y + 0.008)), "#2c2016", 0.5)
        canvas.flat(oval(-0.15, -0.04, 0.16, 0.06), "#66793a", 0.7, 0.03)
        canvas.solid(oval(0.45, 0, 0.065, 0.135), HEART, 0.01)
    return 0.09


def stump(canvas: SpriteCanvas) -> float:
    for root in range(6):
        canvas.solid(line(0.11, (0, 0), polar(root / 6 + canvas.between(0, 0.1), 0.33)), BARK, 0.06, "wood")
    canvas.solid(disc(0, 0, 0.26), BARK, 0.05, "stone")
    canvas.solid(lump(canvas.rng, 0, 0, 0.22, 14), HEART, 0.01, ink=0.3)
    for ring in (0.04, 0.09, 0.14):
        canvas.flat(disc(0.01, 0, ring).outline(0.01), BARK, 0.45)
    return 0.08


def flames(canvas: SpriteCanvas, radius: float) -> None:
    canvas.flat(disc(0, 0, radius * 1.2), "#ff6a1e", 0.55, radius * 0.7)
    for share, colour in ((1, "#e2491b"), (0.72, "#fb9a2a"), (0.42, "#ffe98c")):
        for tongue in range(8):
            with canvas.moved(degrees=tongue * 45 + canvas.between(0, 40), size=radius * share):
                canvas.flat(oval(0.4, 0, canvas.between(0.4, 0.75), 0.22), colour, 0.9, 0.07)


def campfire(canvas: SpriteCanvas) -> float:
    canvas.flat(disc(0, 0, 0.36), "#211b19", 0.9, 0.08)
    for number in range(11):
        canvas.solid(lump(canvas.rng, *polar(number / 11, 0.35), 0.1), stone(canvas), 0.06, "stone")
    for number in range(5):
        canvas.solid(line(0.07, (0, 0), polar(number / 5, 0.25)), "#3f2c1e")
    flames(canvas, 0.2)
    return 0.04


def stakes(canvas: SpriteCanvas) -> float:
    canvas.solid(line(0.11, (0, -0.48), (0, 0.48)), BARK, 0.06, "wood")
    for y in (-0.34, -0.11, 0.12, 0.35):
        with canvas.moved(0, y, canvas.between(-14, 14)):
            canvas.solid(oval(-0.3, 0, 0.16, 0.035), HEART, 0.03)
            canvas.solid(line(0.075, (-0.27, 0), (0.32, 0)), canvas.varied("#82623e"), 0.04, "wood")
    return 0.1


def bones(canvas: SpriteCanvas) -> float:
    for x, y, turn in canvas.rng.normal(0, (0.17, 0.17, 180), (4, 3)):
        with canvas.moved(x, y, turn):
            knob = disc(0.09, 0.014, 0.02) | disc(0.09, -0.014, 0.02) | line(0.026, (0, 0), (0.09, 0))
            canvas.solid(knob.mirrored(), "#ddd3b8", ink=0.3)
    canvas.solid(disc(0, 0, 0.07) | line(0.07, (0, 0), (0, 0.06)), "#e6dcc2", 0.05, ink=0.4)
    canvas.flat(disc(0.028, 0.015, 0.018).mirrored(), "#2a2420")
    return 0.015
