"""The biomes that a battlefield can have, and scattering their plants and obstacles."""

from dataclasses import dataclass

import numpy as np
import scipy

from tactics.files.tiled.tmx_writer import add_properties
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.map_builder import MapBuilder
from tactics.grid.geometry import Square
from tactics.skirmish.generator.noise import random_squares, smooth_noise, square_means


@dataclass(frozen=True)
class Biome:
    title: str
    ground: str = "meadow"
    road: str = "road"
    drift: str = "grass"  # what creeps over the floors of ruins
    tint: str = "#ffffff"
    trees: tuple[str, ...] = ("oak", "oak", "birch")
    boulder: str = "boulder"
    obstacles: tuple[str, ...] = ("rocks", "rocks", "log", "stump")
    undergrowth: tuple[str, ...] = ("bush", "bush", "ferns")
    decorations: tuple[str, ...] = ("flowers", "flowers", "tuft", "tuft", "pebbles")
    woods: float = 0.12  # the share of squares tried for a tree
    # How many in about 500 squares.
    ponds: int = 0
    ruins: int = 0
    field_walls: int = 0
    river: bool = False


BIOMES = {
    "meadow": Biome("Open Meadow", ponds=1, field_walls=4),
    "river": Biome("River Crossing", river=True, field_walls=2),
    "forest": Biome(
        "Autumn Wood",
        tint="#ffe2b0",
        trees=("autumn", "autumn", "birch", "pine"),
        decorations=("litter", "litter", "tuft"),
        woods=0.36,
    ),
    "ruins": Biome("Old Ruins", road="cobbles", ruins=5, woods=0.08),
    "marsh": Biome(
        "The Fen",
        tint="#d0d4c4",
        trees=("dead_tree", "dead_tree", "birch"),
        undergrowth=("reeds", "reeds", "ferns"),
        decorations=("tuft", "tuft", "tuft", "puddle"),
        ponds=7,
    ),
    "snow": Biome(
        "Winter Road",
        ground="snowfield",
        road="cobbles",
        drift="snow",
        trees=("snowy_pine",) * 5 + ("dead_tree",),
        boulder="snowy_boulder",
        obstacles=("snowy_rocks", "snowy_rocks", "log"),
        undergrowth=(),
        decorations=(),
        woods=0.2,
        ruins=1,
    ),
}


def add_bridge(builder: MapBuilder, middle: Square) -> None:
    """A bridge of six squares by two, west to east, centred on this corner of the grid."""
    x, y = middle
    builder.tile_object("Bridge", "scenery", "stone_bridge", middle)
    # Hidden, because the picture above is its art.
    builder.box("Bridge", "open", (x - 3, y - 1), 6, 2).attrib |= {"name": "Deck", "visible": "0"}
    for side in (y - 1, y + 1):
        add_properties(builder.line("Bridge", "low_wall", (x - 3, side), (x + 3, side)), {"cover": "parapet"})
    deck = builder.rectangle((x - 3, y - 1), 6, 2)
    builder.taken |= deck
    builder.blocked &= ~deck


def add_water_plants(builder: MapBuilder, water: Array2D, free: Array2D) -> None:
    """Reeds on the banks, and lilies in the shallows."""
    depth = square_means(water)
    shallows = (depth > 0.45) & (depth < 1) & (builder.rng.random(depth.shape) < 0.16)
    builder.scatter("Lilies", "trifles", ["lilies"], shallows & free)
    builder.scatter("Things", "props", ["reeds"], random_squares(builder, 0.33 * (depth > -0.75) * free))


def add_vegetation(builder: MapBuilder, biome: Biome, free: Array2D, wooded: Array2D | float = 1.0) -> None:
    """Scatter the biome's trees, undergrowth and obstacles over the free squares, in clumps."""
    thick = np.exp(square_means(smooth_noise(builder, 7)))
    trees = random_squares(builder, biome.woods * thick * free * wooded, apart=True)
    # Keep other things from being hidden under a tree's leaves.
    free = free & ~scipy.ndimage.binary_dilation(trees)
    if biome.decorations:
        builder.scatter(
            "Trifles",
            "trifles",
            biome.decorations,
            random_squares(builder, 0.2 * free * np.exp(square_means(smooth_noise(builder, 4)))),
        )
    if biome.undergrowth:
        builder.scatter("Things", "props", biome.undergrowth, random_squares(builder, 0.05 * thick * free * wooded))
    builder.scatter("Things", "props", biome.obstacles, random_squares(builder, 0.032 * free, apart=True))
    builder.scatter("Things", "props", [biome.boulder], random_squares(builder, 0.011 * free))
    builder.scatter("Trees", "trees", biome.trees, trees)
