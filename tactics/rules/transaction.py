"""One command in the course of being carried out."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.apply import apply
from tactics.model.figure import Figure
from tactics.model.state import State


class Transaction:
    """Gathers events and keeps the state up with them. A refusal throws the whole of it away."""

    __slots__ = ("events", "state", "waiving")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[events.Event] = []
        self.waiving: str | None = None  # the figure for which the game master has set the rules aside

    def emit(self, event: events.Event) -> None:
        self.state = apply(self.state, event)
        self.events.append(event)

    def object(self, reason: str | None) -> None:
        """Refuse for this reason, if there is one, unless it is waived. What is impossible raises instead."""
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
            raise Refused(f"{figure.subject} has {'not arrived yet' if figure.arrives else 'fallen'}")
        return figure

    def enemy(self, figure: Figure, target_id: str) -> Figure:
        target = self.fighter(target_id)
        if target.id == figure.id:
            raise Refused(f"{figure.subject} needs someone else as a target")
        self.object(f"{target.subject} is an ally" if target.side == figure.side else None)
        return target
