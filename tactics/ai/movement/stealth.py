"""Where a figure that is making for a zone would be noticed."""

from collections.abc import Iterable

from tactics.ai.position.bitboard import Bitboard, Bits
from tactics.grid.geometry import distance
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.visibility.awareness import notices

# The alarm is taken to be up once an alert enemy is known to be this near.
_ALARM = 12


def watched(state: State, bitboard: Bitboard, sneak: Figure, enemies: Iterable[Figure]) -> Bits:
    """The squares on which an unaware enemy would notice it. None, once there is no more point in stealth."""
    near = [enemy for enemy in enemies if bitboard.bit(enemy.square)]
    if any(enemy.alert and distance(enemy.square, sneak.square) <= _ALARM for enemy in near):
        return 0
    found = 0
    for watcher in (enemy for enemy in near if not enemy.alert):
        close = bitboard.bit(watcher.square)
        for _ in range(state.ruleset.numbers.alert_feet // FEET_A_SQUARE):
            close = bitboard.around(close)
        for square in bitboard.squares(close & bitboard.in_sight_of(watcher.square) & ~found):
            if notices(state, watcher, replace(sneak, square=square)):
                found |= bitboard.bit(square)
    return found & ~bitboard.bit(sneak.square)
