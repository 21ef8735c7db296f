"""Where a guard goes to keep the enemy from a zone: across a runner's route, or back to the zone's door."""

from collections.abc import Iterator
from math import ceil

from tactics.ai.movement.destination import Destination, destination_at, destination_beside
from tactics.ai.position.bitboard import Bits, flood_fill
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.shooters import is_outranged
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square
from tactics.model.fast_replace import replace
from tactics.model.scenario import Zone
from tactics.rules.actions.locks import locks_at_hand
from tactics.rules.visibility.view import View

_FARTHEST = 80


def interceptions(situation: Situation, view: View, zone: Zone, mounted: bool) -> Iterator[Destination]:
    """Nothing if it is beside the enemy already and has no lock to keep, or can only give chase."""
    bitboard, me, task, run = situation.bitboard, situation.me, situation.task, situation.snapshot.numbers.run
    if not (goal := bitboard.bits(zone.squares)):
        return
    if posts := _posts_by_a_lock(situation, view, goal):
        yield _urgently(situation, posts, f"the locked door of {task.place}", mounted)
    if situation.engaged:
        return
    to_zone = flood_fill(bitboard.step_sets(False, True), goal, _FARTHEST)
    mine = flood_fill(bitboard.step_sets(mounted, False), me.bit, _FARTHEST)
    if not situation.foes:
        free = sum(mine) & ~situation.taken
        if post := next((layer & free for layer in to_zone if layer & free), 0):
            yield destination_at(situation, bitboard.squares(post), f"its post by {task.place}", mounted)
        return
    runners = [foe for foe in situation.foes if foe.alert and task.quarry in (None, foe.figure.id)]
    ways = [(length, foe) for foe in runners if (length := _cost(to_zone, foe.bit)) is not None]
    if not ways:
        return
    length, runner = min(ways, key=lambda way: way[0] / max(1, way[1].movement + run))
    waits = not is_outranged(situation.snapshot, me)
    words = f"the way that {runner.figure.called} must take to {task.place}"
    pace = max(1, runner.movement + run)
    is_coming = runner.figure.effort.ran or (waits and length <= pace)
    if is_coming and (blocks := _blocking_squares(situation, runner, to_zone, length)):
        yield _urgently(situation, blocks, words, mounted)
    chase = destination_beside(situation, [runner], mounted)
    if chase.length is not None and chase.length <= situation.run_left:
        yield chase
        return
    theirs = flood_fill(bitboard.step_sets(False, False), runner.bit, length)
    # Under arrows it takes the crossing nearest to the runner, which brings it up to one who stands and shoots.
    crossings = []
    for cost, layer in enumerate(theirs[1:], 1):
        # The guard has this turn, and one more for each that the runner ends short of here.
        turns = (cost - 1) // pace
        in_time = sum(mine[: situation.run_left + turns * (me.movement + run) + 1])
        on_route = layer & sum(to_zone[: length - cost + 1])
        if ahead := on_route & in_time & ~situation.taken:
            crossings.append((waits and bool(on_route & ~bitboard.around(in_time)), cost, ahead))
    if crossings and (waits or not min(crossings)[2] & bitboard.around(me.bit)):
        # The first at which it can bar every one of the runner's shortest routes, if there is such a place.
        squares = list(bitboard.squares(min(crossings)[2]))
        yield destination_at(situation, [squares[len(squares) // 2]], words, mounted)


def _urgently(situation: Situation, squares: Bits, words: str, mounted: bool) -> Destination:
    destination = destination_at(situation, situation.bitboard.squares(squares), words, mounted)
    destination.urgent = True
    return destination


def _posts_by_a_lock(situation: Situation, view: View, goal: Bits) -> Bits:
    """Where it would engage whoever came to pick the lock that a near runner needs, unless a friend is there."""
    bitboard, snapshot, board = situation.bitboard, situation.snapshot, situation.snapshot.state.board
    runners = [foe for foe in situation.foes[:3] if foe.alert and foe.bit]
    if not (runners and any(feature.lock for feature in board.features)):
        return 0
    steps, near = bitboard.step_sets(False, False), 0
    # Ground that the side has not seen passes for open, and would seem to lead round the lock.
    unknown = 0 if view.known is None else bitboard.pack(~view.known[bitboard.window])
    inside = sum(flood_fill(steps, goal, _FARTHEST, unknown))
    if any(foe.bit & inside for foe in runners) or (is_outranged(snapshot, situation.me) and not situation.engaged):
        return 0
    for foe in runners:
        near |= sum(flood_fill(steps, foe.bit, 2 * (foe.movement + snapshot.numbers.run), unknown))
    # A lock with the zone behind it is at most two steps from there, and one from whoever picks it.
    squares = bitboard.squares(near & bitboard.around(bitboard.around(inside)))
    places = bitboard.bits(at for at in squares if locks_at_hand(snapshot.state, replace(runners[0].figure, square=at)))
    around = filter(snapshot.ground.standable, bitboard.squares(bitboard.around(places) & ~inside & ~unknown))
    posts = bitboard.bits(at for at in around if not places & ~(bitboard.contacts(at) | bitboard.bit(at)))
    return 0 if posts & situation.friend_bits else posts & ~situation.taken


def _blocking_squares(situation: Situation, runner: Combatant, to_zone: list[Bits], length: int) -> Bits:
    """Those in its reach from which it would cut the runner's next move short, by enough to cost a round.

    They are out of contact, since a runner can evade past whoever it is engaged with but is stopped by anyone else.
    """
    bitboard, snapshot = situation.bitboard, situation.snapshot
    pace, steps = max(1, runner.movement + snapshot.numbers.run), bitboard.step_sets(runner.figure.mounted, False)
    beside, halts = bitboard.contacts(runner.square), 0
    for friend in situation.friends:
        halts |= bitboard.contacts(friend.square) if friend.bit & ~beside else 0

    def rounds_left(blocker: Square | None) -> int:
        bit, ring = (bitboard.bit(blocker), bitboard.contacts(blocker)) if blocker else (0, 0)
        reach = sum(flood_fill(steps, runner.bit, pace, situation.friend_bits | snapshot.barred | bit, halts | ring))
        return ceil((_cost(to_zone, reach) or 0) / pace)

    ahead = sum(flood_fill(steps, runner.bit, pace)) & sum(to_zone[: max(1, length - 1)]) & ~beside
    unblocked = rounds_left(None)
    squares = bitboard.squares(ahead & situation.within(situation.run_left))
    return bitboard.bits(square for square in squares if rounds_left(square) > unblocked)


def _cost(layers: list[Bits], bit: Bits) -> int | None:
    return next((cost for cost, layer in enumerate(layers) if layer & bit), None)
