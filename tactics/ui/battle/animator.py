"""Animates a battle's events in order, a little behind the battle itself. Walks and effects run on beside them."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from tactics.files.user.settings import Settings
from tactics.grid.geometry import Square, centre, squares_of
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.state import PendingStrike, Quarter
from tactics.rules.visibility.view import View
from tactics.story.narration.story_line import StoryLine
from tactics.ui.battle.control.side_feed import SeenEvent, SideFeed
from tactics.ui.battle.speeches import Speeches
from tactics.ui.battle.timing import (
    HEAD_START,
    SLOWNESS,
    STEP_SECONDS,
    Timing,
    is_check_die,
    is_distant_move,
    timing_of,
)
from tactics.ui.battle.walks import Walks
from tactics.ui.board.scene import IMPACT, Effect, Scene
from tactics.ui.board.traces import MOST_TRACES, traces_of
from tactics.ui.panels.strike_panel import StrikeDisplay
from tactics.ui.sounds import Sounds

_STRIKE_RESULTS = (e.Struck, e.HitCover, e.FellShort)
_FOLLOWED = (e.Hurt, e.Stepped, e.Arrived, e.SpellCast, e.DoorMoved)
_NEAR_IMPACT = 0.28  # of a result's animation
# These wait only for their own figure to stop walking. Any other event that takes time waits for everyone.
_OWN_DEEDS = (e.Ran, e.Drew, e.PickedUp, e.TookAim)


class EventAnimator:
    def __init__(self, feed: SideFeed, settings: Settings, sounds: Sounds | None = None) -> None:
        self.feed = feed
        self.settings = settings
        self.sounds = sounds
        self.strike_display: StrikeDisplay | None = None  # the latest strike, until somebody moves
        self.focus_squares: tuple[Square, ...] = ()  # where the action is; a camera reads and clears this
        self.in_melee = False  # those squares are of a blow
        self.omits: Callable[[int, e.Event], bool] | None = None  # picks events of an entry to show no animation for
        self.holds_turn = False  # while true, no turn is shown to end, even by skipping
        self._queue: deque[SeenEvent] = deque()  # what is left of the journal entry being animated
        self._timing: Timing | None = None  # of the first in the queue, once it has begun
        self._elapsed = 0.0  # of the first in the queue
        self._applied = False  # the first in the queue has taken effect
        self.jump()
        if feed.bare_scenario.triggers and (self.view.state.round, self.view.state.quarter) == (1, Quarter.MOVEMENT):
            self.hear_opening()

    def hear_opening(self) -> None:
        """What is said before the first turn, which is never animated."""
        for seen in self.feed.events(0):
            self.speeches.hear(seen)

    def jump(self) -> None:
        """Go to the battle's present without animating."""
        feed = self.feed
        self.index, self._bookmark, self._gore = feed.cursor, feed.bookmark(feed.cursor), self.settings.gore
        self._queue.clear()
        self.speeches = Speeches()
        self.view: View = feed.view()
        self.lines: list[StoryLine] = list(feed.story())
        self._traces = feed.traces(self.lines)
        self._effects: tuple[Effect, ...] = ()
        self._walks, self._timing = Walks(), None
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
    def caught_up(self) -> bool:
        """Every event has been shown, though figures may still be walking."""
        return not self._queue and self.index == self.feed.cursor

    @property
    def busy(self) -> bool:
        return not self.caught_up or self._walks.seconds_left() > 0

    @property
    def striking(self) -> bool:
        """Whether a strike is being animated, or is waiting for a die."""
        animating = bool(self._queue) and isinstance(self._queue[0].event, (*_STRIKE_RESULTS, e.Fell))
        return self.strike_display is not None and (animating or isinstance(self.view.state.rolling, PendingStrike))

    @property
    def scene(self) -> Scene:
        scene = Scene(self.view, traces=self._traces, effects=self._effects, walkers=self._walks.walkers())
        if self._timing is None:
            return scene
        seen = self._queue[0]
        return replace(scene, event=seen.event, progress=self._progress(), before=seen.before.state)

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
        changed, slowness = self.busy or bool(self._effects), SLOWNESS[self.settings.speed]
        self._play(seconds / slowness if slowness else math.inf)
        return changed

    def _progress(self) -> float:
        return min(1.0, self._elapsed / self._timing.holds) if self._timing and self._timing.holds else 1.0

    def _play(self, seconds: float, silent: bool = False) -> None:
        """`seconds` are at normal speed."""
        while self._queue or self._queue_next_entry():
            seen = self._queue[0]
            if self.holds_turn and isinstance(seen.event, e.TurnEnded):
                break
            if self._timing is None:
                timing, wait = self._schedule(seen)
                if wait > seconds:
                    break
                self._age(wait)
                self._timing, self._elapsed, self._applied, seconds = timing, 0.0, False, seconds - wait
            # It runs to the moment at which it takes effect, and then to its end.
            share = 1.0 if self._applied else IMPACT * isinstance(seen.event, _STRIKE_RESULTS)
            wanted = self._timing.holds * share - self._elapsed
            if wanted > seconds:
                self._elapsed += seconds
                self._update_strike_display(seen, self._progress())
                break
            self._age(wanted)
            self._elapsed, seconds = self._timing.holds * share, seconds - wanted
            if self._applied:
                self._update_strike_display(seen, 1.0)
                self._queue.popleft()
                self._timing = None
            else:
                self._apply(seen, self._timing, silent)
        self._age(seconds)

    def _schedule(self, seen: SeenEvent) -> tuple[Timing, float]:
        """An event's timing, and how long it must wait for walks to end."""
        event, view = seen.event, seen.after
        if event and self.omits and self.omits(self.index, event):
            return Timing(), 0.0
        if isinstance(event, e.Stepped) and not is_distant_move(seen):
            walking = self._walks.seconds_left(event.figure)
            # Under fog, what a step brings into sight must not show before the step is taken.
            if view.seen is not None and view.state.figures[event.figure].side == view.side:
                return Timing(STEP_SECONDS, STEP_SECONDS), 0.0
            return Timing(0.0 if walking else HEAD_START, STEP_SECONDS), 0.0
        timing = timing_of(seen)
        waits_for = event.figure if isinstance(event, _OWN_DEEDS) else None
        return timing, self._walks.seconds_left(waits_for) if timing.holds else 0.0

    def _age(self, seconds: float) -> None:
        if seconds:
            self._walks.advance(seconds)
            lasting = (effect for effect in self._effects if effect.age + seconds < effect.seconds)
            self._effects = tuple(replace(effect, age=effect.age + seconds) for effect in lasting)

    def _queue_next_entry(self) -> bool:
        while not self._queue and self.index < self.feed.cursor:
            self.index += 1
            self._bookmark = self.feed.bookmark(self.index)
            self._queue.extend(self.feed.events(self.index))
        return bool(self._queue)

    def _apply(self, seen: SeenEvent, timing: Timing, silent: bool) -> None:
        """Show an event's result, play its sound and log its line."""
        event, self._applied, self.view = seen.event, True, seen.after
        figures = seen.after.state.figures
        self.speeches.hear(seen)
        if seen.line:
            self.lines = [*self.lines, seen.line]
        if self.sounds and not silent:
            self.sounds.muted = self.settings.muted
            self.sounds.play_for(event)
        if isinstance(event, e.Attacked | e.FellShort):
            pair = (event.strike.attacker, event.strike.target)
            self.focus_squares = tuple(figures[each].square for each in pair if each in figures)
            self.in_melee = event.strike.use == "melee"
        elif isinstance(event, _FOLLOWED) and event.figure in figures and not is_distant_move(seen):
            self.focus_squares, self.in_melee = (figures[event.figure].square,), False
        elif isinstance(event, e.DoorSet):
            self.focus_squares, self.in_melee = tuple(squares_of(event.places[0])), False
        if traces := traces_of(event, seen.before.state, self._gore):
            self._traces = (*self._traces, *traces)[-MOST_TRACES:]
        if isinstance(event, e.Stepped) and timing.lingers:
            walker = figures[event.figure]
            self._walks.add(walker, event.start if seen.before.sees(event.start) else walker.square)
        elif event and timing.lingers:
            self._effects += (Effect(event, seen.before.state, timing.lingers, source=self._source_of(event)),)

    def _source_of(self, event: e.Event) -> Point | None:
        display = self.strike_display
        if isinstance(event, e.Fell) and display and display.strike.target == event.figure:
            attacker = display.state.figures.get(display.strike.attacker)
            return centre(attacker.square) if attacker else None
        return None

    def _update_strike_display(self, seen: SeenEvent, progress: float) -> None:
        event, display = seen.event, self.strike_display
        if isinstance(event, e.Attacked):
            display = StrikeDisplay(event.strike, event.aim, seen.before.state)
        elif isinstance(event, e.Rolled) and not is_check_die(seen) and display:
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
