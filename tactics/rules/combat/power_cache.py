"""The power of a strike by its matchup, for the computer, which asks about hundreds of strikes in a decision."""

from collections.abc import Callable
from functools import lru_cache

from tactics.model.ruleset import Ruleset
from tactics.rules.combat.arithmetic import power_of
from tactics.rules.combat.matchup import Matchup
from tactics.rules.combat.strikes import strike_for

PowerCache = Callable[[Matchup], int]

_latest: list[tuple[Ruleset, PowerCache] | None] = [None]


def power_cache(ruleset: Ruleset) -> PowerCache:
    """Each power is that of the very `Strike` that the dice would be given."""
    # A ruleset cannot be hashed, and nearly every call asks for the same one as the last.
    latest = _latest[0]
    if latest is None or latest[0] is not ruleset:

        @lru_cache(maxsize=1 << 13)
        def power(matchup: Matchup) -> int:
            return power_of(strike_for(ruleset, matchup))

        latest = _latest[0] = ruleset, power
    return latest[1]
