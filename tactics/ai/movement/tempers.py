"""How a figure's temper colours its choice of moves. Each number is a share of one good blow."""

from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, distance

# A swarm thinks little of blows when it has company, and much when it has none.
_BOLD, _TIMID, _COMPANY = 0.5, 1.5, 4
_PILING_ON = 0.9  # for each friend that is on the same target
_SHOULDER = 0.45  # for each of up to two friends beside it
_STRAGGLER = 0.9  # for a target with no friend near, or with half its EP gone
_HELP_RANGE = 3


def caution(situation: Situation) -> float:
    """What multiplies the harm that a move invites."""
    me = situation.me
    if me.temper != "swarm":
        return 1
    return _BOLD if any(distance(each.square, me.square) <= _COMPANY for each in situation.friends) else _TIMID


def liking(situation: Situation, square: Square, target: Combatant | None) -> float:
    """What its temper adds for ending a move on a square, in contact with this target if any."""
    temper, contacts = situation.me.temper, situation.bitboard.contacts
    if temper == "line":
        return _SHOULDER * min(2, (contacts(square) & situation.friend_bits).bit_count())
    if temper == "swarm" and target:
        return _PILING_ON * (contacts(target.square) & situation.friend_bits).bit_count()
    return _STRAGGLER if temper == "stalk" and target and is_straggler(situation, target) else 0.0


def is_straggler(situation: Situation, foe: Combatant) -> bool:
    others = (each for each in situation.foes if each is not foe)
    alone = all(distance(each.square, foe.square) > _HELP_RANGE for each in others)
    return alone or 2 * foe.figure.ep <= foe.figure.max_ep
