"""What people wear: clothes and armour on the shoulders, mantles over those, and hats and helmets."""

from assets.paint.figures.curves import oval
from assets.paint.figures.plate import BONE, BRASS, DYED, HIDE, IRON, STEEL, Plate

_SHOULDERS = "35,68! 42,77 53,81 61,74! 75,78 89,85 96,104! 3,104! 8,82 21,74"
_FUR = "#b9ac94"


def tunic(plate: Plate) -> None:
    plate.form(_SHOULDERS, DYED)
    plate.stroke("53,81 54,88 53,97|22,78 26,87 25,97|72,80 71,88 74,96|32,75 38,83 46,87", 0.8)
    plate.stroke("50,84 57,86|57,84 50,88|50,89 57,91", 0.6)


def leather(plate: Plate) -> None:
    plate.form(_SHOULDERS, HIDE)
    plate.form("34,68,2 41,77,2.6 53,81,2.6 62,75,2", "#6a4a30", 0.8)
    plate.form("5,90 9,79 22,73 31,76 29,86 18,92|70,77 82,79 91,88 80,88", "#9a7248")
    plate.studs("11,86 20,86 27,80|38,86 52,90 66,85", 4)


def mail(plate: Plate) -> None:
    plate.form(_SHOULDERS, STEEL)
    plate.rows(2.8, 0.75)
    plate.form("34,67,2.2 41,76,3 53,80,3 62,74,2.2", STEEL, 0.8)
    plate.rows(2.4, 0.75)


def scale(plate: Plate) -> None:
    plate.form(_SHOULDERS, "#a39673")
    plate.rows(5.4, 0.85, 0.8)
    plate.form("34,68,1.8 41,77,2.2 53,81,2.2 62,75,1.8", "#5c4330", 0.8)


def armour(plate: Plate) -> None:
    plate.metal(_SHOULDERS)
    plate.metal("33,66! 43,75 54,78 62,72! 66,80 55,87 40,83 30,74!")
    pauldrons(plate)


def pauldrons(plate: Plate) -> None:
    for drop in (12, 6, 0):
        with plate.moved(-drop / 3, drop):
            plate.metal("6,84! 11,74 22,69.6 32,73 34,82! 20,80|69,81! 71,74 81,74 91,84! 80,81")
    plate.gleam("12,76 18,72.6 25,72")
    plate.studs("29,77 29,77.1", 1, 1.1, BRASS)


def cloak(plate: Plate) -> None:
    plate.form("60,71! 74,74 89,83 96,104! 70,104! 64,86", DYED, dark=0.08)
    plate.form("34,63! 40,74 50,81 60,82! 44,89 32,104! 2,104! 7,81 20,70", DYED)
    plate.stroke("27,69 36,79 52,83|17,75 29,83 44,86|12,84 20,89 24,99|68,77 74,86 77,97", 1)


def brooch(plate: Plate) -> None:
    plate.metal(oval(58, 82, 3.8), BRASS, 0.9)
    plate.black(oval(58, 82, 1.2))


def collar(plate: Plate) -> None:
    plate.form("63,69! 80,60! 76,76 90,85 95,104! 60,104! 59,84", DYED, dark=0.1)
    plate.form("17,52! 33,63 42,76 54,86! 54,104! 3,104! 9,82 24,73!", DYED)
    plate.form("18,53,0.8 33,64,1.6 42,77,1.8 54,87,1.8 55,100,1.8|79,61,0.6 65,71,1.3 59,85,1.6", "#ffe9a8", 0.6)
    plate.stroke("24,73 33,77 42,87|16,82 22,88 24,98", 0.8)


def furs(plate: Plate) -> None:
    plate.locks("72,75 84,76 94,86|64,71 74,78 82,90|61,77 64,85 63,96", 14, 4.6, _FUR, 0.12)
    plate.locks("20,76 10,80 4,92|30,78 23,87 19,99|44,82 46,90 50,100", 15, 5, _FUR, 0.1)
    plate.locks("26,69 16,70 6,78|30,72 23,79 17,89|40,77 42,84 48,93", 14, 4.6, _FUR)
    plate.locks("34,63 26,61 16,65|34,66 29,72 24,80|38,72 44,79 53,85", 12, 4, _FUR)


