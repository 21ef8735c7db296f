"""Size limits for a map. Each is checked before the memory is allocated."""

from tactics.errors import InputError

SIDE = 1024  # squares
TRIGGERS = 2_000
TRIGGER_TEXT = 1_000_000  # characters in all the triggers' actions together
FIGURES = 2000
PORTRAITS = 200  # different ones, among a map's figures
OBJECTS = 20_000
POINTS = 200_000  # of all polygons and polylines together
PROPERTY_COUNT = 200_000
NAME = 1000  # characters, also for the value of one of our properties
TEXT = 100_000  # characters in any other property
LAYERS = 1000
TILESET_COUNT = 500
DEPTH = 64  # groups in groups, and properties in properties
FILE_BYTES = 64 * 2**20  # for a map, and again for its tilesets and templates together
XML_ELEMENTS = 1_200_000
JSON_PARTS = 400_000  # lists and objects
CELLS = 32 * SIDE * SIDE  # all tile layers together, unpacked
SHAPE_SQUARES = 64 * SIDE * SIDE  # under all shapes together
ZONE_SQUARES = 2 * SIDE * SIDE
LINE_EDGES = 400_000  # under all polylines together
TILES_USED = 50_000  # counted once for each layer that has them
SHEET_TILES = 2**18
PICTURE_SIDE = 32_000
PIXELS = 150_000_000  # all of a map's pictures together, or one that is made from it
COORDINATE = 10_000_000  # any length or position, in pixels


def at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"too many {what}: {count:,}, and the limit is {limit:,}")


def check_map_size(width: int, height: int) -> None:
    if max(width, height) > SIDE:
        raise InputError(f"the map is too large: {width}x{height} squares, and the limit is {SIDE}x{SIDE}")
