"""Stepping, running and turning."""

from tactics.errors import Refused
from tactics.grid.geometry import towards
from tactics.model import events
from tactics.model.commands import Face, Move, Run
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import HeldMove, State
from tactics.rules.board.contact import by_combat_skill, engaged_with
from tactics.rules.combat.melee import why_not_attack
from tactics.rules.movement.doors import move_door
from tactics.rules.movement.engagement import come_into_contact, leave_gun, lose_aim, settle
from tactics.rules.movement.plan import plan_cautiously, plan_route
from tactics.rules.movement.search import why_not_step
from tactics.rules.transaction import Transaction


def why_not_run(figure: Figure) -> str | None:
    if figure.effort.ran:
        return f"{figure.subject} is already running"
    if figure.effort.handled:
        return f"{figure.subject} has drawn, picked up, mounted or dismounted this round, and cannot also run"
    if figure.effort.acted:
        return f"{figure.subject} has struck a parting blow this round, and cannot also run"
    return None


def run(play: Transaction, figure: Figure, _: Run) -> None:
    play.object(why_not_run(figure))
    evading = () if figure.effort.halted else tuple(enemy.id for enemy in engaged_with(play.state, figure))
    play.emit(events.Ran(figure.id, evading))


def face(play: Transaction, figure: Figure, command: Face) -> None:
    play.emit(events.Faced(figure.id, command.direction))


def parting_strikers(state: State, figure: Figure) -> tuple[str, ...]:
    """Who would be offered a blow if this figure stepped away now."""
    if not state.options.parting_blows or figure.effort.stepped_away:
        return ()
    ready = [e for e in engaged_with(state, figure) if why_not_attack(state, e, figure) is None]
    return by_combat_skill(state, ready) if ready else ()


def move(play: Transaction, figure: Figure, command: Move) -> None:
    if not command.to:
        raise Refused("A move needs a square to go to")
    if set(command.to) == {figure.square}:
        return
    play.object(why_not_step(play.state, figure))
    if command.cautious and not play.waiving:
        route = plan_cautiously(play.state, figure, command.to)
        if not (route.steps or route.then_opens):
            raise Refused(f"{figure.subject} cannot take that route")
    else:
        try:
            route = plan_route(play.state, figure, command.to)
        except Refused as refusal:
            play.object(str(refusal))
            route = plan_route(play.state, figure, command.to, waived=True)
    if route.steps and figure.effort.evading and not figure.effort.stepped_away:
        offers = () if play.waiving else parting_strikers(play.state, figure)
        play.emit(events.Held(HeldMove(figure.id, route), offers))
    else:
        walk(play, figure, route)


def walk(play: Transaction, figure: Figure, route: Route) -> None:
    for index, step in enumerate(route.steps):
        lose_aim(play, figure)
        for door in step.doors:
            move_door(play, figure.id, door, wide=True, cost=0)
            settle(play)
        leave_gun(play, figure.id)
        figure = play.state.figures[figure.id]
        start, effort = figure.square, figure.effort
        diagonals = effort.diagonals + (start[0] != step.to[0] and start[1] != step.to[1])
        facing = towards(start, step.to)
        play.emit(events.Stepped(figure.id, start, step, facing, effort.spent + step.cost, diagonals))
        if index == len(route.steps) - 1:
            come_into_contact(play, figure.id, start)
        settle(play, figure.id)
    if route.then_opens:
        lose_aim(play, figure)
        move_door(play, figure.id, route.then_opens, wide=True, cost=play.state.ruleset.terrain.door)
        come_into_contact(play, figure.id)
        settle(play)
