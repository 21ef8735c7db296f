"""Stepping, running and turning."""

from tactics.errors import Refused
from tactics.grid.geometry import towards
from tactics.model import events
from tactics.model.commands import Face, Move, Run, Stand
from tactics.model.condition import PRONE
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import PausedMove
from tactics.rules.board.contact import engaged_with
from tactics.rules.conditions import lose_aim
from tactics.rules.movement.allowance import squares_left, standing_cost, why_too_costly
from tactics.rules.movement.doors import move_door, work_door
from tactics.rules.movement.engagement import come_into_contact, parting_strikers
from tactics.rules.movement.equipment import leave_gun
from tactics.rules.movement.plan import plan_cautiously, plan_route
from tactics.rules.movement.search import why_not_step
from tactics.rules.transaction import Transaction
from tactics.rules.triggers.detection import has_entered_trigger


def why_not_run(figure: Figure) -> str | None:
    if figure.effort.ran:
        return f"{figure.subject} is already running"
    if figure.effort.handled:
        return f"{figure.subject} has drawn, picked up, mounted or dismounted this round, and cannot also run"
    if figure.effort.acted:
        return f"{figure.subject} has struck a parting blow this round, and cannot also run"
    if figure.conditions and (stopping := next((c for c in figure.conditions if c.no_act), None)):
        return f"{figure.subject} is {stopping.name.lower()}, and has no act to spend on running"
    return None


def run(tx: Transaction, figure: Figure, _: Run) -> None:
    tx.refuse_unless_waived(why_not_run(figure))
    evading = () if figure.effort.halted else tuple(enemy.id for enemy in engaged_with(tx.state, figure))
    tx.emit(events.Ran(figure.id, evading))


def stand(tx: Transaction, figure: Figure, _: Stand) -> None:
    if not figure.condition(PRONE):
        raise Refused(f"{figure.subject} is not prone")
    cost = standing_cost(tx.state, figure)
    tx.refuse_unless_waived(why_too_costly("Standing up", cost, squares_left(tx.state, figure)))
    lose_aim(tx, figure)
    tx.emit(events.StoodUp(figure.id, cost, figure.effort.spent + cost))


def face(tx: Transaction, figure: Figure, command: Face) -> None:
    tx.emit(events.Faced(figure.id, command.direction))


def move(tx: Transaction, figure: Figure, command: Move) -> None:
    if not command.to:
        raise Refused("A move needs a square to go to")
    if set(command.to) == {figure.square}:
        return
    tx.refuse_unless_waived(why_not_step(tx.state, figure))
    if command.cautious and not tx.waiving:
        route = plan_cautiously(tx.state, figure, command.to)
        if not (route.steps or route.then_opens):
            raise Refused(f"{figure.subject} cannot take that route")
    else:
        try:
            route = plan_route(tx.state, figure, command.to)
        except Refused as refusal:
            tx.refuse_unless_waived(str(refusal))
            route = plan_route(tx.state, figure, command.to, waived=True)
    if route.steps and figure.effort.evading and not figure.effort.stepped_away:
        strikers = () if tx.waiving else parting_strikers(tx.state, figure)
        tx.emit(events.Paused(PausedMove(figure.id, route), strikers))
    else:
        walk(tx, figure, route)


def walk(tx: Transaction, figure: Figure, route: Route, until_alert: bool = False) -> None:
    """A trigger that it enters stops it there or, if it is passing through an ally, on the next free square."""
    for index, step in enumerate(route.steps):
        lose_aim(tx, figure)
        for door in step.doors:
            move_door(tx, figure.id, door, opened=True, cost=0)
        leave_gun(tx, figure.id)
        figure = tx.state.figures[figure.id]
        start, effort = figure.square, figure.effort
        diagonals = effort.diagonals + (start[0] != step.to[0] and start[1] != step.to[1])
        facing = towards(start, step.to)
        with tx.together():
            tx.emit(events.Stepped(figure.id, start, step, facing, effort.spent + step.cost, diagonals))
            if index == len(route.steps) - 1:
                come_into_contact(tx, figure.id, start)
        stopped = (tx.state.story.due and has_entered_trigger(tx.state, figure.id)) or (
            until_alert and tx.state.figures[figure.id].alert
        )
        if stopped and tx.state.occupants.get(step.to) == figure.id:
            if index < len(route.steps) - 1:
                come_into_contact(tx, figure.id, start)
            return
    if route.then_opens:
        work_door(tx, figure, route.then_opens, opening=True)
    if route.then_closes:
        work_door(tx, figure, route.then_closes, opening=False)
