"""The Darklords' undead and sorcerers, and the Drakkar's death mask. No two share an outline or a colour."""

from assets.paint.figures.creatures import teeth
from assets.paint.figures.curves import oval
from assets.paint.figures.plate import BONE, BRASS, Plate

BLACK, SCARLET = "#585562", "#9e3329"
_CORPSE = "#aeb4a6"


def _glow(plate: Plate, colour: str, *eyes: tuple[float, float], radius: float = 1.3) -> None:
    for x, y in eyes:
        plate.tint(oval(x, y, radius * 1.3), colour, 1, 0.8)
        plate.tint(oval(x, y, radius * 0.55), "#fff3c4")


def _skull(plate: Plate, colour: str = BONE, gape: float = 0) -> None:
    plate.black(f"42,56 66,58 65,{68 + gape} 46,{66 + gape}")
    with plate.moved(0, gape):
        plate.form("38,53! 42,54 47,65 56,68 66,66! 65,74 57,77 47,73 40,66", colour, 1.1, 0.05)
        plate.stroke("50,66 50,70|53.4,67 53.4,71|57,68 57,72|60.4,67.6 60.4,71.4|63.4,67 63.4,70.6", 0.7)
    plate.form("30,42 33,25 47,18 62,22 70,34 69,43 71.4,51 66.6,56 66.6,64! 57,66 48,63.6! 46,56 37,53", colour, 1.3)
    plate.shade("34,34 40,33 40,46 35,48|44,54 52,54 50,60", 0.4)
    plate.black("41.6,39.6! 49,40.6 55,44! 53,49.6 46,50.4 42,46|60.6,44! 68,39.6! 68,47 63.6,49.6")
    plate.black("58.4,48! 61.6,56! 58.6,55! 55,56.6!")
    plate.stroke(
        "50.6,59 50.6,64.6|54,60 54,65.6|57.4,60 57.4,66|60.8,60 60.8,65.6|63.8,59 63.8,65|48,59.4 57,60.4 66,59", 0.7
    )
    plate.stroke("50,19 48,25! 52,29! 50,35|38,50 44,52.6 48,56|56,38 57.6,41 57.4,44", 0.7)


def skeleton(plate: Plate) -> None:
    _skull(plate, gape=2)


def skeleton_shoulders(plate: Plate) -> None:
    for y in range(64, 100, 5):
        plate.form(oval(46 + (y - 64) / 7, y, 4.4, 2.6), BONE, 0.8)
    for y in (98, 91, 82):
        plate.form(f"48,{y + 3},1.8 32,{y},2 18,{y + 1},1.8|54,{y + 3},1.8 68,{y},2 80,{y + 2},1.6", BONE, 0.9)
    plate.form("16,83,5 12,92,2.8 10,104,2.6|83,85,4.4 87,94,2.6 88,104,2.4", BONE)


def vordak(plate: Plate) -> None:
    plate.form("50,0! 64,14 76,34 81,60 74,80 56,88 30,82 17,66 22,40 35,16", SCARLET, 1.4)
    plate.stroke("47,8 34,28 26,52 27,72|28,40 21,62 26,76", 0.9)
    plate.black("56,22! 69,36 74,56 68,76 57,85! 42,76 33,58 39,37")
    with plate.moved(1, 5, 0.88):
        _skull(plate, gape=4)
        _glow(plate, "#e8442a", (49, 45), (64.4, 45), radius=1)
    plate.form("57,21,2.4 42,33,4 33,54,3.6 40,74,3 56,87,1.6|57,21,2.4 69,34,2.6 75,56,2.2 69,76,2 58,87,1.4", SCARLET)


