"""The pictures of Tarnhow, and of the endings."""

import numpy as np

from assets.paint.figures.curves import oval
from assets.tarnhow import subjects as draw
from assets.tarnhow.road_pictures import FROCK, SHAWL
from assets.tarnhow.scene import Scene, corners
from assets.tarnhow.subjects import CLOAKS, SNOW, STONE, WOOD

NIGHT_SKY, MOONLIGHT = ("#2a3458", "#7f8aae"), "#8f9ccc"


def _roofs(scene: Scene, x: float, y: float, size: float, roof: str, lamps: float) -> None:
    """The town and its belfry, 130 across at size 1."""
    with scene.at(x, y, size):
        scene.flat("-5,-20 -5,-50 5,-50 5,-20", STONE, 0.1, 0.4)
        scene.flat("-7,-50 0,-64 7,-50", roof, 0, 0.4)
        scene.flat(draw.arch(0, -39, 2.6, 9), "#2a2830", 0.3, 0.3)
        for row, half in enumerate((24, 40, 52, 58)):
            for across in np.arange(-half, half + 1, 13):
                lit = scene.rng.random() < lamps
                draw.house(scene, across + scene.between(-2, 2), row * 6.5 - 20 + scene.between(-1, 1), 0.32, roof, lit)
        draw.tower(scene, -66, -3, 66, 8, 1.8)
        for left in (-70, -6, 60):
            draw.tower(scene, left, -8, left + 11, 9, 1.8)


def town() -> Scene:
    scene = Scene("town", *NIGHT_SKY, light=MOONLIGHT)
    scene.moon(250, 24)
    draw.mountains(scene, "-5,50 30,40 80,66 130,44 190,62 285,38 325,54")
    scene.land("-5,84 100,80 200,88 262,70 325,62", "#dfe4ea", 0.03)
    scene.flicks((0, 84, 320, 160), 80, 10, 0)
    for row in range(4):
        for x in range(10 + row * 2, 78, 6):
            scene.lit(oval(x + scene.between(-0.8, 0.8), 88 + row * 4, 0.7, 1), "#ffc860", 0)
    scene.glow(42, 93, 40, strength=0.4)
    scene.flat(draw.arch(284, 88, 3.5, 7), "#17120f", 0.5)
    _roofs(scene, 166, 126, 1.15, SNOW, 0.2)
    scene.land("-5,132 50,142 130,166 230,170 325,150", SNOW, 0.03)
    scene.flicks((0, 140, 320, 180), 40, 12, 0)
    draw.pine(scene, 302, 170, 84, snowy=True)
    draw.wagon(scene, 38, 166, 1.25, oxen=False, runners=True)
    draw.person(scene, 84, 172, 1.4, SHAWL, "woman")
    return scene


def visitor() -> Scene:
    scene = Scene("visitor", *NIGHT_SKY, light="#7884b4")
    scene.moon(222, 34)
    draw.mountains(scene, "-5,74 50,50 120,84 170,70 230,92 290,56 325,72")
    scene.land("-5,108 160,114 325,106", SNOW)
    scene.flicks((0, 112, 320, 180), 70, 12, 0)
    for step in range(9):
        scene.tint(oval(240 + step * 8, 138 - step * 3 + step % 2 * 2, 2 - step / 7, 0.7), "#5a6488", 0.8)
    # The firelight throws a shadow that is not a man's.
    shadow = "226,143 250,128 246,120 257,124 266,115 268,110 273,114 281,110 280,117"
    shadow += " 286,119 276,126 290,130 268,132 236,145"
    scene.tint(corners(shadow), "#262a48", 0.6, 0.5)
    draw.person(scene, 228, 144, 2.2, "#6a5a48", "man", True)
    draw.pine(scene, 308, 126, 70, snowy=True)
    draw.bell(scene, 14, 140, 2.6)
    scene.block(-5, 140, 52, 150, WOOD, 0.3)
    draw.fire(scene, 140, 162, 1.5)
    draw.smoke(scene, 142, 132, 60, "#b0b0bc")
    draw.person(scene, 96, 170, 2.5, SHAWL, "woman")
    draw.person(scene, 56, 192, 3.1, CLOAKS[0])
    scene.glow(214, 100, 34, strength=0.4)
    return scene


