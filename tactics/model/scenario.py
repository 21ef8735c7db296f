"""A battle before its first round."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from tactics.grid.geometry import Diagonals, Square
from tactics.model.board import Board
from tactics.model.figure import Figure
from tactics.model.objective import Objective
from tactics.model.orders import PatrolPath
from tactics.model.ruleset import Ruleset
from tactics.model.triggers import NamedDoor, Trigger

HEROES = "heroes"
# The options that are ours. With all of them on, a battle is under the full rules.
ADDED_RULES = ("wounds", "morale", "stealth", "powers")


class Duels(StrEnum):
    LEAD_FIRST = "lead_first"
    LEAD_ONLY = "lead_only"


@dataclass(frozen=True, slots=True)
class Options:
    diagonals: Diagonals = Diagonals.EQUAL
    duels: Duels = Duels.LEAD_FIRST
    parting_blows: bool = True
    fog: bool = False
    round_limit: int = 50
    environment: str = ""
    audience: str = ""  # the side whose view a game master shows the table; by default the home side
    wounds: bool = False
    morale: bool = False
    stealth: bool = False
    powers: bool = False
    allies: tuple[tuple[str, ...], ...] = ()  # each alliance's sides
    neutral: tuple[str, ...] = ()

    @property
    def added_rules(self) -> tuple[str, ...]:
        """Those of `ADDED_RULES` that are in force."""
        return tuple(name for name in ADDED_RULES if getattr(self, name))

    @property
    def in_wilderness(self) -> bool:
        return self.environment == "wilderness"

    def with_added_rules(self, names: Collection[str]) -> "Options":
        """With just these of `ADDED_RULES` in force."""
        changes: dict[str, Any] = {name: name in names for name in ADDED_RULES}
        return replace(self, **changes)


AUTHORS_RULES = Options()


@dataclass(frozen=True, slots=True)
class Horse:
    id: str
    square: Square


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    square: Square


@dataclass(frozen=True, slots=True)
class Body:
    square: Square
    figure: str | None = None  # None for one that lay there before the battle


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    name: str
    side: str | None
    squares: frozenset[Square]


@dataclass(frozen=True, slots=True)
class Scenario:
    ruleset: Ruleset
    board: Board
    figures: tuple[Figure, ...] = ()  # in the map's order, which breaks ties
    horses: tuple[Horse, ...] = ()
    items: tuple[Item, ...] = ()
    bodies: tuple[Body, ...] = ()
    zones: tuple[Zone, ...] = ()
    objectives: tuple[Objective, ...] = ()
    options: Options = Options()
    title: str = ""
    briefing: str = ""
    source: str = ""  # the map: a bundled scenario's name, or an absolute path
    triggers: tuple[Trigger, ...] = ()
    doors: tuple[NamedDoor, ...] = ()
    paths: tuple[PatrolPath, ...] = ()
    flags: frozenset[str] = frozenset()  # those that are set before it begins

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(figure.side for figure in self.figures))

    @property
    def home_side(self) -> str:
        """The side that a person plays unless they choose another."""
        return HEROES if HEROES in self.sides or not self.sides else self.sides[0]