def helghast(plate: Plate) -> None:
    hair = "#d5d6cf"
    plate.locks("58,22 72,12 82,16 94,6|62,28 78,30 84,42 98,40|62,36 74,50 80,62 92,70", 8, 5, hair, 0.15)
    plate.locks(
        "50,22 42,8 30,10 20,0|40,26 24,20 16,28 1,20|34,38 22,42 14,54 1,54|36,48 28,60 24,72 12,80", 15, 5.6, hair
    )
    plate.form("32,42 35,26 48,19 62,23 69,35 68,43 70,50 65,59 64,73 59,84 51,82 45,66 37,55", _CORPSE, 1.3)
    plate.shade("38,52! 48,55 48,72! 43,62|64,52 69,51 64,64", 0.65)
    plate.strands("38,30 50,27 66,29|40,38 52,36 68,37", 6, 0.5, 0.7)
    plate.stroke("53,53 49,60 48,70|42,51 47,53 52,51|63,54 65,59 64,66", 0.8)
    plate.black("40,38! 49,41 55.6,45! 51,50 44,48|60,45! 68.6,38.6! 67.6,47 63,49|58.4,49! 60.6,55! 56,55.4!")
    plate.black("51,61 57,58.4 63,60.4 62.6,71 58,79 53,74")
    teeth(plate, (52.6, 60.4), (62, 60), 7, 3, 3, 6.4)
    teeth(plate, (54.6, 75.6), (60.4, 75.6), -4, -2, -4)
    _glow(plate, "#ff3a20", (49, 45), (64, 44.6), radius=1.7)
    plate.locks("52,20 40,26 35,40 31,58|50,20 36,22 29,34 22,44", 3, 4, hair)


def nadziran(plate: Plate) -> None:
    veil = "#6a5685"
    plate.form("50,86! 14,74 2,48! 14,54! 12,38! 26,48! 74,48! 88,38! 86,54! 98,48! 86,74", "#40384d", 1.2)
    plate.stroke("3,49 20,66 36,76|13,39 22,56 32,68|97,49 82,66 70,76|87,39 79,56 72,66", 0.8)
    plate.form("32,34 68,32 74,58 82,82 54,92 20,82 27,58", veil, 1.3)
    plate.stroke("33,44 31,62 25,80|37,60 37,74 35,86|71,56 73,70 76,82", 0.9)
    plate.black("39,36 69,35 69,56 57,80! 42,58")
    plate.metal("29,40! 17,12! 36,25! 36,3! 48,21! 56,0! 62,21! 74,4! 69,25! 84,14! 71,38! 57,34 42,36", BRASS)
    plate.form("57,22! 60.4,28! 57,33! 53.6,28!", "#6fe08a", 0.8, relief=0)
    for eye in ("43,43! 50,44.4 54.6,48! 47,47.6", "60,48! 63,44.6 68,43! 66,47.4"):
        plate.tint(eye, "#2f9c58", 1, 1.2)
        plate.tint(eye, "#c9ffb0")


def death_mask(plate: Plate) -> None:
    plate.metal("64,26! 76,20 83,4! 85,22 80,36 70,44!", BLACK)
    plate.metal("18,72! 25,56 25,32 33,17 48,12 63,17 72,32 73,56 74,74! 58,82 40,76", BLACK, 1.4)
    plate.gleam("36,22 41,17 48,15", 1.4, "#b9bcc9")
    with plate.moved(3, 4, 0.86):
        _skull(plate, "#b9bbb6", -2)
        plate.gleam("46,45 49,45.6 52,46|62.6,46 64.6,45.4 66.4,44.6", 1.3)
    plate.metal("32,40! 34,26 48,19 63,22 72,37! 64,36 58.6,44! 50,36.6", BLACK)
    plate.metal("35,30! 21,22 12,3! 10,24 17,40 31,50!", BLACK)
    plate.gleam("13,10 13,24 19,37", 1, "#b9bcc9")
    plate.stroke("30,34 20,28|29,41 17,33", 0.8)
    plate.studs("24,68 32,70 39,72", 3, 0.7, BRASS)


HEADS = (skeleton, vordak, helghast, nadziran, death_mask)
SHOULDERS = (skeleton_shoulders,)
