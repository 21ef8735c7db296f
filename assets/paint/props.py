"""The sheet of one-square things, and the rules that painting each one gives."""

from collections.abc import Callable
from functools import partial

from assets.paint import indoors, outdoors
from assets.paint.canvas import SpriteCanvas
from assets.paint.tileset import PaintedTile, PaintedTileset

Draw = Callable[[SpriteCanvas], float]
UNDERGROWTH = "foot,shin,thigh,groin"

# By feature: what to draw, and how many variants.
PROPS: dict[str, dict[Draw, int]] = {
    "wall": {outdoors.boulder: 4, outdoors.snowy_boulder: 4, indoors.pillar: 2},
    "obstacle": {
        outdoors.rocks: 4,
        outdoors.snowy_rocks: 3,
        outdoors.log: 3,
        outdoors.stump: 2,
        outdoors.hay: 2,
        outdoors.stakes: 2,
        outdoors.campfire: 1,
        indoors.barrel: 3,
        indoors.crate: 3,
        indoors.sacks: 2,
        indoors.hearth: 1,
        indoors.brazier: 1,
        indoors.chest: 1,
        indoors.cot: 3,
        indoors.shelves: 2,
        indoors.well: 1,
    },
    "anvil": {indoors.anvil: 1},
    "table": {indoors.round_table: 2},
    "open": {outdoors.bush: 5, outdoors.ferns: 3, outdoors.reeds: 3},
}
DECORATIONS: dict[Draw, int] = {
    outdoors.flowers: 10,
    outdoors.tuft: 6,
    outdoors.pebbles: 5,
    outdoors.litter: 3,
    outdoors.lilies: 3,
    outdoors.puddle: 3,
    outdoors.straw: 3,
    outdoors.bones: 2,
    indoors.stool: 3,
    indoors.chair: 1,
    indoors.meal: 6,
    indoors.candle: 1,
    indoors.papers: 1,
    indoors.shot: 1,
    indoors.banner: 1,
    indoors.leaf: 1,
    indoors.jambs: 1,
}


def painted_tile(draw: Draw, name: str, variant: int, feature: str = "", cover: str = "") -> PaintedTile:
    canvas = SpriteCanvas(2, name, variant)
    return PaintedTile(canvas.image(draw(canvas)), name, feature, cover)


def props() -> PaintedTileset:
    tiles = [
        painted_tile(draw, draw.__name__, variant, feature, UNDERGROWTH if feature == "open" else "")
        for feature, things in PROPS.items()
        for draw, count in things.items()
        for variant in range(count)
    ]
    for name, upright in (("door_across", False), ("door_upright", True)):
        tiles.append(painted_tile(partial(indoors.door, upright=upright), name, 0, "door"))
        tiles.append(painted_tile(partial(indoors.door, upright=upright, swing=1), f"open_{name}", 0, "door"))
        tiles[-1].starts_open = True
    return PaintedTileset(tiles, 8, margin=48)


def trifles() -> PaintedTileset:
    """Decoration, which the rules do not see."""
    tiles = [
        painted_tile(draw, draw.__name__, variant) for draw, count in DECORATIONS.items() for variant in range(count)
    ]
    return PaintedTileset(tiles, 8, margin=48)
