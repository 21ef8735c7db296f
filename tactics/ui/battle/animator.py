"""Acting out a battle's journal for one audience, event by event, a little behind the battle itself."""

from collections import deque
from dataclasses import replace

from tactics.battle import Battle, Moment
from tactics.files.user.settings import Settings
from tactics.grid.geometry import Square, centre, distance
from tactics.model import events as e
from tactics.model.state import PERSON, PendingStrike
from tactics.rules.sides import enemies_of
from tactics.rules.visibility.view import View
from tactics.story.narration.narrator import Narrator, StoryLine
from tactics.ui.board.effects import stopped_at
from tactics.ui.board.scene import IMPACT, Scene, StuckArrow, direction_degrees
from tactics.ui.panels.strike_panel import StrikeDisplay
from tactics.ui.sounds import Sounds

_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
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
    e.Ended: 0.7,
}
_ENDINGS = (e.Struck, e.HitCover, e.FellShort)
_ARROWS_KEPT = 40
_DISTANT = 32  # squares


class EventAnimator:
    """`side` is whose eyes it is seen through; None sees everything."""

    def __init__(self, battle: Battle, side: str | None, settings: Settings, sounds: Sounds | None = None) -> None:
        self.battle = battle
        self.side = side
        self.settings = settings
        self.sounds = sounds
        self.chronicle = Narrator(battle, side, settings.gore)
        self.show: StrikeDisplay | None = None  # the strike in hand, or else the last until somebody moves
        self.attention: tuple[Square, ...] = ()  # where the action has moved to; for a camera to take and clear
        self._arrows: tuple[StuckArrow, ...] = ()
        self._beats: deque[tuple[Moment, StoryLine | None]] = deque()
        self._elapsed = 0.0
        self._landed = False
        self.jump()

    def jump(self) -> None:
        """Be at the battle's present, without acting anything out."""
        battle = self.battle
        self.index, self._entry = battle.cursor, battle.journal[battle.cursor]
        self._beats.clear()
        self.view: View = battle.view(self.side)
        self.lines: list[StoryLine] = list(self.chronicle.lines())
        self._arrows = tuple(arrow for arrow in self._arrows if arrow.entry <= self.index)
        self.show = None
        if isinstance(rolling := self.view.state.rolling, PendingStrike):
            self.show = StrikeDisplay(rolling.strike, rolling.aim, self.view.state, rolling.landed)
        else:
            for moment in battle.moments(self.index, self.side):
                self.show = _ending(moment) or self.show

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self.index != self.battle.cursor

    @property
    def striking(self) -> bool:
        """Whether a strike is being acted out, or is waiting for a die."""
        acting = bool(self._beats) and isinstance(self._beats[0][0].event, (*_ENDINGS, e.Fell))
        return self.show is not None and (acting or isinstance(self.view.state.rolling, PendingStrike))

    @property
    def scene(self) -> Scene:
        if not self._beats:
            return Scene(self.view, arrows=self._arrows)
        moment = self._beats[0][0]
        return Scene(self.view, moment.event, self._progress(), moment.before.state, self._arrows)

    def skip(self) -> None:
        self._play(float("inf"), quietly=True)

    def update(self, seconds: float) -> bool:
        """True if anything has changed."""
        journal = self.battle.journal
        if self.settings.gore != self.chronicle.gore:
            self.chronicle = Narrator(self.battle, self.side, self.settings.gore, self.chronicle.forcing)
        elif self.index <= self.battle.cursor and journal[self.index] is self._entry:
            changed = self.busy
            self._play(seconds)
            return changed
        self.jump()
        return True

    def _length(self) -> float:
        event = self._beats[0][0].event
        if (isinstance(event, e.Rolled) and event.purpose == "lock") or _is_distant_march(self._beats[0][0]):
            return 0.0
        return _SECONDS.get(type(event), 0.0) * _PACE[self.settings.speed]

    def _progress(self) -> float:
        return min(1.0, self._elapsed / self._length()) if self._length() else 1.0

    def _play(self, seconds: float, quietly: bool = False) -> None:
        while self._beats or self._next_entry():
            moment, line = self._beats[0]
            self._elapsed += seconds
            seconds, progress = self._elapsed - self._length(), self._progress()
            if not self._landed and (progress >= IMPACT or not isinstance(moment.event, _ENDINGS)):
                self._land(moment, line, quietly)
            self._stage_strike(moment, progress)
            if seconds < 0:
                return
            self._beats.popleft()
            self._elapsed, self._landed = 0.0, False

    def _next_entry(self) -> bool:
        while not self._beats and self.index < self.battle.cursor:
            self.index += 1
            self._entry = self.battle.journal[self.index]
            moments = self.battle.moments(self.index, self.side)
            self._beats.extend(zip(moments, self.chronicle.entry_lines(self.index), strict=True))
            self._elapsed, self._landed = 0.0, False
        return bool(self._beats)

    def _land(self, moment: Moment, line: StoryLine | None, quietly: bool) -> None:
        """The instant at which an event takes effect, is heard and is told."""
        event, self._landed, self.view = moment.event, True, moment.after
        figures = moment.after.state.figures
        if line:
            self.lines = [*self.lines, line]
        if self.sounds and not quietly:
            self.sounds.muted = self.settings.muted
            self.sounds.play_for(event)
        if isinstance(event, e.Attacked | e.FellShort):
            pair = (event.strike.attacker, event.strike.target)
            self.attention = tuple(figures[each].square for each in pair if each in figures)
        elif isinstance(event, e.Stepped | e.Arrived | e.SpellCast | e.DoorMoved) and event.figure in figures:
            self.attention = self.attention if _is_distant_march(moment) else (figures[event.figure].square,)
        if isinstance(event, e.HitCover) and moment.after.state.ruleset.weapons[event.strike.weapon].style == "arrow":
            before = {**moment.before.state.figures, **figures}
            start, end = (centre(before[each].square) for each in (event.strike.attacker, event.strike.target))
            x, y = stopped_at(event, start, end)
            scatter = (len(self._arrows) * 0.37 % 1 - 0.5) * 0.3
            arrow = StuckArrow((x + scatter, y + scatter / 2), direction_degrees(start, end), self.index)
            self._arrows = (*self._arrows[-_ARROWS_KEPT:], arrow)

    def _stage_strike(self, moment: Moment, progress: float) -> None:
        event, show = moment.event, self.show
        if isinstance(event, e.Attacked):
            self.show = StrikeDisplay(event.strike, event.aim, moment.before.state)
        elif isinstance(event, e.Rolled) and event.purpose != "lock" and show:
            self.show = replace(show, tumbling=progress if progress < 1 else None)
        elif isinstance(event, e.Landed) and show:
            self.show = replace(show, attack_roll=int(event.location), slide=progress)
        elif ending := _ending(moment):
            told = min(1.0, progress / IMPACT)
            self.show = replace(ending, revealed=told, slide=1.0 if isinstance(event, e.Struck) else min(1.0, told * 2))
        elif isinstance(event, e.Stepped | e.Interrupted | e.SpellCast | e.LockTried):
            self.show = None


def _is_distant_march(moment: Moment) -> bool:
    """The computer's troops crossing a great field are not worth the wait, nor a swing of the camera."""
    state, event = moment.after.state, moment.event
    figure = state.figures.get(event.figure) if isinstance(event, e.Stepped | e.Ran) else None
    if figure is None or state.player(figure.side) == PERSON:
        return False
    return min((distance(figure.square, each.square) for each in enemies_of(state, figure)), default=0) > _DISTANT


def _ending(moment: Moment) -> StrikeDisplay | None:
    event, state = moment.event, moment.before.state
    if not isinstance(event, _ENDINGS) or not {event.strike.attacker, event.strike.target} <= state.figures.keys():
        return None
    if isinstance(event, e.Struck):
        return StrikeDisplay(event.strike, event.blow.aim, state, int(event.blow.location), event.blow.defence_roll)
    return StrikeDisplay(event.strike, event.aim, state, int(event.location)) if isinstance(event, e.HitCover) else None
