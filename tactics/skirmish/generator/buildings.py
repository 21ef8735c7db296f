"""An inn, a crypt or a keep from a seed, by binary space partition. Each is entered from a yard at its west end."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy

from tactics.files.tilesets import autotile
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.bundled import bundled_tileset
from tactics.files.tilesets.map_builder import MapBuilder
from tactics.grid.geometry import Square
from tactics.skirmish.generator.noise import smooth_noise

YARD = 4  # squares
_LEAST_SIDE, _HALL = 3, 46  # a room's shortest side; the most squares in a room that is not divided again


@dataclass(frozen=True)
class Building:
    floor: str
    along_walls: tuple[str, ...]
    trifles: tuple[str, ...]
    fire: str  # what lights a large room
    light: str = "firelight"
    tint: str = "#ffffff"
    yard: str = "road"
    tree: str = "oak"
    doors: float = 0.5  # the share of doorways that have a door
    pillars: bool = False
    tables: bool = True


BUILDINGS = {
    "inn": Building(
        "planks", ("barrel", "barrel", "sacks", "cot", "shelves", "crate"), ("stool", "straw", "chair"), "hearth"
    ),
    "crypt": Building(
        "flagstones",
        ("rocks", "rocks", "shelves"),
        ("bones", "bones", "pebbles", "candle", "puddle"),
        "brazier",
        light="witchlight",
        tint="#9fa8c4",
        yard="mud",
        tree="dead_tree",
        doors=0.2,
        pillars=True,
        tables=False,
    ),
    "keep": Building(
        "flagstones",
        ("crate", "barrel", "sacks", "cot", "anvil", "hay"),
        ("straw", "banner", "pebbles", "shot"),
        "brazier",
        yard="cobbles",
        tree="pine",
        doors=0.35,
        pillars=True,
    ),
}


class _Room(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def lay_out_building(builder: MapBuilder, building: Building) -> Square:
    """Every room can be reached. Returns the square in the yard that is in front of the way in."""
    rng, height = builder.rng, builder.height
    whole = _Room(YARD + 1, 1, builder.width - YARD - 2, height - 2)
    partitions: list[Array2D] = []
    rooms = _divided(builder, whole, partitions)
    floors = np.any([builder.rectangle(room[:2], room.width, room.height) for room in rooms], axis=0)
    outside = builder.rectangle((0, 0), YARD, height)
    front = builder.rectangle((YARD, 2), 1, height - 4)
    doorways = np.any([_doorways(builder, wall, floors | outside) for wall in (front, *partitions)], axis=0)
    entrance = int(np.flatnonzero(doorways[:, YARD])[0])

    builder.fill("Ground", "meadow")
    rows, columns = np.indices((height + 1, builder.width + 1))
    builder.paint_region(
        "Yard", building.yard, 1.6 + 0.25 * columns - np.abs(rows - entrance - 0.5) + 0.2 * smooth_noise(builder, 3)
    )
    builder.fill("Floor", building.floor, ~outside)
    builder.fill("Light and shade", "mottle")
    clear = scipy.ndimage.binary_dilation(doorways)
    for room in rooms:
        _furnish(builder, building, room, clear)
    builder.paint("Walls", "walls", autotile.wall_tiles(bundled_tileset("walls"), ~(floors | outside | doorways), rng))
    shut = doorways & (rng.random(doorways.shape) < building.doors)
    upright = np.roll(floors | outside, 1, axis=1)
    builder.scatter("Doors", "props", ["door_upright"], shut & upright)
    builder.scatter("Doors", "props", ["door_across"], shut & ~upright)
    builder.taken |= doorways
    for y in (y for y in (0, 3, height - 4, height - 1) if abs(y - entrance) > 3):
        builder.scatter("Trees", "trees", [building.tree], builder.rectangle((int(rng.integers(2)), y)))
    for layer in ("Ground", "Yard", "Floor", "Walls", "Things", "Trifles", "Trees"):
        builder.tints[layer] = building.tint
    return 1, entrance


def _divided(builder: MapBuilder, room: _Room, partitions: list[Array2D]) -> list[_Room]:
    x, y, width, height = room
    upright = width > height
    length = width if upright else height
    if width * height <= _HALL or length <= 2 * _LEAST_SIDE:
        return [room]
    least = max(_LEAST_SIDE, length // 3)
    cut = int(builder.rng.integers(least, length - least))
    if upright:
        partitions.append(builder.rectangle((x + cut, y), 1, height))
        halves = _Room(x, y, cut, height), _Room(x + cut + 1, y, width - cut - 1, height)
    else:
        partitions.append(builder.rectangle((x, y + cut), width, 1))
        halves = _Room(x, y, width, cut), _Room(x, y + cut + 1, width, height - cut - 1)
    return [each for half in halves for each in _divided(builder, half, partitions)]


def _doorways(builder: MapBuilder, wall: Array2D, floors: Array2D) -> Array2D:
    """One in a short wall. A long wall has one in each half, so that there is more than one way round."""
    across = 1 if wall.any(axis=1).sum() > 1 else 0
    places = np.argwhere(wall & np.roll(floors, 1, across) & np.roll(floors, -1, across))
    found = np.zeros_like(wall)
    for part in np.array_split(places, 2 if len(places) > 6 else 1):
        found[tuple(builder.rng.choice(part[1:-1] if len(part) > 2 else part))] = True
    return found


def _furnish(builder: MapBuilder, building: Building, room: _Room, clear: Array2D) -> None:
    rng, (x, y, width, height) = builder.rng, room
    floor = builder.rectangle((x, y), width, height)
    middle = builder.rectangle((x + 1, y + 1), width - 2, height - 2) & ~clear
    rim = floor & ~builder.rectangle((x + 1, y + 1), width - 2, height - 2) & ~clear
    is_hall = min(width, height) >= 4 and width * height >= 24
    builder.scatter("Trifles", "trifles", building.trifles, floor & (rng.random(floor.shape) < 0.13))
    if is_hall and building.pillars and min(width, height) >= 5:
        corners = [builder.rectangle((a, b)) for a in (x + 1, x + width - 2) for b in (y + 1, y + height - 2)]
        builder.scatter("Things", "props", ["pillar"], np.any(corners, axis=0) & middle)
    elif building.tables and min(width, height) >= 4:
        table = builder.rectangle((x + width // 2 - 1, y + height // 2), 2 + (width > 6), 1) & middle
        builder.paint("Things", "tables", autotile.table_tiles(bundled_tileset("tables"), table, rng))
        builder.scatter(
            "On the tables", "trifles", ["meal", "candle", "papers"], table & (rng.random(floor.shape) < 0.7)
        )
    fire = builder.rectangle((x + width // 2, y)) & rim
    if fire.any() and width * height >= 16:
        builder.scatter("Things", "props", [building.fire], fire)
        builder.tile_object("Light", "washes", building.light, (x + width // 2 + 0.5, y + 1), 4.5)
    builder.scatter("Things", "props", building.along_walls, rim & ~builder.taken & (rng.random(floor.shape) < 0.2))
