"""A battle's narration, cached for each entry of its journal and rebuilt after an undo.

It is told in chapters of some rounds. No chapter's words depend on another's, so the last can be told alone.
"""

from bisect import bisect_right
from dataclasses import dataclass

from tactics import progress
from tactics.battle import Battle, Entry, Moment
from tactics.model import events as e
from tactics.model.commands import Face
from tactics.model.figure import Figure
from tactics.model.state import DRAW, PERSON, Quarter
from tactics.rules.sides import are_allies
from tactics.story import objective_text
from tactics.story.language.sentence_writer import SentenceWriter, WriterCheckpoint
from tactics.story.narration.action_lines import ActionNarrator
from tactics.story.narration.gm_lines import gm_text
from tactics.story.narration.improvised_lines import improvised_line
from tactics.story.narration.story_line import DraftLine, StoryLine
from tactics.story.narration.strike_lines import strike_line
from tactics.story.narration.trigger_lines import trap_line, trigger_line
from tactics.story.narration.walk_lines import walk_line

__all__ = ["Narrator", "StoryLine"]
CHAPTER_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class _NarratedEntry:
    """An entry's lines, and the narrator's state after it."""

    entry: Entry
    lines: list[StoryLine | None]
    total_lines: int  # in the chapter, up to the end of this entry
    writer: WriterCheckpoint
    declared: e.Attacked | None
    reason: str
    untold_quarter: Quarter | None


class Narrator:
    """The narration as one side saw the battle; with no side, in full. `gore=False` leaves out the blood.

    Forced dice are told only with `forcing`, since a script forces every one.
    """

    def __init__(self, battle: Battle, side: str | None = None, gore: bool = True, forcing: bool = False) -> None:
        self.battle, self.side, self.gore, self.forcing = battle, side, gore, forcing
        self._scanned: list[Entry] = []  # the entries that have been searched for the ends of chapters
        self._chapters = [_Chapter(self, 0, 0)]
        self._shown: tuple[_NarratedEntry | None, int, list[StoryLine]] = (None, 0, [])

    def entry_lines(self, index: int) -> list[StoryLine | None]:
        """One for each of `battle.moments(index, side)`: None for bookkeeping, and for what was not seen."""
        return self._chapters[self.chapter_of(index)].narrated(index).lines

    def lines(self, first_chapter: int = 0) -> list[StoryLine]:
        """Up to the battle's cursor. It is the same list until the story changes, so do not alter it."""
        cursor = self.battle.cursor
        last = self.chapter_of(cursor)
        earlier = [self.chapter_lines(number) for number in progress.over(range(first_chapter, last))]
        narrated = self._chapters[last].narrated(cursor)
        if self._shown[0] is not narrated or self._shown[1] != first_chapter:
            lines = [line for chapter in earlier for line in chapter]
            self._shown = narrated, first_chapter, lines + self._chapters[last].lines[: narrated.total_lines]
        return self._shown[2]

    def chapter_lines(self, number: int) -> list[StoryLine]:
        """All of a chapter that has ended."""
        chapter = self._chapters[number]
        chapter.narrated(self._chapters[number + 1].first - 1)
        return chapter.lines

    def chapter_start(self, number: int) -> int:
        """The index of its first entry."""
        return self._chapters[number].first

    def chapter_of(self, index: int) -> int:
        journal, scanned, chapters = self.battle.journal, self._scanned, self._chapters
        while scanned and (len(scanned) > len(journal) or scanned[-1] is not journal[len(scanned) - 1]):
            scanned.pop()
        while chapters[-1].first > len(scanned):
            chapters.pop()
        for entry in journal[len(scanned) : index]:
            scanned.append(entry)
            rounds = (event.round for event in entry.events if isinstance(event, e.RoundBegan))
            if any(number > CHAPTER_ROUNDS * len(chapters) for number in rounds):
                chapters.append(_Chapter(self, len(chapters), len(scanned)))
        return bisect_right(chapters, index, key=lambda chapter: chapter.first) - 1


