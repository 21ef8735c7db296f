"""Faces, turned three quarters to the right. All have the same skull and eye line, so any hair or hat fits."""

from dataclasses import dataclass

from assets.paint.figures.curves import oval
from assets.paint.figures.plate import BRASS, DYED, Plate

_SKULL = "35,56 29,45 28,33 34,22 47,17 60,20 67,28 69.3,38.5"
_NOSES = {
    "straight": "58,42 59.6,47 62.8,53.4 62.2,55.8 58.8,57",
    "hooked": "58,42 61.6,46 64.2,52 63.6,56.6! 58.8,57",
    "broken": "58,42 60.8,45.6 60.4,48.6 63.4,53.4 62.6,56.2 58.6,57.2",
    "broad": "58,43 59.6,48 63.6,52.4 63.6,56 58.6,57.6",
    "small": "58.2,43 59,48 61.8,52.8 61,54.8 58.6,55.6",
    "fine": "58.2,42 60.2,47 62.6,53 61.4,55.2 58.6,55.8",
}
_MOUTHS = {
    "set": "50.5,63.6 54,62.2 58.5,62 61,61.8 64.6,62.8",
    "grim": "50,65 53,62.4 58.5,61.6 62,61.8 64.8,64",
    "sneer": "50.5,61 54,61 58.5,62.4 61.5,62.2 64.4,62.8",
}


@dataclass(frozen=True)
class Face:
    jaw: str
    nose: str
    mouth: str
    eye: float  # how far the eyes are open
    brow: float  # the brows' thickness
    frown: float
    age: int = 0
    woman: bool = False

    def __call__(self, plate: Plate) -> None:
        plate.form(f"{_SKULL} 68,44 {self.jaw}", DYED, 1.15, -0.1, 0.65, 0)
        plate.tint(oval(46, 53, 6, 4), "#d98f7c", 0.3, 2.5, True)
        self._shadows(plate)
        self._eyes(plate)
        self._nose(plate)
        self._mouth(plate)
        if self.age:
            plate.stroke("53.4,54.4 50,58.5 48.4,64|64.6,56 66,59 65.8,62|44,47.4 48,48.8 52,47.4", 0.6)
            plate.stroke("56,36 56.4,38.5 56,41|58.8,36.5 58.4,39 58.8,41|45,33.6 52,33 58,34.2 65,33.4", 0.5)
        if self.age > 1:
            plate.stroke("42.6,44.4 39.6,43.6|42.8,45.6 40,47.4|46,30.4 54,29.8 63,30.6|62,47.4 65,48.2 67.4,47", 0.5)
            plate.stroke("44,54 44,61 47,68|45,50 48.5,51 52,49.6", 0.55)
        plate.form("37,46 34.4,42.4 31.4,43.6 31.4,49.6 34,54.6 37,55", DYED, 0.8, 0.05)
        plate.stroke("35.6,46.6 33.6,44.8 33.2,48.6 35.4,52", 0.8)

    def _shadows(self, plate: Plate) -> None:
        depth = 0.6 if self.woman else 1
        plate.shade("42,41 48,39.6 55.4,41.6 55,47 52,45 44,45.5|59,41.5 69,39.5 68,46 61,47.5", 0.42 * depth)
        plate.shade("59.5,45 62,47 66,53 65.5,58 60,59.6 55,58.4 61,55", 0.38)
        plate.shade("37,50! 43,54.5 49,57.5! 46,63 46,69! 39,63", (0.26 + 0.06 * self.age) * depth, 1)
        plate.shade("54,66.6 59,66 63,66.4 61,68.4 56,68.4", 0.42 * depth, 0.5)
        plate.shade("37,30 41,32 40,41 37,45", 0.2 * depth, 1.2)

    def _eyes(self, plate: Plate) -> None:
        top, low, drop = 44 - self.eye, 45.5, self.frown
        near, far = (
            f"43.4,43.6! 46.4,{top} 50.2,{top + 0.4} 52.8,45!",
            f"60.8,45! 62.6,{top + 0.4} 65.4,{top} 67.4,43.6!",
        )
        for lid, middle, iris in ((near, 48, 49.2), (far, 64.4, 64.6)):
            plate.tint(f"{lid} {middle},{low + 0.2}", "#ffffff")
            plate.black(oval(iris, 44.5 - self.eye / 2.2, 1.65, 0.9 + self.eye / 2.2))
            plate.stroke(lid.replace("!", ""), 1.5 if self.woman else 1.25)
            plate.tint(oval(iris - 0.6, 43.9, 0.3), "#ffffff")
        plate.stroke("44.4,44.8 48,46 52,45.5|61.6,45.6 64.4,46 67,44.8", 0.4)
        if self.woman:
            plate.stroke("41.4,42.2 43.6,43.4 46,42.6|66,42.6 67.6,43.2 69,42", 1)
        arch = 37.8 if self.woman else 38.8
        plate.stroke(f"41,40 45.5,{arch} 50.5,{39 + drop / 2} 55.2,{40 + drop}", self.brow)
        plate.stroke(f"59.4,{40 + drop} 63,{39 + drop / 2} 66.6,{arch} 70,39.6", self.brow * 0.9)

    def _nose(self, plate: Plate) -> None:
        nose, lift = _NOSES[self.nose], 1.2 * self.woman
        plate.tint(f"{nose} 56.5,54 56.6,46", DYED)
        plate.stroke(nose, 0.9 if self.woman else 1.15)
        with plate.moved(lift / 2, -lift):
            plate.stroke("55,52.4 53.4,54.6 54.6,56.6", 0.6 if self.woman else 0.85)
            plate.stroke("55,56.6 56.8,55.8 59.4,57", 1.2)

    def _mouth(self, plate: Plate) -> None:
        if not self.woman:
            plate.stroke(_MOUTHS[self.mouth], 1.25)
            plate.stroke("54.6,65.6 58.5,66 62,65.2", 0.9)
            return
        with plate.moved(1.2, 0.6, 0.86):
            plate.tint("51,63! 57,60 59,60.7 61,60 64.6,62.6! 61.5,65.4 56,65.6", "#b8655c", 0.8, 0.2)
            plate.stroke(_MOUTHS[self.mouth], 1.1)
            plate.stroke("55,65.8 58.5,66.4 62,65.4", 0.8)


