"""A battlefield from a seed."""

import zlib
from pathlib import Path

import numpy as np
import scipy

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.tiled.tmx_writer import add_properties
from tactics.files.tilesets import autotile
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.bundled import TILESET_FOLDER, bundled_tileset, tileset_path
from tactics.files.tilesets.map_builder import MapBuilder
from tactics.grid.geometry import Square
from tactics.model.scenario import HEROES
from tactics.skirmish.generator.biomes import BIOMES, Biome, add_bridge, add_vegetation, add_water_plants
from tactics.skirmish.generator.noise import smooth_noise, square_means

BIOME_IDS = tuple(BIOMES)
SMALLEST, LARGEST = 12, 320
ZONE_DEPTH, ZONE_LENGTH = 3, 8


def generate_battlefield(path: Path, seed: int, width: int = 28, height: int = 18, setting: str = "meadow") -> None:
    """Write a Tiled map with a deployment zone at each end, in which every open square can be reached.

    Its tilesets are copied to a folder beside it, so the two can be moved together.
    """
    biome = BIOMES[ids.lookup(setting, BIOME_IDS, "setting")]
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise InputError(f"a battlefield is {SMALLEST} to {LARGEST} squares each way, not {width} by {height}")
    builder = MapBuilder(width, height, np.random.default_rng([abs(seed), seed < 0]), tileset_folder())
    add_properties(builder.writer.root, {"environment": "wilderness", "title": biome.title})
    for side, corner in lay_out_battlefield(builder, biome).items():
        zone = builder.box("Zones", "zone", corner, ZONE_DEPTH, ZONE_LENGTH)
        zone.set("name", "West" if side == HEROES else "East")
        add_properties(zone, {"side": side})
    write_with_tilesets(builder, path)


def tileset_folder() -> str:
    """Copies are never overwritten, so each edition of the tilesets has a folder of its own."""
    edition = zlib.crc32(b"".join(tileset.read_bytes() for tileset in sorted(TILESET_FOLDER.glob("*.tsx"))))
    return f"tilesets/{edition:08x}"


def write_with_tilesets(builder: MapBuilder, path: Path) -> None:
    for name in builder.first_gids:
        for original in (tileset_path(name), tileset_path(name).with_suffix(".png")):
            if not (copy := path.parent / builder.tilesets / original.name).exists():
                write_atomically(copy, original.read_bytes())
    write_atomically(path, builder.tmx())


