"""Everything that a strike's modifiers may depend on, as one hashable value.

Modifiers see nothing else, so a result can be cached by its matchup. A new fact is a new field here.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tactics.grid.geometry import Direction, Square, behind
from tactics.model.board import Terrain
from tactics.model.condition import Condition
from tactics.model.figure import Figure
from tactics.model.ruleset import SHIELD
from tactics.rules.board.ground import Ground


@dataclass(frozen=True, slots=True, eq=False)
class Fighter:
    """One of the two figures, apart from where it stands. Equal ones are shared, so that hashing is by identity."""

    cs: int
    shield: bool
    alert: bool
    mounted: bool
    has: frozenset[str]  # the ids of its traits, conditions, armour and all that it holds or carries
    conditions: tuple[Condition, ...]


class Matchup(NamedTuple):
    attacker: Fighter
    target: Fighter
    weapon: str
    feet: int | None = None  # None in melee
    allies: int = 0  # the attacker's allies that are also engaged with the target
    behind: bool = False
    attacker_on: Terrain = Terrain.OPEN
    target_on: Terrain = Terrain.OPEN


_shared = lru_cache(maxsize=1 << 12)(Fighter)


def fighter_of(figure: Figure) -> Fighter:
    has = {*figure.traits, *figure.carries}
    for thing in figure.armour + figure.conditions:
        has.add(thing.id)
    if figure.holding:
        has.add(figure.holding)
    if figure.shield:
        has.add(SHIELD)
    return _shared(figure.cs, figure.shield, figure.alert, figure.mounted, frozenset(has), figure.conditions)


@lru_cache(maxsize=1 << 8)
def plain_fighter(cs: int) -> Fighter:
    """One with nothing that a modifier could ask about."""
    return fighter_of(Figure("", "", "", cs, 1, 1))


def matchup_on_board(
    ground: Ground,
    attacker: Fighter,
    start: Square,
    target: Fighter,
    end: Square,
    facing: Direction | None,
    weapon: str,
    feet: int | None = None,
    allies: int = 0,
) -> Matchup:
    """With the attacker on `start` and the target on `end`. With no `facing`, the target faces the strike."""
    from_behind = facing is not None and behind(end, facing, start)
    fields = (attacker, target, weapon, feet, allies, from_behind, ground.terrain(start), ground.terrain(end))
    return tuple.__new__(Matchup, fields)  # twice as fast as the constructor, and the computer asks very often