def mine() -> Scene:
    scene = Scene("mine", *NIGHT_SKY, light=MOONLIGHT)
    scene.moon(30, 24)
    scene.land("-5,110 40,84 84,30 150,4 250,-4 325,14", "#8a868c", 0.07, 0.16)
    for x, y in scene.rng.uniform((0, 0), (320, 140), (110, 2)):
        scene.rule(scene.rough([(x, y), (x + 8, y + 3), (x + 10, y + 13)], 0.15), 0.45, True)
    for ledge in ("70,52 100,38 128,40 104,48", "240,40 286,34 316,46 270,46", "20,104 52,88 78,94 50,100"):
        scene.flat(scene.rough(ledge + " " + ledge.split()[0], 0.05), SNOW)
    for depth, colour in enumerate(("#262228", "#2c3038", "#30444e", "#467080")):
        with scene.at(184, 148 - depth * 9, 0.72**depth):
            scene.flat("-40,0 -34,-84 34,-84 40,0", colour, 0.4 - depth / 9)
            for post in ("-46,0 -39,-84 -31,-84 -37,0", "46,0 39,-84 31,-84 37,0", "-48,-82 -48,-92 48,-93 48,-83"):
                scene.flat(post, WOOD, 0.1 + depth / 6)
    scene.glow(184, 108, 24, "#8fe4ff", 0.9)
    scene.flat(scene.rough("132,56 150,49 220,48 236,55 132,56", 0.03), SNOW)
    for stroke in range(4):
        scene.rule([(177 + stroke * 4.4, 58), (177.4 + stroke * 4.4, 64)], 0.9)
    scene.land("-5,142 130,148 240,148 325,140", SNOW)
    scene.tint("160,148! 208,148! 190,185! 80,185!", "#8c8c90", 0.7, 2)
    scene.flicks((0, 146, 320, 180), 70, 9, 0)
    draw.bare_tree(scene, 286, 150, 22, 0.2)
    draw.person(scene, 108, 168, 1.8, CLOAKS[1])
    draw.person(scene, 72, 178, 2, CLOAKS[0])
    return scene


def gate() -> Scene:
    scene = Scene("gate", *NIGHT_SKY, light=MOONLIGHT)
    scene.moon(62, 22)
    draw.tower(scene, -5, 66, 325, 140, 4.5)
    draw.tower(scene, 124, 36, 200, 140, 4.5)
    for left in (96, 196):
        draw.tower(scene, left, 16, left + 32, 141, 4.5)
    scene.lit(draw.arch(111, 96, 4, 14))
    scene.lit(draw.arch(162, 140, 25, 72), "#c8682e")
    for x in range(141, 188, 7):
        with scene.at(x, 140):
            scene.black("-3,0! -3,-17 -1.6,-20 -2,-24 0,-26 2,-24 1.6,-20 3,-17 3,0!")
    for x in range(140, 188, 6):
        scene.rule([(x, 66), (x, 134)], 1.3, True)
    for y in range(74, 134, 9):
        scene.rule([(136, y), (188, y)], 1.2, True)
    scene.land("-5,140 325,140", SNOW, 0.004)
    scene.flat("137,140 187,140 250,185 74,185", "#b0a8a0", line=0)
    scene.flicks((74, 141, 250, 180), 190, 5, 0)
    draw.house(scene, 26, 168, 2.7, flip=True)
    draw.house(scene, 298, 166, 2.5, lit=True)
    draw.person(scene, 186, 160, 1.5, "#34323a", flip=True)
    scene.glow(162, 134, 52, strength=0.6)
    scene.snowing(200)
    return scene


def _frame(scene: Scene, x: float, y: float, size: float, swing: float = 0) -> None:
    with scene.at(x, y, size):
        for beam in ("-24,0 -18,-44 -15,-44 -20,0", "24,0 18,-44 15,-44 20,0", "-23,-42 -23,-46 23,-46 23,-42"):
            scene.flat(beam, WOOD, 0.15, 0.7 / size)
        turn = np.radians(swing)
        draw.bell(scene, -22 * np.sin(turn), -42 + 22.5 * np.cos(turn), 1, swing)


def square() -> Scene:
    scene = Scene("square", "#7f8cb0", "#e8b49c", "#f6dca8", light="#eee4ec")
    draw.mountains(scene, "-5,56 40,30 100,62 220,58 276,24 325,50", "#f0dcd8", line=0.35)
    for x in (22, 78):
        draw.house(scene, x, 118, 1.55, lit=True, flip=True)
    draw.house(scene, 296, 118, 1.6, lit=True)
    scene.flat("150,116 150,58 200,22 250,58 250,116", STONE, 0.08)
    scene.courses((150, 22, 250, 116), 4)
    scene.flat("144,60 200,16 256,60 250,62 200,24 150,62", SNOW)
    for x in (168, 232):
        scene.lit(draw.arch(x, 88, 5, 20))
    scene.flat(draw.arch(200, 110, 12, 40), "#2a2830", 0.5)
    scene.land("-5,117 325,117", "#c4bcb8", 0.003)
    scene.flicks((0, 119, 320, 180), 330, 5, 0)
    for step in range(3):
        scene.block(176 - step * 6, 110 + step * 4, 224 + step * 6, 114 + step * 4, STONE, 0.1)
    draw.person(scene, 200, 111, 1, "#8a7250", "man", True)
    for x in (160, 240, 254):
        draw.person(scene, x, 124, 1.05, "#34323a", flip=True)
    for x, y in ((186, 148), (214, 154), (246, 160)):
        draw.person(scene, x, y, 1.4, "#526488", flip=True)
    _frame(scene, 112, 160, 1.75)
    draw.person(scene, 48, 180, 2, CLOAKS[1])
    draw.person(scene, 18, 188, 2.2, CLOAKS[0])
    return scene


