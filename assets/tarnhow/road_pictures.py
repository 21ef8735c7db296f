"""The pictures of the journey."""

import numpy as np

from assets.paint.figures.curves import oval
from assets.tarnhow import subjects as draw
from assets.tarnhow.scene import Scene
from assets.tarnhow.subjects import CLOAKS, SNOW, STONE, WOOD

SHAWL, FROCK = "#6b5c68", "#80705a"


def _escort(scene: Scene, x: float, y: float, size: float) -> None:
    for place, cloak in enumerate(CLOAKS):
        draw.person(scene, x - place * 15 * size, y + place % 2 * 3 * size, size, cloak)


def foundry() -> Scene:
    scene = Scene("foundry", "#39456a", "#7a86a8", light="#8088b4")
    scene.moon(280, 30)
    draw.house(scene, 292, 128, 1.5, "#5a5560")
    draw.bare_tree(scene, 246, 130, 24)
    scene.block(150, -5, 174, 60, "#96705a", 0.25)
    scene.courses((150, 0, 174, 60), 4)
    scene.flat("-5,140 -5,40 80,8 205,58 205,140", "#a67c62", 0.1)
    scene.courses((0, 8, 205, 140), 5)
    scene.flat("-5,40 80,8 212,60 214,54 80,0 -5,32", "#4f4a52", 0.3)
    scene.flat(draw.arch(56, 136, 36, 92), STONE, 0.1)
    scene.flat(draw.arch(56, 136, 30, 86), "#7a4426", 0.3)
    scene.lit(draw.arch(50, 126, 15, 34), "#ffcf70")
    scene.rule("66,52 66,84 62,90 66,94", 0.9)
    scene.land("-5,134 325,130", "#9a9488")
    scene.flicks((0, 134, 320, 180), 260, 6, 0)
    draw.wagon(scene, 182, 163, 2.9, oxen=False)
    draw.person(scene, 96, 166, 2.3, SHAWL, "woman")
    draw.person(scene, 270, 168, 1.55, FROCK, "child", True)
    scene.glow(56, 116, 95)
    scene.glow(165, 100, 75, "#ffe2b0", 0.7)
    return scene


def road() -> Scene:
    scene = Scene("road", "#9fb0bd", "#e9dcc0", "#f0dcb0")
    draw.mountains(scene, "-5,84 30,66 62,78 110,48 150,70 205,26 245,58 280,42 325,70", line=0.35)
    scene.tint(oval(215, 50, 70, 7), "#b4bac4", 0.85, 3)
    scene.land("-5,96 70,88 170,102 260,90 325,96", "#9aa38c", line=0.4)
    scene.land("-5,112 90,116 200,108 325,116", "#b3a970")
    scene.flicks((0, 114, 320, 180), 190, 0.5, 3)
    for x in range(12, 320, 27):
        draw.bare_tree(scene, x + scene.between(-4, 4), 120 + scene.between(-2, 3), 8, forks=4)
    scene.flat(scene.rough("-5,150 120,146 250,140 325,128 325,138 250,160 120,172 -5,176", 0.015), "#cdb58a")
    scene.flicks((0, 135, 320, 178), 120, 10, 0)
    draw.wagon(scene, 132, 158, 1.6)
    draw.person(scene, 244, 155, 1.35, SHAWL, "woman")
    _escort(scene, 82, 163, 1.4)
    draw.bare_tree(scene, 303, 176, 34, -0.1, 6)
    draw.birds(scene, 70, 36, 5)
    return scene


def ferry() -> Scene:
    scene = Scene("ferry", "#8f9ca6", "#d8d4c4")
    scene.land("-5,70 80,60 190,68 325,54", "#a3ab9e", line=0.35)
    scene.land("-5,84 150,82 325,80", "#8d9a6c")
    draw.house(scene, 272, 86, 0.7, "#a08a58")
    draw.smoke(scene, 278, 62, 26)
    for x in (214, 236, 306):
        draw.bare_tree(scene, x, 86, 9, forks=4)
    scene.land("-5,90 325,91", "#948c70")
    scene.tint(oval(200, 116, 120, 9), "#d8d4c4", 0.55, 4)
    scene.flicks((0, 92, 320, 180), 330, 13, 0)
    scene.flat("250,96 288,96 284,101 254,101", WOOD, 0.3)
    draw.person(scene, 262, 96, 0.42, FROCK, "man", True)
    scene.stroke("196,124 226,114 252,94", 0.7)
    for x in range(96, 210, 22):
        scene.block(x, 132 - 12 * (x > 200), x + 3.5, 158, WOOD, 0.4)
    scene.block(70, 138, 212, 143, "#a08258", 0.1)
    scene.land("-5,116 40,124 84,140 104,165 140,184", "#7f8a58", 0.05)
    scene.flicks((0, 120, 130, 180), 110, 1, 6)
    draw.wagon(scene, 122, 138, 1.25)
    for x in range(-2, 40, 7):
        draw.bare_tree(scene, x, 126, scene.between(14, 22), scene.between(-0.3, 0.3))
    draw.person(scene, 76, 152, 1.35, CLOAKS[0], flip=True)
    draw.person(scene, 54, 166, 1.55, CLOAKS[1], flip=True)
    draw.birds(scene, 52, 38, 26)
    return scene


