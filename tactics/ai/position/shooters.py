"""Who can shoot at a figure, whether it can answer, and where it would be safe."""

from math import inf

import numpy as np
from numpy.typing import NDArray

from tactics.ai.position.combatant import Combatant
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import MOST_EP, strike_value
from tactics.grid.cache import lru_cache_by_size
from tactics.grid.dijkstra import Costs
from tactics.grid.geometry import Square, distance
from tactics.model.ruleset import Weapon
from tactics.rules.board.contact import FEET_A_SQUARE, feet_between
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import Ground
from tactics.rules.combat.ranges import band_limits, unaimed_range

Shooter = tuple[Combatant, Weapon]
# Places this much farther than the nearest are offered too, as the nearest may be taken.
_SLACK = 3
_MOST_SHOOTERS, _MOST_SQUARES = 4, 400


@lru_cache_by_size(1 << 20, 32)
def whole_costs_to(ground: Ground, goals: tuple[Square, ...], mounted: bool) -> Costs:
    return np.ceil(costs_to(ground, goals, mounted))


def missiles_of(me: Combatant) -> list[Weapon]:
    """What it could shoot round after round: what it has ready, and what it could draw."""
    weapons = me.powers.ruleset.weapons
    stowed = [weapons[item] for item in me.carries if item in weapons and weapons[item].missile == "shot"]
    return [me.missile, *stowed] if me.missile else stowed


def can_answer(snapshot: Snapshot, me: Combatant, square: Square | None = None) -> bool:
    """Whether it has a missile with an enemy in range, here or from another square."""
    reach = max(map(unaimed_range, missiles_of(me)), default=0)
    return bool(reach) and any(
        feet_between(snapshot.state, square or me.square, foe.square) <= reach for foe in snapshot.foes_of(me)
    )


def is_cut_off(snapshot: Snapshot, me: Combatant) -> bool:
    """Whether it is wounded, and the enemies that it knows of are all archers to whom it has no route."""
    if me.figure.ep == me.figure.max_ep or not all(each.missile for each in snapshot.foes_of(me)):
        return False
    return cost_to_contact(snapshot, me) == inf


def shooters_at(snapshot: Snapshot, me: Combatant) -> list[Shooter]:
    """The nearest enemies that have it in range, whatever lies between, and that none of its friends has engaged."""
    found, busy, contacts = [], 0, snapshot.bitboard.contacts
    for friend in snapshot.friends_of(me):
        busy |= friend.bit if friend is not me else 0
    for foe in snapshot.foes_of(me):
        if not (foe.alert and (weapons := missiles_of(foe))) or (foe.bit and contacts(foe.square) & busy):
            continue
        if feet_between(snapshot.state, me.square, foe.square) <= band_limits(weapons[0])[-1]:
            found.append((foe, weapons[0]))
    return sorted(found, key=lambda shooter: distance(shooter[0].square, me.square))[:_MOST_SHOOTERS]


def has_losses(snapshot: Snapshot, me: Combatant) -> bool:
    """Whether anyone of its side is hurt or has fallen.

    That stands in for a memory of being shot: without it, a figure would forget an archer behind every tree.
    """
    allies = snapshot.allies[me.side]
    return any(each.ep < each.max_ep and each.side in allies for each in snapshot.state.figures.values())


def is_under_fire(snapshot: Snapshot, me: Combatant, shooters: list[Shooter], square: Square | None = None) -> bool:
    """Whether one of them has a shot at it, here or on another square, or its side has losses."""
    shots = (snapshot.shot(foe, weapon, foe.square, me, square or me.square, aimed=True) for foe, weapon in shooters)
    return bool(shooters) and (has_losses(snapshot, me) or any(shots))


def is_outranged(snapshot: Snapshot, me: Combatant) -> bool:
    """Whether it is hurt, and in range of an archer whom it cannot answer."""
    return me.figure.ep < me.figure.max_ep and not can_answer(snapshot, me) and bool(shooters_at(snapshot, me))


def cost_to_contact(snapshot: Snapshot, me: Combatant) -> float:
    """Of its route on foot to the nearest enemy; infinite if it has none."""
    costs, ground = whole_costs_to(snapshot.ground, (me.square,), False), snapshot.ground
    beside = (square for each in snapshot.foes_of(me) for square in ground.contacts(each.square))
    return min((costs.item(square[::-1]) for square in beside if ground.standable(square)), default=inf)


def damage_from(foe: Combatant, weapon: Weapon, me: Combatant, rounds: float) -> float:
    """The EP that so many rounds of its strikes would take, on average."""
    if weapon.missile == "spell":
        rounds = min(rounds, foe.wp // max(1, foe.powers.ruleset.spells[weapon.id].wp))
    power = foe.powers.typical(foe.fighter, weapon, me.fighter, shot=not weapon.melee)
    wound = strike_value(power, me.armour, 0).wound[MOST_EP]
    return wound and wound * rounds


def within_feet(ground: Ground, centre: Square, feet: int) -> NDArray[np.bool_]:
    """A mask of the board with every square that is so near. Where diagonals cost more, it has a few besides."""
    mask, (x, y), radius = np.zeros(ground.board.cells.shape, bool), centre, feet // FEET_A_SQUARE
    mask[max(0, y - radius) : y + radius + 1, max(0, x - radius) : x + radius + 1] = True
    return mask


def by_walk(snapshot: Snapshot, me: Combatant, mask: NDArray[np.bool_], mounted: bool) -> list[tuple[int, Square]]:
    """The free squares of a mask that it has a route to, each with the route's cost, nearest first."""
    costs = whole_costs_to(snapshot.ground, (me.square,), mounted)
    ys, xs = np.nonzero(mask & np.isfinite(costs))
    order = np.argsort(costs[ys, xs], kind="stable")[:_MOST_SQUARES]
    squares = zip(xs[order].tolist(), ys[order].tolist(), strict=True)
    free = (square for square in squares if square == me.square or not snapshot.state.taken(square))
    return [(int(costs[square[::-1]]), square) for square in free if snapshot.ground.standable(square)]


def hiding_places(snapshot: Snapshot, me: Combatant, mounted: bool) -> list[Square]:
    """The nearest squares at which none of `shooters_at` has a shot.

    There are none if nobody shoots, or if it would be in contact with the enemy sooner.
    """
    ground, shooters = snapshot.ground, shooters_at(snapshot, me)
    if not shooters:
        return []
    safe = np.ones(ground.board.cells.shape, bool)
    for foe, weapon in shooters:
        safe &= ~(ground.visible(foe.square) & within_feet(ground, foe.square, band_limits(weapon)[-1]))
    places = by_walk(snapshot, me, safe, mounted)
    run = max(1, me.movement + snapshot.numbers.run)
    if places and places[0][0] > run and cost_to_contact(snapshot, me) <= places[0][0] + _SLACK:
        return []
    return [square for cost, square in places if cost <= places[0][0] + _SLACK]
