"""Small Tiled files written by hand, at 32 pixels a square."""

from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np
import pytest
from PIL import Image

SAMPLES = Path(__file__).resolve().parents[4] / "shared" / "tiled"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample maps are not beside the project")
COLOURS = [(200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)]
SIGNS = {
    "open": ".",
    "wall": "#",
    "gap": "~",
    "door": "+",
    "window": "w",
    "low_wall": "=",
    "table": "T",
    "obstacle": "o",
}


def properties(**values):
    entries = "".join(f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def thing(kind, x, y, width=0, height=0, inside="", extra="", **values):
    """An object, placed and sized in squares."""
    place = f'x="{x * 32}" y="{y * 32}" width="{width * 32}" height="{height * 32}"'
    return f'<object id="7" type="{kind}" {place} {extra}>{properties(**values)}{inside}</object>'


def line(kind, *points, **values):
    path = " ".join(f"{x * 32},{y * 32}" for x, y in points)
    return thing(kind, 0, 0, inside=f'<polyline points="{path}"/>', **values)


def figure(name, x, y, **values):
    values = values if "profile" in values else {"side": "heroes", "cs": 15, "ep": 20} | values
    return thing("figure", x + 0.5, y + 0.5, inside="<point/>", extra=f"name={quoteattr(name)}", **values)


def objects(*things, extra=""):
    return f'<objectgroup name="things" {extra}>{"".join(things)}</objectgroup>'


def tiles(*rows, extra="", inside=""):
    """A tile layer from rows of one-digit gids."""
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="tiles" {size} {extra}>{inside}<data encoding="csv">{",".join("".join(rows))}</data></layer>'


def tileset(folder, inside="", extra='firstgid="1"'):
    """Four tiles, each of one colour."""
    Image.fromarray(np.array([COLOURS], np.uint8).repeat(32, 0).repeat(32, 1)).save(folder / "sheet.png")
    return f'<tileset {extra} name="s" tilewidth="32" tileheight="32"><image source="sheet.png"/>{inside}</tileset>'


def write_map(folder, *parts, size=(6, 3), extra="", name="map.tmx"):
    head = f'orientation="orthogonal" width="{size[0]}" height="{size[1]}" tilewidth="32" tileheight="32" {extra}'
    (folder / name).write_text(f"<map {head}>{''.join(parts)}</map>", encoding="utf-8")
    return folder / name


def sketch(board):
    return ["".join(SIGNS[board.at((x, y)).terrain] for x in range(board.width)) for y in range(board.height)]