def lay_out_battlefield(builder: MapBuilder, biome: Biome) -> dict[str, Square]:
    """Returns the corner of the clear ground at each end, by the side that deploys there."""
    rng, width, height = builder.rng, builder.width, builder.height
    x, y = middle = width // 2, height // 2 + int(rng.integers(-1, 2))
    west, east = (int(np.clip(y + rng.integers(-3, 4), 4, height - 4)) for _ in range(2))
    road = _road(builder, middle, west, east)
    zones = {HEROES: (0, west - ZONE_LENGTH // 2), "enemies": (width - ZONE_DEPTH, east - ZONE_LENGTH // 2)}
    kept = square_means(road) > -0.4
    for corner in zones.values():
        kept |= builder.rectangle(corner, ZONE_DEPTH, ZONE_LENGTH)
    free = ~kept

    builder.fill("Ground", biome.ground)
    builder.tints["Ground"] = biome.tint
    water = _water(builder, biome, middle, kept)
    if biome.ponds:
        builder.paint_region("Mud", "mud", water + 0.5 + 0.5 * smooth_noise(builder, 4))
    builder.paint_region("Road", biome.road, road + 0.1 * smooth_noise(builder, 3))
    builder.paint_region("Water", "water", water)
    _ruins(builder, biome, free & (square_means(water) < -1))
    if biome.ground == "meadow":
        builder.fill("Light and shade", "mottle")
    if biome.river:
        add_bridge(builder, middle)
    for _ in range(_scaled_count(builder, biome.field_walls)):
        _field_wall(builder, free & (square_means(water) < -1))
    add_water_plants(builder, water, free)
    add_vegetation(builder, biome, free & (square_means(water) < -0.7), wooded=square_means(road) < -1.2)

    regions = scipy.ndimage.label(~builder.blocked)[0]
    builder.scatter("Things", "props", [biome.boulder], ~builder.blocked & (regions != regions[y, x]))
    return zones


def _road(builder: MapBuilder, middle: Square, west: int, east: int) -> Array2D:
    """The road's depth at each corner. It joins the zones, and runs straight through the middle for a bridge."""
    (x, y), (rows, columns) = middle, np.indices((builder.height + 1, builder.width + 1))
    along = ((np.abs(columns - x) - 3) / (x - 3)).clip(0, 1)
    bend = (np.where(columns < x, west, east) - y) * min(1, (x - 3) / 8)
    return np.asarray(1.05 - np.abs(rows - y - bend * (1 - np.cos(along * np.pi)) / 2))


def _scaled_count(builder: MapBuilder, in_500: int) -> int:
    return -(-in_500 * builder.width * builder.height // 520)


def _water(builder: MapBuilder, biome: Biome, middle: Square, kept: Array2D) -> Array2D:
    (x, y), depth = middle, np.full((builder.height + 1, builder.width + 1), -9.0)
    if biome.river:
        rows, columns = np.indices(depth.shape)
        sway = min(builder.width / 2 - ZONE_DEPTH - 3, 3) * builder.rng.uniform(0.5, 1) * builder.rng.choice((-1, 1))
        bends = np.sin((rows - y) / builder.rng.uniform(3, 4.5)) * np.tanh(((rows - y) / 4) ** 2)
        return np.asarray(1.7 - np.abs(columns - x - sway * bends) + 0.1 * smooth_noise(builder, 4).clip(-2, 2))
    if biome.ponds:
        wetness = smooth_noise(builder, 6) * 1.1 - 2.2 / biome.ponds**0.6
        dry = scipy.ndimage.distance_transform_edt(np.pad(~kept, (0, 1), "edge"))
        depth = np.minimum(wetness, np.asarray(dry) - 2)
    return depth


def _find_site(builder: MapBuilder, free: Array2D, width: int, height: int) -> Square | None:
    """A free rectangle of this size with a clear square all round, or None after a few random tries."""
    for x, y in builder.rng.integers((builder.width - width + 1, builder.height - height + 1), size=(25, 2)).tolist():
        around = slice(max(y - 1, 0), y + height + 1), slice(max(x - 1, 0), x + width + 1)
        if free[y : y + height, x : x + width].all() and not builder.taken[around].any():
            return x, y
    return None


def _ruins(builder: MapBuilder, biome: Biome, free: Array2D) -> None:
    floors, walls = np.zeros_like(free), np.zeros_like(free)
    for _ in range(_scaled_count(builder, biome.ruins)):
        width, height = int(builder.rng.integers(5, 9)), int(builder.rng.integers(4, 7))
        if corner := _find_site(builder, free, width, height):
            (x, y), floor = corner, builder.rectangle(corner, width, height)
            gaps = builder.rectangle((x + 1, y + 1), width - 2, height - 2)
            gaps |= builder.rectangle((x + int(builder.rng.integers(1, width - 2)), y), 2, height)
            gaps |= builder.rectangle((x + int(builder.rng.integers(2)) * (width - 1), y + 1), 1, 2)
            floors |= floor
            walls |= floor & ~gaps
            builder.taken |= floor
    if not floors.any():
        return
    builder.fill("Floors", "flagstones", floors)
    # Grass or snow creeps in over the rim, so that no floor has a straight edge.
    paved = scipy.ndimage.uniform_filter(np.pad(floors, (0, 1)).astype(float), 2)
    creep = np.where(paved > 0.9, smooth_noise(builder, 3) - 0.7, np.where(paved > 0.1, 0.3, -0.3))
    builder.paint_region("Overgrowth", biome.drift, creep)
    builder.tints["Overgrowth"] = biome.tint
    builder.scatter("Rubble", "trifles", ["pebbles"] * 9 + ["bones"], floors & (builder.rng.random(free.shape) < 0.4))
    builder.paint("Walls", "walls", autotile.wall_tiles(bundled_tileset("walls"), walls, builder.rng))
    builder.taken |= scipy.ndimage.binary_dilation(floors)


def _field_wall(builder: MapBuilder, free: Array2D) -> None:
    across, down = int(builder.rng.integers(2, 6)), int(builder.rng.integers(2, 4))
    if corner := _find_site(builder, free, across, down):
        x, y = corner
        # It opens towards the nearer end, so that neither side has the better of the cover.
        near, far = (x, x + across) if x + across / 2 < builder.width / 2 else (x + across, x)
        inner, outer = (y + down, y) if y < builder.height / 2 else (y, y + down)
        builder.line("Field walls", "low_wall", (near, inner), (far, inner), (far, outer))
        builder.taken |= scipy.ndimage.binary_dilation(builder.rectangle(corner, across, down))
