"""Chooses what the camera shows: the whole fight while figures move and shoot, and close up for a melee."""

from collections.abc import Sequence

from tactics.grid.geometry import Square, distance
from tactics.grid.rasterise import Point
from tactics.model.state import Quarter, State
from tactics.rules.board.contact import engaged_with
from tactics.rules.sides import are_enemies
from tactics.ui.board.camera import Camera

# The height of the view, in squares
_CLOSE_ROWS = 7
_FEWEST_ROWS = 9  # for a whole fight
_SEARCHING_ROWS = 16  # with no enemy in sight
# When the whole fight would be too small to see: the usual view, and two for long shots. The ground is painted afresh
# for each new scale, so there are few.
_LARGE_BATTLE_ROWS = (14, 24, 48)
_MOST_ROWS = 20
SMALL_BOARD_ROWS = 32  # a board that fits in so many is legible whole

_SAME_MELEE = 4  # squares
_WORTH_ZOOMING = 1.25  # a camera that never rests is tiring


def _scale_for(camera: Camera, squares: Sequence[Square], margin: float) -> float:
    """The closest scale that shows all of these. No margin is wanted beyond the board's edge."""
    spans = [
        min(size, max(along) - min(along) + 1 + 2 * margin)
        for size, along in zip(camera.size, zip(*squares, strict=True), strict=True)
    ]
    return min(side / span for side, span in zip(camera.viewport.size, spans, strict=True))


def _shows(camera: Camera, squares: Sequence[Square], margin: float) -> bool:
    """Whether these will be in view when the camera comes to rest."""
    goal = camera.resting_centre
    for axis, along in enumerate(zip(*squares, strict=True)):
        half = camera.viewport.size[axis] / 2 / camera.goal_scale + 0.01
        low, high = max(0, min(along) - margin), min(camera.size[axis], max(along) + 1 + margin)
        if low < goal[axis] - half or high > goal[axis] + half:
            return False
    return True


def _middle(squares: Sequence[Square]) -> Point:
    xs, ys = zip(*squares, strict=True)
    return (min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2


def _frame(camera: Camera, squares: Sequence[Square], scale: float) -> None:
    """It keeps its view if that will do, and otherwise its scale if that will."""
    wanted = max(camera.fitting_scale, int(scale))
    if camera.goal_scale <= wanted * 1.1 and wanted <= camera.goal_scale * _WORTH_ZOOMING:
        if _shows(camera, squares, 0.4):
            return
        wanted = min(wanted, camera.goal_scale)
    camera.look_at(_middle(squares), wanted, gently=True)


def lean_in(camera: Camera, state: State, pair: Sequence[Square]) -> None:
    """Close on two figures in melee, and on those who fight beside them."""
    near = (figure for figure in state.fighters() if distance(figure.square, pair[-1]) <= _SAME_MELEE)
    melee = [*pair, *(figure.square for figure in near if engaged_with(state, figure))]
    _frame(camera, melee, min(_scale_for(camera, melee, 1.2), camera.viewport.height / _CLOSE_ROWS))


def show_fight(camera: Camera, state: State, squares: Sequence[Square]) -> None:
    """Show these squares, or at least the last; and everyone in sight too, if they would still be legible."""
    height, fighters = camera.viewport.height, list(state.fighters())
    everything = [*squares, *(figure.square for figure in fighters)]
    scale = min(_scale_for(camera, everything, 1.2), height / _FEWEST_ROWS)
    if not any(are_enemies(state.options, fighters[0].side, figure.side) for figure in fighters):
        scale = min(scale, height / _SEARCHING_ROWS)
    if scale >= height / _MOST_ROWS or camera.fitting_scale >= height / SMALL_BOARD_ROWS:
        _frame(camera, everything, scale)
        return
    scales = [max(camera.fitting_scale, round(height / rows)) for rows in _LARGE_BATTLE_ROWS]
    fitting = [each for each in scales if each <= _scale_for(camera, squares, 1.2)]
    wanted = fitting[0] if fitting else scales[0]
    # Through the Missile Quarter it stays out, rather than going in and out for each shot.
    if state.quarter is Quarter.MISSILE and camera.goal_scale in fitting[:2]:
        wanted = camera.goal_scale
    if camera.goal_scale != wanted:
        camera.look_at((camera.goal.x, camera.goal.y), wanted, gently=True)
    if fitting and not _shows(camera, squares, 0.4):
        camera.look_at(_middle(squares), gently=True)
    elif len(squares) == 1 or not fitting:
        camera.pan_to_show(*squares)
