"""The numbers or letters that tell like figures apart. Both windows show the same ones."""

from collections.abc import Callable

from tactics.model.figure import Figure
from tactics.picture.sprites.tokens import ahead_of
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.poses import pose_of
from tactics.ui.board.scene import Scene
from tactics.ui.toolkit import fonts
from tactics.ui.toolkit.canvas import Canvas

BadgeOf = Callable[[Figure], str]
_LARGEST_TYPE = 28
_SMALLEST_SQUARE = 24  # units; on a smaller one the number would hide the token


def draw_number_badges(ui: Canvas, camera: Camera, scene: Scene, badge_of: BadgeOf) -> None:
    square, visible = camera.scale / ui.scale, camera.visible_squares(1)
    size = max(ui.min_text_size, min(_LARGEST_TYPE, round(square * 0.42)))
    # The projector's type cannot shrink with the squares, so there the number moves off the token instead.
    offset = max(square * 0.38, square * 0.14 + size * 0.45)
    for figure in scene.view.state.fighters() if square >= _SMALLEST_SQUARE else ():
        if visible.collidepoint(figure.square) and (badge := badge_of(figure)):
            x, y = marks.to_units(ui, camera.pixel(pose_of(scene, figure).point))
            # Behind the face, where it hides neither the token's own badges nor its EP.
            place = x - offset * ahead_of(figure.facing), y + square * 0.08
            ui.circle(place, size * (0.3 + 0.16 * len(badge)), marks.SHADOW)
            ui.blit(fonts.rendered(badge, "bold", ui.pixels(size), marks.WHITE), place)
