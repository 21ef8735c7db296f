"""What the audience is shown. All of it comes through one side's view, so it cannot give a secret away."""

from copy import copy
from dataclasses import replace

from tactics.battle import Battle, Entry
from tactics.files.user.settings import Settings
from tactics.grid.geometry import Square
from tactics.model import events as e
from tactics.model.prompts import Turn
from tactics.model.state import PERSON, Quarter
from tactics.picture.scenery import Scenery
from tactics.rules.engine import prompt
from tactics.rules.movement.search import Reach
from tactics.rules.visibility.view import View
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.board import tint
from tactics.ui.board.board_widget import BoardWidget
from tactics.ui.board.camera import Camera
from tactics.ui.board.scene import Scene
from tactics.ui.board.tint import Tint
from tactics.ui.gm.audience.annotations import Annotations
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.panels.strike_panel import StrikeDisplay
from tactics.ui.sounds import Sounds

_BLOWS = (e.Struck, e.HitCover, e.FellShort)
_FEWEST_ROWS, _MOST_ROWS = 10, 17
_WALKABLE = (236, 244, 255, 40)


def audience_side(battle: Battle) -> str:
    return battle.state.options.audience or battle.scenario.home_side


def hurry_to_the_blow(stage: EventAnimator) -> None:
    """The dice have been seen already, one step at a time."""
    stage.update(0)
    while stage.busy and not (isinstance(stage.scene.event, _BLOWS) and stage.scene.progress >= 0.28):
        stage.update(0.04)


def _lingering(view: View, journal: list[Entry]) -> View:
    """With the clock put back to the last turn of anyone in sight, or else on to the first."""
    known = view.state
    fighters = {figure.id for figure in known.fighters()}
    then = next((entry.state for entry in reversed(journal) if entry.state.turn in fighters), None)
    if then is None:
        return replace(view, state=replace(known, turn=next(iter(known.queue), None)))
    order, queue = (tuple(filter(known.figures.__contains__, each)) for each in (then.order, then.queue))
    state = replace(known, round=then.round, quarter=then.quarter, turn=then.turn, order=order, queue=queue)
    return replace(view, state=state)


