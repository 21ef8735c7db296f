"""The events of a game master's overrides. `events` has them too, with the rest."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Place, Square
from tactics.model.board import Feature
from tactics.model.condition import Condition
from tactics.model.event import Event
from tactics.model.figure import Figure
from tactics.model.overrides import Stunt
from tactics.model.scenario import Body, Horse, Item, Options


@dataclass(frozen=True, slots=True)
class FigurePut(Event):
    figure: str
    start: Square
    square: Square


@dataclass(frozen=True, slots=True)
class FigureAdded(Event):
    added: Figure


@dataclass(frozen=True, slots=True)
class FigureRemoved(Event):
    figure: str


@dataclass(frozen=True, slots=True)
class FigureEdited(Event):
    edited: Figure


@dataclass(frozen=True, slots=True)
class Unhidden(Event):
    """A figure that the game master had hidden is now seen."""

    figure: str


@dataclass(frozen=True, slots=True)
class Reordered(Event):
    order: tuple[str, ...]
    queue: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Painted(Event):
    places: tuple[Place, ...]
    feature: Feature


@dataclass(frozen=True, slots=True)
class Scattered(Event):
    thing: Horse | Item | Body
    removed: bool


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    squares: tuple[Square, ...]
    shown: bool


@dataclass(frozen=True, slots=True)
class Granted(Event):
    figure: str
    grant: Condition


@dataclass(frozen=True, slots=True)
class GrantsUsed(Event):
    figure: str
    left: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class Waived(Event):
    figure: str
    reason: str


@dataclass(frozen=True, slots=True)
class Interrupted(Event):
    """A change to the board calls off the strike, lock or reaction under way. What it cost is handed back."""


@dataclass(frozen=True, slots=True)
class Resumed(Event):
    """A change to the board undid the end of the battle."""


@dataclass(frozen=True, slots=True)
class OptionsSet(Event):
    options: Options


@dataclass(frozen=True, slots=True)
class PlayerSet(Event):
    side: str
    player: str


@dataclass(frozen=True, slots=True)
class DiceSet(Event):
    side: str
    real: bool


@dataclass(frozen=True, slots=True)
class DiceQueued(Event):
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Said(Event):
    text: str


@dataclass(frozen=True, slots=True)
class Improvised(Event):
    figure: str
    words: str
    is_act: bool
    stunt: Stunt | None
    target: str | None


@dataclass(frozen=True, slots=True)
class Shoved(Event):
    """What it does to the figure follows, as events of its own."""

    figure: str
    outcome: Literal["back", "over", "down"]


@dataclass(frozen=True, slots=True)
class Overturned(Event):
    figure: str


@dataclass(frozen=True, slots=True)
class RoundHeld(Event):
    """A ruling has left nobody a turn, and the round waits for the game master; or, with False, waits no longer."""

    held: bool


@dataclass(frozen=True, slots=True)
class Noted(Event):
    text: str
    figure: str | None
