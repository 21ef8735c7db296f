"""The one act that a figure has each round, outside the Movement Quarter."""

from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import engaged_with


def has_act(figure: Figure) -> bool:
    """Whether it still has this round's act, alert or not."""
    effort = figure.effort
    return not (effort.ran or effort.acted or (figure.conditions and any(c.no_act for c in figure.conditions)))


def why_no_act(figure: Figure) -> str | None:
    if not figure.alert:
        return f"{figure.subject} is unaware"
    if has_act(figure):
        return None
    if figure.effort.ran:
        return f"{figure.subject} ran this round, and has no other act"
    if figure.effort.acted:
        return f"{figure.subject} has already acted this round"
    return f"{figure.subject} is {next(c.name for c in figure.conditions if c.no_act).lower()}, and has no act"


def why_no_unengaged_act(state: State, figure: Figure) -> str | None:
    """Missiles, spells and other acts also need a figure that is not engaged."""
    return why_no_act(figure) or (f"{figure.subject} is engaged" if engaged_with(state, figure) else None)