def hood(plate: Plate) -> None:
    plate.shade("39,28 70,26 70,38 56,35 42,42 39,56", 0.42, 1, False)
    plate.form("60,22! 70,22 77,38 77,58 72,74 58,84! 66,71 70.4,56 70.6,40 67,31", DYED, dark=0.35)
    plate.form(
        "72,26! 61,27 48,31 40,43 39,59 46,74 60,83! 42,85 24,76 19,60 15,50! 21,36 27,20 39,11 54,10 66,16", DYED, 1.3
    )
    plate.stroke("66,22 50,23 37,36 33,56 39,73 52,82|42,15 29,27 25,46|25,58 28,71 37,80|17,50 21,50 24,46", 0.9)
    plate.shade("48,22 36,34 31,56 36,72 28,64 28,40", 0.25)


def mask(plate: Plate) -> None:
    plate.form("36,49! 48,51 59,48 64,52 70,50! 69,62 64,76 57,83! 44,74 36,62", "#4d4b52")
    plate.stroke("40,55 50,59 62,57|41,62 51,68 64,65|47,71 54,75 61,74", 0.8)


def bandana(plate: Plate) -> None:
    plate.form("27,40,2 18,46,3.4 14,60,0.2|27,41,2 24,52,3 26,64,0.2", DYED, 0.9)
    plate.form("27,43! 25,30 32,18 47,13.6 61,17 68,26 70,34! 57,32 42,35", DYED, 1.2)
    plate.stroke("28,39 42,29 66,28|28,36 38,23 58,20", 0.8)
    plate.form(oval(26, 41, 3.4), DYED, 0.9)


def turban(plate: Plate) -> None:
    plate.form("26,40,3 21,56,4.6 24,76,3", DYED, dark=0.1)
    plate.form("26,36 24,21 35,9 52,6 66,12 72,25 68,32", DYED, 1.2)
    plate.stroke("30,20 42,12 60,11|36,22 50,15 66,17", 0.8)
    plate.form("42,18,3 58,24,5 69,31,3.6", DYED, 0.9)
    plate.form("27,39,4.4 41,32,5.4 57,25,4.6 66,17,2", DYED, 0.9)
    plate.stroke("26,38 42,30 60,22|30,41 45,34 56,28", 0.6)
    plate.metal(oval(59, 26, 3, 3.8), "#ffe08a", 0.9)


def star_cap(plate: Plate) -> None:
    plate.form("26,41! 27,26 29,12 24,2! 41,5 57,15 67,25 70,33! 56,31 40,34", DYED, 1.2)
    plate.stroke("30,7 35,16 34,28|40,9 44,14 45,20", 0.7)
    plate.form("26.6,40,2.4 40,33.4,2.8 56,30.6,2.8 69,32,2.2", DYED, 0.9, 0.15)


def star(plate: Plate) -> None:
    plate.tint("54,14! 55.4,19.4! 60,21! 55.6,22.6! 54.6,28! 52.6,22.6! 48,21! 52.4,19.4!", "#efe2b0")


def feather_cap(plate: Plate) -> None:
    plate.shade("40,32 70,30 70,37 42,39", 0.3, 1, False)
    plate.form("25,36 28,21 40,12 54,13 66,23 70,31", DYED, 1.2)
    plate.form("36,30,0.6 24,17,3.8 10,8,0.2", "#ffffff", 0.8)
    plate.strands("34,31 22,21 9,10|37,27 27,13 11,6", 10, 0.4, 0.3)
    plate.form("22,41! 26,28! 46,28 64,28 80,33! 58,33.6 40,36", DYED, 1, 0.1)


def kerchief(plate: Plate) -> None:
    plate.form("29,52,2 21,60,4 19,72,0.3", "#d9cfb6", 0.9)
    plate.form("31,58! 24,44 24,28 33,16 48,12.6 62,16 69,28! 56,26 44,31 37,43", "#d9cfb6", 1.2)
    plate.stroke("62,21 46,23 34,36 30,52|48,16 34,24 27,40", 0.7)


def fur_cap(plate: Plate) -> None:
    plate.form("27,32 32,16 47,9 62,14 68,28", HIDE, 1.2)
    plate.stroke("47,9 51,18 52,28", 0.7)
    plate.locks("68,23 72,28 72,37|56,21 58,27 57,35|42,23 41,30 40,38|29,28 25,37 25,50", 15, 5.4, _FUR)


def circlet(plate: Plate) -> None:
    plate.metal("28,37,1.2 42,33,1.4 57,31.6,1.4 68.4,32,1.1", BRASS, 0.7)
    plate.metal("58,26.6! 61,31.6! 58,36! 55,31.6!", "#7fb0b0", 0.8)


