"""Bodies for the diagram, 100 units by 200. The game adds the figure's own head."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image
from scipy import ndimage

from assets.paint.figures.creatures import BELLY, GIAK, MEMBRANE, PELT, SCALES
from assets.paint.figures.curves import oval
from assets.paint.figures.plate import BONE, BRASS, DYED, HIDE, STEEL, Plate
from tactics.model.locations import Location as At

_BOOT, _HOSE = "#7d6249", "#b8b2a8"


class Body(Plate):
    """Bare, or all in one material: the game shows each location from the picture of what covers it."""

    def __init__(self, name: str, pixels: int, material: str) -> None:
        super().__init__(name, pixels, 200)
        self.material = material
        self._locations = np.zeros(self.alpha.shape, np.uint8)

    def part(self, location: At, shape: str, colour: str, folds: str = "") -> bool:
        """Returns whether it is bare."""
        if self.material == "bare":
            self.form(shape, colour, 1.3)
            if folds:
                self.stroke(folds, 0.9, True)
        elif self.material == "armour":
            self.metal(shape, line=1.4)
        else:
            self.form(shape, {"mail": STEEL, "scale": "#a39673", "leather": HIDE}[self.material], 1.4)
            self.rows(*{"mail": (3.4, 0.75, 0.55), "scale": (5.4, 0.85, 0.8), "leather": (11, 0.9, 0.8)}[self.material])
        self._locations[self.last] = location + 1
        return self.material == "bare"

    def locations(self) -> Image.Image:
        """At each pixel, one more than the nearest location."""
        nearest = ndimage.distance_transform_edt(self._locations == 0, return_distances=False, return_indices=True)
        return Image.fromarray(self._locations[tuple(nearest)][::2, ::2])


def _both(body: Body, draw: Callable[[], object]) -> None:
    for across in (-1, 1):
        with body.moved(across=across):
            draw()


def _claws(body: Body, x: float, y: float, dx: float, dy: float) -> None:
    for step in (-1, 0, 1):
        root = x + step * 3 * abs(dy) / np.hypot(dx, dy), y + step * 3 * abs(dx) / np.hypot(dx, dy)
        body.form(f"{root[0]},{root[1]},1.3 {root[0] + dx},{root[1] + dy},0.1", BONE, 0.6, cast=0)


def human(body: Body, across: float = 1, down: float = 1) -> None:
    def leg() -> None:
        body.part(At.THIGH, "41,108,10 37,127,9 35,147,6.4", _HOSE, "31,140 35,143 40,141|42,122 40,130 41,136")
        body.part(At.FOOT, "29,183 38,183 39,196! 30,197 17,197! 19,192 27,188", _BOOT, "18,195 28,194.6 39,194")
        body.part(
            At.SHIN, "27,149! 42,150! 41,164 38,186! 29,186! 27,166", _BOOT, "27,156 34,158 42,156|29,176 33,179 38,177"
        )

    def arm() -> None:
        body.part(
            At.HAND, "9,104 17,104 20,112 19,117! 16,114 15,122 9,122 6,114", DYED, "9,114 10,121|12.4,114 12.6,121"
        )
        body.part(At.FOREARM, "19,77,5.6 15,88,5.8 13,105,3.6", DYED, "17,84 16,92 14,99")
        body.part(At.UPPER_ARM, "29,49,7.6 22,62,7 18,77,6.4", DYED, "13,72 18,75 24,73|24,55 21,62 22,68")

    with body.moved(0, 148 * (1 - down), across, down):
        _both(body, leg)
        _both(body, arm)
        body.part(
            At.GROIN,
            "33,95! 67,95! 73,119! 58,123 50,118! 42,123 27,119!",
            DYED,
            "39,100 36,120|50,102 50,118|61,100 64,120",
        )
        body.part(At.ABDOMEN, "31,70! 69,70! 66,86 67,97! 33,97! 34,86", DYED, "38,80 41,88 40,95|62,80 58,88 60,95")
        body.form("33,97,2.4 50,99,2.4 67,97,2.4", "#4f3a2a", 0.9)
        body.metal(oval(51, 99, 3.2), BRASS, 0.8)
        chest = "42,34! 58,34! 61,40 72,44 71,60 69,73! 50,76 31,73! 29,60 28,44 39,40"
        body.part(At.CHEST, chest, DYED, "50,44 50,60|47,50 53,52|47,55 53,57|33,62 40,66 46,65|67,62 60,66 54,65")


def giak(body: Body) -> None:
    def leg() -> None:
        body.part(At.THIGH, "42,136,9 33,149,8 28,162,6", GIAK, "25,159 28,163 33,162")
        body.part(At.FOOT, "31,185 39,185 40,196! 18,197! 20,191", GIAK, "24,192 22,197|29,192 28,197")
        body.part(At.SHIN, "28,165,5.4 31,175,5.4 35,187,3.8", "#7d6a52", "24,170 36,168|26,176 38,174|29,182 39,180")
        _claws(body, 19, 194, -5, 2)

    def arm() -> None:
        _claws(body, 11, 155, 1, 7)
        body.part(At.HAND, "6,141 15,141 20,150! 16,150 15,157 6,157 4,149", GIAK, "9,149 9,157|12.4,149 12.4,157")
        body.part(At.FOREARM, "12,112,5 9,124,6.2 10,142,3.6", GIAK, "10,118 8,127 10,136")
        body.part(At.UPPER_ARM, "27,86,8.6 17,98,6.6 12,112,4.8", GIAK, "16,90 21,96 26,95")

    _both(body, leg)
    _both(body, arm)
    body.part(
        At.GROIN,
        "32,128! 68,128! 68,142! 61,140! 58,156! 52,150! 46,158! 40,141! 32,143!",
        HIDE,
        "46,134 47,150|56,134 56,148",
    )
    body.part(
        At.ABDOMEN, "32,104 68,104 70,120 67,131! 50,134 33,131! 30,120", GIAK, "40,116 50,118 60,116|49,124 51,126"
    )
    body.form("32,131,1.8 50,134,1.8 68,131,1.8", "#4f3a2a", 0.9)
    ribs = "50,86 50,100|32,96 40,101 49,99|68,96 60,101 51,99|33,103 42,107|67,103 58,107"
    body.part(At.CHEST, "36,72 64,72 74,84 70,100 67,110! 50,107 33,110! 30,100 26,84", GIAK, ribs)


def reptile(body: Body) -> None:
    def scaly(location: At, shape: str) -> None:
        if body.part(location, shape, SCALES):
            body.rows(5, 0.75, 0.5)

    def leg() -> None:
        scaly(At.THIGH, "36,112,12 26,128,12 23,144,7.4")
        body.part(At.FOOT, "22,174 32,174 33,188! 10,189! 13,182", SCALES, "18,182 16,189|25,182 24,189")
        scaly(At.SHIN, "23,148,7 26,160,6.6 27,175,4.6")
        _claws(body, 11, 186, -7, 3)

    def arm() -> None:
        _claws(body, 10, 114, 1, 8)
        body.part(At.HAND, "5,101 16,101 20,110! 16,110 15,116 5,116 3,109", SCALES, "8,108 8,116|12,108 12,116")
        scaly(At.FOREARM, "11,76,7 9,87,7.4 10,101,4.8")
        scaly(At.UPPER_ARM, "25,50,11 15,62,9 11,75,7")

    if body.part(At.GROIN, "50,108,15 50,140,11 53,172,8 66,192,5 86,194,2.6 97,182,0.3", SCALES):
        body.strands("36,124 50,128 64,124|42,176 52,178 62,172", 9, 0.9, 1.0)
    _both(body, leg)
    _both(body, arm)
    if body.part(At.ABDOMEN, "28,74 72,74 72,96 64,116 50,121 36,116 28,96", BELLY):
        body.strands("28,84 50,89 72,84|34,112 50,117 66,112", 6, 0.9, 1.0)
    if body.part(At.CHEST, "36,28 58,30 66,40 77,48 73,68 70,79! 50,82 30,79! 27,68 23,48 33,40", SCALES):
        body.rows(5, 0.75, 0.5)
        body.form("40,40 60,40 65,60 64,80! 36,80! 35,60", BELLY, 0.6, cast=0)
        body.strands("35,48 50,52 65,48|35,74 50,78 65,74", 5, 0.9, 1.0)


def undead(body: Body) -> None:
    def leg() -> None:
        body.part(At.FOOT, "33,185 39,185 40,196! 21,197! 28,191", BONE, "33,189 26,197|36,190 31,197|38,191 36,197")
        body.part(At.SHIN, "37,146,4.6 36,156,3 36,176,2.6 36,186,3.4", BONE, "36,154 36,182")
        rags = "32,104! 50,104! 49,150! 44,141! 40,154! 35,142! 28,156! 27,144! 22,149! 27,124"
        body.part(At.THIGH, rags, DYED, "35,120 32,132 30,144|43,122 42,132 41,146")

    def arm() -> None:
        body.part(At.HAND, "12,106,3.4 11,113,4|8,114,1.2 5,125,0.6|11,115,1.2 10,128,0.6|14,114,1.2 16,125,0.6", BONE)
        body.part(At.FOREARM, "19,78,3.6 16,90,2.8 12,105,2.8", BONE, "18,83 13,102")
        body.part(
            At.UPPER_ARM,
            "34,42 33,62 28,88! 24,80! 20,86! 16,78! 8,87! 15,62 23,46",
            DYED,
            "25,52 20,66 17,77|29,60 25,78",
        )

    _both(body, leg)
    _both(body, arm)
    body.part(At.GROIN, "35,95! 65,95! 70,119! 60,115! 51,126! 42,115! 30,120!", DYED, "42,100 39,114|57,100 60,113")
    body.part(At.ABDOMEN, "33,70! 67,70! 63,86 65,97! 35,97! 37,86", DYED, "41,78 44,88 42,95|59,78 56,88 58,95")
    body.form("35,97,1.3 50,99,1.3 65,97,1.3|52,99,1.2 55,108,1.1 53,117,1", "#b5a27a", 0.7)
    if body.part(At.CHEST, "42,33! 58,33! 71,43 69,60 67,74! 33,74! 31,60 29,43", DYED):
        body.black("40,42! 60,42! 60,60 50,75! 40,60")
        for y in range(47, 66, 5):
            body.form(f"41,{y + 2},1 50,{y},1.3 59,{y + 2},1", BONE, 0.4, cast=0)


def wolf(body: Body) -> None:
    """Rearing, so that it fits an upright frame."""

    def furred(location: At, shape: str, lie: str = "", colour: str = PELT) -> None:
        if body.part(location, shape, colour) and lie:
            body.strands(lie, 34, 0.6, 0.3)

    body.locks("24,128 8,140 6,162 10,184|26,132 16,146 16,164 14,180", 5, 9, PELT)
    for x, y, colour in ((20, -3, "#5f5b59"), (0, 0, PELT)):
        with body.moved(x, y):
            furred(At.FOOT, "32,189,4.6 42,193,5 49,194,3.6", "", colour)
            _claws(body, 51, 194, 5, 2)
            furred(At.SHIN, "47,150,8 36,164,5.6 28,173,4.6 31,187,3.8", "", colour)
    furred(At.THIGH, "50,128,12 64,146,8", "", "#5f5b59")
    furred(At.FOREARM, "58,72,7 72,72,5 84,62,4", "", "#5f5b59")
    furred(At.HAND, "85,61,4.4 92,62,4.8", "", "#5f5b59")
    _claws(body, 94, 65, 2, 7)
    furred(At.GROIN, "58,86,10 56,106,10 50,126,10", "62,90 62,108 56,128|52,90 52,108 48,128", "#b3aca0")
    furred(At.ABDOMEN, "38,80,17 35,100,15 33,122,15", "24,80 21,100 20,124|52,82 48,100 46,124")
    furred(At.THIGH, "32,131,15 41,143,13 48,151,8", "22,122 24,138 38,154|44,122 50,136 54,150")
    furred(At.CHEST, "44,44,17 52,62,18 54,80,14", "50,40 54,64 52,92|62,44 69,64 64,88", "#99928a")
    furred(At.HAND, "82,97,4.6 90,100,5")
    _claws(body, 92, 103, 2, 7)
    furred(At.FOREARM, "50,90,7 66,96,5.2 80,96,4", "46,86 64,92 80,93|46,95 64,100 80,99")
    furred(At.UPPER_ARM, "33,60,13 38,75,12.6 47,88,8", "22,56 26,76 40,92|44,54 48,72 53,86")


def winged(body: Body) -> None:
    hide = "#6b6163"

    def side() -> None:
        body.part(
            At.FOREARM,
            "36,92! 28,60 16,40! 5,70 2,112! 10,108 14,132! 22,116 32,124!",
            MEMBRANE,
            "16,42 8,80 3,110|16,42 15,90 14,130|17,44 26,90 31,122",
        )
        body.part(At.HAND, "16,42,5 11,28,4 14,12,0.3", hide)
        body.part(At.UPPER_ARM, "38,76,8 27,62,5.4 18,46,3.6", hide)
        _claws(body, 30, 178, -1, 9)
        body.part(At.FOOT, "32,168,3.4 30,175,5.6", hide)
        body.part(At.SHIN, "32,146,5 35,157,3.6 32,167,3", hide)
        body.part(At.THIGH, "42,122,9 35,134,8 32,145,5.4", hide)

    body.part(At.GROIN, "50,122,9 50,156,5.4 54,182,3.6 68,194,2 80,188,0.2", hide)
    _both(body, side)
    if body.part(At.ABDOMEN, "50,96,14 50,110,13 50,121,9", "#a1928a"):
        body.strands("36,102 50,105 64,102|40,124 50,127 60,124", 5, 0.8, 1.0)
    body.part(At.CHEST, "48,50,7 49,66,11 50,84,16", hide, "50,68 50,96|37,86 43,92 49,90|63,86 57,92 51,90")


BODIES: dict[str, Callable[[Body], None]] = {
    "man": human,
    "woman": partial(human, across=0.9),
    "dwarf": partial(human, across=1.06, down=0.72),
    **{draw.__name__: draw for draw in (giak, reptile, undead, wolf, winged)},
}
