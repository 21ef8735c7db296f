"""A battle as one side may see it. This is all that a battle screen or the audience's window is given to read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tactics import progress
from tactics.battle import Battle, Entry
from tactics.files.saves import save_battle
from tactics.files.scripts.exporting import export_script
from tactics.files.user.settings import Settings
from tactics.model import events as e
from tactics.model.commands import Done
from tactics.model.undo_mode import UndoMode
from tactics.rules.visibility.rulings import view_without_reasons
from tactics.rules.visibility.view import View
from tactics.story.narration.narrator import Narrator
from tactics.story.narration.story_line import StoryLine
from tactics.ui.board.traces import MOST_TRACES, Trace, traces_of

_LEAST_ENTRIES_TOLD = 60


@dataclass(frozen=True, slots=True)
class SeenEvent:
    """One event as a side saw it, with its line in the log. `event` is None where the side saw only its result."""

    event: e.Event | None
    before: View
    after: View
    line: StoryLine | None


class Bookmark:
    """Identifies a journal entry without giving access to it. A command given afresh after an undo is another entry."""

    __slots__ = ("_entry",)

    def __init__(self, entry: Entry) -> None:
        self._entry = entry

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bookmark) and self._entry is other._entry


class SideFeed:
    """With no `side` it shows everything. Forced dice are in the story only with `forced_dice`."""

    def __init__(self, battle: Battle, side: str | None, settings: Settings, *, forced_dice: bool = False) -> None:
        self._battle = battle
        self._side = side
        self._settings = settings
        self._forced_dice = forced_dice
        self._narrators: dict[bool, Narrator] = {}  # by the gore setting
        self._first_chapter, self._last_chapter = 0, -1  # of the last `story`
        # The map and its texts, without whatever stands or lies on it.
        self.bare_scenario = replace(battle.scenario, figures=(), horses=(), items=(), bodies=())

    @property
    def side(self) -> str | None:
        return self._side

    @property
    def title(self) -> str:
        return self.bare_scenario.title or "The battle"

    @property
    def winner(self) -> str | None:
        return self._battle.winner

    @property
    def undo_mode(self) -> UndoMode:
        return self._battle.undo_mode

    @property
    def cursor(self) -> int:
        """The index of the journal entry that is the present."""
        return self._battle.cursor

    def bookmark(self, index: int) -> Bookmark:
        return Bookmark(self._battle.journal[index])

    def view(self, index: int | None = None) -> View:
        """What the side knows at present, or after some entry."""
        return self._shown(self._battle.view(self._side, index))

    def _shown(self, view: View) -> View:
        return view if self._side is None else view_without_reasons(view)

    def events(self, index: int) -> list[SeenEvent]:
        moments, lines = self._battle.moments(index, self._side), self._narrator().entry_lines(index)
        return [
            SeenEvent(each.event, self._shown(each.before), self._shown(each.after), line)
            for each, line in zip(moments, lines, strict=True)
        ]

    def entry_lines(self, index: int) -> list[StoryLine]:
        return [line for line in self._narrator().entry_lines(index) if line]

    def story(self) -> Sequence[StoryLine]:
        """The log up to the present. In a long battle it leaves out the chapters that nobody has asked for."""
        cursor = self.cursor
        self.prepare(cursor)
        self._first_chapter = self._first_chapter_at(cursor)
        self._last_chapter = self._narrator().chapter_of(cursor)
        return self._narrator().lines(self._first_chapter)

    def traces(self, lines: Sequence[StoryLine]) -> tuple[Trace, ...]:
        """The blood and arrows of the strikes that these lines tell, which are those that the side saw."""
        journal, found = self._battle.journal, list[Trace]()
        for index in dict.fromkeys(line.entry for line in reversed(lines) if line.kind == "strike"):
            for event in reversed(journal[index].events):
                found[:0] = traces_of(event, journal[index - 1].state, self._settings.gore)
            if len(found) >= MOST_TRACES:
                break
        return tuple(found[-MOST_TRACES:])

    def prepare(self, index: int) -> None:
        """Work out the view and the story at an entry, which a job can do before the screen asks for them."""
        narrator = self._narrator()
        first, last = self._first_chapter_at(index), narrator.chapter_of(index)
        progress.stage("Working out what has been seen")
        if first not in range(self._first_chapter, self._last_chapter + 1):
            self.view(narrator.chapter_start(first))
        progress.stage("Telling the story")
        for number in progress.over(range(first, last)):
            narrator.chapter_lines(number)
        narrator.entry_lines(index)
        self.view(index)

    def _first_chapter_at(self, index: int) -> int:
        """The log keeps what it has, and otherwise begins at least a few entries back."""
        wanted = self._narrator().chapter_of(max(0, index - _LEAST_ENTRIES_TOLD))
        return self._first_chapter if self._first_chapter <= wanted <= self._last_chapter else wanted

    @property
    def has_earlier_chapter(self) -> bool:
        return self._first_chapter > 0

    def earlier_chapter(self) -> Sequence[StoryLine]:
        """The lines just before those of `story`. It may take long."""
        progress.stage("Telling the story")
        return self._narrator().chapter_lines(self._first_chapter - 1)

    def include_earlier_chapter(self) -> None:
        self._first_chapter -= 1

    def at_last_seen_turn(self, view: View, index: int) -> View:
        """A view of entry `index`, with the turn set to the latest of a figure in sight, or else the next."""
        known = view.state
        fighters = {figure.id for figure in known.fighters()}
        journal = self._battle.journal
        # A turn that was passed unasked was never on show.
        states = (journal[i].state for i in range(index, -1, -1) if i == index or not _passes_unasked(journal[i + 1]))
        then = next((state for state in states if state.turn in fighters), None)
        if then is None:
            return replace(view, state=replace(known, turn=next(iter(known.queue), None)))
        order, queue = (tuple(filter(known.figures.__contains__, each)) for each in (then.order, then.queue))
        state = replace(known, round=then.round, quarter=then.quarter, turn=then.turn, order=order, queue=queue)
        return replace(view, state=state)

    def write_save(self, path: Path) -> None:
        """For the crash handler, which has only the screen to ask."""
        save_battle(self._battle, path)

    def write_script(self, path: Path) -> None:
        export_script(self._battle, path)

    def _narrator(self) -> Narrator:
        gore = self._settings.gore
        if gore not in self._narrators:
            self._narrators = {gore: Narrator(self._battle, self._side, gore, self._forced_dice)}
        return self._narrators[gore]


def _passes_unasked(entry: Entry) -> bool:
    return entry.by == "auto" and isinstance(entry.command, Done)
