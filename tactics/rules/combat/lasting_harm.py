"""What a blow is worth once its conditions are counted, for the suggested aim and the computer. It decides no rule.

A fight is taken as a race. A condition that lets the attacker finish a fifth sooner, or takes a fifth off the target's
own blows, is worth a fifth of the EP that the target has left. An act that the target loses is worth one more strike.
"""

import numpy as np
from numpy.typing import NDArray

from tactics.model.condition import PRONE
from tactics.model.locations import LocationMask
from tactics.model.strike import Infliction
from tactics.rules.combat.arithmetic import AIM_TABLE, LANDING_TABLE, damage_table, inflicts

# What a point of attack is to a swordsman among equals: 0.85 of a mean of 5.8 damage.
_DAMAGE_A_POINT, _SHARE_A_POINT = 0.85, 0.15


def ep_in_effect(
    power: int,
    armour: tuple[int, ...],
    covered: LocationMask,
    ep: int,
    telling_damage: int,
    inflictions: tuple[Infliction, ...],
) -> NDArray[np.float64]:
    """The target's EP after each blow, less what its new conditions are worth, by [aim, attack roll, defence roll]."""

    def best_mean(change: int) -> float:
        return float(damage_table(power + change, armour, covered).mean(axis=(1, 2)).max())

    passed, usual = damage_table(power, armour, covered), best_mean(0)
    true_ep = np.maximum(0.0, ep - damage_table(power, armour, covered, telling_damage))
    left = true_ep
    for infliction in inflictions:
        kind = infliction.kind
        if infliction.held or not usual:
            continue
        # The prone stand up in their next turn.
        rounds = 1 if kind.id == PRONE else kind.rounds
        if rounds is None:
            share = usual / max(best_mean(-kind.defence), usual / 2) * max(0.0, 1 + _SHARE_A_POINT * kind.attack)
            after = left * share * (not kind.no_act)
        else:
            after = left - rounds * (usual * kind.no_act - _DAMAGE_A_POINT * (kind.attack + kind.defence) / 2)
        left = np.where(inflicts(infliction, AIM_TABLE, LANDING_TABLE, passed), after, left)
    # One that is still standing needs another blow, however hurt.
    found: NDArray[np.float64] = np.where(true_ep > 0, np.maximum(left, 1.0), 0.0)
    return found