def kilns() -> Scene:
    scene = Scene("kilns", "#6f6680", "#e09a62", "#f4d08a", light="#d0c0c4")
    for x in range(0, 330, 13):
        draw.pine(scene, x, 112, scene.between(45, 75), "#6a7068")
    scene.land("-5,108 160,112 325,106", "#7c7450")
    scene.flicks((0, 110, 320, 180), 170, 0.5, 3.5)
    scene.flat("204,124 228,88 254,124", "#b09468", 0.1)
    scene.flat("222,124 228,100 236,124", "#2a2420", 0.5)
    for x, y, size in ((168, 128, 0.8), (96, 150, 1.35)):
        with scene.at(x, y, size):
            scene.form("-32,0! -25,-16 -10,-27 10,-27 25,-16 32,0! 0,3", "#66603e", cast=0)
            scene.rows(7 * size, 0.6)
            for vent in ((-14, -9), (9, -15), (19, -4)):
                scene.lit(oval(*vent, 1.6, 1), "#ff9a44")
        draw.smoke(scene, x, y - 27 * size, 70 * size)
    draw.person(scene, 258, 146, 0.8, FROCK, "man", True)
    draw.person(scene, 268, 146, 0.85, SHAWL, "man")
    for post in np.arange(240, 292, 4.5):
        scene.flat([(post, 152), (post, 135), (post + 1.3, 131), (post + 2.6, 135), (post + 2.6, 152)], WOOD, 0.2, 0.4)
    draw.fire(scene, 208, 150, 0.8)
    for x, lean in ((16, 5), (306, -4)):
        scene.form(f"{x},190,13 {x + lean},120,9 {x},50,8 {x + lean},-10,8", "#4a4036", dark=0.3, cast=0)
        draw.bare_tree(scene, x, 60, 34, lean / 5)
    return scene


def fold() -> Scene:
    scene = Scene("fold", "#7f8894", "#c9c8c0", "#e4dcc4")
    draw.mountains(scene, "-5,78 50,52 96,74 150,60 200,76 262,40 325,72", line=0.35)
    scene.land("-5,98 90,86 210,94 325,84", "#8b7880")
    scene.land("-5,120 120,108 325,112", "#9a8468")
    scene.flicks((0, 110, 320, 180), 300, 2.5, 3)
    draw.smoke(scene, 250, 104, 62)
    for place, x in enumerate(range(196, 290, 13)):
        kind = ("woman", "child", "child")[place % 3]
        draw.person(scene, x, 126 - 6 * (kind == "child"), 1 - 0.3 * (kind == "child"), CLOAKS[place % 4], kind, True)
    scene.flat(scene.rough("176,136 177,112 240,110 325,112 325,140 240,141 176,136", 0.025), STONE, 0.12)
    scene.courses((176, 110, 325, 141), 3.4)
    scene.flat(scene.rough("20,185 84,140 122,110 130,110 140,140 160,185", 0.015), "#c2ad88")
    scene.flicks((20, 112, 160, 180), 80, 6, 0)
    for x in (70, 152):
        scene.rule([(x - 6, 154), (x + 5, 130)], 1.6)
        scene.rule([(x + 6, 154), (x - 5, 130)], 1.6)
    scene.form("58,136,1.3 110,135,1.5 166,136,1.2", "#b09468", 0.6, cast=0)
    draw.person(scene, 122, 170, 2.2, "#526488", flip=True)
    draw.bare_tree(scene, 24, 126, 15, 0.45)
    return scene


