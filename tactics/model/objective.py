"""A way for a side to win or lose, besides the last side standing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

ObjectiveKind = Literal["rout", "reach", "hold", "slay", "protect", "survive", "free", "take", "flag", "no_rout"]


@dataclass(frozen=True, slots=True)
class Objective:
    """One part of a clause. A clause has several only where they are joined by `and`."""

    side: str
    kind: ObjectiveKind
    zone: str | None = None
    figure: str | None = None  # who is to be slain, protected or freed, or must be the one to reach the zone
    count: int = 1  # figures to reach the zone (0: all still standing), or rounds to hold or survive
    name: str | None = None  # the item to take, or the flag
    joined: bool = False  # it belongs to the same clause as the one before it
    deadline: int = 0  # the side loses if the clause is not met by the close of this round; 0 for none
    # No side was written, on a map with no heroes, so a party that is brought in takes it over. It is not saved.
    for_party: bool = field(default=False, compare=False, repr=False)


def clauses(objectives: Sequence[Objective]) -> list[list[int]]:
    """The indices of each clause's parts."""
    found: list[list[int]] = []
    for index, objective in enumerate(objectives):
        if objective.joined and found:
            found[-1].append(index)
        else:
            found.append([index])
    return found
