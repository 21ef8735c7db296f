"""When to ride and when to go on foot."""

from tactics.ai.decision import Decision
from tactics.ai.movement.destination import Destination
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.position.bitboard import Bits, flood_fill
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.rules.engine import refusal
from tactics.rules.movement.doors import doors_at_hand
from tactics.rules.visibility.view import View

# A rider dismounts when the horse must stop within a run and this many squares.
_LOOK_AHEAD = 3


def riders_destination(situation: Situation, view: View) -> Destination:
    """The way on horseback, unless the way on foot leads somewhere better or is more than a round's ride shorter.

    A detour of less than a round's ride cannot be undone in one round, so a door that opens and shuts does not make
    the rider go to and fro.
    """
    me = situation.me
    riding, ride = choose_destination(situation, view, mounted=True), me.movement + situation.snapshot.numbers.run
    direct = riding.length is not None and riding.length <= distance(me.square, riding.point) + ride
    if direct and situation.foes and not (situation.task.zone or riding.standoff):
        return riding
    on_foot = choose_destination(situation, view, mounted=False)
    if on_foot.length is None:
        return riding
    if riding.length is None or on_foot.towards != riding.towards or on_foot.length + ride < riding.length:
        return on_foot
    situation.avoided = riding.avoided
    return riding


def _horse_gets_on(situation: Situation, start: Bits, destination: Destination, squares: int) -> bool:
    """Whether a horse could go so far along the way. Other horses bar it."""
    steps, horses = situation.bitboard.step_sets(True, False), situation.snapshot.barred & ~start
    ride = sum(flood_fill(steps, start, 2 * squares, horses))
    return (destination.gain(destination.best(ride)) or 0) >= min(squares, len(destination.layers) - 1)


def dismount_in_time(situation: Situation, view: View, destination: Destination) -> Decision | None:
    """Dismount once it is within a ride of where the horse must stop. Any later, and the horse might block the way."""
    state, me, bitboard = view.state, situation.me, situation.bitboard
    if not destination.length or _horse_gets_on(situation, me.bit, destination, situation.run_left + _LOOK_AHEAD):
        return None
    name, why = me.figure.id, f"dismounts: no horse can take the way to {destination.towards}"
    legal = [to for to in bitboard.ground.contacts(me.square) if refusal(state, c.Dismount(name, to)) is None]
    if not legal:
        return None
    square = max(legal, key=lambda to: -1 if (gain := destination.gain(bitboard.bit(to))) is None else gain)
    behind = destination.gain(bitboard.bit(square)) is None
    if behind and situation.within(situation.left - situation.snapshot.numbers.mount) & bitboard.bit(square):
        # It backs the horse a step, so as to get down on the near side of it.
        return Decision((c.Move(name, (square,), cautious=True), c.Dismount(name, me.square)), why)
    return Decision((c.Dismount(name, square),), why)


def is_at_a_horse(situation: Situation, destination: Destination, square: Square) -> bool:
    """Whether all of its way on from a square is filled by loose horses."""
    bitboard, horses = situation.bitboard, situation.snapshot.horses
    if not horses & bitboard.contacts(square) or situation.me.figure.mounted:
        return False
    ahead = destination.best(bitboard.contacts(square))
    return bool(ahead) and not ahead & ~horses


def mount_to_pass(situation: Situation, view: View, destination: Destination) -> Decision | None:
    """A loose horse that is in the way is ridden out of it."""
    bitboard, name = situation.bitboard, situation.me.figure.id
    for horse in view.state.horses:
        ahead = destination.gain(bitboard.bit(horse.square)) or 0
        onward = (way for way in bitboard.ground.exits(horse.square) if way.rideable)
        leads_on = ahead == destination.length or any(
            (destination.gain(bitboard.bit(w.to)) or 0) > ahead for w in onward
        )
        if ahead and leads_on and refusal(view.state, command := c.Mount(name, horse.id)) is None:
            return Decision((command,), f"mounts the horse that blocks the way to {destination.towards}")
    return None


def riding_pays(situation: Situation, view: View, on_foot: Destination, horse: Square) -> bool:
    me, numbers = situation.me, situation.snapshot.numbers
    if not on_foot.length or (me.missile and situation.task.kind != "reach") or situation.task.kind == "shelter":
        return False
    if situation.watched or (view.known is not None and not view.known[on_foot.point[::-1]]):
        return False  # what has not been seen may be no way for a horse
    if any(doors_at_hand(view.state, foe.figure) for foe in situation.foes[:3] if foe.alert):
        return False  # nor is a door that an enemy can shut
    riding = choose_destination(situation, view, mounted=True)
    if riding.length is None or riding.towards != on_foot.towards:
        return False
    ride = numbers.horse + numbers.run
    fetching = (distance(me.square, horse) + numbers.mount) / max(1, me.movement)
    quicker = fetching + riding.length / ride < on_foot.length / (me.movement + numbers.run)
    return quicker and _horse_gets_on(situation, situation.bitboard.bit(horse), riding, 2 * ride)
