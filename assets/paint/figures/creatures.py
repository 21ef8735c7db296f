"""The heads and shoulders of living creatures. Each has an outline of its own."""

from assets.paint.figures.curves import oval
from assets.paint.figures.plate import BONE, BRASS, DYED, HIDE, IRON, STEEL, Plate

GIAK, SCALES, BELLY, PELT = "#bfc4ae", "#87975f", "#d6cb90", "#a09a92"
KRAAN, MEMBRANE = "#857a80", "#ab8480"
_MAW, _YELLOW = "#5a1c1a", "#f2cf3e"


def teeth(plate: Plate, start: tuple[float, float], end: tuple[float, float], *lengths: float) -> None:
    """A row of them, pointing down, or up where a length is negative."""
    for number, length in enumerate(lengths):
        x, y = (a + (b - a) * number / (len(lengths) - 1) for a, b in zip(start, end, strict=True))
        radius = 0.75 + abs(length) / 8
        plate.form(
            f"{x},{y},{radius} {x + 0.3},{y + length / 2},{radius * 0.8} {x},{y + length},0.1", BONE, 0.5, -0.2, 0.3, 0
        )


def glaring_eye(plate: Plate, x: float, y: float, width: float, colour: str) -> None:
    """It slants down towards the nose, which is to its right unless `width` is negative."""
    size = abs(width)
    lid = f"{x - width},{y - size * 0.45}! {x + width * 0.1},{y - size * 0.3} {x + width},{y + size * 0.35}!"
    eye = f"{lid} {x - width * 0.3},{y + size * 0.45}"
    last = plate.last.copy()
    plate.shade(oval(x, y, size * 1.4, size), 0.45)
    plate.form(eye, colour, 0.9, -0.1, 0, 0)
    plate.black(oval(x + 0.6, y, 0.8, size * 0.45), True)
    plate.stroke(f"{x - width * 1.5},{y - size * 0.85} {x},{y - size * 0.5} {x + width * 1.3},{y + size * 0.3}", 2)
    plate.last = last


def giak(plate: Plate, ears: float = 0, jaw: float = 0) -> None:
    plate.form(f"68,42! 80,35 97,{24 + ears}! 88,44 78,55 69,57!", GIAK, 1.1, 0.15)
    plate.form(
        f"27,46 31,29 47,22 63,26 72,38 72,46 76,54 {76 + jaw},67 68,{78 + jaw} 52,{79 + jaw} 36,70 29,58", GIAK, 1.3
    )
    plate.shade("34,54! 44,57 47,60! 42,68 44,74! 35,68", 0.35)
    plate.stipple(oval(44, 40, 15, 16), 40)
    plate.stroke("42,33 52,34 58,38|46,29 56,30 64,33|58,36 59.6,41 59,45|40,53 46,54 52,51|52,54 45,60 42,68", 0.7)
    glaring_eye(plate, 48, 46, 5.6, _YELLOW)
    glaring_eye(plate, 67, 46, -4, _YELLOW)
    plate.form("58,47 63,48 67,54 64,58 56,58 53,55", GIAK, 0.8)
    plate.black("55.4,55 58,53.6 59,56.8|62,56.8 63,53.4 65.4,54.6")
    plate.form(f"45,68! 50,62.6 61,61.6 70,62 74,65! 69,{70 + jaw} 57,{71 + jaw}", _MAW, 1.1, 0.3, cast=0)
    teeth(plate, (53, 62.6), (68, 62.4), 3, 2.6, 3.4, 2.4, 3)
    teeth(plate, (49.6, 69 + jaw / 2), (71, 68.4 + jaw / 2), -9 - jaw, -2, -2.6, -2, -8)
    plate.stroke(f"50,{73 + jaw} 59,{74.6 + jaw} 68,{73 + jaw}", 0.9)
    notch = "13,43! 17,44! 16,48!" if jaw else "14,46"
    plate.form(f"34,44! 22,35 2,{24 + ears}! {notch} 24,57 34,59!", GIAK, 1.2)
    plate.shade(f"31,47 20,39 9,{30 + ears} 19,46 29,55", 0.55)
    plate.stroke(f"31,47 21,39 9,{29 + ears}", 0.9)


def giak_torn(plate: Plate) -> None:
    plate.locks("54,25 54,15 48,7|44,25 38,16 29,12|36,30 28,24 20,24", 7, 5, "#45403e")
    giak(plate, 9, 2)


def giak_ringed(plate: Plate) -> None:
    giak(plate, -8, 0.8)
    plate.form("22,53,0.8 18,57,0.9 21,62,0.9 25,59,0.9 25,55,0.7", BRASS, 0.6, cast=0)
    plate.stroke("38,36 42,43|43,51 46,58|38,40 42,38|42,55 46,53", 0.8)


