"""The damage formula and the wear on armour.

Each step takes whole numbers or numpy arrays of them, so the dice, the odds and the duel solver share one statement.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from tactics.model.locations import Location, LocationMask
from tactics.model.parts import PART_AT, PARTS
from tactics.model.strike import Blow, Infliction, Strike

N = TypeVar("N", int, NDArray[Any])


def cs_lost(wanted: N, rolled: N) -> N:
    """By rolling wide: of the aim, for the attacker; of the blow, for the defender."""
    lost: N = abs(wanted - rolled)
    return lost


def at_least_zero(points: N) -> N:
    kept: N = points * (points > 0)
    return kept


def force_of(damage: int, ratio: N) -> N:
    force: N = at_least_zero(ratio + damage)
    return force


def through_armour(force: N, armour: N) -> N:
    damage: N = at_least_zero(force - armour)
    return damage


def rating_after(force: N, rating: N) -> N:
    """The rating of a piece of armour over the location where a blow of this force lands."""
    left: N = rating - (force > 0) * (rating > 0)
    return left


_PART_NUMBERS = np.array([PARTS.index(part) for part in PART_AT])
_MULTIPLIERS = np.array([part.multiplier for part in PART_AT])


def is_telling(telling_damage: int, aim: Any, landed: Any, passed: Any) -> Any:
    """Under `wounds`: it lands on the part that was aimed at, and enough damage passes the armour."""
    return (_PART_NUMBERS[aim] == _PART_NUMBERS[landed]) & (passed >= telling_damage)


def wound_damage(telling: Any, landed: Any, passed: Any) -> Any:
    return passed + passed * telling * (_MULTIPLIERS[landed] - 1)


def inflicts(infliction: Infliction, aim: Any, landed: Any, passed: Any) -> Any:
    within = infliction.aimed_within
    return (within >> aim & within >> landed & 1 == 1) & (passed >= infliction.least_damage)


def work_out_blow(strike: Strike, aim: Location, attack_roll: int, defence_roll: int) -> Blow:
    attack_cs = strike.attack - cs_lost(int(aim), attack_roll)
    defence_cs = strike.defence - cs_lost(attack_roll, defence_roll)
    ratio = attack_cs - defence_cs
    force = force_of(strike.damage, ratio)
    passed = through_armour(force, strike.armour[attack_roll])
    telling = bool(strike.telling_damage and is_telling(strike.telling_damage, int(aim), attack_roll, passed))
    damage = int(wound_damage(telling, attack_roll, passed)) if telling else passed
    landed, absorbed = Location(attack_roll), force - passed
    return Blow(aim, landed, defence_roll, attack_cs, defence_cs, ratio, force, absorbed, damage, telling)


def power_of(strike: Strike) -> int:
    """The strike's force if both dice are exact. Its CS, weapon and modifiers bear on the odds only through this."""
    return strike.damage + strike.attack - strike.defence


# All thousand cases in one row, where numpy is quickest.
_AIMS, _ATTACK_ROLLS, _DEFENCE_ROLLS = np.indices((10, 10, 10)).reshape(3, -1)
AIM_TABLE, LANDING_TABLE = _AIMS.reshape(10, 10, 10), _ATTACK_ROLLS.reshape(10, 10, 10)
_RATIOS = cs_lost(_ATTACK_ROLLS, _DEFENCE_ROLLS) - cs_lost(_AIMS, _ATTACK_ROLLS)
_LOCATION_BITS = 1 << _ATTACK_ROLLS


def force_table(power: int) -> NDArray[np.intp]:
    """The force of every blow, by [aim, attack roll, defence roll]."""
    force: NDArray[np.intp] = force_of(power, _RATIOS)
    return force.reshape(10, 10, 10)


def damage_table(
    power: int, armour: tuple[int, ...], covered: LocationMask, telling_damage: int = 0
) -> NDArray[np.intp]:
    """The damage of every blow, by [aim, attack roll, defence roll]. Cover stops it all."""
    damage: NDArray[np.intp] = through_armour(force_of(power, _RATIOS), np.array(armour).take(_ATTACK_ROLLS))
    if covered:
        damage *= covered & _LOCATION_BITS == 0
    if telling_damage:
        damage = wound_damage(is_telling(telling_damage, _AIMS, _ATTACK_ROLLS, damage), _ATTACK_ROLLS, damage)
    return damage.reshape(10, 10, 10)
