"""What a player can ask for. Figures, weapons and spells are named by id."""

from dataclasses import dataclass

from tactics.grid.geometry import Direction, Square
from tactics.model.locations import Location


@dataclass(frozen=True, slots=True)
class Move:
    """Walk by the cheapest route to each square in turn.

    It is refused whole if it cannot arrive. A `cautious` move lists every step instead, and goes
    as far as it can: that is how to follow a route planned through fog.
    """

    figure: str
    to: tuple[Square, ...]
    cautious: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    """Run, or evade if engaged."""

    figure: str


@dataclass(frozen=True, slots=True)
class Stand:
    """Get up, if prone."""

    figure: str


@dataclass(frozen=True, slots=True)
class Draw:
    figure: str
    weapon: str


@dataclass(frozen=True, slots=True)
class PickUp:
    figure: str
    item: str
    square: Square | None = None  # needed only to choose between two of a kind


@dataclass(frozen=True, slots=True)
class Face:
    figure: str
    direction: Direction


@dataclass(frozen=True, slots=True)
class Mount:
    figure: str
    horse: str


@dataclass(frozen=True, slots=True)
class Dismount:
    figure: str
    square: Square


@dataclass(frozen=True, slots=True)
class Open:
    """The square is the door's own, or the one across its edge. So too for Close and PickLock."""

    figure: str
    square: Square


@dataclass(frozen=True, slots=True)
class Close:
    figure: str
    square: Square


@dataclass(frozen=True, slots=True)
class PickLock:
    figure: str
    square: Square


@dataclass(frozen=True, slots=True)
class TakeAim:
    figure: str
    target: str


@dataclass(frozen=True, slots=True)
class Shoot:
    """Shoot or throw what is in hand. `words` is the player's own description of the blow."""

    figure: str
    target: str
    aim: Location
    words: str = ""


@dataclass(frozen=True, slots=True)
class Attack:
    figure: str
    target: str
    aim: Location
    words: str = ""


@dataclass(frozen=True, slots=True)
class Cast:
    figure: str
    spell: str
    target: str | None = None
    aim: Location | None = None
    words: str = ""


@dataclass(frozen=True, slots=True)
class Counter:
    figure: str


@dataclass(frozen=True, slots=True)
class Repair:
    figure: str
    armour: str


@dataclass(frozen=True, slots=True)
class Use:
    figure: str
    item: str


@dataclass(frozen=True, slots=True)
class Wake:
    figure: str
    target: str


@dataclass(frozen=True, slots=True)
class Free:
    figure: str
    target: str


@dataclass(frozen=True, slots=True)
class UseTrigger:
    """Work a lever, search a chest, and so on."""

    figure: str
    trigger: str


@dataclass(frozen=True, slots=True)
class Done:
    """End the turn, or decline a reaction."""

    figure: str


@dataclass(frozen=True, slots=True)
class Die:
    """The face of the die that is awaited."""

    face: int


MovementCommand = Move | Run | Stand | Draw | PickUp | Face | Mount | Dismount | Open | Close | TakeAim
FigureCommand = (
    MovementCommand | PickLock | Shoot | Attack | Cast | Counter | Repair | Use | Wake | Free | UseTrigger | Done
)
