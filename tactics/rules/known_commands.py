"""A side's commands, judged on what it knows, so that trying one is no way to look into the fog."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tactics.errors import Refused
from tactics.model.commands import Die, Move
from tactics.model.overrides import Command
from tactics.model.state import State
from tactics.rules import engine
from tactics.rules.movement.plan import plan_route

VAGUE_REFUSAL = "That cannot be done"


@contextmanager
def as_known(known: State, real: State, commands: Sequence[Command]) -> Iterator[tuple[Command, ...]]:
    """The commands to give inside, for a side whose view is `known`. No refusal names what is outside that view.

    A move takes the route that the side would plan, and stops at whatever it meets there.
    """
    *earlier, last = commands
    for command in earlier:
        known, _ = engine.step(known, command)
    # A side may have to roll against an attacker that it cannot see.
    if not isinstance(last, Die) and (reason := engine.refusal(known, last)):
        raise Refused(reason)
    refusal = VAGUE_REFUSAL
    if isinstance(last, Move):
        figure = known.figures[last.figure]
        refusal = f"{figure.subject} cannot take that route"
        partly_known = known.options.fog or len(known.figures) < len(real.figures)
        if partly_known and not last.cautious and (squares := plan_route(known, figure, last.to).squares):
            last = Move(figure.id, squares, cautious=True)
    try:
        yield *earlier, last
    except Refused:
        raise Refused(refusal) from None