_SQUARE = "69.6,50 67.6,58 66.4,66 65,72.6 58,74.6 50,73 39.4,66!"
_LEAN = "69.8,49.6 66.6,57 65,66 63.4,73.4 58,75.4 51,72.6 40,63.6"
_HEAVY = "70.2,51 70,59 68,68 63,74 54,75.4 44,72.4 37.4,65"
_OVAL = "69.2,49.6 67.2,57 64.4,64.4 61.6,69.8 57,71 49,68 40.4,61.6"
_STRONG = "69.6,49.4 67.2,57 65.4,64.6 62.6,70.6 56.6,71.8 48,68.8 39.6,63!"
FACES = {
    "man_0": Face(_SQUARE, "straight", "set", 1.5, 2.1, 2),
    "man_1": Face(_LEAN, "hooked", "sneer", 1.1, 1.7, 2.4, 1),
    "man_2": Face(_HEAVY, "broad", "grim", 1.1, 2.7, 1.8, 1),
    "man_3": Face(_SQUARE, "broken", "grim", 1, 2.3, 2.6, 1),
    "man_4": Face(_STRONG, "fine", "set", 1.7, 1.8, 1.4),
    "man_old": Face(_LEAN, "hooked", "grim", 1.2, 2.4, 1, 2),
    "woman_0": Face(_OVAL, "small", "set", 1.9, 1.3, 1.4, woman=True),
    "woman_1": Face(_STRONG, "fine", "grim", 1.5, 1.5, 2, woman=True),
    "woman_2": Face(_OVAL, "fine", "sneer", 1.4, 1.1, 1.8, woman=True),
    "woman_3": Face(_STRONG, "straight", "set", 1.6, 1.6, 1.2, 1, True),
    "woman_old": Face(_OVAL, "hooked", "grim", 1.3, 1.2, 0.8, 2, True),
}