def giak_helm(plate: Plate) -> None:
    plate.metal("45,20,3.4 45,11,2 42,1,0.1", IRON)
    plate.metal("26,43! 28,28 38,19 50,17 64,22 73,38! 63,38 59.6,45! 54,38.6 40,38", "#8a7f72", 1.3)
    plate.tint(oval(40, 31, 6, 4), "#96552b", 0.6, 1.6, True)
    plate.gleam("33,29 37,23 44,20.4", 1.3)
    plate.stroke("49,18 56,27 59,42|27,38 40,33.6 55,34|61,34 66,33 71,34", 0.8)
    plate.studs("31,38.6 41,36 52,36.4", 4, 0.7)


def giak_shoulders(plate: Plate) -> None:
    plate.form("30,60 66,66 86,78 95,104! 4,104! 10,76", GIAK)
    plate.form("20,69,3 40,86,3.4 60,102,3", HIDE)


def gourgaz(plate: Plate) -> None:
    for root, tip in (
        ("42,22", "39,10 31,2"),
        ("33,26", "24,15 13,11"),
        ("26,35", "15,29 3,29"),
        ("22,47", "12,45 2,50"),
    ):
        middle, end = tip.split()
        plate.form(f"{root},5 {middle},3 {end},0.1", "#a86a3c", 1)
    plate.form("44,46 88,46 80,56 84,66 46,64", _MAW, 1, 0.2)
    plate.form("52,57,3 68,59,2.2 80,55,0.3", "#b5574c", 0.6)
    teeth(plate, (60, 62), (85, 67), -4, -5, -4, -6, -7)
    plate.form("32,52 48,56! 64,62 88,66! 87,73 70,76 48,76 34,68", SCALES, 1.2)
    plate.tint("44,71,3 66,73,3 86,71,2", BELLY, 0.8, 1, True)
    teeth(plate, (57, 51), (92, 48), 4, 5, 4, 7, 4, 5, 7)
    plate.form("20,48 25,30 40,19 55,18 64,26 78,31 89,30 96,37 95,47! 78,49 62,50 48,57! 40,68 26,64", SCALES, 1.4)
    plate.stipple(oval(72, 39, 20, 8), 50)
    plate.stroke("48,57 45,52 48,47|56,46 74,44 92,43|66,30 68,35 67,39|72,32 74,36 73,40|78,33 80,36 79,40", 0.7)
    plate.black("87,35 91,34.6 91.6,38")
    glaring_eye(plate, 53, 32, 6, "#f0a22e")
    plate.form("22,46 27,34 36,33 40,44 42,54 38,65 27,62", SCALES, 0, 0.05, 0, 0)
    plate.rows(4.6, 0.75, 0.55)
    plate.form("54,24,2.6 44,20,2.8 34,17,0.2", BELLY, 0.8)


def gourgaz_shoulders(plate: Plate) -> None:
    plate.form("21,50 60,60 68,76 88,84 97,104! 2,104! 6,78 17,68", SCALES, 1.3)
    plate.rows(5.4, 0.75, 0.6)
    plate.form("42,66 64,68 68,84 68,104! 42,104! 40,84", BELLY, 0.8)
    plate.strands("40,78 54,81 68,78|41,100 54,103 68,100", 5, 0.9, 1.0)


def doomwolf(plate: Plate) -> None:
    plate.form("45,26! 49,13 57,3! 61,16 60,30!", PELT, 1.1, 0.25)
    plate.locks("34,26 20,24 8,30|30,42 16,46 4,56|36,58 26,68 18,80|50,64 48,76 42,88", 24, 6, PELT, 0.1)
    plate.form("52,52 90,50 78,60 82,71 52,66", _MAW, 1, 0.2)
    plate.form("58,60,2.6 70,64,2.4 79,63,1", "#b5574c", 0.6)
    teeth(plate, (66, 66), (83, 71), -3, -3, -4, -8)
    plate.form("42,56 54,59! 66,66 85,71! 81,77 64,76 46,70", "#a39c92", 1.1)
    teeth(plate, (63, 55), (89, 53), 3, 4, 3, 4, 10, 4)
    plate.form("27,44 32,28 46,21 60,24 68,34 80,39 93,42 94,49 89,54! 76,52.6 64,54 54,60! 42,66 31,58", PELT, 1.3)
    plate.tint("50,55,5 66,49,4 88,49,3", "#cfc7b8", 0.8, 1.5, True)
    plate.strands("62,28 50,23 38,26|52,44 42,42 28,46|52,56 44,58 34,62", 36, 0.5, 0.45)
    plate.stroke("68,36 71,41 69,46|73,38 76,42 74,47|78,40 80,43 79,47|54,60 56,52 64,50", 0.9)
    plate.form("87,41 94,41 96.6,45 93,49 88,46", "#2e2928", 0.8)
    glaring_eye(plate, 58, 37, 5.4, "#f05a30")
    plate.locks("42,42 34,44 24,48|46,52 38,57 28,64|48,60 44,67 38,75", 10, 4, "#aaa298")
    plate.form("28,36! 25,20 27,3! 39,13 46,28!", PELT, 1.2)
    plate.black("31,31! 29.6,12! 39,27! 35,25!")


def doomwolf_shoulders(plate: Plate) -> None:
    plate.form("22,56 60,64 72,84 76,104! 6,104! 8,78", PELT, 1.2, 0.15)
    plate.locks("18,68 10,80 6,96|40,74 38,88 34,102|62,72 68,86 66,100", 20, 6, PELT, 0.1)