def _dome(plate: Plate, top: str, colour: str = STEEL, band: str = IRON) -> None:
    plate.shade("38,34 70,33 69,42 42,43", 0.3, 1, False)
    plate.metal(f"25.6,42! 26,28 {top} 68,25 71,36! 57,34 40,36.6", colour, 1.3)
    plate.gleam("33,29 37,21 44,17", 2)
    plate.stroke("60,24 63,27|38,30 42,27 43,29", 0.5)
    plate.metal("26,41,2 40,35.6,2.3 57,33.4,2.3 70,35,1.9", band, 0.8)
    plate.studs("29,39.6 41,35.2 56,33.4 67,34.4", 6, 0.65)


def _aventail(plate: Plate) -> None:
    plate.form("26,40! 38,38! 38,54 42,68 36,74 21,70! 24,56", STEEL, dark=0.08)
    plate.rows(2.6, 0.75)


def nasal_helm(plate: Plate) -> None:
    _aventail(plate)
    _dome(plate, "35,16 50,6! 61,15")
    plate.stroke("50,7 55,19 57,31", 0.8)
    plate.metal("55,33! 60.4,33! 60.4,42 63,51! 59.6,53! 57,51! 56.4,42", STEEL, 0.8)


def kettle_hat(plate: Plate) -> None:
    plate.shade("36,34 70,33 69,45 40,45", 0.36, 1, False)
    plate.form("36,38,1 39,58,1.1 50,72,1.1 58,75,0.9", "#5c4330", 0.6)
    plate.metal("28,32 31,18 46,10 61,14 68,29", STEEL, 1.3)
    plate.gleam("34,24 37,18 44,14", 2)
    plate.stroke("48,10 54,18 56,28", 0.9)
    plate.metal("12,43! 27,29 47,26 68,26.6 85,37! 60,35.6 36,38", STEEL, 1.2)
    plate.studs("30,30 47,27.6 66,28", 6, 0.6)


def plumed_helm(plate: Plate) -> None:
    plate.locks("45,11 36,1 20,2 8,15|45,11 34,7 22,13 14,36", 6, 6, "#a8443a")
    _aventail(plate)
    _dome(plate, "33,15 47,9 61,14")
    plate.metal("27,41! 40,38! 40,50 46,62 48,69! 36,65 29,55")
    plate.metal("33,35! 44,22 62,16 80,21! 72,31 56,31.6", STEEL, 1.2)
    plate.stroke("49,25 60,21.6 73,22", 1.8)
    plate.stroke("58,26 58,29.6|62,25.6 62,29.4|66,25.4 66,29", 0.8)
    plate.studs("35,35 35,35.1", 1, 1.6, BRASS)


def crested_helm(plate: Plate) -> None:
    plate.form("64,18! 69,6! 52,0.6 30,3 15,17 10,42! 22,36! 30,22 46,15", "#9c3d33", 1.1)
    plate.strands("64,18 69,4|46,16 44,0|30,23 20,9|23,36 9,36", 44, 0.5, 0.95)
    _dome(plate, "33,18 47,13 61,17", BRASS, BRASS)
    plate.metal("25,42! 41,38! 41,48 48,54! 48,69! 37,62 33,53! 22,60!|68,38! 71.6,37! 72,54 67,67! 68,52", BRASS)
    plate.metal("55.6,34! 60,34! 61.6,49! 57.6,49!", BRASS, 0.8)


def dwarf_helm(plate: Plate) -> None:
    plate.form("66,24,3.4 76,19,2.6 79,7,0.2", BONE)
    _dome(plate, "33,18 47,13 61,17", "#8b8f90", BRASS)
    plate.metal("48,13,1.8 55,21,2.2 57.6,33,2.2 58.6,44,1.4", BRASS, 0.8)
    plate.metal("26,43! 39,39! 40,52 36,60! 26,56", "#8b8f90")
    plate.studs("30,47 35,54", 2)
    plate.form("32,28,4.4 19,23,3.4 15,8,0.2", BONE)
    plate.stroke("27,23 25,30|22,20 19,26|19,16 15,19", 0.6)


GARB = (tunic, leather, mail, scale, armour, pauldrons, cloak, brooch, collar, furs)
HATS = (hood, mask, bandana, turban, star_cap, star, feather_cap, kerchief, fur_cap, circlet)
HELMETS = (nasal_helm, kettle_hat, plumed_helm, crested_helm, dwarf_helm)
