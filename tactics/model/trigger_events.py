"""The events of triggers and their actions. `events` has them too, with the rest."""

from dataclasses import dataclass

from tactics.grid.geometry import Place
from tactics.model.board import Feature
from tactics.model.event import Event
from tactics.model.figure import ArmourPiece
from tactics.model.objective import Objective
from tactics.model.orders import Orders
from tactics.model.triggers import DoorChange, DueTrigger, Firing


@dataclass(frozen=True, slots=True)
class TriggerDue(Event):
    due: DueTrigger


@dataclass(frozen=True, slots=True)
class TriggerSkipped(Event):
    """It was due, but its tests failed or it had been spent."""

    due: DueTrigger


@dataclass(frozen=True, slots=True)
class TriggerFired(Event):
    due: DueTrigger


@dataclass(frozen=True, slots=True)
class ActionsLeft(Event):
    """None once the trigger has done all that it does."""

    firing: Firing | None


@dataclass(frozen=True, slots=True)
class ChainStopped(Event):
    """Triggers kept setting each other off. Those that they had made due are dropped."""

    triggers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TriggerUsed(Event):
    """A figure spent its act on a lever, a chest or the like."""

    figure: str
    name: str
    worked: bool


@dataclass(frozen=True, slots=True)
class Spoke(Event):
    """Without a figure it is narration or, if `unseen`, the voice of someone whom the side cannot see."""

    figure: str | None
    text: str
    setter: str | None = None
    unseen: bool = False


@dataclass(frozen=True, slots=True)
class FlagChanged(Event):
    flag: str
    is_set: bool


@dataclass(frozen=True, slots=True)
class DoorSet(Event):
    """A door is moved, locked or unlocked by no figure's hand."""

    places: tuple[Place, ...]
    feature: Feature
    change: DoorChange


@dataclass(frozen=True, slots=True)
class Hurt(Event):
    """Damage that is no strike."""

    figure: str
    lost: int
    ep: int


@dataclass(frozen=True, slots=True)
class ItemGiven(Event):
    """`carries` is unchanged if the item is worn."""

    figure: str
    item: str
    carries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ItemTaken(Event):
    """With what the figure has afterwards."""

    figure: str
    item: str
    holding: str | None
    carries: tuple[str, ...]
    armour: tuple[ArmourPiece, ...]
    shield: bool


@dataclass(frozen=True, slots=True)
class Joined(Event):
    figure: str
    side: str


@dataclass(frozen=True, slots=True)
class OrdersGiven(Event):
    figure: str
    orders: Orders | None


@dataclass(frozen=True, slots=True)
class ObjectivesSet(Event):
    """Every side's objectives from now on."""

    objectives: tuple[Objective, ...]


@dataclass(frozen=True, slots=True)
class WinnerDeclared(Event):
    side: str
