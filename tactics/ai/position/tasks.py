"""A figure's task: its orders, or what the objectives ask of it unless it would be killed or stopped first."""

from math import ceil, inf

from tactics.ai.position.bitboard import flood_fill
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.objectives import FIGHT, Task, has_objectives, is_late, objective_task
from tactics.ai.position.ordered_tasks import ordered_task, orders_of
from tactics.ai.position.shooters import can_answer, damage_from, hiding_places, is_under_fire, shooters_at
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import EP_VALUE
from tactics.grid.geometry import distance
from tactics.rules.board.contact import engaged_with
from tactics.rules.sides import are_allies

# A side that is under fire would rather fight than hide if it has this share of the enemy's strength.
_STRONG_ENOUGH = 0.7
# The strikes that a free enemy gets at a runner for each round of its run: parting blows and delays add to them.
_EXPOSED = 1.5
_ANY_LENGTH = 999


def task_of(snapshot: Snapshot, me: Combatant) -> Task:
    """The one place where a task is decided. It holds for the snapshot's rollouts too."""
    if me.figure.id not in snapshot.tasks:
        orders = orders_of(snapshot.state, me.figure)
        snapshot.tasks[me.figure.id] = (orders and ordered_task(snapshot, me, orders)) or _own_task(snapshot, me)
    return snapshot.tasks[me.figure.id]


def _own_task(snapshot: Snapshot, me: Combatant) -> Task:
    if not has_objectives(snapshot.state):
        return FIGHT
    task = objective_task(snapshot.state, me.figure)
    if task.kind in ("reach", "escort") and (ward := _ward_who_must_wait(snapshot, me, task)):
        return Task("shelter") if ward is me else FIGHT
    return FIGHT if _is_held_at_a_lock(snapshot, me, task) or _would_be_shot_down(snapshot, me, task) else task


def _ward_who_must_wait(snapshot: Snapshot, me: Combatant, task: Task) -> Combatant | None:
    """The one who must arrive, if it would be cut down on the way and has an escort to clear that first."""
    state, friends = snapshot.state, snapshot.friends_of(me)
    named = {each.figure for each in state.objectives if each.kind == "reach"}
    ward = next((each for each in friends if each.figure.id in named), None)
    if not (ward and task.zone) or is_late(state, state.round):
        return None
    squares = task.zone.squares

    def way(each: Combatant) -> int:
        return min(distance(each.square, square) for square in squares)

    # One who has left its escort behind has nothing to wait for.
    escorts, own_way = [each for each in friends if each is not ward and each.alert], way(ward)
    if not any(way(each) <= own_way + ward.movement for each in escorts):
        return None
    busy = 0
    for each in escorts:
        busy |= snapshot.bitboard.contacts(each.square)
    ahead = [foe for foe in snapshot.foes_of(me) if foe.alert and (foe.missile or way(foe) <= own_way + foe.movement)]
    rounds = _EXPOSED * (ceil(own_way / max(1, ward.movement + snapshot.numbers.run)) - 1)
    damage = sum(
        damage_from(foe, foe.missile or foe.best_melee, ward, 1 if foe.bit & busy else rounds) for foe in ahead
    )
    return ward if damage >= ward.ep else None


def _is_held_at_a_lock(snapshot: Snapshot, me: Combatant, task: Task) -> bool:
    """An engaged figure can pick no lock, so it is no use running to one."""
    bitboard = snapshot.bitboard
    if not (task.kind == "reach" and task.zone and bitboard.whole and engaged_with(snapshot.state, me.figure)):
        return False
    goal = bitboard.bits(task.zone.squares)
    return not flood_fill(bitboard.step_sets(False, False), me.bit, _ANY_LENGTH, until=goal)[-1] & goal


def _would_be_shot_down(snapshot: Snapshot, me: Combatant, task: Task) -> bool:
    """Whether arrows that it cannot answer would end the task, and to go for the archers is the better hope."""
    if task.kind in ("fight", "hunt", "guard", "shelter", "errand"):
        return False
    foes, zone = snapshot.foes_of(me), task.zone.squares if task.zone else frozenset()
    if not (shooters := shooters_at(snapshot, me)) or (task.kind != "reach" and any(f.square in zone for f in foes)):
        return False
    way, post = min(((distance(me.square, square), square) for square in zone), default=(0, me.square))
    # One who is to wait in a zone judges by the zone, so that it does not change its mind at every step.
    waits = task.kind != "reach"
    if (waits and can_answer(snapshot, me, post)) or not is_under_fire(snapshot, me, shooters, post if waits else None):
        return False
    if task.kind == "reach" and way and way <= min(distance(me.square, foe.square) for foe, _ in shooters):
        return False
    friends = snapshot.friends_of(me)
    rounds = ceil(way / max(1, me.movement + snapshot.numbers.run)) + _rounds_to_wait(snapshot, me, task)
    if sum(damage_from(foe, weapon, me, rounds) for foe, weapon in shooters) < sum(friend.ep for friend in friends):
        return False
    if _strength(friends) >= _STRONG_ENOUGH * _strength(foes):
        return True
    return task.kind != "reach" and not (task.kind == "survive" and hiding_places(snapshot, me, me.figure.mounted))


def _rounds_to_wait(snapshot: Snapshot, me: Combatant, task: Task) -> float:
    """How long the task lasts once the figure is in place."""
    state = snapshot.state
    for index, objective in enumerate(state.objectives):
        if objective.kind == task.kind and are_allies(state.options, objective.side, me.side):
            if task.kind == "survive":
                return objective.count - state.round + 1
            return objective.count - state.rounds_held.get(index, 0) if task.kind == "hold" else 0
    return inf if task.kind == "contest" else 0


def _strength(side: list[Combatant]) -> float:
    return sum(each.worth * EP_VALUE[each.ep] for each in side if each.alert)