def neck(plate: Plate) -> None:
    plate.form("36,54 59,60 59,74 63,84 52,92 32,80 36,70", DYED)
    plate.shade("36,58 60,62 60,79 50,77 41,70", 0.5)
    plate.stroke("39,66 44,76 51,84", 0.6)


def scar(plate: Plate) -> None:
    plate.tint("44.5,33,0.3 47,45,1.2 45.6,58,0.3", "#a8625a", 0.7)
    plate.stroke("44.5,32 46,38 46.6,41.6|47,46.6 46.8,52 45.4,59", 0.7)
    plate.stroke("45,50 48.8,50.6|44.6,53.4 48.2,54.2|43.6,35.6 47,35", 0.5)


def patch(plate: Plate) -> None:
    plate.stroke("33,37 42,40.4 50,42 60,35 66,28", 1.5)
    plate.form("42.4,41! 48,40.4 54,41.6! 53,47 48,49.4 43.4,46.6", "#3b322e", 0.9)


def war_paint(plate: Plate) -> None:
    plate.tint(
        "39,48,1.1 46,49.6,1.3 53,49,0.3|40,53,1 45,54.4,1.1 51,53.4,0.3|64,49,0.4 68.6,48.4,1.1", "#2f5573", 0.85
    )


def earring(plate: Plate) -> None:
    plate.form("35,54,0.7 32.4,57,0.8 34.6,61,0.8 37.6,58,0.8 36.4,55,0.6", BRASS, 0.6, cast=0)


def wound_1(plate: Plate) -> None:
    plate.tint("40,49,0.2 45,53,1.5 52,55.6,0.2|44,53,0.9 43.8,58,0.6 44.2,62,1|47.6,54,0.7 47.6,58,0.7", DYED)
    plate.stroke("39.6,48.4 45,52.4 52.4,55.4", 0.7)


def wound_2(plate: Plate) -> None:
    plate.tint(oval(48, 47, 6, 3.6), "#55405a", 0.4, 1)
    plate.tint(
        "50,33,0.3 56,35,1.9 63,34.6,0.3|53.4,35,1.3 54.8,41,0.7 54,47,0.5 52.6,52,0.8|60,35,1 60.4,40,0.7", DYED
    )
    plate.tint("52,63.4,1.2 52,68,0.8 52.8,73,1.1", DYED)
    plate.stroke("49.6,32.4 56,34.6 63.4,34.2", 0.8)


def wound_3(plate: Plate) -> None:
    plate.tint("38,34 45,32 46,36 42,39 40.6,47 41.6,58 40.4,63 39,54 38,45", DYED, 0.8, 0.3)
    plate.tint(oval(52, 56, 12, 13), DYED, 0.2, 3)
    plate.tint("57,57,0.9 56.6,59,0.6 57.4,62,0.9|60,66,1.2 60.4,70,0.6 60,75,0.9", DYED)
    for x, y, radius in ((49, 60, 0.8), (50, 37, 0.7), (62, 69, 0.8), (47, 66, 1.1), (64, 31, 0.9), (46, 78, 1.8)):
        plate.tint(oval(x, y, radius), DYED)


def bruise(plate: Plate) -> None:
    plate.tint(oval(47, 50, 6, 4.4), "#55405a", 0.5, 1.2)
    plate.stroke("42,52 46,55 50,56|42,55 45,57.4 48,58.4", 0.6)


def bandage(plate: Plate) -> None:
    for band in ("26,33,2.6 46,31,3 72,37,2.6", "26,42,2.6 48,35,3 72,29,2.6"):
        plate.form(band, "#e9e1cc", 0.7, relief=0.5)


DETAILS = (neck, bruise, bandage, scar, patch, war_paint, earring, wound_1, wound_2, wound_3)
