"""One play of an adventure, at one moment."""

from dataclasses import dataclass
from typing import Literal

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.passages import Link
from tactics.model.party import Party

Ending = Literal["won", "lost"]


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Plain text. A note is the game's own word on what has happened, such as a die or a gift."""

    text: str
    is_note: bool = False


@dataclass(frozen=True)
class RunState:
    party: Party
    passage: str = ""
    difficulty: Difficulty = Difficulty.NORMAL
    own_party: bool = False  # the player brought it, so `@party` is passed over
    flags: frozenset[str] = frozenset()
    standing: frozenset[str] = frozenset()  # those outside the party who stood at the end of their last battle
    visited: tuple[str, ...] = ()
    page: tuple[Paragraph, ...] = ()
    picture: str = ""  # the last that was shown, as it was typed
    links: tuple[Link, ...] = ()
    waiting_line: int | None = None  # the index in the passage of the `@battle` or `@roll` that is awaited
    outcome: str = ""  # how that battle went, while the fallen roll for their fate
    figure_ids: tuple[str, ...] = ()  # the members', in the battle that is on
    ended: Ending | None = None
    rolls: int = 0
    queued_dice: tuple[int, ...] = ()
