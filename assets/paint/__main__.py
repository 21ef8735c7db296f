"""Paint the named tilesets or parts of figures, or all of them, into assets/tilesets and assets/figures."""

import sys
from collections.abc import Callable
from functools import partial

from assets.paint import fittings, ground, items, masonry, plants, props, scenery, tokens
from assets.paint.figures.parts import save_bodies, save_parts
from assets.paint.tileset import PaintedTileset, save_tileset
from tactics.files.tilesets.bundled import TILESET_FOLDER
from tactics.picture.sprites.portraits import PARTS_FOLDER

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
    "fittings": fittings.fittings,
    "scenery": scenery.scenery,
    "washes": scenery.washes,
    "items": items.items,
    "tokens": tokens.tokens,
}

# The parts of portraits and body diagrams. The tokens are made from them.
FIGURE_PAINTERS = {"portraits": save_parts, "bodies": save_bodies}

if __name__ == "__main__":
    known = [*FIGURE_PAINTERS, *PAINTERS]
    for name in sys.argv[1:] or known:
        if name in FIGURE_PAINTERS:
            FIGURE_PAINTERS[name](PARTS_FOLDER)
        elif name in PAINTERS:
            save_tileset(PAINTERS[name](), name, TILESET_FOLDER)
        else:
            sys.exit(f"Nothing is called '{name}'. There are: {', '.join(known)}.")
        print(name)
