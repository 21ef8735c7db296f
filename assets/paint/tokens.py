"""The sheet of token pictures. Maps refer to tiles by position, so none moves and the sheet keeps its 30 places."""

from assets.paint.figures import whole
from assets.paint.figures.parts import painted
from assets.paint.tileset import PaintedTile, PaintedTileset
from tactics.picture.sprites.atlas import resized
from tactics.picture.sprites.likeness import Likeness
from tactics.picture.sprites.portraits import bust

_PIXELS = 192
_PICTURES = (
    *("ranger", "knight", "mage", "dwarf", "barbarian", "rogue", "soldier", "commoner", "sage", "giak"),
    *("gourgaz", "doomwolf", "drakkar", "helghast", "kraan", "horse", "body", "kai", "woman", "enchanter"),
    *("hoplite", "buccaneer", "brawler", "outlaw", "ogron", "noodnic", "vordak", "nadziran", "skeleton", "carcass"),
)
_WHOLE = {draw.__name__: draw for draw in (whole.horse, whole.body, whole.carcass)}
_WOMEN = ("ranger", "woman", "enchanter", "buccaneer", "hoplite")
_ARMOURED = {
    "knight": "mail",
    "dwarf": "scale",
    "soldier": "mail",
    "giak": "scale",
    "drakkar": "mail",
    "hoplite": "scale",
}


def tokens() -> PaintedTileset:
    """The portraits come from the parts, so paint those first."""
    tiles = []
    for name in _PICTURES:
        if name in _WHOLE:
            image = painted(_WHOLE[name], name, _PIXELS)
        else:
            likeness = Likeness(
                name, name, "she" if name in _WOMEN else "he", name in _ARMOURED, _ARMOURED.get(name, "")
            )
            image = resized(bust(likeness), _PIXELS)
        tiles.append(PaintedTile(image, name))
    return PaintedTileset(tiles, 6, few_colours=True)
