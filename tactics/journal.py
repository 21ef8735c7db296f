"""A battle's entries, and a cache of what each side remembers after each. Both limit the memory that they use."""

from collections.abc import Iterator, Sequence
from copy import copy

from tactics import progress
from tactics.model import events as e
from tactics.model.apply import apply
from tactics.model.overrides import Command
from tactics.model.state import PERSON, State
from tactics.rules.visibility import fog
from tactics.rules.visibility.quiet_stretch import remember_stretch, same_setting
from tactics.rules.visibility.view import Memory

Events = tuple[e.Event, ...]
_LATEST_KEPT = 16
_LONGEST_STRETCH = 128  # entries, whose states are all held at once
_REMEMBERED_SQUARES = 8 << 20


class Entry:
    """One command and what came of it. The first entry of a journal, the opening, has no command."""

    __slots__ = ("_source", "by", "command", "events", "reason")

    def __init__(
        self, command: Command | None, events: Events, state: State, by: str = PERSON, reason: str = ""
    ) -> None:
        self.command = command
        self.events = events
        self.by = by  # or "dice", "auto" for a pass that needed no asking, or a computer level
        self.reason = reason
        self._source: State | Entry = state

    @property
    def state(self) -> State:
        """The battle after this entry."""
        source = self._source
        if isinstance(source, State):
            return source
        since = [self]
        while isinstance(source, Entry):
            since.append(source)
            source = source._source
        for entry in reversed(since[:-1]):
            for event in entry.events:
                source = apply(source, event)
        return source

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Entry)
            and (self.command, self.events, self.by, self.reason, self.state)
            == (other.command, other.events, other.by, other.reason, other.state)
        )

    def __repr__(self) -> str:
        return f"Entry({self.command!r}, {self.events!r}, by={self.by!r})"


def append_entry(journal: list[Entry], entry: Entry) -> None:
    """Add an entry. In a large battle only some old entries keep a state; the rest replay from the last that does."""
    journal.append(entry)
    state, old = entry.state, len(journal) - _LATEST_KEPT
    stride = 1 + len(state.figures) // 24 + state.board.size // 50_000
    if old > 0 and old % stride and journal[old].events:
        journal[old]._source = journal[old - 1]


def replay_with_memory(
    memory: Memory | None, state: State, events: Events, side: str
) -> Iterator[tuple[State, Memory | None]]:
    """The state after each of an entry's events, with the side's memory if it keeps one."""
    for count, event in enumerate(events, 1):
        state = apply(state, event)
        if memory is not None:
            memory = (fog.remember if count == len(events) else fog.remember_seen)(memory, state, side)
        yield state, memory


class MemoryCache:
    """A side's memory after each entry. It is worked out when asked for, kept for some, and never saved."""

    def __init__(self, side: str, start: State) -> None:
        self._side = side
        self._start = start
        self._kept = {-1: fog.remember(fog.blank_memory(start), start, side)}
        self._room = max(8, min(48, _REMEMBERED_SQUARES // start.board.size))

    def after(self, journal: Sequence[Entry], index: int) -> Memory:
        """-1 is before the first entry."""
        kept = self._kept
        if index in kept:
            return kept[index]
        nearest = max(each for each in kept if each < index)
        memory, state = kept[nearest], journal[nearest].state if nearest >= 0 else self._start
        stride = min(1 + (index - nearest) // (2 * self._room), _LONGEST_STRETCH)
        stretch: list[tuple[State, bool]] = []
        for each in progress.over(range(nearest + 1, index + 1)):
            entry = journal[each]
            for count, event in enumerate(entry.events, 1):
                state = apply(state, event)
                if stretch and (stride == 1 or not same_setting(stretch[0][0], state)):
                    memory, stretch = self._after_stretch(memory, stretch), []
                stretch.append((state, count == len(entry.events)))
            state = state if entry.events else entry.state
            if (index - each) % stride == 0:
                memory, stretch = self._after_stretch(memory, stretch), []
                kept = self._kept = self._evicted(kept | {each: memory}, each)
        return memory

    def _after_stretch(self, memory: Memory, stretch: Sequence[tuple[State, bool]]) -> Memory:
        """The stretch has the state after each of some events, and whether that event is the last of its entry."""
        if len(stretch) > 2 and (quiet := remember_stretch(memory, [state for state, _ in stretch], self._side)):
            return quiet
        for state, last in stretch:
            memory = (fog.remember if last else fog.remember_seen)(memory, state, self._side)
        return memory

    def up_to(self, index: int) -> "MemoryCache":
        """A cache for another battle that has the same entries so far."""
        cache = copy(self)
        cache.forget_after(index)
        return cache

    def forget_after(self, index: int) -> None:
        if max(self._kept) > index:
            self._kept = {each: memory for each, memory in self._kept.items() if each <= index}

    def _evicted(self, kept: dict[int, Memory], present: int) -> dict[int, Memory]:
        """Evict one memory, so that those kept are closest together near the present."""
        if len(kept) > self._room:
            order = sorted(kept)
            gaps = zip(order, order[1:], order[2:], strict=False)
            del kept[min(((c - a) / abs(b - present), b) for a, b, c in gaps if b != present)[1]]
        return kept