def halfway() -> Scene:
    scene = Scene("halfway", "#2f3a60", "#8690b0", light="#939fd0")
    scene.moon(52, 28)
    draw.mountains(scene, "-5,84 40,64 96,78 160,28 215,66 268,38 325,64")
    scene.land("-5,76 40,80 90,104 200,122 325,112", SNOW, 0.03)
    scene.flicks((0, 90, 320, 180), 90, 12, 0)
    for x, y, size in ((20, 78, 0.75), (52, 87, 0.85), (84, 101, 0.7)):
        draw.wolf(scene, x, y, size)
    for x in (272, 292, 312, 156):
        draw.pine(scene, x, 134, scene.between(48, 74), snowy=True)
    draw.house(scene, 218, 146, 2.3, lit=True)
    draw.smoke(scene, 239, 68, 44)
    scene.stroke("-5,176 30,171 66,164|-5,181 34,175 70,166", 0.8)
    draw.wagon(scene, 84, 164, 1.1, runners=True)
    _escort(scene, 52, 170, 0.95)
    scene.glow(238, 138, 52, strength=0.7)
    scene.snowing(320)
    return scene


def tarn() -> Scene:
    scene = Scene("tarn", "#7d9cb8", "#e6e4da")
    draw.mountains(scene, "-5,50 34,16 84,58 120,48 166,78 214,44 240,54 286,12 325,44", SNOW, 0.36)
    scene.land("-5,94 160,97 325,93", "#5f8498", 0.008)
    scene.tint(oval(165, 102, 170, 9), "#d5e2e6", 0.8, 4, True)
    scene.tint(oval(150, 182, 190, 34), "#1f3644", 0.85, 12, True)
    scene.flicks((0, 98, 320, 150), 90, 18, 0)
    for turn in np.linspace(0.1, 3.1, 8):
        crack = scene.rough([(104, 140), (104 + 120 * np.cos(turn), 141 + 46 * np.sin(turn))], 0.08)
        scene.tint(np.c_[crack, np.linspace(0.45, 0.1, len(crack))], "#e8f2f6", 0.9)
    scene.flat(scene.rough("212,112 224,98 240,92 256,102 268,113 212,112"), "#7c7c80", 0.3)
    draw.bare_tree(scene, 240, 94, 7, 0.3, 4)
    draw.smoke(scene, 252, 98, 30, "#8a8a90")
    draw.wagon(scene, 104, 139, 0.95, runners=True)
    draw.person(scene, 172, 139, 0.8, SHAWL, "woman")
    _escort(scene, 72, 139, 0.8)
    for x in (10, 22, 33):
        draw.wolf(scene, x, 101, 0.25)
    return scene


def gorge() -> Scene:
    scene = Scene("gorge", "#8a8ca4", "#e8cdb0", "#56586c", "#20222e")
    draw.mountains(scene, "-5,60 50,26 110,66 160,46 215,70 280,22 325,50", line=0.35)
    scene.tint(oval(150, 170, 90, 76), "#1c1e2c", 0.97, 12)
    span = np.linspace(0, np.pi, 18)
    scene.flat(
        np.vstack([(84, 84), (150, 80), (216, 84), np.c_[150 + 54 * np.cos(span), 134 - 38 * np.sin(span)]]), STONE, 0.1
    )
    scene.courses((84, 86, 216, 134), 3.5)
    scene.rule("84,89 150,85 216,89", 0.6)
    for cliff, dark in (
        ("-5,92 96,90 104,116 98,134 122,160 126,185 -5,185", 0.12),
        ("325,88 204,90 196,118 204,138 180,164 176,185 325,185", 0.36),
    ):
        scene.flat(scene.rough(cliff, 0.05), "#858088", dark)
        for x, y in scene.rng.uniform((0, 96), (320, 170), (60, 2)):
            scene.rule(scene.rough([(x, y), (x + 3, y + 9), (x + 1, y + 18)], 0.15), 0.45, True)
    for cap in ("-5,86 60,85 98,89 84,97 50,95 -5,102", "325,82 250,84 202,89 222,97 270,96 325,102"):
        scene.flat(scene.rough(cap, 0.03), SNOW)
    draw.tower(scene, 208, 52, 250, 90, 3.4)
    draw.tower(scene, 246, 22, 282, 91, 3.4)
    scene.flat(draw.arch(226, 90, 9, 26), "#2a2830", 0.7)
    scene.lit(draw.arch(260, 52, 2.5, 10))
    for x in (168, 186):
        draw.person(scene, x, 82, 0.62, "#526488", flip=True)
    for x, height in ((12, 62), (34, 46), (304, 48)):
        draw.pine(scene, x, 92, height, snowy=True)
    scene.snowing(120)
    return scene
