"""Draw the named maps or pictures, or all of them, into maps/adventures/tarnhow."""

import sys

from assets.tarnhow.lowland_maps import ferry, fold, kilns, yard
from assets.tarnhow.mountain_maps import gorge, halfway, mine, tarn
from assets.tarnhow.town_maps import gate, square
from tactics.paths import ADVENTURES

FOLDER = ADVENTURES / "tarnhow"
MAPS = {f"{draw.__name__}.tmx": draw for draw in (yard, ferry, kilns, fold, halfway, tarn, gorge, mine, gate, square)}

if __name__ == "__main__":
    for name in sys.argv[1:] or MAPS:
        (FOLDER / name).write_text(MAPS[name](), encoding="utf-8", newline="\n")
