"""What a game master can ask for, whoever's turn it is."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Place, Square
from tactics.model.board import Feature
from tactics.model.commands import Die, FigureCommand
from tactics.model.condition import Condition
from tactics.model.figure import Figure
from tactics.model.scenario import Body, Horse, Item, Options
from tactics.model.triggers import Action

Stunt = Literal["shove", "overturn"]


@dataclass(frozen=True, slots=True)
class Put:
    """Stand a figure on any free square."""

    figure: str
    square: Square


@dataclass(frozen=True, slots=True)
class AddFigure:
    """A taken id gets a number."""

    figure: Figure


@dataclass(frozen=True, slots=True)
class RemoveFigure:
    figure: str


@dataclass(frozen=True, slots=True)
class EditFigure:
    """Replace the figure that has this id: its numbers, arms, armour, or whether it is hidden."""

    figure: Figure


@dataclass(frozen=True, slots=True)
class Paint:
    """Set a feature, which also opens, shuts and locks doors."""

    places: tuple[Place, ...]
    feature: Feature


@dataclass(frozen=True, slots=True)
class Scatter:
    """Put a loose horse, an item or a body on the board, or take it off."""

    thing: Horse | Item | Body
    remove: bool = False


@dataclass(frozen=True, slots=True)
class Reveal:
    squares: tuple[Square, ...]
    shown: bool = True


@dataclass(frozen=True, slots=True)
class Grant:
    figure: str
    grant: Condition  # made by `condition.granted`


@dataclass(frozen=True, slots=True)
class Waive:
    """Carry out a command that the rules refuse, if it can be carried out at all."""

    command: FigureCommand


@dataclass(frozen=True, slots=True)
class SetOptions:
    options: Options


@dataclass(frozen=True, slots=True)
class SetPlayer:
    side: str
    player: str  # "person", or a computer level


@dataclass(frozen=True, slots=True)
class SetDice:
    side: str
    real: bool


@dataclass(frozen=True, slots=True)
class QueueDice:
    """Force the next faces, after any already queued unless `afresh`."""

    faces: tuple[int, ...]
    afresh: bool = False


@dataclass(frozen=True, slots=True)
class Say:
    text: str


@dataclass(frozen=True, slots=True)
class Perform:
    """Do what a trigger could."""

    action: Action


@dataclass(frozen=True, slots=True)
class Improvise:
    """A figure does what no rule covers, in any quarter. With `needed`, a die decides; with 0 it is only rolled."""

    figure: str
    words: str = ""
    needed: int | None = None
    is_act: bool = True  # False for a free roll
    stunt: Stunt | None = None
    square: Square | None = None  # of the figure to shove, or the table to overturn


@dataclass(frozen=True, slots=True)
class GoOn:
    """Let a round close that was held open after a ruling."""


@dataclass(frozen=True, slots=True)
class Note:
    """For the game master alone."""

    text: str
    figure: str | None = None


Override = (
    Put
    | AddFigure
    | RemoveFigure
    | EditFigure
    | Paint
    | Scatter
    | Reveal
    | Grant
    | Waive
    | SetOptions
    | SetPlayer
    | SetDice
    | QueueDice
    | Say
    | Perform
    | Improvise
    | GoOn
    | Note
)
Command = FigureCommand | Die | Override
