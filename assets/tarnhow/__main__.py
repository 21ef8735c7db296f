"""Draw the named maps, pictures or tileset, or all of them, into maps/adventures/tarnhow."""

import sys

from assets.paint.tileset import quantised, save_tileset
from assets.tarnhow import road_pictures, town_pictures
from assets.tarnhow.landmarks import landmarks
from assets.tarnhow.lowland_maps import ferry, fold, kilns, yard
from assets.tarnhow.mountain_maps import gorge, halfway, mine, tarn
from assets.tarnhow.people import PEOPLE
from assets.tarnhow.town_maps import gate, square
from tactics.paths import ADVENTURES
from tactics.picture.sprites.portraits import stacked

FOLDER = ADVENTURES / "tarnhow"
MAPS = {f"{draw.__name__}.tmx": draw for draw in (yard, ferry, kilns, fold, halfway, tarn, gorge, mine, gate, square)}
PICTURES = {
    f"{name}.jpg": getattr(module, name)
    for module, names in (
        (road_pictures, "foundry road ferry kilns fold halfway tarn gorge"),
        (town_pictures, "town visitor mine gate square ringing spring letters"),
    )
    for name in names.split()
}
PORTRAITS = {f"{name}.png": layers for name, layers in PEOPLE.items()}
TILESET = "landmarks.tsx"

if __name__ == "__main__":
    known = [TILESET, *MAPS, *PICTURES, *PORTRAITS]
    for name in sys.argv[1:] or known:
        if name in MAPS:
            (FOLDER / name).write_text(MAPS[name](), encoding="utf-8", newline="\n")
        elif name in PICTURES:
            PICTURES[name]().picture().save(FOLDER / name, quality=76, optimize=True)
        elif name in PORTRAITS:
            quantised(stacked(PORTRAITS[name])).save(FOLDER / name)
        elif name == TILESET:
            save_tileset(landmarks(), "landmarks", FOLDER)
        else:
            sys.exit(f"Nothing is called '{name}'. There are: {', '.join(known)}.")