def kraan(plate: Plate) -> None:
    plate.form("46,38,6 34,27,4 24,14,0.2|53,34,4 47,23,2.6 44,12,0.2", "#5c5254")
    plate.form("52,54 80,56 74,62 78,72 52,64", _MAW, 1, 0.2)
    teeth(plate, (62, 63), (77, 71), -3, -4, -3, -5)
    plate.form("44,58 56,60 80,72! 66,73 48,68", KRAAN)
    teeth(plate, (61, 55), (81, 58), 4, 3, 5, 3, 5)
    plate.form("35,50 40,36 53,32 65,40 80,47 88,62! 78,56 62,55 53,60! 42,64", KRAAN, 1.3)
    plate.stroke("66,44 72,48 77,50|40,48 44,55 43,60", 0.8)
    glaring_eye(plate, 55, 44, 5, "#f05a30")


def kraan_shoulders(plate: Plate) -> None:
    for across in (-1, 1):
        with plate.moved(across=across):
            plate.form("40,84! 30,44 20,8! 7,20 1,42! 7,46 3,64! 12,66 12,84! 24,82", MEMBRANE, 1.1)
            plate.stroke("20,9 9,26 2,42|20,9 12,40 4,63|20,9 18,50 13,83", 1.2)
            plate.form("38,80,4 30,44,2.4 20,9,2.2 25,2,0.1", "#5c5254", 0.9)
    plate.form("46,58,9 47,78,12 50,104,22", KRAAN, 1.2)
    plate.strands("36,70 47,74 58,70|28,98 50,102 72,98", 7, 0.7, 0.9)


def noodnic(plate: Plate) -> None:
    fur = "#9a8062"
    for x, y, radius in ((63, 24, 11), (26, 27, 15)):
        plate.form(oval(x, y, radius * 0.9, radius), fur, 1.2)
        plate.form(oval(x + 1, y + 1, radius * 0.6, radius * 0.72), "#c99686", 0.5, 0.25, -0.8, 0)
    teeth(plate, (75, 63), (78.4, 62), 8, 8)
    plate.form("28,52 35,36 50,30 63,36 72,47 86,55 82,62 70,65 60,74 44,74 33,66", fur, 1.3)
    plate.tint("48,66,6 66,60,4 80,58,3", "#dccbac", 0.8, 1.5, True)
    plate.strands("64,40 52,32 40,34|48,54 38,52 29,55|56,68 46,70 36,66", 40, 0.45, 0.35)
    plate.form(oval(85, 56, 3.4, 3), "#b87468", 0.9)
    glaring_eye(plate, 56, 47, 4.8, "#e0b060")
    plate.stroke("55,62 62,64 72,63|74,57 60,56 46,60|74,59 62,61 50,68|84,52 90,45 97,43|87,58 93,60 98,65", 0.6)


def ogron(plate: Plate) -> None:
    plate.locks("46,20 40,7 28,5 18,16|46,20 38,12 29,14 22,28", 5, 5, "#55505a")
    plate.form("29,44 33,25 48,17 62,21 68,32 73,40! 71,45 75,53 78,72! 68,81 50,81 32,72! 27,58", DYED, 1.4)
    plate.shade("33,52! 43,55 48,58! 42,66 44,76! 33,69", 0.3)
    plate.stipple(oval(56, 74, 16, 6), 70)
    plate.stroke("42,31 53,32 64,31|45,27 54,27.6 61,27|42,50 48,51 53,49|52,54 46,60 44,67|52,74 60,75.6 68,73", 0.7)
    glaring_eye(plate, 48, 44, 4.4, "#ffffff")
    glaring_eye(plate, 66, 44, -3.4, "#ffffff")
    plate.form("39,39,1.4 47,38,2.8 57,41.6,2.4 65,39,2.6 72,38.6,1.4", DYED, 0.6, cast=0.5)
    plate.form("58,44 62,46 68,54 65,59 56,59 52,55", DYED, 0.8)
    plate.stroke("54,57 57,55.6 59,58|62,58 64,55.6 66.6,56|46,68 52,65 62,64.4 73,66", 1.4)
    plate.form("32,46 24,38! 24,50 30,58 34,55", DYED)


def tusks(plate: Plate) -> None:
    teeth(plate, (50, 66.4), (70.6, 65.6), -9, -8)


def skullcap(plate: Plate) -> None:
    """A helmet for a long head."""
    plate.metal("24,42! 27,26 39,16 54,14 66,26! 54,22.6 43,25 38,40!", STEEL, 1.2)
    plate.gleam("31,27 38,19.6 47,16.6", 1.3)
    plate.studs("29,38 35,36 39,25 52,20", 5, 0.7, BRASS)


HEADS = (giak, giak_torn, giak_ringed, gourgaz, doomwolf, kraan, noodnic, ogron, tusks, giak_helm, skullcap)
SHOULDERS = (giak_shoulders, gourgaz_shoulders, doomwolf_shoulders, kraan_shoulders)
