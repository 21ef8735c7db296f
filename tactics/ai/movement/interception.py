"""Where a guard goes to keep the enemy from a zone: across a runner's route, or back to the zone's door."""

from collections.abc import Iterator

from tactics.ai.movement.destination import Destination, destination_at, destination_beside
from tactics.ai.position.bitboard import Bits, flood_fill
from tactics.ai.position.shooters import is_outranged
from tactics.ai.position.situation import Situation
from tactics.model.scenario import Zone

_FARTHEST = 80


def interceptions(situation: Situation, zone: Zone, mounted: bool) -> Iterator[Destination]:
    """Nothing if it is beside the enemy already, or can only give chase."""
    bitboard, me, task, run = situation.bitboard, situation.me, situation.task, situation.snapshot.numbers.run
    if situation.engaged or not (goal := bitboard.bits(zone.squares)):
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
    chase = destination_beside(situation, [runner], mounted)
    if chase.length is not None and chase.length <= situation.run_left:
        yield chase
        return
    theirs = flood_fill(bitboard.step_sets(False, False), runner.bit, length)
    # Under arrows it takes the crossing nearest to the runner, which brings it up to one who stands and shoots.
    crossings, waits = [], not is_outranged(situation.snapshot, me)
    for cost, layer in enumerate(theirs[1:], 1):
        # The guard has this turn, and one more for each that the runner ends short of here.
        turns = (cost - 1) // max(1, runner.movement + run)
        in_time = sum(mine[: situation.run_left + turns * (me.movement + run) + 1])
        on_route = layer & sum(to_zone[: length - cost + 1])
        if ahead := on_route & in_time & ~situation.taken:
            crossings.append((waits and bool(on_route & ~bitboard.around(in_time)), cost, ahead))
    if crossings and (waits or not min(crossings)[2] & bitboard.around(me.bit)):
        # The first at which it can bar every one of the runner's shortest routes, if there is such a place.
        squares = list(bitboard.squares(min(crossings)[2]))
        words = f"the way that {runner.figure.called} must take to {task.place}"
        yield destination_at(situation, [squares[len(squares) // 2]], words, mounted)


def _cost(layers: list[Bits], bit: Bits) -> int | None:
    return next((cost for cost, layer in enumerate(layers) if layer & bit), None)