def ringing() -> Scene:
    scene = Scene("ringing", "#9fb0c8", "#f6d8a0", "#fbeccb")
    for radius in range(52, 220, 17):
        scene.tint(np.c_[oval(168, 72, radius), np.full(40, 90 / radius)], "#fffaf0", 0.7, 0.3)
    for x in range(10, 330, 50):
        draw.house(scene, x, 172, 1.25, flip=x < 160)
    scene.land("-5,168 325,168", "#c4bcb8", 0.003)
    _frame(scene, 160, 182, 3.7, -22)
    scene.stroke("194,100 168,122 128,134 112,141", 1.3)
    draw.person(scene, 104, 176, 2.7, SHAWL, "woman")
    draw.birds(scene, 272, 40, 16)
    draw.birds(scene, 40, 50, 9)
    return scene


def spring() -> Scene:
    scene = Scene("spring", "#86aed0", "#e9eee4")
    draw.mountains(scene, "-5,60 40,30 96,64 150,40 205,66 272,26 325,56", SNOW)
    scene.land("-5,86 100,80 200,90 262,78 325,72", "#9db478", 0.03)
    scene.flicks((0, 86, 320, 160), 120, 0.4, 2)
    _roofs(scene, 196, 124, 1.3, "#b06a48", 0)
    draw.bell(scene, 196, 72.5, 0.3)
    scene.land("-5,128 60,138 150,162 240,168 325,158", "#86a45c", 0.03)
    scene.flicks((0, 134, 320, 180), 170, 0.5, 4)
    for x, y in scene.rng.uniform((0, 166), (320, 178), (90, 2)):
        scene.tint(oval(x, y, 0.9), "#fbf0b0")
    draw.bare_tree(scene, 26, 150, 32, 0.08, 6)
    for x, y in scene.rng.normal((32, 66), (22, 15), (260, 2)):
        scene.tint(oval(x, y, scene.between(0.8, 1.9)), "#fbe9ec", 0.95)
    draw.person(scene, 74, 164, 1.6, SHAWL, "woman")
    draw.person(scene, 94, 167, 1.15, FROCK, "child")
    draw.birds(scene, 210, 26, 7)
    return scene


def letters() -> Scene:
    scene = Scene("letters", "#6a5a4c", "#8a7458", light="#77708c")
    scene.block(-5, -5, 325, 100, "#8f7660", 0.22)
    scene.courses((0, 0, 320, 100), 11)
    scene.block(-5, 96, 325, 185, "#9a7448")
    scene.flicks((-30, 98, 320, 180), 130, 40, 0)
    for sheet in range(17):
        with scene.at(112 + scene.between(-3, 3), 138 - sheet * 3, degrees=scene.between(-2.5, 2.5)):
            scene.flat("-46,8 -32,-14 48,-14 38,8 38,10.4 -46,10.4", "#e6dabb", 0.04, 0.45)
    scene.stroke(
        "118,75 110,98 108,126 108,150|72,88 112,86 156,87|113,86 100,76 96,82 113,86 128,78 130,84 113,86", 1.5
    )
    with scene.at(206, 150, degrees=-7):
        scene.flat("-44,22 -32,-22 44,-22 42,22", "#f1e7cc")
        for row in range(7):
            along = np.arange(-28 - row * 1.4, (-6, 34, 36, 30, 35, 14, 2)[row], 0.9)
            scene.rule(np.c_[along, row * 5.2 - 15 + scene.rng.uniform(-1, 1, len(along))], 0.35)
        scene.form(oval(28, 15, 5, 3.6), "#a5382c", cast=0)
    scene.form(oval(252, 112, 20, 6), "#8a8478", cast=0)
    scene.form("245,110! 245,66! 251,68 259,64! 259,110! 252,112", "#efe4c4", 0.8, relief=0.6, cast=0)
    scene.lit("252,65 248,58 250,50 253,41 256,53 256,60", "#ffe9a8")
    scene.glow(225, 90, 150, "#ffd9a0", 0.9)
    return scene
