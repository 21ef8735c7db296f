"""A map's triggers: when each fires, what must hold, and what it does."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Place, Square
from tactics.model.board import Feature
from tactics.model.figure import Figure
from tactics.model.objective import Objective
from tactics.model.orders import Orders

SETTER = "who"  # in place of a name: the figure that set the trigger off

WhenKind = Literal["start", "round", "enter", "use", "falls", "hurt", "alerted", "opened", "flag"]
DoorChange = Literal["open", "close", "lock", "unlock"]
ActionVerb = Literal[
    "say", "set", "clear", "arrive", "open", "close", "lock", "unlock", "hurt", "heal", "inflict", "cure", "strike",
    "give", "take", "alert", "join", "order", "put", "paint", "reveal", "objective", "win", "release", "dismiss",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class When:
    kind: WhenKind
    name: str = ""  # the figure, group, side, door or flag
    round: int = 0


@dataclass(frozen=True, slots=True)
class TriggerTest:
    kind: Literal["flag", "has", "standing"]
    name: str
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that a trigger does, or that the game master rules. A verb uses only the fields that it needs."""

    verb: ActionVerb
    who: str = ""  # a figure, else a group, else a side; or SETTER
    name: str = ""  # the flag, group, door, condition, weapon, item, side or zone
    number: int = 0  # EP, or a trap's CS
    text: str = ""
    square: Square | None = None
    orders: Orders | None = None
    feature: Feature | None = None
    objectives: tuple[Objective, ...] = ()


@dataclass(frozen=True, slots=True)
class Trigger:
    number: int  # its place in the map's order, from 0
    id: str  # several may share one, and are then used together
    name: str
    when: When
    actions: tuple[Action, ...] = ()
    tests: tuple[TriggerTest, ...] = ()
    who: tuple[str, ...] = ()  # the figures, groups and sides that can set it off; empty for anyone
    repeat: bool = False
    squares: frozenset[Square] = frozenset()
    picture: str = ""  # one of our fittings by name, or a trap's own tile as `Figure.portrait` would hold it


@dataclass(frozen=True, slots=True)
class DueTrigger:
    trigger: int
    setter: str | None = None
    chained: bool = False  # another trigger set it off


@dataclass(frozen=True, slots=True)
class Firing:
    """The actions that are still to be carried out. They wait here while a trap's dice are rolled."""

    actions: tuple[Action, ...]
    setter: str | None = None
    trigger: int | None = None  # None for the game master's own


@dataclass(frozen=True, slots=True)
class Attempt:
    """An act spent on a lever or the like, whether or not it worked."""

    name: str
    user: Figure  # as it was then


@dataclass(frozen=True, slots=True)
class NamedDoor:
    id: str
    places: tuple[Place, ...]
    mapped: Feature  # as the map has it, so that `lock` can put the same lock back