class _Chapter:
    def __init__(self, narrator: Narrator, number: int, first: int) -> None:
        self.battle, self.side, self.forcing = narrator.battle, narrator.side, narrator.forcing
        self.first = first  # the index of its first entry
        self.lines: list[StoryLine] = []
        self._writer = SentenceWriter(narrator.gore, number)
        self._entries: list[_NarratedEntry] = []
        self._declared: e.Attacked | None = None
        self._reason = ""
        self._untold_quarter: Quarter | None = None  # it has begun, and the side has seen no turn in it yet

    def narrated(self, index: int) -> _NarratedEntry:
        journal, entries, first = self.battle.journal, self._entries, self.first
        while entries and (
            (last := first + len(entries) - 1) >= len(journal) or entries[-1].entry is not journal[last]
        ):
            entries.pop()
        for each in progress.over(range(first + len(entries), index + 1)):
            self._narrate(each)
        return entries[index - first]

    def _narrate(self, index: int) -> None:
        last = self._entries[-1] if self._entries else None
        del self.lines[last.total_lines if last else 0 :]
        self._writer.rewind(last.writer if last else (0, 0, 0))
        self._declared, self._reason = (last.declared, last.reason) if last else (None, "")
        self._untold_quarter = last.untold_quarter if last else self._untold_quarter_at_start()
        entry, moments = self.battle.journal[index], list(self.battle.moments(index, self.side))
        if not any(isinstance(event, e.Rolled) for event in entry.events):
            self._reason = entry.reason
        drafts = self._draft_entry(entry, moments)
        told = [self._finish_line(drafts[i], m, index) if i in drafts else None for i, m in enumerate(moments)]
        self.lines += filter(None, told)
        after = self._writer.checkpoint(), self._declared, self._reason, self._untold_quarter
        self._entries.append(_NarratedEntry(entry, told, len(self.lines), *after))

    def _untold_quarter_at_start(self) -> Quarter | None:
        """A chapter starts after the entry in which its first round began."""
        moments = self.battle.moments(self.first - 1, self.side) if self.first else ()
        began = [each.event for each in moments if isinstance(each.event, e.QuarterBegan | e.TurnBegan)]
        return began[-1].quarter if began and isinstance(began[-1], e.QuarterBegan) else None

    def _draft_entry(self, entry: Entry, moments: list[Moment]) -> dict[int, DraftLine]:
        """Drafts by their moment's index. A walk is told at its first step, a quarter only if anyone acts in it."""
        drafts: dict[int, DraftLine] = {}
        walks = _walks(moments)
        met, began = None, None
        for position, moment in enumerate(moments):
            event, draft = moment.event, None
            if isinstance(event, e.QuarterBegan):
                began, self._untold_quarter = position, event.quarter
            elif isinstance(event, e.TurnBegan) and (quarter := self._untold_quarter):
                # A side hears of it at the first turn that it sees, so an unseen turn before that changes nothing.
                at = position if self.side or began is None else began
                drafts[at], self._untold_quarter = DraftLine("quarter", f"{quarter.capitalize()} Quarter"), None
            elif position in walks:
                walk = [each for each in walks[position] if isinstance(each.event, e.Stepped)]
                steps = [each.event for each in walk if isinstance(each.event, e.Stepped)]
                met, enemies = _engagement(walks[position])
                draft = walk_line(self._writer, steps, enemies, moment.before, walk[-1].after)
            elif event and event is not met and not _is_untold(event, entry):
                draft = self._draft_event(event, moment, entry)
            if draft:
                drafts[position] = draft
        return drafts

    def _draft_event(self, event: e.Event, moment: Moment, entry: Entry) -> DraftLine | None:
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
            case e.Struck(strike) if strike.trap:
                return trap_line(self._writer, event, before, entry.events)
            case e.Struck() | e.HitCover() | e.FellShort():
                declared, self._declared = self._declared, None
                if declared and declared.strike == event.strike:
                    return strike_line(self._writer, event, before, entry.events, declared.words, declared.parting)
                return strike_line(self._writer, event, before, entry.events, getattr(entry.command, "words", ""))
        if line := improvised_line(event, before) or trigger_line(self._writer, event, before, after):
            return line
        if gm_line := gm_text(event, before):
            return DraftLine("gm", gm_line)
        return ActionNarrator(self._writer, before, after).line_for(event)

    def _finish_line(self, draft: DraftLine, moment: Moment, index: int) -> StoryLine:
        state = moment.after.state
        figure = state.figures.get(draft.figure or "") or moment.before.state.figures.get(draft.figure or "")
        side = figure.side if figure else None
        if draft.kind == "end" and state.winner != DRAW:
            side = state.winner
        reason = self._reason_for(draft, moment, index, side)
        return StoryLine(draft.text, draft.working, draft.kind, draft.figure, side, state.round, index, reason)

    def _reason_for(self, draft: DraftLine, moment: Moment, index: int, side: str | None) -> str:
        """The computer's reason, for the line of its own act. Empty if it could give away something unseen."""
        entry, known = self.battle.journal[index], moment.after.state
        actor = getattr(entry.command, "figure", None)
        settled = isinstance(moment.event, e.Struck | e.HitCover | e.LockRolled | e.CheckRolled)
        if not self._reason or not (settled or (actor and actor == draft.figure)):
            return ""
        if self.side is None or (side and are_allies(known.options, self.side, side)):
            return self._reason
        unseen = (figure.name for key, figure in entry.state.figures.items() if key not in known.figures)
        return "" if known.options.fog or any(name in self._reason for name in unseen) else self._reason


def _walks(moments: list[Moment]) -> dict[int, list[Moment]]:
    """By the index of its first step, each figure's walk and what follows it. Patrols can make several in one entry."""
    walks: dict[int, list[Moment]] = {}
    walk: list[Moment] = []
    walker = None
    for position, moment in enumerate(moments):
        if isinstance(moment.event, e.Stepped) and moment.event.figure != walker:
            walker, walk = moment.event.figure, walks.setdefault(position, [])
        elif isinstance(moment.event, e.TurnBegan):
            walker, walk = None, []
        walk.append(moment)
    return walks


def _engagement(moments: list[Moment]) -> tuple[e.Engaged | None, list[Figure]]:
    """The engagement that ends a walk, and its enemies. One that comes of opening a door has its own line."""
    for moment in moments:
        if isinstance(moment.event, e.DoorMoved) and moment.event.cost:
            break
        if isinstance(moment.event, e.Engaged):
            known = {**moment.before.state.figures, **moment.after.state.figures}
            return moment.event, [known[enemy] for enemy in moment.event.enemies]
    return None, []


def _is_untold(event: e.Event, entry: Entry) -> bool:
    """True for turning to strike, the computer's run (told with its steps), and setting players at the start."""
    if isinstance(event, e.Ran):
        return entry.by != PERSON and not event.evading
    if isinstance(event, e.Faced):
        return not isinstance(entry.command, Face)
    return isinstance(event, e.PlayerSet) and entry.command is None
