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
from tactics.skirmish.generator.biomes import BIOMES, Biome, add_bridge, add_vegetation, add_water_plants
from tactics.skirmish.generator.noise import smooth_noise, square_means

BIOME_IDS = tuple(BIOMES)
SMALLEST, LARGEST = 12, 320
ZONE_DEPTH, ZONE_LENGTH = 3, 8


def generate_battlefield(path: Path, seed: int, width: int = 28, height: int = 18, setting: str = "meadow") -> None:
    """Write a Tiled map with a deployment zone at each end, in which every open square can be reached.

    Its tilesets are copied to a folder beside it, so the two can be moved together.
    """
    country = BIOMES[ids.lookup(setting, BIOME_IDS, "setting")]
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise InputError(f"a battlefield is {SMALLEST} to {LARGEST} squares each way, not {width} by {height}")
    # Copies are never overwritten, so each edition of the tilesets has a folder of its own.
    edition = zlib.crc32(b"".join(tileset.read_bytes() for tileset in sorted(TILESET_FOLDER.glob("*.tsx"))))
    folder = f"tilesets/{edition:08x}"
    draft = MapBuilder(width, height, np.random.default_rng([abs(seed), seed < 0]), folder)
    add_properties(draft.writer.root, {"environment": "wilderness", "title": country.title})
    _lay_out(draft, country)
    for name in draft.first_ids:
        for original in (tileset_path(name), tileset_path(name).with_suffix(".png")):
            if not (copy := path.parent / folder / original.name).exists():
                write_atomically(copy, original.read_bytes())
    write_atomically(path, draft.tmx())


