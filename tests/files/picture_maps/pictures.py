"""Pictures such as a game master might download."""

import numpy as np
from PIL import Image, ImageDraw


def painting(size=(600, 400), square=None, corner=(0, 0)):
    """Blotchy ground, with a red mark in its top left corner. With `square` it is ruled."""
    blotches = np.random.default_rng(1).integers(90, 170, (size[1] // 9, size[0] // 9, 3), np.uint8)
    image = Image.fromarray(blotches).resize(size, Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    for x in np.arange(corner[0], size[0], square) if square else ():
        pen.line([(x, 0), (x, size[1])], (60, 60, 60))
    for y in np.arange(corner[1], size[1], square) if square else ():
        pen.line([(0, y), (size[0], y)], (60, 60, 60))
    pen.rectangle((0, 0, 14, 14), (255, 0, 0))
    return image
