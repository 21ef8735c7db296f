"""The arithmetic of a strike. It takes single rolls or numpy arrays of them, so odds and results cannot differ."""

from typing import Any, TypeVar

from numpy.typing import NDArray

from tactics.model.locations import Location
from tactics.model.strike import Blow, Strike

N = TypeVar("N", int, NDArray[Any])


def cs_lost(wanted: N, rolled: N) -> N:
    """The CS lost by rolling wide: of the aim, for the attacker; of the blow, for the defender."""
    lost: N = abs(wanted - rolled)
    return lost


def at_least_zero(points: N) -> N:
    kept: N = points * (points > 0)
    return kept


def force_of(weapon: int, ratio: N) -> N:
    force: N = at_least_zero(ratio + weapon)
    return force


def through_armour(force: N, armour: N) -> N:
    damage: N = at_least_zero(force - armour)
    return damage


def work_out_blow(strike: Strike, aim: Location, attack_roll: int, defence_roll: int) -> Blow:
    attack_cs = strike.attack - cs_lost(int(aim), attack_roll)
    defence_cs = strike.defence - cs_lost(attack_roll, defence_roll)
    ratio = attack_cs - defence_cs
    force = force_of(strike.damage, ratio)
    damage = through_armour(force, strike.armour[attack_roll])
    return Blow(aim, Location(attack_roll), defence_roll, attack_cs, defence_cs, ratio, force, force - damage, damage)
