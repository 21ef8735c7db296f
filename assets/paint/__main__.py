"""Paint the named tilesets, or all of them, into assets/tilesets."""

import sys
from collections.abc import Callable
from functools import partial

from assets.paint import ground, items, masonry, plants, props, scenery, tokens
from assets.paint.tileset import PaintedTileset, save_tileset
from tactics.files.tilesets.bundled import TILESET_FOLDER

PAINTERS: dict[str, Callable[[], PaintedTileset]] = {
    "meadow": ground.meadow,
    "snowfield": ground.snowfield,
    "mottle": ground.mottle,
    "grass": partial(ground.overlay, ground.grass),
    "road": partial(ground.overlay, ground.road),
    "mud": partial(ground.overlay, ground.mud),
    "snow": partial(ground.overlay, ground.snow),
    "cobbles": partial(ground.overlay, ground.cobbles),
    "water": partial(ground.overlay, ground.water, "gap"),
    "chasm": partial(ground.overlay, ground.chasm, "gap"),
    "flagstones": masonry.flagstones,
    "planks": masonry.planks,
    "walls": masonry.walls,
    "edges": masonry.edges,
    "tables": masonry.tables,
    "trees": plants.trees,
    "props": props.props,
    "trifles": props.trifles,
    "scenery": scenery.scenery,
    "washes": scenery.washes,
    "items": items.items,
    "tokens": tokens.tokens,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PAINTERS:
        if name not in PAINTERS:
            sys.exit(f"No tileset is called '{name}'. There are: {', '.join(PAINTERS)}.")
        save_tileset(PAINTERS[name](), name, TILESET_FOLDER)
        print(name)
