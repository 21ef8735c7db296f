"""Paints every part of the portraits and the body diagrams, one file each."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from assets.paint.figures import creatures, dress, faces, hair, undead
from assets.paint.figures.bodies import BODIES, Body
from assets.paint.figures.plate import Plate
from assets.paint.tileset import quantised
from tactics.picture.sprites.likeness import MATERIALS
from tactics.picture.sprites.portraits import PORTRAIT_PIXELS

_COLOURS = 48  # a part has few washes, and the hatching hides the steps
_GROUPS = (
    *(faces.DETAILS, hair.HAIR, hair.BEARDS, dress.GARB, dress.HATS, dress.HELMETS),
    *(creatures.HEADS, creatures.SHOULDERS, undead.HEADS, undead.SHOULDERS),
)
PARTS: dict[str, Callable[[Plate], None]] = {
    **faces.FACES,
    **{draw.__name__: draw for group in _GROUPS for draw in group},
}


def painted(draw: Callable[[Plate], None], name: str, pixels: int = PORTRAIT_PIXELS) -> Image.Image:
    plate = Plate(name, pixels)
    draw(plate)
    return plate.image()


def _save(image: Image.Image, path: Path, colours: int = _COLOURS) -> None:
    quantised(image, colours).save(path, optimize=True)


def save_parts(folder: Path) -> None:
    for name, draw in PARTS.items():
        # A creature's head is painted in its own colours, down to the eyes.
        colours = 128 if draw in (*creatures.HEADS, *undead.HEADS) else _COLOURS
        _save(painted(draw, name), folder / f"{name}.png", colours)


def save_bodies(folder: Path) -> None:
    for name, draw in BODIES.items():
        for material in ("bare", *MATERIALS):
            body = Body(name, PORTRAIT_PIXELS, material)
            draw(body)
            _save(body.image(), folder / f"body_{name}_{material}.png")
        body.locations().save(folder / f"body_{name}_locations.png")
