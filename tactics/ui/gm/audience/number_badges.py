"""The numbers that tell like figures apart. Both windows show the same ones."""

from collections.abc import Callable

from tactics.model.figure import Figure
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.poses import pose_of
from tactics.ui.board.scene import Scene
from tactics.ui.toolkit.canvas import Canvas

NumberOf = Callable[[Figure], int | None]
_SMALLEST_SQUARE = 24  # units; on a smaller one the number would hide the token


def draw_number_badges(ui: Canvas, camera: Camera, scene: Scene, number_of: NumberOf) -> None:
    square, visible = camera.scale / ui.scale, camera.visible_squares(1)
    size = max(ui.min_text_size, min(18, max(12, square * 0.3)))
    for figure in scene.view.state.fighters() if square >= max(_SMALLEST_SQUARE, size * 1.2) else ():
        if visible.collidepoint(figure.square) and (number := number_of(figure)):
            x, y = marks.to_units(ui, camera.pixel(pose_of(scene, figure).point))
            corner = x - square * 0.42, y - square * 0.42
            ui.circle(corner, size * (0.4 + 0.12 * len(str(number))), marks.SHADOW)
            ui.text(str(number), corner, size, marks.WHITE, "bold", "center")
