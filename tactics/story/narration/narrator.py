"""A battle's story, kept in step with its journal."""

from dataclasses import dataclass

from tactics.battle import Battle, Entry, Moment
from tactics.model import events as e
from tactics.model.commands import Face
from tactics.model.figure import Figure
from tactics.model.state import DRAW, PERSON
from tactics.story import objective_text
from tactics.story.language.sentence_writer import SentenceWriter, WriterCheckpoint
from tactics.story.narration.action_lines import ActionNarrator
from tactics.story.narration.gm_lines import gm_text
from tactics.story.narration.story_line import DraftLine, StoryLine
from tactics.story.narration.strike_lines import strike_line
from tactics.story.narration.walk_lines import walk_line

__all__ = ["Narrator", "StoryLine"]


@dataclass(frozen=True, slots=True)
class _NarratedEntry:
    """An entry as it was told, and all that is needed to go on from there."""

    entry: Entry
    told: list[StoryLine | None]
    lines: int
    voice: WriterCheckpoint
    declared: e.Attacked | None
    reason: str


class Narrator:
    """The story as one side saw it; with no side, in full. `gore=False` tones it down.

    Forced dice are told only with `forcing`, since a script forces every one.
    """

    def __init__(self, battle: Battle, side: str | None = None, gore: bool = True, forcing: bool = False) -> None:
        self.battle, self.side, self.gore, self.forcing = battle, side, gore, forcing
        self._voice = SentenceWriter(gore)
        self._pages: list[_NarratedEntry] = []
        self._lines: list[StoryLine] = []
        self._shown: tuple[_NarratedEntry | None, list[StoryLine]] = (None, [])
        self._declared: e.Attacked | None = None
        self._reason = ""

    def entry_lines(self, index: int) -> list[StoryLine | None]:
        """One for each of `battle.moments(index, side)`: None for bookkeeping, and for what was not seen."""
        return self._page(index).told

    def lines(self) -> list[StoryLine]:
        """Up to the battle's cursor. It is the same list until the story changes, so do not alter it."""
        page = self._page(self.battle.cursor)
        if self._shown[0] is not page:
            self._shown = page, self._lines[: page.lines]
        return self._shown[1]

    def _page(self, index: int) -> _NarratedEntry:
        journal, pages = self.battle.journal, self._pages
        while pages and (len(pages) > len(journal) or pages[-1].entry is not journal[len(pages) - 1]):
            pages.pop()
        while len(pages) <= index:
            self._write(len(pages))
        return pages[index]

    def _write(self, index: int) -> None:
        last = self._pages[-1] if self._pages else None
        del self._lines[last.lines if last else 0 :]
        self._voice.rewind(last.voice if last else (0, 0))
        self._declared, self._reason = (last.declared, last.reason) if last else (None, "")
        entry, moments = self.battle.journal[index], list(self.battle.moments(index, self.side))
        if not any(isinstance(event, e.Rolled) for event in entry.events):
            self._reason = entry.reason
        tellings = self._tell(entry, moments)
        told = [self._line(tellings[i], m, index) if i in tellings else None for i, m in enumerate(moments)]
        self._lines += filter(None, told)
        self._pages.append(
            _NarratedEntry(entry, told, len(self._lines), self._voice.mark(), self._declared, self._reason)
        )

    def _tell(self, entry: Entry, moments: list[Moment]) -> dict[int, DraftLine]:
        """By the moment's position. A walk is told at its first step, and a quarter only if somebody acts in it."""
        tellings: dict[int, DraftLine] = {}
        walk = [moment for moment in moments if isinstance(moment.event, e.Stepped)]
        steps = [moment.event for moment in walk if isinstance(moment.event, e.Stepped)]
        met, enemies = _meeting(moments) if walk else (None, [])
        quarter: tuple[int, e.QuarterBegan] | None = None
        for position, moment in enumerate(moments):
            event, telling = moment.event, None
            if isinstance(event, e.QuarterBegan):
                quarter = position, event
            elif isinstance(event, e.TurnBegan) and quarter:
                tellings[quarter[0]] = DraftLine("quarter", f"{quarter[1].quarter.capitalize()} Quarter")
            elif walk and moment is walk[0]:
                telling = walk_line(self._voice, steps, enemies, moment.before, walk[-1].after)
            elif event and event is not met and not _goes_without_saying(event, entry):
                telling = self._tell_event(event, moment, entry)
            if telling:
                tellings[position] = telling
        return tellings

    def _tell_event(self, event: e.Event, moment: Moment, entry: Entry) -> DraftLine | None:
        before, after = moment.before.state, moment.after.state
        match event:
            case e.RoundBegan(number):
                return DraftLine("round", f"Round {number}")
            case e.Said(text):
                return DraftLine("caption", text)
            case e.ZoneHeld():
                return DraftLine("act", objective_text.zone_held_text(event, after))
            case e.Ended():
                return DraftLine("end", objective_text.ending_text(event, after))
            case e.DiceQueued() if not self.forcing:
                return None
            case e.Attacked():
                self._declared = event
                return None
            case e.Struck() | e.HitCover() | e.FellShort():
                declared, self._declared = self._declared, None
                if declared and declared.strike == event.strike:
                    return strike_line(self._voice, event, before, entry.events, declared.words, declared.parting)
                return strike_line(self._voice, event, before, entry.events, getattr(entry.command, "words", ""))
        if ruled := gm_text(event, before):
            return DraftLine("gm", ruled)
        return ActionNarrator(self._voice, before, after).tell(event)

    def _line(self, telling: DraftLine, moment: Moment, index: int) -> StoryLine:
        state = moment.after.state
        figure = state.figures.get(telling.figure or "") or moment.before.state.figures.get(telling.figure or "")
        side = figure.side if figure else None
        if telling.kind == "end" and state.winner != DRAW:
            side = state.winner
        reason = self._reason_for(telling, moment, index, side)
        return StoryLine(telling.text, telling.working, telling.kind, telling.figure, side, state.round, index, reason)

    def _reason_for(self, telling: DraftLine, moment: Moment, index: int, side: str | None) -> str:
        """The computer's reason goes with its own deed, unless it could tell of something unseen."""
        entry, known = self.battle.journal[index], moment.after.state
        actor = getattr(entry.command, "figure", None)
        settled = isinstance(moment.event, e.Struck | e.HitCover | e.LockRolled)
        if not self._reason or not (settled or (actor and actor == telling.figure)):
            return ""
        if self.side in (None, side):
            return self._reason
        unseen = (figure.name for key, figure in entry.state.figures.items() if key not in known.figures)
        return "" if known.options.fog or any(name in self._reason for name in unseen) else self._reason


def _meeting(moments: list[Moment]) -> tuple[e.Engaged | None, list[Figure]]:
    """Whom a walk ends among, unless it is a door that then brings them together."""
    for moment in moments:
        if isinstance(moment.event, e.DoorMoved) and moment.event.cost:
            break
        if isinstance(moment.event, e.Engaged):
            known = {**moment.before.state.figures, **moment.after.state.figures}
            return moment.event, [known[enemy] for enemy in moment.event.enemies]
    return None, []


def _goes_without_saying(event: e.Event, entry: Entry) -> bool:
    """Turning to strike, the computer's run (told with its steps), and who plays which side at the start."""
    if isinstance(event, e.Ran):
        return entry.by != PERSON and not event.evading
    if isinstance(event, e.Faced):
        return not isinstance(entry.command, Face)
    return isinstance(event, e.PlayerSet) and entry.command is None
