"""The Movement turn of the upper levels: from a view to candidates, and from the chosen one to commands."""

from collections.abc import Callable

from tactics.ai.decision import Decision
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.destination import Destination
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.detours import detour
from tactics.ai.movement.doors import door_ahead, may_shut_a_door, open_a_door, shut_a_door
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.reasons import why_engage, why_move
from tactics.ai.movement.riding import dismount_in_time, is_at_a_horse, mount_to_pass, riders_destination
from tactics.ai.movement.weapon_choice import weapon_choices
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Direction, Square, behind, distance, towards
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.rules.movement.patrols import patrol_route
from tactics.rules.visibility.view import View


def decide_move(situation: Situation, view: View, choose: Callable[[CandidateFinder], Candidate] | None) -> Decision:
    """With no `choose`, it takes the candidate with the best score."""
    me, name = situation.me, situation.me.figure.id
    if situation.task.kind == "patrol":
        return _walk_the_path(view, me.figure)
    if situation.engaged and not choose and (staying := _stand_and_fight(situation)):
        return staying
    if me.figure.mounted and not situation.at_post:
        destination = riders_destination(situation, view)
        goes_on = destination.standoff or situation.task.kind not in ("shelter", "survive")
        if goes_on and (down := dismount_in_time(situation, view, destination)):
            return down
    else:
        destination = choose_destination(situation, view, me.figure.mounted)
    if side_trip := shut_a_door(situation, destination) or detour(situation, view, destination):
        return side_trip
    racing = situation.task.kind == "reach" and not (situation.engaged or me.spent)
    if racing and door_ahead(situation, destination, locked=True):
        return _at_the_lock(name, destination)
    finder = CandidateFinder(situation, destination)
    candidate = choose(finder) if choose else next(best_candidates(finder))
    if (
        candidate.square == me.square
        and not (candidate.target or candidate.patient or situation.engaged)
        and finder.scorer.progress_weight
    ):
        if door_ahead(situation, destination, locked=True):
            return _at_the_lock(name, destination)
        waits = (
            candidate.vantage > 0
            or finder.keeps_post()
            or finder.may_wait()
            or (situation.effort.spent and view.seen is not None)
        )
        if clearing := (None if waits else open_a_door(situation, destination)) or mount_to_pass(
            situation, view, destination
        ):
            return clearing
    commands = _commands(situation, candidate)
    fetches = destination.item and candidate.gain == destination.length and not candidate.running
    mounts = not (candidate.running or candidate.target) and is_at_a_horse(situation, destination, candidate.square)
    if candidate.square != me.square and (
        fetches or mounts or may_shut_a_door(situation, destination, candidate.square)
    ):
        commands = commands[:-1]  # it keeps the turn, to think again at the item, the horse or the door
    return Decision(commands, why_move(finder, candidate))


def _stand_and_fight(situation: Situation) -> Decision | None:
    """A short cut for one in melee that has no other weapon to take up, and no reason to evade."""
    me, snapshot, contacts = situation.me, situation.snapshot, situation.bitboard.contacts
    if situation.task.kind not in ("fight", "hunt") or situation.melee_vantage or situation.effort.ran:
        return None
    choice, *others = weapon_choices(situation)
    if others or me.figure.mounted or ((choice.missile or me.missile) and situation.can_get_away()):
        return None

    def blow(foe: Combatant) -> float:
        allies = (contacts(foe.square) & situation.friend_bits).bit_count()
        return foe.loss(snapshot.blow(me, me.melee, me.square, foe, allies=allies))

    target = max((foe for foe in situation.foes if foe.bit & contacts(me.square)), key=blow)
    candidate = Candidate(me.square, False, choice, target=target)
    return Decision(_commands(situation, candidate), why_engage(situation, candidate))


def _walk_the_path(view: View, figure: Figure) -> Decision:
    """To the next corner. It keeps the turn, to go on from there."""
    steps = patrol_route(view.state, figure).squares
    return Decision((c.Move(figure.id, steps, cautious=True) if steps else c.Done(figure.id),), "walks its patrol")


def _at_the_lock(name: str, destination: Destination) -> Decision:
    return Decision((c.Done(name),), f"stays at the lock that bars the way to {destination.towards}")


def _commands(situation: Situation, candidate: Candidate) -> tuple[c.FigureCommand, ...]:
    me, choice = situation.me, candidate.choice
    name = me.figure.id
    if candidate.aims and candidate.target:
        return (c.TakeAim(name, candidate.target.figure.id),)
    commands: list[c.FigureCommand] = []
    facing = me.facing
    if candidate.running and not situation.effort.ran:
        commands.append(c.Run(name))
    if choice.how == "draw" and choice.holding:
        commands.append(c.Draw(name, choice.holding))
    if candidate.square != me.square:
        route = situation.route(candidate.square)
        commands.append(c.Move(name, route, cautious=True))
        facing = towards((me.square, *route)[-2], candidate.square)
    if choice.item:
        commands.append(c.PickUp(name, choice.item.id, choice.item.square))
    if me.fighter.shield and situation.foes:
        best = shield_facing(situation.foes, candidate.square)
        # Walking up to an enemy turns a figure too, so it is not known which way it will face.
        if best is not facing or (candidate.target and not candidate.shoots and candidate.square != me.square):
            commands.append(c.Face(name, best))
    return (*commands, c.Done(name))


def shield_facing(enemies: list[Combatant], square: Square) -> Direction:
    """The way that leaves the fewest enemies, and the farthest, at its back."""
    foes = sorted(enemies, key=lambda foe: distance(square, foe.square))[:4]
    first = towards(square, foes[0].square)
    if not any(behind(square, first, foe.square) for foe in foes):
        return first

    def exposure(facing: Direction) -> float:
        return sum(1 / distance(square, foe.square) ** 2 for foe in foes if behind(square, facing, foe.square))

    return min((first, *Direction), key=exposure)
