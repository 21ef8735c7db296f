"""Hair and beards, to be dyed."""

from assets.paint.figures.curves import oval
from assets.paint.figures.plate import BRASS, DYED, HIDE, Plate


def _cap(plate: Plate) -> None:
    """Hair drawn back from the forehead."""
    plate.form(
        "38.6,46! 36,41 31,42 31,53! 26.4,42 25.6,30 32,18 46,12.4 60,15.6 68,27! 57,26.6 47,27.6 41,33", DYED, 1, 0.1
    )
    plate.strands("67,27 58,18 44,15|50,28 40,21 30,24|39,40 33,35 26,38|38,45 32,42 29,50", 34, 0.45, 0.8)


def _plait(plate: Plate, *knots: tuple[float, float]) -> None:
    for number, (x, y) in reversed(list(enumerate(knots))):
        lean = 2.2 if number % 2 else -2.2
        plate.form(f"{x + lean},{y - 3},2 {x},{y},3 {x - lean},{y + 3.4},1.2", DYED, 0.7)
        plate.stroke(f"{x + lean},{y - 3} {x},{y} {x - lean},{y + 3}", 0.4)


def cropped(plate: Plate) -> None:
    _cap(plate)
    plate.locks("36,22 38,28 39,36|44,16 47,22 47,31|54,16 59,21 60,30|60,18 66,22 69,30", 10, 4.6)


def shaggy(plate: Plate) -> None:
    _cap(plate)
    plate.locks("50,13 63,18 70,28 72,41|50,13 58,21 62,29 61,37|48,15 48,22 46,29 42,38", 7, 5.5)
    plate.locks("48,12 32,20 24,35 21,54|48,13 35,23 29,38 27,60|48,15 41,23 37,34 38,50", 8, 6)


def swept(plate: Plate) -> None:
    _cap(plate)
    plate.locks(
        "67,27 62,15 48,11 34,15|54,27 46,17 34,17 23,26|42,33 34,28 26,34 21,47|37,42 30,40 27,49 24,60", 12, 5
    )


def long(plate: Plate) -> None:
    _cap(plate)
    plate.locks("57,17 67,21 72,38 73,64|57,19 65,24 69,33 71,48", 3, 4.6)
    plate.locks("52,13 33,20 23,41 18,72|56,18 38,22 29,44 27,78|57,21 44,26 37,42 37,70", 10, 6)


def balding(plate: Plate) -> None:
    plate.locks("30,29 25,39 24,54|34,32 29,41 29,57|39,34 38,41 39,50", 6, 4)
    plate.stroke("46,22 52,21 58,23", 0.4)


def topknot(plate: Plate) -> None:
    plate.locks("41,16 34,6 22,9 16,28|41,16 33,11 25,17 22,40", 5, 5)
    _cap(plate)
    plate.form("38,13.6,2.2 42,17,2.8", HIDE, 0.8)


def braid(plate: Plate) -> None:
    _cap(plate)
    _plait(plate, (30, 55), (30, 60), (31, 65), (32, 70), (34, 75), (36, 80), (38, 85))
    plate.locks("58,18 67,22 70,31 71,43|58,19 63,24 67,30 69,36", 2, 4)
    plate.locks("52,13 35,19 27,34 28,52|58,22 47,27 38,37 32,53", 7, 5)


def bun(plate: Plate) -> None:
    plate.form(oval(25, 24, 9, 9.5), DYED, 1, 0.1)
    plate.strands("30,15 18,18 19,32|31,22 24,23 25,32", 10, 0.5, 0.9)
    _cap(plate)
    plate.locks("42,30 39,41 41,56|44,28 40,38 38,52", 2, 2.4)
    plate.form("13,17,0.4 24,21,0.8 33,12,0.1", BRASS, 0.5)


def bob(plate: Plate) -> None:
    _cap(plate)
    plate.locks("54,15 67,20 72,36 70,58|54,15 63,21 67,29 67,37|52,15 51,22 49,29 47,36", 7, 5)
    plate.locks("48,12 31,21 23,40 26,62|50,15 35,23 30,42 33,64|50,16 42,24 38,40 41,61", 9, 6)


def loose(plate: Plate) -> None:
    _cap(plate)
    plate.locks("58,17 69,22 73,40 77,54 72,74|58,18 67,25 70,38 72,54 67,70", 3, 5)
    plate.locks("52,12 32,19 22,38 20,56 11,72|57,17 38,21 28,38 29,58 23,80|58,21 46,27 38,41 38,60 34,82", 11, 6.5)


def fringe(plate: Plate) -> None:
    """All that shows under a hood."""
    plate.locks("58,24 66,29 69,42|56,24 57,29 55,35|54,24 45,30 41,41|50,24 39,34 37,56", 8, 5)


def tresses(plate: Plate) -> None:
    """Long hair under a hood."""
    plate.locks("58,24 68,32 70,50 68,74|58,24 66,29 69,42", 2, 4.5)
    plate.locks("56,22 39,31 35,52 37,78|58,24 45,31 39,48 42,74", 4, 5)


def stubble(plate: Plate) -> None:
    jaw = "38,52 44,58 51,59 58,58.4 66,58 65,70 58,73.6 49,71.6 40,64"
    plate.tint(jaw, "#8d8580", 0.3, 0.8)
    plate.stipple(jaw, 230, 0.7, False)


def moustache(plate: Plate) -> None:
    plate.locks("59,58 64,59 67,63 67.6,69|59.6,59 63,60.4 66,64 65.6,66", 2, 2.8)
    plate.locks("58.4,58 52,58.6 48,63 46.6,71|58.4,59 53.6,60.4 50.6,63 49.6,67", 3, 3)


def goatee(plate: Plate) -> None:
    plate.locks("64,67 64,74 61,82|58,66.6 59,74 60,85|52,67 54,75 58,82", 6, 3.6)
    plate.locks("59,58.4 63.4,59.4 66.6,64|58.4,58.4 53,59.4 48.6,65", 2, 2.8)


def beard(plate: Plate, length: float = 0) -> None:
    plate.form("37,47! 41,55 48,60 52,66 59,66 65,64 69,54! 68.6,68 62,78 50,77 39,67", DYED, 0.7, 0.2)
    low = 80 + length
    plate.locks(
        f"68,59 68,69 65,{low - 2}|60,66.6 61,74 60,{low + 3}|50,64 50,73 54,{low + 1}|39,53 39,63 44,74", 13, 4.4
    )
    moustache(plate)


def long_beard(plate: Plate) -> None:
    beard(plate, 15)


def plaited_beard(plate: Plate) -> None:
    for x in (49, 63):
        _plait(plate, (x, 77), (x, 82), (x, 87), (x, 92))
    beard(plate)
    plate.metal("46.4,84,1.3 51.6,84,1.3|60.4,85,1.3 65.6,85,1.3", BRASS, 0.7)


HAIR = (cropped, shaggy, swept, long, balding, topknot, braid, bun, bob, loose, fringe, tresses)
BEARDS = (stubble, moustache, goatee, beard, long_beard, plaited_beard)
