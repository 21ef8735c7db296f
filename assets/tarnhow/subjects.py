"""What the pictures are made of. Each stands on the point that it is given, and faces right."""

from itertools import pairwise

import numpy as np

from assets.paint.figures.curves import oval
from assets.paint.figures.plate import IRON, STEEL
from assets.tarnhow.scene import Corners, Scene, corners

SNOW, WOOD, STONE, SKIN, BELL = "#f1f2f0", "#7d5c3c", "#a39e92", "#e2bd9a", "#d3c9a2"
CLOAKS = ("#5f7650", "#86574a", "#5f6b88", "#8a7a58")
_WOLF = (
    "-19,-5 -15,-11 -10,-14 -3,-14 0,-16 2,-15 4,-17 6,-15.5 9,-16 11,-19.5 12.5,-16 15,-15 "
    "20,-12.5 19.5,-11 15,-11 18,-9.4 13,-9.4 8,-7.6 10,-1 12,0 8,0 5,-6.4 3,-1 4.6,0 "
    "1,0 1.6,-7 -5,-8.4 -7,-5 -5,0 -7.6,0 -10,-5.4 -12,-4 -12,0 -14,0 -14,-5 -12,-10 "
)


def mountains(scene: Scene, skyline: Corners, colour: str = "#dde2e8", dark: float = 0.3, line: float = 0.5) -> None:
    """Each peak has its right flank in shadow."""
    scene.land(skyline, colour, 0.07, line=line)
    points = corners(skyline)
    for (_, before), (x, y), (next_x, after) in zip(points, points[1:], points[2:], strict=False):
        if y < before and y < after:
            drop = after - y + 34
            spur = scene.rough([(x, y - 3), (x - 3, y + drop * 0.4), (x + 9, y + drop * 0.7), (x + 3, y + drop)], 0.2)
            scene.shade(np.vstack([spur, (next_x + 8, after + 14), (next_x, after - 6), (next_x, y - 3)]), dark, 0.2)
            for _ in range(5):
                down = scene.between(0.15, 0.8) * drop
                start = x - scene.between(0.1, 0.8) * down, y + down
                scene.rule(scene.rough([start, (start[0] - 5, start[1] + 6)], 0.2), 0.35, True)


def pine(scene: Scene, x: float, y: float, height: float, colour: str = "#42594c", snowy: bool = False) -> None:
    scene.rule([(x, y), (x, y - height * 0.4)], height / 26)
    for tier in np.linspace(0.1, 0.78, 6):
        half, low, top = height * 0.25 * (1.03 - tier), y - height * tier, y - height * (tier + 0.26)
        hem = [(x + half * at, low + scene.between(-1, 1) * height / 34) for at in np.linspace(1, -1, 7)]
        scene.flat([(x, top), *hem], colour, 0.18, 0.4)
        scene.shade(corners([(x, top), (x + half, low + 2), (x + half * 0.1, low + 2)]), 0.3, 0.2)
        if snowy:
            drift = [
                (x, top),
                (x - half * 0.9, low - 1),
                (x - half * 0.3, low - height / 16),
                (x + half / 4, low - height / 12),
            ]
            scene.tint(corners(drift), SNOW)


def bare_tree(scene: Scene, x: float, y: float, length: float, lean: float = 0, forks: int = 5) -> None:
    end = x + length * np.sin(lean), y - length * np.cos(lean)
    scene.rule([(x, y), end], max(0.3, length * forks / 32))
    for turn in (-0.5, 0.45) if forks else ():
        bare_tree(scene, *end, length * scene.between(0.62, 0.82), lean + turn + scene.between(-0.25, 0.25), forks - 1)


def house(
    scene: Scene, x: float, y: float, size: float, roof: str = SNOW, lit: bool = False, flip: bool = False
) -> None:
    """With its gable to the left. At size 1 it is 40 long and 30 high."""
    with scene.at(x, y, size, flip):
        line = 0.55 / size**0.7
        scene.flat("-20,0 -20,-15 -11,-28 -2,-15 -2,0", "#cfc2a4", 0.05, line)
        scene.rule("-20,-15 -2,-15 -11,-15 -11,-27", line)
        scene.flat("-2,0 -2,-15 20,-15 20,0", "#b3a488", 0.3, line)
        scene.flat("7,-26 7,-33 11,-33 11,-26", STONE, 0.25, line)
        scene.flat("-12,-29 13,-28 23,-14 -2,-13", roof, 0, line)
        scene.flat("-12,-29 -22,-14 -20,-13 -11,-26", roof, 0, line)
        scene.flat("-14,0 -14,-10 -8,-10 -8,0", WOOD, 0.4, line)
        for left in (2, 12):
            window = [(left, -10), (left + 4, -10), (left + 4, -5), (left, -5)]
            if lit:
                scene.lit(window)
            else:
                scene.flat(window, "#3c3a40", 0.3, line)


