"""The sheet of token pictures. Maps refer to tiles by position, so new ones go at the end."""

from assets.paint import beasts, faces
from assets.paint.canvas import SpriteCanvas
from assets.paint.shapes import disc
from assets.paint.tileset import PaintedTile, PaintedTileset

PICTURES = (
    faces.ranger,
    faces.knight,
    faces.mage,
    faces.dwarf,
    faces.barbarian,
    faces.rogue,
    faces.soldier,
    faces.commoner,
    faces.sage,
    beasts.giak,
    beasts.gourgaz,
    beasts.doomwolf,
    beasts.drakkar,
    beasts.helghast,
    beasts.kraan,
    beasts.horse,
    beasts.body,
    faces.kai,
    faces.woman,
    faces.enchanter,
    faces.hoplite,
    faces.buccaneer,
    faces.brawler,
    faces.outlaw,
    faces.ogron,
    beasts.noodnic,
)


def tokens() -> PaintedTileset:
    tiles = []
    for draw in PICTURES:
        canvas = SpriteCanvas(1, draw.__name__, scale=192)
        draw(canvas)
        if draw not in (beasts.horse, beasts.body):
            canvas.clip_to(disc(0, 0, 0.5))
        tiles.append(PaintedTile(canvas.image(), draw.__name__))
    return PaintedTileset(tiles, 6)
