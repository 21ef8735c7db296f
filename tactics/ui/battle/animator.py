"""Animates a battle's events one after another, a little behind the battle itself."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice

from tactics.files.user.settings import Settings
from tactics.grid.geometry import Square, centre, distance
from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.state import PERSON, Check, PendingStrike
from tactics.rules.sides import enemies_of
from tactics.rules.visibility.view import View
from tactics.story.narration.story_line import StoryLine
from tactics.ui.battle.control.side_feed import SeenEvent, SideFeed
from tactics.ui.board.effects import stopped_at
from tactics.ui.board.scene import IMPACT, Scene, StuckArrow, direction_degrees
from tactics.ui.panels.strike_panel import StrikeDisplay
from tactics.ui.sounds import Sounds

_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
# How long each kind of event takes at normal speed; any other is instant.
_SECONDS: dict[type, float] = {
    e.Stepped: 0.15,
    e.Mounted: 0.3,
    e.Dismounted: 0.3,
    e.FigurePut: 0.15,
    e.DoorMoved: 0.35,
    e.Ran: 0.25,
    e.Drew: 0.45,
    e.PickedUp: 0.45,
    e.TookAim: 0.4,
    e.Attacked: 0.35,
    e.Rolled: 0.45,
    e.Landed: 0.4,
    e.Struck: 1.9,
    e.HitCover: 1.5,
    e.FellShort: 1.1,
    e.Fell: 0.5,
    e.Alerted: 0.4,
    e.Arrived: 0.35,
    e.SpellCast: 0.5,
    e.Countered: 0.9,
    e.Quickened: 0.4,
    e.Healed: 0.7,
    e.Repaired: 0.6,
    e.LockRolled: 1.1,
    e.CheckRolled: 1.1,
    e.ConditionGained: 0.6,
    e.Shouted: 0.8,
    e.Ended: 0.7,
}
_STRIKE_RESULTS = (e.Struck, e.HitCover, e.FellShort)
_NEAR_IMPACT = 0.28  # of a result's animation
_ARROWS_KEPT = 40
_DISTANT = 32  # squares


class EventAnimator:
    def __init__(self, feed: SideFeed, settings: Settings, sounds: Sounds | None = None) -> None:
        self.feed = feed
        self.settings = settings
        self.sounds = sounds
        self.strike_display: StrikeDisplay | None = None  # the latest strike, until somebody moves
        self.focus_squares: tuple[Square, ...] = ()  # where the action is; a camera reads and clears this
        self.holds_turn = False  # while true, no turn is shown to end, even by skipping
        self._arrows: tuple[StuckArrow, ...] = ()
        self._queue: deque[SeenEvent] = deque()  # what is left of the journal entry being animated
        self._elapsed = 0.0  # of the first in the queue
        self._applied = False  # the first in the queue has taken effect
        self.jump()

    def jump(self) -> None:
        """Go to the battle's present without animating."""
        feed = self.feed
        self.index, self._bookmark, self._gore = feed.cursor, feed.bookmark(feed.cursor), self.settings.gore
        self._queue.clear()
        self.view: View = feed.view()
        self.lines: list[StoryLine] = list(feed.story())
        self._arrows = tuple(arrow for arrow in self._arrows if arrow.entry <= self.index)
        self.strike_display = None
        if isinstance(rolling := self.view.state.rolling, PendingStrike):
            display = StrikeDisplay(rolling.strike, rolling.aim, self.view.state, rolling.landed)
            self.strike_display = display if rolling.landed is None else display.with_results(self._last_landing())
        else:
            entry = feed.events(self.index)
            for seen in entry:
                self.strike_display = _finished_strike(seen, entry) or self.strike_display

    def _last_landing(self) -> list[e.Event]:
        earlier = (seen.event for index in range(self.index, 0, -1) for seen in self.feed.events(index))
        return list(islice((event for event in earlier if isinstance(event, e.Landed)), 1))

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self.index != self.feed.cursor

    @property
    def striking(self) -> bool:
        """Whether a strike is being animated, or is waiting for a die."""
        animating = bool(self._queue) and isinstance(self._queue[0].event, (*_STRIKE_RESULTS, e.Fell))
        return self.strike_display is not None and (animating or isinstance(self.view.state.rolling, PendingStrike))

    @property
    def scene(self) -> Scene:
        if not self._queue:
            return Scene(self.view, arrows=self._arrows)
        seen = self._queue[0]
        return Scene(self.view, seen.event, self._progress(), seen.before.state, self._arrows)

    def skip(self) -> None:
        """Finish every animation at once, in silence."""
        self._play(float("inf"), silent=True)

    def skip_to_impact(self) -> None:
        """Run on to the instant before a strike lands, for one whose dice have been shown already."""
        self.update(0)
        while self.busy and not (isinstance(self.scene.event, _STRIKE_RESULTS) and self.scene.progress >= _NEAR_IMPACT):
            self.update(0.04)

    def update(self, seconds: float) -> bool:
        """True if anything has changed."""
        undone = self.index > self.feed.cursor or self.feed.bookmark(self.index) != self._bookmark
        if undone or self.settings.gore != self._gore:
            self.jump()
            return True
        changed = self.busy
        self._play(seconds)
        return changed

    def _duration(self) -> float:
        seen = self._queue[0]
        if _is_check_die(seen) or _is_distant_move(seen):
            return 0.0
        return _SECONDS.get(type(seen.event), 0.0) * _PACE[self.settings.speed]

    def _progress(self) -> float:
        return min(1.0, self._elapsed / self._duration()) if self._duration() else 1.0

    def _play(self, seconds: float, silent: bool = False) -> None:
        while self._queue or self._queue_next_entry():
            seen = self._queue[0]
            if self.holds_turn and isinstance(seen.event, e.TurnEnded):
                return
            self._elapsed += seconds
            seconds, progress = self._elapsed - self._duration(), self._progress()
            if not self._applied and (progress >= IMPACT or not isinstance(seen.event, _STRIKE_RESULTS)):
                self._apply(seen, silent)
            self._update_strike_display(seen, progress)
            if seconds < 0:
                return
            self._queue.popleft()
            self._elapsed, self._applied = 0.0, False

    def _queue_next_entry(self) -> bool:
        while not self._queue and self.index < self.feed.cursor:
            self.index += 1
            self._bookmark = self.feed.bookmark(self.index)
            self._queue.extend(self.feed.events(self.index))
            self._elapsed, self._applied = 0.0, False
        return bool(self._queue)

    def _apply(self, seen: SeenEvent, silent: bool) -> None:
        """Show an event's result, play its sound and log its line."""
        event, self._applied, self.view = seen.event, True, seen.after
        figures = seen.after.state.figures
        if seen.line:
            self.lines = [*self.lines, seen.line]
        if self.sounds and not silent:
            self.sounds.muted = self.settings.muted
            self.sounds.play_for(event)
        if isinstance(event, e.Attacked | e.FellShort):
            pair = (event.strike.attacker, event.strike.target)
            self.focus_squares = tuple(figures[each].square for each in pair if each in figures)
        elif isinstance(event, e.Stepped | e.Arrived | e.SpellCast | e.DoorMoved) and event.figure in figures:
            self.focus_squares = self.focus_squares if _is_distant_move(seen) else (figures[event.figure].square,)
        if isinstance(event, e.HitCover) and seen.after.state.ruleset.weapons[event.strike.weapon].style == "arrow":
            self._stick_arrow(event, {**seen.before.state.figures, **figures})

    def _stick_arrow(self, event: e.HitCover, figures: Mapping[str, Figure]) -> None:
        start, end = (centre(figures[each].square) for each in (event.strike.attacker, event.strike.target))
        x, y = stopped_at(event, start, end)
        scatter = (len(self._arrows) * 0.37 % 1 - 0.5) * 0.3
        arrow = StuckArrow((x + scatter, y + scatter / 2), direction_degrees(start, end), self.index)
        self._arrows = (*self._arrows[-_ARROWS_KEPT:], arrow)

    def _update_strike_display(self, seen: SeenEvent, progress: float) -> None:
        event, display = seen.event, self.strike_display
        if isinstance(event, e.Attacked):
            display = StrikeDisplay(event.strike, event.aim, seen.before.state)
        elif isinstance(event, e.Rolled) and not _is_check_die(seen) and display:
            display = replace(display, tumbling=progress if progress < 1 else None)
        elif isinstance(event, e.Landed) and display:
            display = replace(display, attack_roll=int(event.location), slide=progress, stored=(event,))
        elif finished := _finished_strike(seen, self._queue):
            revealed = min(1.0, progress / IMPACT)
            slide = 1.0 if isinstance(event, e.Struck) else min(1.0, revealed * 2)
            display = replace(finished, revealed=revealed, slide=slide)
        elif isinstance(event, e.Stepped | e.Interrupted | e.SpellCast | e.LockTried | e.CheckCalled):
            display = None
        self.strike_display = display


