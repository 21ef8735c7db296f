"""One line of a battle's story."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Kind = Literal["round", "quarter", "move", "strike", "fall", "spell", "act", "gm", "caption", "end"]


@dataclass(frozen=True, slots=True)
class Line:
    """All of it is plain text, and may hold whatever a user typed."""

    text: str
    working: str  # the arithmetic, or empty
    kind: Kind
    figure: str | None  # whose deed or fate it is
    side: str | None  # that figure's; at the end, the winner
    round: int
    entry: int  # its index in the journal
    reason: str = ""  # why the computer did it


class Telling(NamedTuple):
    """A line, before it has its place in the battle."""

    kind: Kind
    text: str
    working: str = ""
    figure: str | None = None
