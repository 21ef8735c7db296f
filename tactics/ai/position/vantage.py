"""Terrain that it is better to fight from than open ground. The rules are asked which that is, if any."""

from functools import lru_cache
from typing import NamedTuple

from tactics.ai.position.bitboard import Bitboard, Bits
from tactics.ai.position.combatant import Combatant
from tactics.model.board import Terrain
from tactics.model.ruleset import Weapon
from tactics.rules.combat.matchup import Fighter
from tactics.rules.combat.power_cache import PowerCache

_FOOTINGS = [each for each in Terrain if each not in (Terrain.WALL, Terrain.GAP)]


class Exchange(NamedTuple):
    """The power of a typical strike each way between two figures."""

    dealt: int
    taken: int


@lru_cache(maxsize=1 << 11)
def _exchanges(
    powers: PowerCache, me: Fighter, weapon: str, shot: bool, foe: Fighter, foe_weapon: str, foe_shot: bool
) -> dict[Terrain, Exchange]:
    ours, theirs = powers.ruleset.weapons[weapon], powers.ruleset.weapons[foe_weapon]
    found = {
        footing: Exchange(
            powers.typical(me, ours, foe, shot, attacker_on=footing),
            powers.typical(foe, theirs, me, foe_shot, target_on=footing),
        )
        for footing in _FOOTINGS
    }
    level = found[Terrain.OPEN]
    better = {footing: each for footing, each in found.items() if each.dealt - each.taken > level.dealt - level.taken}
    return better | {Terrain.OPEN: level} if better else {}


def exchanges(me: Combatant, weapon: Weapon, shot: bool, foe: Combatant) -> dict[Terrain, Exchange]:
    """On each terrain that is better than open ground, and on open ground. Empty if none is better."""
    answer = foe.missile if shot and foe.missile else foe.best_melee
    return _exchanges(me.powers, me.fighter, weapon.id, shot, foe.fighter, answer.id, answer is foe.missile)


def vantage_squares(bitboard: Bitboard, me: Combatant, foe: Combatant, shot: bool = False) -> Bits:
    """Where it would fight this foe better than on open ground: in melee, or with its missile."""
    weapon, found = me.missile if shot else me.best_melee, 0
    for footing in exchanges(me, weapon, shot, foe) if weapon else ():
        found |= 0 if footing is Terrain.OPEN else bitboard.terrain(footing)
    return found


def vantage_value(me: Combatant, weapon: Weapon, shot: bool, foe: Combatant, footing: Terrain) -> float:
    """What a round's exchange is worth on this terrain, over what it is worth on open ground."""
    found = exchanges(me, weapon, shot, foe)
    if footing not in found:
        return 0.0
    here, level = found[footing], found[Terrain.OPEN]
    return foe.loss(here.dealt) - foe.loss(level.dealt) + me.loss(level.taken) - me.loss(here.taken)
