"""Where a figure that means to go unseen would be noticed."""

from collections.abc import Iterable

from tactics.ai.position.bitboard import Bitboard, Bits
from tactics.grid.geometry import distance
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.visibility.awareness import watched_squares

# The alarm is taken to be up once an alert enemy is known to be this near.
_ALARM = 12


def watched(state: State, bitboard: Bitboard, sneak: Figure, enemies: Iterable[Figure]) -> Bits:
    """The squares on which an unaware enemy would notice it. There are none once there is no more point in stealth."""
    near = [enemy for enemy in enemies if bitboard.bit(enemy.square)]
    if any(enemy.alert and distance(enemy.square, sneak.square) <= _ALARM for enemy in near):
        return 0
    found = 0
    for watcher in (enemy for enemy in near if not enemy.alert):
        found |= bitboard.bits(watched_squares(state, watcher, sneak))
    return found & ~bitboard.bit(sneak.square)
