"""Draw the named maps, pictures or tileset, or all of them, into maps/adventures/tarnhow."""

import sys

from assets.paint.tileset import save_tileset
from assets.tarnhow.landmarks import landmarks
from assets.tarnhow.lowland_maps import ferry, fold, kilns, yard
from assets.tarnhow.mountain_maps import gorge, halfway, mine, tarn
from assets.tarnhow.town_maps import gate, square
from tactics.paths import ADVENTURES

FOLDER = ADVENTURES / "tarnhow"
MAPS = {f"{draw.__name__}.tmx": draw for draw in (yard, ferry, kilns, fold, halfway, tarn, gorge, mine, gate, square)}
TILESET = "landmarks.tsx"

if __name__ == "__main__":
    known = [TILESET, *MAPS]
    for name in sys.argv[1:] or known:
        if name in MAPS:
            (FOLDER / name).write_text(MAPS[name](), encoding="utf-8", newline="\n")
        elif name == TILESET:
            save_tileset(landmarks(), "landmarks", FOLDER)
        else:
            sys.exit(f"Nothing is called '{name}'. There are: {', '.join(known)}.")
