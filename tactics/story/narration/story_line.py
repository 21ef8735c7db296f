"""One line of a battle's narration."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

LineKind = Literal["round", "quarter", "move", "strike", "fall", "spell", "act", "gm", "caption", "end"]


@dataclass(frozen=True, slots=True)
class StoryLine:
    """All of it is plain text, and may hold whatever a user typed."""

    text: str
    working: str  # the arithmetic, or empty
    kind: LineKind
    figure: str | None  # whom it is about
    side: str | None  # that figure's; at the end, the winner
    round: int
    entry: int  # its index in the journal
    reason: str = ""  # why the computer did it


class DraftLine(NamedTuple):
    """A StoryLine before the narrator adds its side, round, entry and reason."""

    kind: LineKind
    text: str
    working: str = ""
    figure: str | None = None