def tower(scene: Scene, left: float, top: float, right: float, bottom: float, course: float = 4) -> None:
    steps = np.linspace(left, right, 2 * round((right - left) / course / 3.4) + 2)
    teeth = [(x, top + course * (number % 2)) for number, pair in enumerate(pairwise(steps)) for x in pair]
    scene.flat([(left, bottom), *teeth, (right, bottom)], STONE, 0.1)
    scene.courses((left, top + course, right, bottom), course)
    shadow = right - (right - left) / 4
    scene.shade(corners([(shadow, top), (right, top), (right, bottom), (shadow, bottom)]), 0.25, 0.5)


def arch(x: float, y: float, half: float, height: float) -> Corners:
    turns = np.linspace(np.pi, 0, 16)
    curve = np.c_[x + half * np.cos(turns), y - height + half - half * np.sin(turns)]
    return np.vstack([(x - half, y), curve, (x + half, y)])


def bell(scene: Scene, x: float, y: float, size: float, degrees: float = 0) -> None:
    """At size 1 it is 22 high."""
    with scene.at(x, y, size, degrees=degrees):
        scene.form("-2.4,-19,0.8 -2,-22.4,0.8 2,-22.4,0.8 2.4,-19,0.8", BELL, 0.7, cast=0)
        side = "-11.5,0! -10.6,-2 -8,-6 -6.6,-12 -5.8,-17 -3,-19.4 3,-19.4 5.8,-17 6.6,-12 8,-6 10.6,-2 11.5,0! 0,1"
        scene.form(side, BELL, 0.9, relief=0.9, cast=0)
        bands = "-11,-2.2 0,-1.2 11,-2.2|-10,-3.4 0,-2.4 10,-3.4|-7,-14 0,-13.4 7,-14|-7,-16 0,-15.4 7,-16"
        scene.stroke(bands, 0.6 / size, True)
        scene.gleam("-3.6,-13 -4.4,-8 -6.4,-4", 1)


def person(scene: Scene, x: float, y: float, size: float, cloak: str, kind: str = "guard", flip: bool = False) -> None:
    """A guard, a woman, a child or a man, seen from behind one shoulder. At size 1 it is 30 high."""
    with scene.at(x, y, size, flip):
        line = min(0.7, 0.45 * size + 0.15)
        scene.tint(oval(1, 0, 7, 1.1), "#2a2a3a", 0.3, 0.4)
        scene.form("-1.2,-11,1.5 -2,-5,1.2 -2.6,-0.8,1|1.4,-11,1.5 2.4,-6,1.2 2.2,-0.8,1", "#4a4038", line, cast=0)
        scene.black("-3.6,-1.4 -1.6,-1.6 0,0! -3.6,0.2!|1.2,-1.4 3.2,-1.6 5,0! 1.2,0.2!")
        if kind == "guard":
            scene.rule("5.4,0 6.8,-35", 0.55)
            scene.flat("6.8,-39.5 7.7,-35 6.7,-33.6 5.9,-35", STEEL, 0, 0.3)
        hem = {"woman": -2, "man": -10}.get(kind, -7)
        scene.form(
            f"-1.6,-25.4 -4.2,-22.6 -4.8,-15 -5.8,{hem}! 0,{hem + 0.8} 4.6,{hem}! 3.6,-16 3.4,-22.6 1.6,-25",
            cloak,
            line,
            cast=0,
        )
        scene.stroke(f"-2,-20 -2.6,-14 -3,{hem}|0.4,-15 0.6,-12 0.8,{hem}", 0.5 / size**0.5, True)
        scene.form(
            "1.6,-22.4,1.5 3,-17.4,1.3 5.4,-17,1" if kind == "guard" else "1.4,-22.4,1.5 2.4,-17.4,1.3 3,-13.6,1",
            cloak,
            line,
            cast=0,
        )
        scene.form(oval(6, -17, 1) if kind == "guard" else oval(3.2, -12.6, 0.9), SKIN, line * 0.7, cast=0)
        scene.form(
            "-1.4,-28.6 1,-30 2.8,-28.6 3,-27.4! 3.6,-26.5! 2.9,-26.1! 2.3,-24.6 -0.6,-25",
            SKIN,
            line * 0.7,
            relief=0.4,
            cast=0,
        )
        scene.black(oval(2.1, -27.2, 0.28))
        if kind == "guard":
            scene.form("-3.2,-27! -2,-29.6 0.6,-31 3,-29.8 4.2,-27.8!", STEEL, line, cast=0)
        else:
            hair = {"woman": "#d9d6cf", "child": "#a8633c", "man": "#b59458"}[kind]
            scene.form(
                "-1.2,-25.2 -2.2,-28 -0.6,-30.4 2.2,-30.2 2.9,-28.8! 0.8,-28.2 0.2,-26.4", hair, line * 0.7, cast=0
            )
            if kind == "woman":
                scene.form(oval(-2.6, -28.4, 1.4), hair, line * 0.7, cast=0)
            if kind == "child":
                scene.form("2,-24.4,1 -1.6,-24.6,1.2 -5,-22.6,0.9 -8,-23,0.7", "#b5452f", line, cast=0)


