"""Bodies for the diagram, 100 units by 200. The game adds the figure's own head."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image
from scipy import ndimage

from assets.paint.figures.creatures import BELLY, GIAK, KRAAN, MEMBRANE, PELT, SCALES
from assets.paint.figures.curves import curves, oval
from assets.paint.figures.plate import BONE, BRASS, DYED, HIDE, Plate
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
            self.metal(shape, "#bcc3c4", 1.4)
            self._lames()
        elif self.material == "leather":
            self.form(shape, "#9a7048", 1.4)
            self._quilting()
        elif self.material == "mail":
            self.form(shape, "#bcc3c4", 1.4)
            self.rows(3.2, 0.7, 0.45)
        else:
            self.form(shape, "#b5a67e", 1.4)
            self.rows(5.4, 0.85, 0.8)
        self._locations[self.last] = location + 1
        return self.material == "bare"

    def below(self, location: At, edge: str) -> None:
        """Give the latest part, from this edge downwards, to another location. Only armour shows the join."""
        area, mask = self._mask(curves(f"{edge.replace(' ', '! ', 1)}! 130,240! -30,240!", True))
        self._locations[area][mask & self.last[area]] = location + 1
        if self.material != "bare":
            self.stroke(edge, 1.4, True)

    def _lames(self) -> None:
        down = (self._y - 2.5 * np.cos((self._x - 50) / 12)) / 13 % 1
        self._ink[self.last & (down < 0.06)] = 1
        self._tone += self.last * (0.2 - 0.4 * down)

    def _quilting(self) -> None:
        for lean in (-1, 1):
            self._ink[self.last & ((self._y + lean * self._x + 0.2 * self._tremor) % 8 < 0.5)] = 1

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


def human(body: Body, across: float = 1, down: float = 1, waist: float = 0) -> None:
    def leg() -> None:
        folds = "30,141 35,144 40,141|43,124 41,131 41,137|30,126 31,132 33,137"
        body.part(At.THIGH, "41,106,10.5 37,127,9.6 35,144,6.8 34,152,6.4", _HOSE, folds)
        boot = "27.5,154! 41,154! 40.5,167 37.6,182 39,196! 31,196 18,197! 19,192.6 28.6,185 27,168"
        body.part(At.SHIN, boot, _BOOT, "29,178 33,181 38,179|29,182 33,185 38,183|18,195 28,194 39,194")
        body.below(At.FOOT, "8,183 33,185 46,183")
        body.part(At.SHIN, "26,149! 34,151 43,149! 42,158! 34,160 26,157!", "#9a7b58")

    def arm() -> None:
        fist = "10,102 16.4,102 19.6,109 20,116! 16.6,113 16,120 11,122 7,118 7,110"
        body.part(At.HAND, fist, DYED, "9.6,114 10.4,120|12.8,114 13,120.6")
        body.part(At.FOREARM, "20,74,5 16,86,5.6 14,97,4 13,104,3.3", DYED, "18,84 17,90 15,97")
        body.part(At.FOREARM, "9.4,97! 18.6,98! 17,105! 9.4,104!", _BOOT, "10,101 18,102")
        sleeve = "33,44 25,46 19,54 16,66 13,78! 19,81 25,80! 30,66"
        body.part(At.UPPER_ARM, sleeve, DYED, "14,74 19,77 25,76|23,54 20,62 21,69|27,62 24,68 24,73")

    with body.moved(0, 148 * (1 - down), across, down):
        _both(body, leg)
        _both(body, arm)
        left, right = 33 + waist, 67 - waist
        skirt = f"{left},95! {right},95! 71,108 73,121! 62,124 52,123! 50,113! 48,123! 38,124 27,121! 29,108"
        body.part(At.GROIN, skirt, DYED, "39,101 36,111 35,122|44,102 43,112|61,101 64,111 65,122|56,102 57,114")
        trunk = f"43,39! 57,39! 64,43 73,46! 71,62 {right},82 {right},97! {left},97! {left},82 29,62 27,46! 36,43"
        folds = "32,60 37,67 45,69|68,60 63,67 55,69|38,78 41,87 40,95|62,78 59,87 60,95|47,84 46,95|54,87 55,95"
        body.part(At.CHEST, trunk, DYED, folds)
        body.below(At.ABDOMEN, "20,70 50,75 80,70")
        if body.material == "bare":
            body.form("67,46,1.8 52,72,2 36,94,1.8", "#7a6a5a", 0.7)
        body.form(f"{left},97,2.4 50,99,2.4 {right},97,2.4", "#5f4733", 0.9)
        body.metal(oval(51, 99, 3.2), BRASS, 0.8)
        body.part(At.HEAD, "43.6,28! 55,28! 55.4,39 57,42! 50,49! 42,42! 43.6,38", DYED)
        body.shade("42,28 57,28 57,42 48,41", 0.4)


def giak(body: Body) -> None:
    def leg() -> None:
        limb = "42,136,9 33,149,8.4 27,162,5.6 30,174,5.6 35,188,3.6"
        bare = body.part(At.THIGH, limb, GIAK, "23,160 27,164 32,163|37,146 33,152 32,158")
        body.below(At.SHIN, "14,165 28,166 44,163")
        if bare:
            body.stroke("24,172 37,169|25,176 38,174|28,181 39,178|29,184 40,183", 1.3, True)
        body.part(At.FOOT, "31,186 39,186 40,196! 18,197! 20,191", GIAK, "24,192 22,197|29,192 28,197")
        _claws(body, 19, 194, -5, 2)

    def arm() -> None:
        _claws(body, 11, 155, 1, 7)
        body.part(At.HAND, "6,141 15,141 20,150! 16,150 15,157 6,157 4,149", GIAK, "9,149 9,157|12.4,149 12.4,157")
        limb = "28,85,9 18,97,7 12,112,4.6 9.6,124,6 10,142,3.4"
        body.part(At.UPPER_ARM, limb, GIAK, "16,90 21,96 26,95|9,112 12,115 16,113|10,119 8,127 10,136")
        body.below(At.FOREARM, "0,110 12,114 26,113")

    _both(body, leg)
    _both(body, arm)
    ribs = (
        "50,88 50,101|32,96 40,102 49,100|68,96 60,102 51,100|33,105 41,109|67,105 59,109|35,111 42,114|65,111 58,114"
    )
    trunk = "37,70 63,70 75,82 70,100 66,113 68,124 66,134 34,134 32,124 34,113 30,100 25,82"
    if body.part(At.CHEST, trunk, GIAK, f"{ribs}|49,123 51,125|40,127 50,130 60,127"):
        body.stipple(oval(50, 100, 22, 26), 70)
    body.below(At.ABDOMEN, "20,107 50,110 80,107")
    if body.material == "bare":
        body.form("30,77,2.4 47,104,2.4 66,128,2.2", HIDE, 0.8)
    rag = "32,131! 68,131! 68,143! 61,141! 58,157! 52,151! 46,159! 40,142! 32,144!"
    body.part(At.GROIN, rag, HIDE, "46,136 47,151|56,136 56,149")
    body.form("32,131,1.8 50,134,1.8 68,131,1.8", "#4f3a2a", 0.9)


def reptile(body: Body) -> None:
    def scaly(location: At, shape: str) -> bool:
        if bare := body.part(location, shape, SCALES):
            body.rows(4.6, 0.75, 0.42)
        return bare

    def leg() -> None:
        body.part(At.FOOT, "22,174 32,174 33,188! 10,189! 13,182", SCALES, "18,182 16,189|25,182 24,189")
        scaly(At.THIGH, "37,112,12 26,128,12 22,146,7 26,160,6.6 27,176,4.6")
        body.below(At.SHIN, "6,146 22,149 42,146")
        _claws(body, 11, 186, -7, 3)

    def arm() -> None:
        _claws(body, 10, 114, 1, 8)
        body.part(At.HAND, "5,101 16,101 20,110! 16,110 15,116 5,116 3,109", SCALES, "8,108 8,116|12,108 12,116")
        scaly(At.UPPER_ARM, "27,51,11.5 16,62,9.6 11,76,6.4 9,87,7.4 10,101,4.6")
        body.below(At.FOREARM, "-4,74 11,77 26,77")

    if body.part(At.GROIN, "50,108,15 50,140,11 53,172,8 66,192,5 86,194,2.6 97,182,0.3", SCALES):
        body.strands("36,124 50,128 64,124|42,176 52,178 62,172", 9, 0.9, 1.0)
    _both(body, leg)
    _both(body, arm)
    bare = scaly(At.CHEST, "37,28 58,30 66,40 77,49 73,70 69,90 67,110 50,122 33,110 31,90 27,70 23,49 33,40")
    body.below(At.ABDOMEN, "16,78 50,82 84,78")
    if bare:
        body.form("42,42 59,42 66,60 63,84 62,106 50,120 38,106 37,84 34,60", BELLY, 0.7, cast=0)
        body.strands("33,52 50,57 67,52|36,108 50,113 64,108", 10, 0.9, 1.0)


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
    folds = "34,46 42,56 50,58|66,46 58,56 50,58|33,56 42,66 52,68|67,56 61,64 55,67"
    body.part(
        At.CHEST, "42,33! 58,33! 71,43 69,60 68,78! 61,73! 56,80! 49,74! 41,80! 38,73! 32,78! 31,60 29,43", DYED, folds
    )


def wolf(body: Body) -> None:
    """Coming at the viewer, so that it fits an upright frame."""

    def furred(location: At, shape: str, lie: str = "", colour: str = PELT) -> bool:
        if (bare := body.part(location, shape, colour)) and lie:
            body.strands(lie, 40, 0.5, 0.22)
        return bare

    def paw(location: At, x: float, y: float, colour: str) -> None:
        toes = f"{x},{y} {x - 1},{y + 6}|{x + 4},{y} {x + 4},{y + 6}"
        body.part(location, f"{x - 4},{y - 8} {x + 4},{y - 8} {x + 9},{y + 4} {x - 6},{y + 5}", colour, toes)
        _claws(body, x + 2, y + 4, 1, 4)

    far = "#77716c"
    body.locks("16,88 5,76 4,58 12,42|20,86 14,74 13,60 15,46", 6, 8, PELT)
    furred(At.SHIN, "34,116,9 36,136,5.4 31,148,3.6 33,162,3", "", far)
    paw(At.FOOT, 33, 165, far)
    furred(At.THIGH, "19,97,15 17,116,13 16,134,7.4 8,150,4 10,168,3.2", "6,92 5,118 10,138|30,92 28,118 21,138")
    body.below(At.SHIN, "-6,132 16,135 34,132")
    paw(At.FOOT, 10, 171, PELT)
    furred(At.ABDOMEN, "20,84 44,70 62,96 54,140 38,136 26,122 21,104", "24,86 24,108 32,130|46,76 50,104 50,136")
    body.below(At.GROIN, "10,116 34,120 66,124")
    body.tint("28,122,3 38,132,5 52,138,4", "#ddd5c4", 0.7, 1.6, True)
    furred(At.UPPER_ARM, "78,100,11 81,126,8 83,148,5 85,176,3.8", "72,96 75,128 80,170|88,96 88,128 88,170", far)
    body.below(At.FOREARM, "64,133 81,136 100,133")
    paw(At.HAND, 85, 182, far)
    if furred(At.CHEST, "40,66 66,60 86,78 87,106 78,130 69,144 56,130 44,104", "", "#c4bcae"):
        body.locks("84,104 80,118 74,134|70,110 70,128 69,146|58,108 60,122 64,138", 9, 5.4, "#c4bcae")
        body.locks("84,80 88,96 85,114|72,84 73,102 72,122|56,84 57,102 60,120", 10, 5.6, "#cfc8ba")
    furred(
        At.UPPER_ARM, "46,92,12 48,114,11.5 50,138,6.6 53,160,4.8 55,184,4.2", "37,88 39,120 50,176|57,92 58,120 58,176"
    )
    body.below(At.FOREARM, "30,134 50,137 70,134")
    paw(At.HAND, 55, 190, PELT)
    if body.material == "bare":
        body.locks("40,66 31,76 26,90|46,74 42,88 38,102|56,80 55,92 54,104", 11, 6, PELT)


def winged(body: Body) -> None:
    hide = KRAAN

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
    "woman": partial(human, across=0.9, waist=3),
    "dwarf": partial(human, across=1.06, down=0.72),
    **{draw.__name__: draw for draw in (giak, reptile, undead, wolf, winged)},
}