class AudienceView:
    def __init__(self, battle: Battle, settings: Settings, scenery: Scenery, sounds: Sounds | None) -> None:
        self.settings = settings
        self.board = BoardWidget(battle.scenario, scenery)
        self.title = battle.scenario.title
        self.blackout = self.frozen = False
        self.played_from = False  # on one screen, where a click must not seem to be for the wrong figure
        self.walk: StrikeStepper | None = None
        self.pointing = Annotations()
        self.intent: StrikeDisplay | None = None  # a strike that is still being chosen, on one screen
        self._battle, self._sounds = battle, sounds
        # The same journal with a cursor of its own, which waits while a strike is gone through.
        self._shown = copy(battle)
        self.stage = EventAnimator(self._shown, audience_side(battle), settings, sounds)
        self._framed: object = None
        self._away = False
        self._pointed = False
        self._reach: tuple[object, frozenset[Square], tuple[Tint, ...]] = None, frozenset(), ()
        self._lingering: tuple[View, View] | None = None

    def update(
        self, seconds: float, lead: EventAnimator, camera: Camera, walk: StrikeStepper | None, pointing: Annotations
    ) -> bool:
        """Keep up with the game master's stage and camera. True if the picture has changed."""
        away, self._away = self._away, self.frozen or self.blackout
        if self._away:
            return False
        before, was_walking = (self.stage.view, self.walk, self.pointing), self.walk is not None
        self._shown.go_to(walk.cursor if walk else self._battle.cursor)
        if self.stage.side != (side := audience_side(self._battle)):
            self.stage = EventAnimator(self._shown, side, self.settings, self._sounds)
            self.board = BoardWidget(self._battle.scenario, self.board.edited_scenery.original)
        elif away or (was_walking and not walk and self._shown.cursor > self.stage.index):
            self.stage.jump()
        elif walk and walk.cursor == walk.after and self.stage.index < walk.after:
            hurry_to_the_blow(self.stage)
        changed = self.stage.update(seconds)
        if not walk:
            self._catch_up(lead)
        self.walk, self.pointing = self._as_seen(walk), pointing
        self._aim(camera)
        changed |= self.board.update(seconds)
        return changed or self.stage.view is not before[0] or (self.walk, self.pointing) != before[1:]

    def _catch_up(self, lead: EventAnimator) -> None:
        """When the game master skips ahead, so does the audience."""
        self.stage.sounds = None
        while self.stage.busy and (self.stage.index < lead.index or not lead.busy):
            self.stage.update(0.05)
        self.stage.sounds = self._sounds

    def _as_seen(self, walk: StrikeStepper | None) -> StrikeStepper | None:
        if walk is None:
            return None
        if self.walk and (self.walk.before, self.walk.real.strike) == (walk.before, walk.real.strike):
            state = self.walk.real.state
        else:
            state = self._battle.view(self.stage.side, walk.before).state
        if not {walk.real.strike.attacker, walk.real.strike.target} <= state.figures.keys():
            return None
        trial = walk.trial and replace(walk.trial, state=state)
        return replace(walk, real=replace(walk.real, state=state), trial=trial)

    @property
    def scene(self) -> Scene:
        """A turn that is nobody's would tell of a lurker, so the one before it seems to go on."""
        scene = self.stage.scene
        if scene.actor or scene.view.state.winner or self.played_from:
            return scene
        if self._lingering is None or self._lingering[0] is not scene.view:
            self._lingering = scene.view, _lingering(scene.view, self._battle.journal[: self.stage.index + 1])
        return replace(scene, view=self._lingering[1])

    def reach(self) -> tuple[frozenset[Square], tuple[Tint, ...]]:
        """Where a person's figure could walk now, for all that the audience knows; and its tint."""
        scene = self.stage.scene
        view, state = scene.view, scene.view.state
        if scene.event or self.walk or state.winner:
            self._reach = None, frozenset(), ()
        elif self._reach[0] is not view and (scene.actor or self.scene.actor is None):
            awaited = prompt(state)
            moving = isinstance(awaited, Turn) and awaited.quarter is Quarter.MOVEMENT
            figure = state.figures.get(awaited.figure or "") if moving else None
            costs = Reach(state, figure).costs if figure and state.player(figure.side) == PERSON else {}
            squares = frozenset(costs if len(costs) > 1 else ())
            tints = (tint.from_squares(state.board, dict.fromkeys(squares, _WALKABLE)),) if squares else ()
            self._reach = view, squares, tints
        return self._reach[1:]

    @property
    def inch(self) -> int | None:
        """Pixels a square, when squares are to be true inches."""
        settings = self.settings
        return round(settings.pixels_per_inch) if settings.true_scale and settings.pixels_per_inch else None

    def _aim(self, lead: Camera) -> None:
        camera, stage, following = self.board.camera, self.stage, self.settings.audience_camera
        attention, stage.attention = stage.attention, ()
        if not self.board.camera_placed or following != "action":
            self._framed = None
        if not self.board.camera_placed:
            return
        if following == "gm":
            ratio = min(camera.viewport.size[axis] / lead.viewport.size[axis] for axis in (0, 1))
            scale = self.inch or max(camera.fitting_scale, round(lead.goal_scale * ratio))
            camera.look_at((lead.goal.x, lead.goal.y), scale)
        elif following == "action":
            scene, pointing = self.scene, self.pointing
            state = scene.view.state
            actor = state.figures.get(scene.actor or "")
            pointed = [*(pointing.ruler or ()), *((int(x), int(y)) for (x, y), _ in pointing.pings[-1:])]
            returning, self._pointed = self._pointed and not pointed, bool(pointed)
            framed = scene.actor, len(state.occupants), camera.viewport.size
            if framed != self._framed or returning:
                self._framed = framed
                self._frame(list(state.occupants), returning)
                self._keep_in_sight([actor.square] if actor else [])
            self._keep_in_sight([*attention, *pointed])

    def _frame(self, squares: list[Square], afresh: bool) -> None:
        """As close as shows everyone in sight, unless that would be too small to see."""
        camera = self.board.camera
        if self.inch or not squares:
            return
        xs, ys = zip(*squares, strict=True)
        width, height = camera.viewport.size
        scale = min(width / (max(xs) - min(xs) + 7), height / (max(ys) - min(ys) + 6), height / _FEWEST_ROWS)
        scale = max(camera.fitting_scale, round(max(scale, height / _MOST_ROWS)))
        # It closes in only for a real gain, since a camera that never rests is tiring.
        if afresh or not camera.goal_scale <= scale <= camera.goal_scale * 1.3:
            camera.look_at(((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2), scale)

    def _keep_in_sight(self, squares: list[Square]) -> None:
        camera = self.board.camera
        halves = [side / 2 / camera.goal_scale - 1.2 for side in camera.viewport.size]
        if any(abs(each[axis] + 0.5 - camera.goal[axis]) > halves[axis] for each in squares for axis in (0, 1)):
            camera.pan_to_show(*squares)