def ox(scene: Scene, x: float, y: float, colour: str) -> None:
    with scene.at(x, y):
        scene.form("-7,-10,2 -5.6,-5,1.2 -6,-0.8,1.1|7,-10,2 9.4,-5,1.2 9,-0.8,1.1", colour, 0.6, 0.3, cast=0)
        scene.form("-10,-12,2.8 -11.4,-5.4,1.2 -12,-0.8,1.1|5.6,-11,2.4 5,-5,1.3 4,-0.8,1.1", colour, 0.6, cast=0)
        scene.stroke("-13,-18 -15,-13 -14.6,-7", 0.9)
        scene.form(
            "-13,-18 -6,-18.6 2,-19 7,-20.6 13,-17.4 13.6,-11 9,-7.6 0,-7.6 -8,-8.6 -13,-11", colour, 0.7, cast=0
        )
        scene.form("14,-16,2.9 16.4,-13,2.4 18,-10.4,1.8", colour, 0.6, cast=0)
        scene.form(
            "14.4,-18,0.8 16.6,-20,0.7 17.4,-23,0.15|13,-18.4,0.8 12.4,-21,0.6 13.6,-23.4,0.15", "#efe6cc", 0.45, cast=0
        )
        scene.black(oval(16, -15, 0.45))


def wagon(scene: Scene, x: float, y: float, size: float, oxen: bool = True, runners: bool = False) -> None:
    """At size 1 it is 44 long, without its oxen."""
    with scene.at(x, y, size):
        scene.tint(oval(18 * oxen, 0, 26 + 18 * oxen, 1.8), "#2a2a3a", 0.3, 0.6)
        if oxen:
            ox(scene, 46, -1, "#6f5a48")
            ox(scene, 41, 0.6, "#b08a5c")
            scene.form("20,-10,0.7 35,-14,0.7 49,-18.6,0.7", WOOD, 0.5, cast=0)
        bed = -6 if runners else -11
        bell(scene, -1, bed - 3, 1)
        scene.stroke(f"-18,{bed - 3} -9,{bed - 16} -2,{bed - 23}|16,{bed - 3} 7,{bed - 16} 0,{bed - 23}", 0.6)
        scene.flat([(-22, bed - 4), (22, bed - 4), (21, bed + 1), (-21, bed + 1)], WOOD, 0.15, 0.5)
        scene.rule([(-21, bed - 1.5), (21, bed - 1.5)], 0.3)
        if runners:
            scene.rule("-14,-5 -14,-1 12,-1 12,-5", 1.2)
            scene.form("-23,-0.6,0.8 0,-0.6,0.8 20,-0.8,0.8 26,-4,0.7", WOOD, 0.5, cast=0)
        for hub in () if runners else (-13, 13):
            for turn in np.linspace(0.2, np.pi + 0.2, 6)[:-1]:
                reach = 7 * np.cos(turn), 7 * np.sin(turn)
                scene.rule([(hub - reach[0], -7.5 - reach[1]), (hub + reach[0], -7.5 + reach[1])], 0.7)
            scene.black(np.c_[oval(hub, -7.5, 7.2), np.full(40, 0.6)])
            scene.form(oval(hub, -7.5, 1.6), IRON, 0.5, cast=0)


def wolf(scene: Scene, x: float, y: float, size: float, flip: bool = False) -> None:
    with scene.at(x, y, size, flip):
        scene.flat(_WOLF, "#38363e", 0.5, 0.4)
        scene.lit(oval(14, -13.6, 0.9, 0.6), "#ff7a3c", 0)


def fire(scene: Scene, x: float, y: float, size: float) -> None:
    with scene.at(x, y, size):
        scene.lit("-6,0 -7,-6 -4,-4 -4,-12 -1,-8 1,-18 3,-9 5,-12 5,-5 7,-7 6,0", "#f08a30")
        scene.tint("-3,0! -3,-5 -1,-4! 1,-11! 3,-4 3,0!", "#ffe9a8")
        scene.form("-9,1.4,1 7,-0.8,1|-7,-0.8,1 9,1.6,1", "#4a382a", 0.6, cast=0)
    scene.glow(x, y - 6 * size, 42 * size)


def smoke(scene: Scene, x: float, y: float, height: float, colour: str = "#e4e2de") -> None:
    for share in np.linspace(0, 1, 14):
        drift = height * (0.5 * share**2 + 0.05 * np.sin(share * 9))
        scene.tint(
            oval(x + drift, y - height * share, 1.2 + share * height / 7), colour, 0.5 - 0.36 * share, 0.5 + share * 2
        )


def birds(scene: Scene, x: float, y: float, count: int) -> None:
    for across, down in scene.rng.normal(0, (22, 9), (count, 2)):
        with scene.at(x + across, y + down, scene.between(0.6, 1.3), degrees=scene.between(-25, 25)):
            scene.stroke("-3,-1 -1.4,-1.2 0.2,0.4|-0.2,0.4 1.4,-1.4 3,-1.4", 0.8)