def _lay_out(draft: MapBuilder, country: Biome) -> None:
    rng, width, height = draft.rng, draft.width, draft.height
    x, y = middle = width // 2, height // 2 + int(rng.integers(-1, 2))
    west, east = (int(np.clip(y + rng.integers(-3, 4), 4, height - 4)) for _ in range(2))
    road = _road(draft, middle, west, east)
    zones = {"heroes": (0, west - ZONE_LENGTH // 2), "enemies": (width - ZONE_DEPTH, east - ZONE_LENGTH // 2)}
    kept = square_means(road) > -0.4
    for corner in zones.values():
        kept |= draft.area(corner, ZONE_DEPTH, ZONE_LENGTH)
    free = ~kept

    draft.fill("Ground", country.ground)
    draft.tints["Ground"] = country.tint
    water = _water(draft, country, middle, kept)
    if country.ponds:
        draft.patch("Mud", "mud", water + 0.5 + 0.5 * smooth_noise(draft, 4))
    draft.patch("Road", country.road, road + 0.1 * smooth_noise(draft, 3))
    draft.patch("Water", "water", water)
    _ruins(draft, country, free & (square_means(water) < -1))
    if country.ground == "meadow":
        draft.fill("Light and shade", "mottle")
    if country.river:
        add_bridge(draft, middle)
    for _ in range(_share(draft, country.field_walls)):
        _field_wall(draft, free & (square_means(water) < -1))
    add_water_plants(draft, water, free)
    add_vegetation(draft, country, free & (square_means(water) < -0.7), wooded=square_means(road) < -1.2)

    regions = scipy.ndimage.label(~draft.blocked)[0]
    draft.strew("Things", "props", [country.boulder], ~draft.blocked & (regions != regions[y, x]))
    for side, corner in zones.items():
        zone = draft.box("Zones", "zone", corner, ZONE_DEPTH, ZONE_LENGTH)
        zone.set("name", "West" if side == "heroes" else "East")
        add_properties(zone, {"side": side})


def _road(draft: MapBuilder, middle: Square, west: int, east: int) -> Array2D:
    """From one zone to the other, and straight through the middle, where a bridge may carry it."""
    (x, y), (rows, columns) = middle, np.indices((draft.height + 1, draft.width + 1))
    along = ((np.abs(columns - x) - 3) / (x - 3)).clip(0, 1)
    bend = (np.where(columns < x, west, east) - y) * min(1, (x - 3) / 8)
    return np.asarray(1.05 - np.abs(rows - y - bend * (1 - np.cos(along * np.pi)) / 2))


def _share(draft: MapBuilder, in_500: int) -> int:
    return -(-in_500 * draft.width * draft.height // 520)


def _water(draft: MapBuilder, country: Biome, middle: Square, kept: Array2D) -> Array2D:
    (x, y), depth = middle, np.full((draft.height + 1, draft.width + 1), -9.0)
    if country.river:
        rows, columns = np.indices(depth.shape)
        sway = min(draft.width / 2 - ZONE_DEPTH - 3, 3) * draft.rng.uniform(0.5, 1) * draft.rng.choice((-1, 1))
        bends = np.sin((rows - y) / draft.rng.uniform(3, 4.5)) * np.tanh(((rows - y) / 4) ** 2)
        return np.asarray(1.7 - np.abs(columns - x - sway * bends) + 0.1 * smooth_noise(draft, 4).clip(-2, 2))
    if country.ponds:
        wetness = smooth_noise(draft, 6) * 1.1 - 2.2 / country.ponds**0.6
        dry = scipy.ndimage.distance_transform_edt(np.pad(~kept, (0, 1), "edge"))
        depth = np.minimum(wetness, np.asarray(dry) - 2)
    return depth


def _site(draft: MapBuilder, free: Array2D, width: int, height: int) -> Square | None:
    """Somewhere with room for this, and a square to spare all round, if a few tries find it."""
    for x, y in draft.rng.integers((draft.width - width + 1, draft.height - height + 1), size=(25, 2)).tolist():
        around = slice(max(y - 1, 0), y + height + 1), slice(max(x - 1, 0), x + width + 1)
        if free[y : y + height, x : x + width].all() and not draft.taken[around].any():
            return x, y
    return None


def _ruins(draft: MapBuilder, country: Biome, free: Array2D) -> None:
    floors, walls = np.zeros_like(free), np.zeros_like(free)
    for _ in range(_share(draft, country.ruins)):
        width, height = int(draft.rng.integers(5, 9)), int(draft.rng.integers(4, 7))
        if corner := _site(draft, free, width, height):
            (x, y), floor = corner, draft.area(corner, width, height)
            gaps = draft.area((x + 1, y + 1), width - 2, height - 2)
            gaps |= draft.area((x + int(draft.rng.integers(1, width - 2)), y), 2, height)
            gaps |= draft.area((x + int(draft.rng.integers(2)) * (width - 1), y + 1), 1, 2)
            floors |= floor
            walls |= floor & ~gaps
            draft.taken |= floor
    if not floors.any():
        return
    draft.fill("Floors", "flagstones", floors)
    # Grass or snow creeps in over the rim, so that no floor has a straight edge.
    paved = scipy.ndimage.uniform_filter(np.pad(floors, (0, 1)).astype(float), 2)
    creep = np.where(paved > 0.9, smooth_noise(draft, 3) - 0.7, np.where(paved > 0.1, 0.3, -0.3))
    draft.patch("Overgrowth", country.drift, creep)
    draft.tints["Overgrowth"] = country.tint
    draft.strew("Rubble", "trifles", ["pebbles"] * 9 + ["bones"], floors & (draft.rng.random(free.shape) < 0.4))
    draft.paint("Walls", "walls", autotile.wall_tiles(bundled_tileset("walls"), walls, draft.rng))
    draft.taken |= scipy.ndimage.binary_dilation(floors)


def _field_wall(draft: MapBuilder, free: Array2D) -> None:
    across, down = int(draft.rng.integers(2, 6)), int(draft.rng.integers(2, 4))
    if corner := _site(draft, free, across, down):
        x, y = corner
        # It opens towards the nearer end, so that neither side has the better of the cover.
        near, far = (x, x + across) if x + across / 2 < draft.width / 2 else (x + across, x)
        inner, outer = (y + down, y) if y < draft.height / 2 else (y, y + down)
        draft.line("Field walls", "low_wall", (near, inner), (far, inner), (far, outer))
        draft.taken |= scipy.ndimage.binary_dilation(draft.area(corner, across, down))
