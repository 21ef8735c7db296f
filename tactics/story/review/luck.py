"""How lucky each side's dice were, compared with the exact odds of the strikes that were made."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tactics.model.events import HitCover, Struck
from tactics.rules.combat.arithmetic import damage_table, power_of
from tactics.story.language.grammar import capital, side_name

# The least percentile that earns each verdict.
_VERDICTS = ((0.95, "Charmed"), (0.75, "Lucky"), (0.25, "About fair"), (0.05, "Unlucky"), (0.0, "Cursed"))


@dataclass(frozen=True, slots=True)
class Luck:
    side: str
    strikes: int
    expected: float  # the mean damage of its strikes, as they were aimed
    dealt: int  # like the mean, not capped at the target's EP
    swing: float  # the damage that its own dice added in attack and saved in defence
    percentile: float  # the share of other rolls of the same dice that would have done worse; a tie is half
    verdict: str
    text: str


@dataclass(frozen=True, slots=True)
class _Die:
    """What each face was worth to its roller, in tenths of a point of damage, and which came up."""

    worth: NDArray[np.intp]
    face: int


def luck_by_side(strikes: Iterable[tuple[Struck | HitCover, str, str]], sides: Iterable[str]) -> tuple[Luck, ...]:
    """Each strike comes with its attacker's side and its target's."""
    dice: defaultdict[str, list[_Die]] = defaultdict(list)
    made: defaultdict[str, list[tuple[float, int]]] = defaultdict(list)
    for event, attacking, defending in strikes:
        result = event.blow if isinstance(event, Struck) else event
        strike = event.strike
        by_aim = damage_table(power_of(strike), strike.armour, strike.covered, strike.telling_damage)
        damage = by_aim[result.aim]  # [attack roll, defence roll]
        dice[attacking].append(_Die(damage.sum(axis=1), result.location))
        if isinstance(event, Struck):
            dice[defending].append(_Die(-10 * damage[result.location], event.blow.defence_roll))
        made[attacking].append((float(damage.mean()), event.blow.damage if isinstance(event, Struck) else 0))
    # Bystanders are left out, unless nobody at all rolled.
    rolled = [side for side in sides if not dice or side in dice]
    return tuple(_side_luck(side, dice[side], made[side]) for side in rolled)


def _side_luck(side: str, dice: list[_Die], made: list[tuple[float, int]]) -> Luck:
    swing = sum(float(die.worth[die.face] - die.worth.mean()) for die in dice) / 10
    percentile = _percentile(dice)
    verdict = next(verdict for least, verdict in _VERDICTS if percentile >= least)
    if not dice:
        verdict, text = "Untested", f"{capital(side_name(side))} rolled no dice."
    elif abs(swing) < 0.05:
        text = f"The dice gave {side_name(side)} just what the odds promised."
    else:
        rarity = min(99, max(1, round(100 * (percentile if swing > 0 else 1 - percentile))))
        change = f"won {side_name(side)}" if swing > 0 else f"cost {side_name(side)}"
        text = (
            f"Their own dice {change} {abs(swing):.1f} points of damage:"
            f" {'better' if swing > 0 else 'worse'} luck than in {rarity} fights out of 100."
        )
    expected, dealt = sum(mean for mean, _ in made), sum(damage for _, damage in made)
    return Luck(side, len(made), expected, dealt, swing, percentile, verdict, text)


def _percentile(dice: list[_Die]) -> float:
    chances, rolled = np.ones(1), 0
    for die in dice:
        gains = (die.worth - die.worth.min()).tolist()
        spread = np.zeros(len(chances) + max(gains))
        for gain in gains:
            spread[gain : gain + len(chances)] += chances
        chances, rolled = spread / 10, rolled + gains[die.face]
    return float(chances[:rolled].sum() + chances[rolled] / 2)