def _is_check_die(seen: SeenEvent) -> bool:
    """A die that is not a strike's. It does not tumble: its result is animated instead."""
    return isinstance(seen.event, e.Rolled) and isinstance(seen.before.state.rolling, Check)


def _is_distant_move(seen: SeenEvent) -> bool:
    """A computer's figure moving far from any enemy, which is not worth an animation or a camera move."""
    state, event = seen.after.state, seen.event
    figure = state.figures.get(event.figure) if isinstance(event, e.Stepped | e.Ran) else None
    if figure is None or state.player(figure.side) == PERSON:
        return False
    return min((distance(figure.square, each.square) for each in enemies_of(state, figure)), default=0) > _DISTANT


def _finished_strike(seen: SeenEvent, entry: Iterable[SeenEvent]) -> StrikeDisplay | None:
    """The display of the strike that an event settles. `entry` holds that event and those that follow from it."""
    event, state = seen.event, seen.before.state
    if not isinstance(event, e.Struck | e.HitCover):
        return None
    if not {event.strike.attacker, event.strike.target} <= state.figures.keys():
        return None
    if isinstance(event, e.HitCover):
        return StrikeDisplay(event.strike, event.aim, state).with_results([event])
    # The blow repeats the figures of the Landed event, which is in an earlier entry.
    landed = e.Landed(event.strike, event.blow.aim, event.blow.location, event.blow.attack_cs)
    results = [landed, *(each.event for each in entry if each.event)]
    return StrikeDisplay(event.strike, event.blow.aim, state).with_results(results)
