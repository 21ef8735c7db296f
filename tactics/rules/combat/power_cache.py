"""The power of a strike by its matchup, for the computer, which asks about hundreds of strikes in a decision."""

from functools import lru_cache, partial

from tactics.model.board import Terrain
from tactics.model.ruleset import Ruleset, Weapon
from tactics.rules.combat.arithmetic import power_of
from tactics.rules.combat.matchup import Fighter, Matchup
from tactics.rules.combat.strikes import strike_for


class PowerCache:
    """`power(matchup)` is the power of the very `Strike` that the dice would be given."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.power = lru_cache(maxsize=1 << 14)(partial(_power, ruleset))

    def typical(
        self,
        attacker: Fighter,
        weapon: Weapon,
        target: Fighter,
        shot: bool = False,
        attacker_on: Terrain = Terrain.OPEN,
        target_on: Terrain = Terrain.OPEN,
    ) -> int:
        """One against one and face to face; if a `shot`, at the shortest range."""
        fields = (attacker, target, weapon.id, 0 if shot else None, 0, False, attacker_on, target_on)
        return self.power(tuple.__new__(Matchup, fields))  # twice as fast as the constructor


def _power(ruleset: Ruleset, matchup: Matchup) -> int:
    return power_of(strike_for(ruleset, matchup))


_latest: list[PowerCache | None] = [None]


def power_cache(ruleset: Ruleset) -> PowerCache:
    # A ruleset cannot be hashed, and nearly every call asks for the same one as the last.
    latest = _latest[0]
    if latest is None or latest.ruleset is not ruleset:
        latest = _latest[0] = PowerCache(ruleset)
    return latest
