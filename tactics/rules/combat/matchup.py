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
from tactics.rules.powers import Rules, traits_of


@dataclass(frozen=True, slots=True, eq=False)
class Fighter:
    """One of the two figures, apart from where it stands. Equal ones are shared, so that hashing is by identity."""

    cs: int
    shield: bool
    alert: bool
    mounted: bool
    has: frozenset[str]  # the ids of its traits, conditions, armour and all that it holds or carries
    conditions: tuple[Condition, ...]
    weaponskill: str | None = None
    watchful: bool = False  # nothing counts as behind it
    off_guard: bool = False  # unaware, under `stealth`
    both_hands: bool = False  # holds a large missile weapon, under `powers`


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


def fighter_of(figure: Figure, rules: Rules | None = None) -> Fighter:
    """Without `rules`, it has only what it would have under the author's."""
    has = {*figure.traits, *figure.carries}
    for thing in figure.armour + figure.conditions:
        has.add(thing.id)
    if figure.holding:
        has.add(figure.holding)
    if figure.shield:
        has.add(SHIELD)
    alert, watchful, off_guard, both_hands = figure.alert, False, False, False
    if rules is not None and (figure.traits or (options := rules.options).powers or options.stealth):
        traits, held = traits_of(rules, figure), rules.ruleset.weapons.get(figure.holding or "")
        has.update([trait.id for trait in traits])
        watchful = any([trait.watchful for trait in traits])  # noqa: C419 - faster than a generator
        off_guard = rules.options.stealth and not alert
        both_hands = bool(rules.options.powers and held and held.missile == "shot" and held.size in ("large", "fixed"))
    plain = figure.cs, figure.shield, alert, figure.mounted, frozenset(has), figure.conditions
    return _shared(*plain, figure.weaponskill, watchful, off_guard, both_hands)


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
    from_behind = facing is not None and behind(end, facing, start) and not target.watchful
    fields = (attacker, target, weapon, feet, allies, from_behind, ground.terrain(start), ground.terrain(end))
    return tuple.__new__(Matchup, fields)  # twice as fast as the constructor, and the computer asks very often
