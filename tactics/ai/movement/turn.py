"""The Movement turn of the upper levels: from a view to plans, and from the chosen plan to orders."""

from collections.abc import Callable

from tactics.ai.decision import Decision
from tactics.ai.movement.candidates import CandidateFinder
from tactics.ai.movement.destination import Destination
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.detours import clear_the_way, detour, dismount_in_time, door_ahead
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.reasons import why_move
from tactics.ai.position.snapshot import Combatant
from tactics.ai.position.surroundings import Surroundings
from tactics.grid.geometry import Direction, Square, behind, distance, towards
from tactics.model import commands as c
from tactics.rules.visibility.view import View


def decide_move(scene: Surroundings, view: View, choose: Callable[[CandidateFinder], Candidate]) -> Decision:
    me, name = scene.me, scene.me.figure.id
    course = choose_destination(scene, view, me.figure.mounted)
    if me.figure.mounted and (course.length is None or scene.duty.zone or not scene.foes):
        footpath = choose_destination(scene, view, mounted=False)
        if footpath.length is not None and (course.length is None or footpath.towards != course.towards):
            course = footpath
            if scene.duty.kind not in ("shelter", "survive") and (down := dismount_in_time(scene, view, footpath)):
                return down
    if business := detour(scene, view, course):
        return business
    racing = scene.duty.kind == "reach" and not (scene.engaged or me.spent)
    if racing and door_ahead(scene, course, locked=True):
        return _at_the_lock(name, course)
    planner = CandidateFinder(scene, course)
    plan = choose(planner)
    if plan.square == me.square and not (plan.target or plan.patient or scene.engaged) and planner.appraisal.pull:
        if door_ahead(scene, course, locked=True):
            return _at_the_lock(name, course)
        waits = planner.keeps_post() or planner.is_patient() or (scene.effort.spent and view.seen is not None)
        if not waits and (clearing := clear_the_way(scene, view, course)):
            return clearing
    return Decision(_orders(scene, plan), why_move(planner, plan))


def _at_the_lock(name: str, course: Destination) -> Decision:
    return Decision((c.Done(name),), f"stays at the lock that bars the way to {course.towards}")


def _orders(scene: Surroundings, plan: Candidate) -> tuple[c.FigureCommand, ...]:
    me, stance = scene.me, plan.stance
    name = me.figure.id
    if plan.aims and plan.target:
        return (c.TakeAim(name, plan.target.figure.id),)
    orders: list[c.FigureCommand] = []
    facing = me.facing
    if plan.running and not scene.effort.ran:
        orders.append(c.Run(name))
    if stance.how == "draw" and stance.holding:
        orders.append(c.Draw(name, stance.holding))
    if plan.square != me.square:
        route = scene.route(plan.square)
        orders.append(c.Move(name, route, cautious=True))
        facing = towards((me.square, *route)[-2], plan.square)
    if stance.item:
        orders.append(c.PickUp(name, stance.item.id, stance.item.square))
    if me.shield and scene.foes:
        best = shield_facing(scene.foes, plan.square)
        # Walking up to an enemy turns a figure too, so it is not known which way it will face.
        if best is not facing or (plan.target and not plan.shoots and plan.square != me.square):
            orders.append(c.Face(name, best))
    return (*orders, c.Done(name))


def shield_facing(enemies: list[Combatant], square: Square) -> Direction:
    """The way that leaves the fewest enemies, and the farthest, at its back."""
    foes = sorted(enemies, key=lambda foe: distance(square, foe.square))[:4]
    first = towards(square, foes[0].square)
    if not any(behind(square, first, foe.square) for foe in foes):
        return first

    def exposure(facing: Direction) -> float:
        return sum(1 / distance(square, foe.square) ** 2 for foe in foes if behind(square, facing, foe.square))

    return min((first, *Direction), key=exposure)
