"""A state that a figure is in for a while."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

StrikeRole = Literal["attack", "defence"]

UNAWARE = "unaware"
AIMING = "aiming"
VIGOUR = "vigour"
GRANTED = "granted"
SHOUTING = "shouting"
# These are made by rules. All others come from a row of a pack.
BUILT_IN = (UNAWARE, AIMING, VIGOUR, GRANTED, SHOUTING)

LAMED = "lamed"
WEAKENED = "weakened"
STUNNED = "stunned"
PRONE = "prone"
FLEEING = "fleeing"
SURRENDERED = "surrendered"
LOADING = "loading"


@dataclass(frozen=True, slots=True)
class Condition:
    """It carries its own numbers, so a save does not depend on the table that it came from."""

    id: str
    name: str
    attack: int = 0
    defence: int = 0
    movement: int = 0
    no_act: bool = False
    last_round: int | None = None  # None: until a rule ends it
    used_up_by: StrikeRole | None = None  # the figure's next attack or defence
    target: str | None = None  # the other figure that it concerns

    @property
    def value(self) -> int:
        """The CS that it adds to the attack or defence that uses it up."""
        return self.defence if self.used_up_by == "defence" else self.attack


@dataclass(frozen=True, slots=True)
class ConditionKind:
    """A row of a pack's table of conditions."""

    id: str
    name: str
    attack: int = 0
    defence: int = 0
    movement: int = 0
    no_act: bool = False
    rounds: int | None = None  # None: to the end of the battle

    def starting(self, first_round: int) -> Condition:
        last_round = None if self.rounds is None else first_round + self.rounds - 1
        return Condition(self.id, self.name, self.attack, self.defence, self.movement, self.no_act, last_round)


def unaware() -> Condition:
    return Condition(UNAWARE, "Unaware")


def aiming(target: str, round_spent: int) -> Condition:
    return Condition(AIMING, "Aiming", last_round=round_spent + 1, target=target)


def vigour(squares: int) -> Condition:
    return Condition(VIGOUR, "Vigour", movement=squares)


def granted(value: int, reason: str, on: StrikeRole = "attack") -> Condition:
    """A game master's modifier. It is the only condition of which a figure can have several."""
    return Condition(GRANTED, reason, value * (on == "attack"), value * (on == "defence"), used_up_by=on)


def in_order(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """As a figure holds them: sorted by id, so that the order in which they were gained makes no difference."""
    return tuple(sorted(conditions, key=lambda condition: condition.id))
