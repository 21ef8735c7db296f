"""Where a figure goes when it cannot close with the enemy: into range, to a missile, or out of sight."""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from tactics.ai.movement.destination import Destination, destination_at
from tactics.ai.position.shooters import (
    by_walk,
    can_answer,
    damage_from,
    hiding_places,
    missiles_of,
    shooters_at,
    within_feet,
)
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, distance
from tactics.model.ruleset import Weapon
from tactics.model.scenario import Item
from tactics.rules.combat.ranges import band_limits

# A shot that does less than this, on the scale of `strike_value`, is no answer.
_LEAST_LOSS = 0.03
# A charge that costs this share of a side's EP leaves it too little to fight with.
_TOO_COSTLY = 0.8
_MOST_PLACES, _MOST_TARGETS, _MOST_ITEMS = 6, 3, 4


def would_fall_on_the_way(situation: Situation, chase: Destination) -> bool:
    """Whether the enemy are all archers, and would shoot the side down before it came to them."""
    snapshot, me, bitboard = situation.snapshot, situation.me, situation.bitboard
    if not all(foe.missile for foe in situation.foes) or (chase.length or 0) <= situation.run_left:
        return False
    if situation.engaged or can_answer(snapshot, me) or not (shooters := shooters_at(snapshot, me)):
        return False
    seen = 0
    for foe, _ in shooters:
        seen |= bitboard.in_sight_of(foe.square)
    # The squares of its route that have no sheltered one abreast of them.
    exposed, front = (chase.length or 0) + 1 - len(chase.layers), me.bit
    for layer in chase.layers[1:]:
        front = bitboard.around(front) & layer or front
        exposed += not front & ~seen
    run = me.movement + snapshot.numbers.run
    # One who can walk as fast as it runs, and shoot, is caught only in a corner.
    fastest = max(each.movement for each in snapshot.friends_of(me)) + snapshot.numbers.run
    speed = 1 if all(foe.movement >= fastest for foe, _ in shooters) else max(1, run)
    volleys = ceil((exposed + situation.effort.spent) / speed) - 1
    damage = sum(damage_from(foe, weapon, me, volleys) for foe, weapon in shooters)
    return damage >= _TOO_COSTLY * (me.ep + sum(friend.ep for friend in situation.friends))


def standoffs(situation: Situation, mounted: bool, may_throw: bool) -> Iterator[Destination]:
    """Best first. It throws its own weapon only as a last resort."""
    me = situation.me
    for weapon in missiles_of(me):
        yield from _into_range(situation, weapon, band_limits(weapon)[:3], mounted)
    for item, weapon in islice(_missiles_lying(situation), _MOST_ITEMS):
        beside = () if weapon.is_fixed else situation.bitboard.ground.contacts(item.square)
        yield _standoff(situation, [item.square, *beside], f"the {weapon.name}", mounted, item)
    yield from out_of_sight(situation, mounted)
    for weapon in missiles_of(me):
        yield from _into_range(situation, weapon, band_limits(weapon)[3:], mounted)
    if may_throw and me.melee.missile == "thrown" and shooters_at(situation.snapshot, me):
        yield from _into_range(situation, me.melee, band_limits(me.melee), mounted)


def out_of_sight(situation: Situation, mounted: bool) -> Iterator[Destination]:
    if places := hiding_places(situation.snapshot, situation.me, mounted):
        destination = _standoff(situation, places, "a place that no archer can hit", mounted)
        destination.hides = True
        yield destination


def _standoff(
    situation: Situation, squares: list[Square], words: str, mounted: bool, item: Item | None = None
) -> Destination:
    destination = destination_at(situation, squares, words, mounted)
    destination.standoff, destination.item = True, item
    return destination


def _has_shot(situation: Situation, weapon: Weapon, square: Square) -> bool:
    foes = situation.foes[:_MOST_TARGETS]
    shots = ((foe, situation.snapshot.shot(situation.me, weapon, square, foe, foe.square, True)) for foe in foes)
    return any(shot and shot.loss[foe.ep] >= _LEAST_LOSS for foe, shot in shots)


def _firing_places(situation: Situation, weapon: Weapon, feet: int, mounted: bool) -> list[Square]:
    snapshot, ground = situation.snapshot, situation.bitboard.ground
    masks = [ground.visible(f.square) & within_feet(ground, f.square, feet) for f in situation.foes[:_MOST_TARGETS]]
    for mask in masks[1:]:
        masks[0] |= mask
    places = (square for _, square in by_walk(snapshot, situation.me, masks[0], mounted))
    return list(islice((square for square in places if _has_shot(situation, weapon, square)), _MOST_PLACES))


def _into_range(situation: Situation, weapon: Weapon, limits: tuple[int, ...], mounted: bool) -> Iterator[Destination]:
    """To the best of these range bands that it can get into. A gun stays where it is."""
    here, words = situation.me.square, f"a place to use the {weapon.name} from"
    if weapon.is_fixed:
        if _has_shot(situation, weapon, here):
            yield _standoff(situation, [here], words, mounted)
        return
    for feet in limits:
        if places := _firing_places(situation, weapon, feet, mounted):
            yield _standoff(situation, places, words, mounted)


def _missiles_lying(situation: Situation) -> Iterator[tuple[Item, Weapon]]:
    """Those with which it would have a shot from somewhere, nearest first."""
    snapshot, me = situation.snapshot, situation.me
    for item in sorted(snapshot.items, key=lambda item: distance(item.square, me.square)) if me.has_hands else ():
        weapon = snapshot.ruleset.weapons.get(item.id)
        if not weapon or weapon.missile != "shot" or weapon in missiles_of(me):
            continue
        if weapon.is_fixed:
            if _has_shot(situation, weapon, item.square):
                yield item, weapon
        elif _firing_places(situation, weapon, band_limits(weapon)[2], False):
            yield item, weapon
