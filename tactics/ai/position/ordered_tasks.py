"""The task that a figure's orders give it."""

from tactics.ai.position.combatant import Combatant
from tactics.ai.position.objectives import FIGHT, Task, objective_task
from tactics.ai.position.shooters import can_answer, has_losses, shooters_at
from tactics.ai.position.snapshot import Snapshot
from tactics.grid.geometry import Square, distance
from tactics.model.figure import Figure
from tactics.model.orders import Orders
from tactics.model.scenario import Zone
from tactics.model.state import State
from tactics.rules.movement.patrols import next_corner

# An alert patrol leaves its path for an enemy that it sees within so many squares.
_PATROL_SIGHT = 12
_HOLD = Orders("hold")


def orders_of(state: State, figure: Figure) -> Orders | None:
    """None for one that is free to attack. A neutral has nobody to attack, and holds."""
    if figure.orders and figure.orders.kind != "attack":
        return figure.orders
    return _HOLD if figure.side in state.options.neutral else None


def ordered_task(snapshot: Snapshot, me: Combatant, orders: Orders) -> Task | None:
    """None where the orders no longer apply, as when the figure to be followed has fallen."""
    state = snapshot.state
    if orders.kind == "hold":
        return _post({me.square}, "its square")
    if orders.kind == "follow":
        return _following(snapshot, me, state.figures.get(orders.target or ""))
    if orders.kind == "patrol":
        return Task("patrol") if next_corner(state, me.figure) and not _sees_trouble(snapshot, me) else None
    zone = next((zone for zone in state.zones if zone.id == orders.target), None)
    if zone is None:
        return None
    if orders.kind == "flee":
        return Task("post" if me.square in zone.squares else "reach", zone)
    return FIGHT if _is_hurt_from_outside(snapshot, me, zone) else Task("post", zone)


def _post(squares: set[Square], words: str, best: tuple[Square, ...] = ()) -> Task:
    return Task("post", Zone("", "", None, frozenset(squares)), words=words, best_squares=best)


def _following(snapshot: Snapshot, me: Combatant, leader: Figure | None) -> Task | None:
    """In contact if it can be, and within two squares when it fights."""
    if leader is None or not leader.fighting or leader.id == me.figure.id:
        return None
    contacts, own = snapshot.ground.contacts, objective_task(snapshot.state, me.figure)
    beside = tuple(square for square in contacts(leader.square) if snapshot.ground.standable(square))
    near = {far for square in beside for far in (square, *contacts(square))}
    # A leader who is at the side's goal has brought it there.
    if own.kind == "reach" and own.zone and not own.zone.squares.isdisjoint(near):
        return own
    return _post(near, f"its place by {leader.called}", beside)


def _sees_trouble(snapshot: Snapshot, me: Combatant) -> bool:
    foes = snapshot.foes_of(me)
    near = (foe for foe in foes if distance(foe.square, me.square) <= _PATROL_SIGHT)
    return bool(foes) and (has_losses(snapshot, me) or any(snapshot.ground.sees(me.square, f.square) for f in near))


def _is_hurt_from_outside(snapshot: Snapshot, me: Combatant, zone: Zone) -> bool:
    """Whether it is wounded, and an archer outside the zone has a shot that it cannot return.

    Once it is out, it needs only the archer to be in range, or it would turn back behind every tree.
    """
    if me.figure.ep == me.figure.max_ep:
        return False
    shooters = [(foe, weapon) for foe, weapon in shooters_at(snapshot, me) if foe.square not in zone.squares]
    if not shooters or me.square not in zone.squares:
        return bool(shooters)
    near = snapshot.bitboard.contacts(me.square)
    shots = (snapshot.shot(foe, weapon, foe.square, me, me.square, True) for foe, weapon in shooters)
    return any(shots) and not can_answer(snapshot, me) and not any(foe.bit & near for foe in snapshot.foes_of(me))
