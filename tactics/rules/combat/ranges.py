"""Range bands."""

from bisect import bisect_left

from tactics.model.ruleset import Weapon
from tactics.model.strike import Band

BANDS: tuple[Band, ...] = ("short", "medium", "long", "extreme")


def band_limits(weapon: Weapon) -> tuple[int, ...]:
    """The feet at which each of the weapon's bands ends."""
    return weapon.ranges if weapon.missile == "thrown" else (*weapon.ranges, 2 * weapon.ranges[2])


def band_of(weapon: Weapon, feet: int) -> Band | None:
    limits = band_limits(weapon)
    return BANDS[bisect_left(limits, feet)] if feet <= limits[-1] else None


def unaimed_range(weapon: Weapon) -> int:
    """The feet to which a shot carries with no round of aiming: the end of Long range."""
    return weapon.ranges[2]
