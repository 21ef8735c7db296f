"""Moves the audience's camera: after the action, with the game master's own, or not at all."""

from collections.abc import Sequence

from tactics.files.user.settings import Settings
from tactics.grid.geometry import Square
from tactics.model.state import Quarter
from tactics.ui.board.board_widget import BoardWidget
from tactics.ui.board.camera import Camera
from tactics.ui.board.framing import lean_in
from tactics.ui.board.scene import Scene
from tactics.ui.gm.audience.annotations import Annotations

_FEWEST_ROWS, _MOST_ROWS = 10, 17


def true_inch(settings: Settings) -> int | None:
    """Pixels a square, when squares are locked to true inches."""
    return round(settings.pixels_per_inch) if settings.true_scale and settings.pixels_per_inch else None


class CameraOperator:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._framed: object = None  # who was acting, how many were in sight and the viewport, at the last framing
        self._was_pointing = self._leaning = False

    def update(
        self, board: BoardWidget, scene: Scene, action: Sequence[Square], annotations: Annotations, gm_camera: Camera
    ) -> None:
        """`action` is the squares where something has just happened."""
        camera, following = board.camera, self._settings.audience_camera
        if not board.camera_placed or following != "action":
            self._framed = None
        if board.camera_placed and following == "gm":
            ratio = min(camera.viewport.size[axis] / gm_camera.viewport.size[axis] for axis in (0, 1))
            scale = true_inch(self._settings) or max(camera.fitting_scale, round(gm_camera.goal_scale * ratio))
            camera.look_at((gm_camera.goal.x, gm_camera.goal.y), scale)
        elif board.camera_placed and following == "action":
            self._follow_action(camera, scene, action, annotations)

    def _follow_action(self, camera: Camera, scene: Scene, action: Sequence[Square], annotations: Annotations) -> None:
        state = scene.view.state
        actor = state.figures.get(scene.actor or "")
        pointed = [*(annotations.ruler or ()), *((int(x), int(y)) for (x, y), _ in annotations.pings[-1:])]
        returning, self._was_pointing = self._was_pointing and not pointed, bool(pointed)
        strike = scene.strike
        if strike and strike.use == "melee" and action and not pointed and not true_inch(self._settings):
            lean_in(camera, state, action)
            self._leaning, self._framed = True, None
        # It stays close from one blow to the next, until something happens elsewhere or the quarter ends.
        elif self._leaning and (action or pointed or not (strike or scene.effects or state.quarter is Quarter.COMBAT)):
            self._leaning, returning = False, True
        if self._leaning:
            _keep_in_sight(camera, [actor.square] if actor else [])
            return
        framed = scene.actor, len(state.occupants), camera.viewport.size
        if framed != self._framed or returning:
            self._framed = framed
            if state.occupants and not true_inch(self._settings):
                _frame(camera, list(state.occupants), returning)
            _keep_in_sight(camera, [actor.square] if actor else [])
        _keep_in_sight(camera, [*action, *pointed])


def _frame(camera: Camera, squares: list[Square], always: bool) -> None:
    """Zoom as close as shows all these squares, but never so far out that the figures are too small to see."""
    xs, ys = zip(*squares, strict=True)
    width, height = camera.viewport.size
    scale = min(width / (max(xs) - min(xs) + 7), height / (max(ys) - min(ys) + 6), height / _FEWEST_ROWS)
    scale = max(camera.fitting_scale, round(max(scale, height / _MOST_ROWS)))
    # Zoom in only for a real gain, since a camera that never rests is tiring.
    if always or not camera.goal_scale <= scale <= camera.goal_scale * 1.3:
        camera.look_at(((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2), scale)


def _keep_in_sight(camera: Camera, squares: list[Square]) -> None:
    halves = [side / 2 / camera.goal_scale - 1.2 for side in camera.viewport.size]
    if any(abs(each[axis] + 0.5 - camera.goal[axis]) > halves[axis] for each in squares for axis in (0, 1)):
        camera.pan_to_show(*squares)
