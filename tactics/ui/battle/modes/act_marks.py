"""Marks on the things that a figure could use or free."""

from collections.abc import Mapping

from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.ui.battle.planned_acts import PlannedAct
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.toolkit.canvas import Canvas


def draw_act_marks(ui: Canvas, camera: Camera, acts: Mapping[Square, PlannedAct]) -> None:
    if not acts:
        return
    visible, size = camera.visible_squares(), min(24, max(13, camera.scale / ui.scale * 0.34))
    marks.outline(ui, camera, acts.keys(), (*marks.GOLD, 130))
    for square, act in acts.items():
        # One mark is enough for a thing that fills several squares.
        above, beside = acts.get((square[0], square[1] - 1)), acts.get((square[0] + 1, square[1]))
        if visible.collidepoint(square) and act.command not in (above and above.command, beside and beside.command):
            x, y = marks.to_units(ui, camera.rect(square).topright)
            point = x - size * 0.2, y + size * 0.2
            ui.circle(point, size * 0.62 + 1.5, marks.SHADOW)
            ui.circle(point, size * 0.62, marks.GOLD)
            icon = "link_variant_off" if isinstance(act.command, c.Free) else "hand_back_right"
            ui.icon(icon, point, size * 0.85, marks.SHADOW)
