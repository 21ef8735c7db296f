"""Detours on the way to a destination: doors, horses, guns and things worth picking up."""

from collections.abc import Iterator

from tactics.ai.decision import Decision
from tactics.ai.movement.destination import Destination, destination_at
from tactics.ai.movement.riding import riding_pays
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.model.fast_replace import replace
from tactics.model.ruleset import LAUMSPUR
from tactics.rules.engine import refusal
from tactics.rules.movement.allowance import movement_rating
from tactics.rules.visibility.view import View

# Nobody makes a detour with an alert enemy this near, nor one that is longer than this.
_SAFE_DISTANCE, _FARTHEST = 7, 8


def detour(situation: Situation, view: View, destination: Destination) -> Decision | None:
    state, me = view.state, situation.me
    if (item := destination.item) and refusal(state, taking := c.PickUp(me.figure.id, item.id, item.square)) is None:
        why = "which the side needs" if destination.errand else "to answer an enemy that it cannot get at"
        return Decision((taking,), f"picks up {destination.towards}, {why}")
    if destination.item or situation.task.kind == "post":
        return None
    if not (state.items or state.horses) or situation.engaged or situation.effort.ran or destination.length is None:
        return None
    for squares, command, why in _wants(situation, view, destination):
        done = c.Done(me.figure.id)
        if me.square in squares:
            if refusal(state, command) is None:
                return Decision((command,), why)
            if situation.effort.spent:
                return Decision((done,), f"has no squares left; next round {why}")
            continue
        way = destination_at(situation, squares, "", me.figure.mounted)
        if way.length and way.length <= _FARTHEST and (best := way.best(situation.within(situation.left)) & ~me.bit):
            square = situation.bitboard.nearest(best, way.point)
            if way.gain(situation.bitboard.bit(square)):
                return Decision((c.Move(me.figure.id, situation.route(square), True),), f"goes over and {why}")
        if way.length and way.length <= _FARTHEST and situation.effort.spent:
            return Decision((done,), f"is on the way, and when there {why}")
    return None


def _is_nearest(situation: Situation, square: Square) -> bool:
    """Of those on foot and not at a gun, so that two do not go for the same thing."""
    weapons, gap = situation.snapshot.ruleset.weapons, distance(situation.me.square, square)
    rivals = [f for f in situation.friends if not (f.holding and weapons[f.holding].is_fixed) and f.alert]
    return all(distance(f.square, square) >= gap for f in rivals if not f.figure.mounted)


def _wants(
    situation: Situation, view: View, destination: Destination
) -> Iterator[tuple[list[Square], c.FigureCommand, str]]:
    """The squares to stand on, the command to give there, and why."""
    snapshot, me, ground = situation.snapshot, situation.me, situation.bitboard.ground
    name, weapons = me.figure.id, snapshot.ruleset.weapons
    at_gun = me.holding and weapons[me.holding].is_fixed
    if me.figure.mounted or at_gun or destination.standoff or not me.has_hands:
        return
    clear = all(distance(foe.square, me.square) > _SAFE_DISTANCE for foe in situation.foes if foe.alert)
    racing = situation.task.kind == "reach"
    if not (clear or racing):
        return
    # With an enemy near, a racer stops only for what is a few steps off.
    farthest = _FARTHEST if clear else me.movement
    for item in sorted(snapshot.items, key=lambda item: distance(item.square, me.square)):
        if distance(item.square, me.square) > farthest:
            break
        weapon, command = weapons.get(item.id), c.PickUp(name, item.id, item.square)
        beside = [item.square, *ground.contacts(item.square)]
        laden = replace(me.figure, carries=(*me.carries, item.id))
        if (
            not weapon
            and movement_rating(view.state, laden) > me.movement
            and (destination.length or 0) > 3 * me.movement
        ):
            yield beside, command, f"picks up the {snapshot.ruleset.name_of(item.id)}, to go faster"
        elif racing or situation.task.kind == "escort" or not _is_nearest(situation, item.square):
            continue
        elif weapon and weapon.is_fixed:
            targets = situation.foes[: situation.most_sightlines]
            if any(snapshot.shot(me, weapon, item.square, foe, foe.square, aimed=True) for foe in targets):
                yield [item.square], command, f"mans the {weapon.name}, which has the enemy in range"
        elif weapon and weapon.melee and me.strength(weapon) >= me.strength(me.best_melee) + 2 and not me.missile:
            yield beside, command, f"picks up the {weapon.name}, a better weapon"
        elif item.id == LAUMSPUR and me.figure.max_ep - me.figure.ep >= snapshot.numbers.laumspur:
            yield beside, command, "picks up the Laumspur, to heal a wound"
    for horse in sorted(view.state.horses, key=lambda horse: distance(horse.square, me.square)):
        mine = racing or _is_nearest(situation, horse.square)
        if mine and distance(horse.square, me.square) <= farthest:
            if riding_pays(situation, view, destination, horse.square):
                why = f"mounts: riding is the quickest way to {destination.towards}"
                yield list(ground.contacts(horse.square)), c.Mount(name, horse.id), why
            return
