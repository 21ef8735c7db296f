"""One command while it is being carried out: its events so far, and the state that they lead to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tactics.errors import Refused
from tactics.model import events
from tactics.model.apply import apply
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.sides import why_not_foe

LONGEST_CHAIN = 1000

Consequence = Callable[["Transaction", list[Any]], None]


class ConsequenceTable:
    """Rules that events set off, in running order. Each is given the events of the kinds that its row names."""

    def __init__(self, *rows: tuple[Consequence, Sequence[type[events.Event]]]) -> None:
        self.rows = [(rule, frozenset(kinds)) for rule, kinds in rows]
        self.kinds = frozenset(kind for _, kinds in rows for kind in kinds)


class Transaction:
    """A refusal discards the whole of it, so a refused command changes nothing."""

    __slots__ = ("_consequences", "_waiting", "events", "state", "waiving")

    def __init__(self, state: State, consequences: ConsequenceTable) -> None:
        self.state = state
        self.events: list[events.Event] = []
        self.waiving: str | None = None  # the figure for which the game master has set the rules aside
        self._consequences = consequences
        self._waiting: list[events.Event] | None = None  # events whose consequences are deferred

    def fork(self) -> "Transaction":
        """A separate transaction from the present state, to try something in."""
        return Transaction(self.state, self._consequences)

    def emit(self, event: events.Event) -> None:
        """Apply the event, and then its consequences, unless `together` has deferred them."""
        self.state = apply(self.state, event)
        self.events.append(event)
        if type(event) in self._consequences.kinds:
            if self._waiting is None:
                self._run_consequences([event])
                self._waiting = None
            else:
                self._waiting.append(event)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The events emitted inside are one change, whose consequences run when the block ends."""
        outer = self._waiting
        inner: list[events.Event] = []
        self._waiting = inner
        try:
            yield
            self._run_consequences(inner)
        finally:
            self._waiting = outer

    def _run_consequences(self, causes: list[events.Event]) -> None:
        for _ in range(LONGEST_CHAIN + 1):
            if not causes:
                return
            self._waiting, present = [], set(map(type, causes))
            for rule, kinds in self._consequences.rows:
                if not kinds.isdisjoint(present):
                    rule(self, [event for event in causes if type(event) in kinds])
            causes = self._waiting
        raise Refused(f"That sets off a chain of more than {LONGEST_CHAIN:,} events")

    def refuse_unless_waived(self, reason: str | None) -> None:
        """Does nothing if there is no reason. What cannot be done even when waived raises Refused itself."""
        if reason is None:
            return
        if self.waiving is None:
            raise Refused(reason)
        self.emit(events.Waived(self.waiving, reason))

    def figure(self, figure_id: str) -> Figure:
        if figure_id not in self.state.figures:
            raise Refused(f"There is no figure called '{figure_id}'")
        return self.state.figures[figure_id]

    def fighter(self, figure_id: str) -> Figure:
        """A figure that must be on the board and on its feet."""
        figure = self.figure(figure_id)
        if not figure.fighting:
            absence = "left the field" if figure.left else "not arrived yet" if figure.arrives else "fallen"
            raise Refused(f"{figure.subject} has {absence}")
        return figure

    def enemy(self, figure: Figure, target_id: str) -> Figure:
        target = self.fighter(target_id)
        if target.id == figure.id:
            raise Refused(f"{figure.subject} needs someone else as a target")
        self.refuse_unless_waived(why_not_foe(self.state.options, figure, target))
        return target
