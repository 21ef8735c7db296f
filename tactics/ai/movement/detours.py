"""Business that comes before the march: doors, horses, guns and things worth picking up."""

from collections.abc import Iterator

from tactics.ai.decision import Decision
from tactics.ai.movement.destination import Destination, destination_at
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.position.bitboard import flood_fill
from tactics.ai.position.surroundings import Surroundings
from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.model.fast_replace import replace
from tactics.model.ruleset import LAUMSPUR
from tactics.rules.engine import refusal
from tactics.rules.movement.allowance import movement_rating
from tactics.rules.movement.doors import doors_at_hand
from tactics.rules.visibility.view import View

# Nobody runs an errand with an alert enemy this near, nor one that is farther than this.
_CLEAR, _ERRAND = 7, 8


def door_ahead(scene: Surroundings, course: Destination, locked: bool) -> Square | None:
    """A shut door at hand that its course leads through."""
    state = scene.sketch.state
    for square, door in doors_at_hand(state, scene.me.figure):
        feature = state.board.at(door)
        if feature.shut and bool(feature.lock) == locked and course.gain(scene.chart.bit(square)):
            return square
    return None


def dismount_in_time(scene: Surroundings, view: View, footpath: Destination) -> Decision | None:
    """Once it is within a ride of where the horse must stop. Any later, and the horse might block the way."""
    state, me = view.state, scene.me
    beyond = scene.stride + 3
    ride = sum(flood_fill(scene.gaits, me.bit, 2 * beyond))
    if not footpath.length or (footpath.gain(footpath.best(ride)) or 0) >= min(beyond, footpath.length):
        return None
    orders = [c.Dismount(me.figure.id, square) for square in scene.chart.ground.contacts(me.square)]
    if legal := [order for order in orders if refusal(state, order) is None]:
        order = max(legal, key=lambda order: footpath.gain(scene.chart.bit(order.square)) or 0)
        return Decision((order,), f"dismounts: no horse can take the way to {footpath.towards}")
    return None


def clear_the_way(scene: Surroundings, view: View, course: Destination) -> Decision | None:
    """For a figure that can get no nearer by walking: a door to open, or a loose horse to ride out of the way."""
    state, chart, name = view.state, scene.chart, scene.me.figure.id
    door = door_ahead(scene, course, locked=False)
    if door and refusal(state, c.Open(name, door)) is None:
        return Decision((c.Open(name, door),), f"opens the door on the way to {course.towards}")
    for horse in state.horses:
        ahead = course.gain(chart.bit(horse.square)) or 0
        onward = (way for way in chart.ground.exits(horse.square) if way.rideable)
        blocks = ahead and any((course.gain(chart.bit(way.to)) or 0) > ahead for way in onward)
        if blocks and refusal(state, c.Mount(name, horse.id)) is None:
            return Decision((c.Mount(name, horse.id),), f"mounts the horse that blocks the way to {course.towards}")
    return None


def detour(scene: Surroundings, view: View, course: Destination) -> Decision | None:
    state, me = view.state, scene.me
    if not (state.items or state.horses) or scene.engaged or scene.effort.ran or course.length is None:
        return None
    for squares, order, why in _wants(scene, view, course):
        done = c.Done(me.figure.id)
        if me.square in squares:
            if refusal(state, order) is None:
                return Decision((order,), why)
            if scene.effort.spent:
                return Decision((done,), f"has no squares left; next round {why}")
            continue
        way = destination_at(scene, squares, "", me.figure.mounted)
        if way.length and way.length <= _ERRAND and (best := way.best(scene.within(scene.left)) & ~me.bit):
            square = scene.chart.nearest(best, way.point)
            if way.gain(scene.chart.bit(square)):
                return Decision((c.Move(me.figure.id, scene.route(square), True),), f"goes over and {why}")
        if way.length and way.length <= _ERRAND and scene.effort.spent:
            return Decision((done,), f"is on the way, and when there {why}")
    return None


def _is_nearest(scene: Surroundings, square: Square) -> bool:
    """Of those on foot and not at a gun, so that two do not go for the same thing."""
    weapons, gap = scene.sketch.ruleset.weapons, distance(scene.me.square, square)
    rivals = [f for f in scene.friends if not (f.holding and weapons[f.holding].size == "fixed") and f.alert]
    return all(distance(f.square, square) >= gap for f in rivals if not f.figure.mounted)


def _wants(scene: Surroundings, view: View, course: Destination) -> Iterator[tuple[list[Square], c.FigureCommand, str]]:
    """The squares to stand on, the order to give there, and why."""
    sketch, me, ground = scene.sketch, scene.me, scene.chart.ground
    name, weapons = me.figure.id, sketch.ruleset.weapons
    at_gun = me.holding and weapons[me.holding].size == "fixed"
    if me.figure.mounted or at_gun or not me.has_hands(sketch.ruleset):
        return
    clear = all(distance(foe.square, me.square) > _CLEAR for foe in scene.foes if foe.alert)
    racing = scene.duty.kind == "reach"
    if not (clear or racing):
        return
    # With an enemy near, a racer stops only for what is a few steps off.
    farthest = _ERRAND if clear else me.pace
    for item in sorted(sketch.items, key=lambda item: distance(item.square, me.square)):
        if distance(item.square, me.square) > farthest:
            break
        weapon, order = weapons.get(item.id), c.PickUp(name, item.id, item.square)
        beside = [item.square, *ground.contacts(item.square)]
        laden = replace(me.figure, carries=(*me.carries, item.id))
        if not weapon and movement_rating(view.state, laden) > me.pace and (course.length or 0) > 3 * me.pace:
            yield beside, order, f"picks up the {sketch.ruleset.name_of(item.id)}, to go faster"
        elif racing or scene.duty.kind == "escort" or not _is_nearest(scene, item.square):
            continue
        elif weapon and weapon.size == "fixed":
            targets = scene.foes[: scene.sightlines]
            if any(sketch.shot(me, weapon, item.square, foe, foe.square, aimed=True) for foe in targets):
                yield [item.square], order, f"mans the {weapon.name}, which has the enemy in range"
        elif weapon and weapon.melee and weapon.damage >= me.best_blade + 2 and not me.missile:
            yield beside, order, f"picks up the {weapon.name}, a better weapon"
        elif item.id == LAUMSPUR and me.figure.max_ep - me.figure.ep >= sketch.numbers.laumspur:
            yield beside, order, "picks up the Laumspur, to heal a wound"
    for horse in sorted(view.state.horses, key=lambda horse: distance(horse.square, me.square)):
        mine = racing or _is_nearest(scene, horse.square)
        if mine and distance(horse.square, me.square) <= farthest:
            if _riding_pays(scene, view, course, horse.square):
                why = f"mounts: riding is the quickest way to {course.towards}"
                yield list(ground.contacts(horse.square)), c.Mount(name, horse.id), why
            return


def _riding_pays(scene: Surroundings, view: View, on_foot: Destination, horse: Square) -> bool:
    me, numbers = scene.me, scene.sketch.numbers
    if not on_foot.length or (me.missile and scene.duty.kind != "reach") or scene.duty.kind == "shelter":
        return False
    if scene.watched or (view.known is not None and not view.known[on_foot.point[::-1]]):
        return False  # what has not been seen may be no way for a horse
    riding = choose_destination(scene, view, mounted=True)
    if riding.length is None or riding.towards != on_foot.towards:
        return False
    fetching = (distance(me.square, horse) + numbers.mount) / max(1, me.pace)
    return fetching + riding.length / (numbers.horse + numbers.run) < on_foot.length / (me.pace + numbers.run)
