"""The state of the audience's picture. It is given only one side's feed, so it has no secret to give away."""

from dataclasses import dataclass, replace

from tactics import ids
from tactics.files.user.settings import Settings
from tactics.grid.geometry import Square
from tactics.model.prompts import Turn
from tactics.model.state import PERSON, Quarter
from tactics.picture.scenery import Scenery
from tactics.rules.engine import prompt
from tactics.rules.movement.search import Reach
from tactics.rules.visibility.view import View
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.board import tint
from tactics.ui.board.board_widget import BoardWidget
from tactics.ui.board.camera import Camera
from tactics.ui.board.scene import Scene
from tactics.ui.board.tint import Tint
from tactics.ui.gm.audience.aim_chart import AimChart
from tactics.ui.gm.audience.annotations import Annotations
from tactics.ui.gm.audience.camera_operator import CameraOperator
from tactics.ui.gm.audience.secrets import Secrets
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.panels.strike_panel import StrikeDisplay
from tactics.ui.sounds import Sounds

_RESULT_SECONDS, _STRIKE_SECONDS = 2.0, 5.0
_WALKABLE = (236, 244, 255, 40)


@dataclass(frozen=True, slots=True)
class AudienceInput:
    """What the audience may have of the battle and of the strike being stepped through."""

    feed: SideFeed
    secrets: Secrets
    skip_to: int | None = None  # the entry that the game master's own animation has reached
    stepping: bool = False  # the game master is stepping through a strike, seen or not
    at_result: bool = False  # and has reached its last line
    stepper: StrikeStepper | None = None  # that strike, if the audience can see both of its figures


class AudienceView:
    def __init__(self, feed: SideFeed, settings: Settings, scenery: Scenery, title: str) -> None:
        self.settings = settings
        self._title = title
        self.sounds = Sounds(settings.muted, feed.bare_scenario.ruleset)
        self.board = BoardWidget(feed.bare_scenario, scenery)
        self.animator = EventAnimator(feed, settings, self.sounds)
        self.blackout = self.frozen = False
        self.takes_clicks = False  # the game is played on this picture, so it must not name the wrong figure's turn
        self.stepper: StrikeStepper | None = None
        self.annotations = Annotations()
        self.secrets = Secrets(feed.side or "")
        self.aim_chart: AimChart | None = None  # while an aim is being chosen, or a lesson speaks of one
        self.keeps_last_strike = False  # until somebody moves, since a lesson goes on talking about it
        self._since_strike = 0.0  # seconds
        self._camera_operator = CameraOperator(settings)
        self._missed_updates = False
        self._walkable: tuple[View | None, frozenset[Square], tuple[Tint, ...]] = None, frozenset(), ()
        self._masked_turn: tuple[View, View] | None = None

    @property
    def title(self) -> str:
        """Empty where it could tell whom the audience faces: under fog, or if it names a side that is not in sight."""
        known = self.animator.view.state
        unseen = set(known.sides) - {figure.side for figure in known.figures.values()}
        return "" if known.options.fog or any(ids.key(side) in ids.key(self._title) for side in unseen) else self._title

    def miss_update(self) -> None:
        """Call it in place of `update` while frozen or blacked out. What was missed is not animated afterwards."""
        self._missed_updates = True

    def update(self, seconds: float, given: AudienceInput, annotations: Annotations, gm_camera: Camera) -> bool:
        """True if the picture has changed."""
        missed, self._missed_updates = self._missed_updates, False
        view, stepper, drawn = self.animator.view, self.stepper, self.annotations
        behind = given.feed.cursor > self.animator.index
        if given.feed is not self.animator.feed:
            self.animator = EventAnimator(given.feed, self.settings, self.sounds)
            self.board = BoardWidget(given.feed.bare_scenario, self.board.edited_scenery.original)
        elif missed or (stepper and not given.stepping and behind):
            self.animator.jump()
        elif given.at_result and behind:
            self.animator.skip_to_impact()
        changed = self.animator.update(seconds)
        if given.skip_to is not None:
            self._skip_to(given.skip_to)
        self.stepper, self.annotations, self.secrets = given.stepper, annotations, given.secrets
        shown = self.strike_display, self.shown_aim_chart
        self._since_strike = 0.0 if self.animator.striking else self._since_strike + seconds
        changed |= shown[0] is not self.strike_display or shown[1] is not self.shown_aim_chart
        action, self.animator.focus_squares = self.animator.focus_squares, ()
        self._camera_operator.update(self.board, self.scene, action, annotations, gm_camera)
        changed |= self.board.update(seconds)
        return changed or self.animator.view is not view or (self.stepper, self.annotations) != (stepper, drawn)

    @property
    def strike_display(self) -> StrikeDisplay | None:
        """The strike under way, or the last one for as long as it takes to read."""
        fresh = self.keeps_last_strike or self._since_strike < _STRIKE_SECONDS
        return self.animator.strike_display if fresh else None

    @property
    def shown_aim_chart(self) -> AimChart | None:
        """The last strike's result has a moment first, unless the game is played on this picture."""
        lingering = self.animator.strike_display and self._since_strike < _RESULT_SECONDS
        return None if lingering and not (self.takes_clicks or self.keeps_last_strike) else self.aim_chart

    def _skip_to(self, index: int) -> None:
        """Run on in silence to the start of a journal entry."""
        self.animator.sounds = None
        while self.animator.busy and self.animator.index < index:
            self.animator.update(0.05)
        self.animator.sounds = self.sounds

    @property
    def scene(self) -> Scene:
        """During an unseen figure's turn the previous turn seems to go on, since a gap would give the figure away."""
        scene = self.animator.scene
        if scene.actor or scene.view.state.winner or self.takes_clicks:
            return scene
        if self._masked_turn is None or self._masked_turn[0] is not scene.view:
            self._masked_turn = scene.view, self.animator.feed.at_last_seen_turn(scene.view, self.animator.index)
        return replace(scene, view=self._masked_turn[1])

    def walkable(self) -> tuple[frozenset[Square], tuple[Tint, ...]]:
        """The squares that a person's figure could walk to, as far as the audience knows, and their tint."""
        scene = self.animator.scene
        view, state = scene.view, scene.view.state
        if scene.event or self.stepper or state.winner:
            self._walkable = None, frozenset(), ()
        elif self._walkable[0] is not view and (scene.actor or self.scene.actor is None):
            awaited = prompt(state)
            moving = isinstance(awaited, Turn) and awaited.quarter is Quarter.MOVEMENT
            figure = state.figures.get(awaited.figure or "") if moving else None
            costs = Reach(state, figure).costs if figure and state.player(figure.side) == PERSON else {}
            squares = frozenset(costs if len(costs) > 1 else ())
            tints = (tint.from_squares(state.board, dict.fromkeys(squares, _WALKABLE)),) if squares else ()
            self._walkable = view, squares, tints
        return self._walkable[1:]
