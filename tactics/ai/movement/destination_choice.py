"""The destination that a figure's task gives it."""

from collections.abc import Iterator

from tactics.ai.movement import searching
from tactics.ai.movement.company import with_the_leader
from tactics.ai.movement.destination import Destination, destination_at, destination_beside
from tactics.ai.movement.errands import errand_goals, levers_again, ways_forward
from tactics.ai.movement.interception import interceptions
from tactics.ai.movement.standoff import out_of_sight, standoffs, would_fall_on_the_way
from tactics.ai.movement.stealth import watched
from tactics.ai.movement.tempers import is_straggler
from tactics.ai.own_ground import barred_doors
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.objectives import has_a_goal
from tactics.ai.position.shooters import can_answer, is_outranged
from tactics.ai.position.situation import Situation
from tactics.model.scenario import Zone
from tactics.rules.possessions import has_item
from tactics.rules.sides import are_allies, are_foes, is_standing
from tactics.rules.visibility.view import View

# One on an errand first fights any alert enemy that it has a route of so many squares to.
_TOO_NEAR = 5


def choose_destination(situation: Situation, view: View | None, mounted: bool) -> Destination:
    """The first destination that has a route. A rollout has no view, and does not search."""
    first = None
    for destination in _destinations(situation, view, mounted):
        if destination.length is not None:
            destination = (view and with_the_leader(situation, view, destination, mounted)) or destination
            situation.avoided = destination.avoided
            return destination
        first = first or destination
    return first or Destination("", situation.me.square)


def _destinations(situation: Situation, view: View | None, mounted: bool) -> Iterator[Destination]:
    task, state, me = situation.task, situation.snapshot.state, situation.me.figure
    if view and (task.sneaks or state.options.stealth):
        # The unaware stay where they were last seen.
        lost = [each.figure for each in view.lost.values() if are_foes(state.options, each.figure, me)]
        situation.watched = watched(state, situation.bitboard, me, [foe.figure for foe in situation.foes] + lost)
    if task.kind == "post" and task.zone:
        yield from _to_post(situation, task.zone, mounted)
        return
    solves = view is not None and _has_puzzles(situation)
    needs_a_way = solves and task.kind in ("errand", "reach", "escort", "hold")
    for destination in _for_objective(situation, view, mounted) if task.kind != "fight" else ():
        # With a barred door in its way, a lever that it has seen is a better hope than a back way that it has not.
        if view and needs_a_way and barred_doors(state.board) and searching.is_guesswork(situation, view, destination):
            yield from _pressing(situation, mounted)
            yield from ways_forward(situation, mounted)
        yield destination
    if needs_a_way:
        yield from _pressing(situation, mounted) if task.kind != "errand" else ()
        yield from ways_forward(situation, mounted)
    if quarry := [foe for foe in situation.foes if foe.figure.id == task.quarry]:
        yield from _chases(situation, view, quarry, mounted)
    if situation.foes:
        foes = [foe for foe in situation.foes if is_standing(foe.figure)] or situation.foes
        yield from _stalking(situation, foes, mounted) if situation.me.temper == "stalk" else ()
        yield from _chases(situation, view, foes, mounted)
        yield from (
            ways_forward(situation, mounted) if solves and not can_answer(situation.snapshot, situation.me) else ()
        )
        yield from standoffs(situation, mounted, may_throw=True) if view else ()
    if view:
        yield from _searches(situation, view, solves, mounted)


def _has_puzzles(situation: Situation) -> bool:
    state = situation.snapshot.state
    has_story = state.story.triggers or situation.task.kind == "errand" or barred_doors(state.board)
    return bool(has_story) and has_a_goal(state, situation.me.side)


def _to_post(situation: Situation, post: Zone, mounted: bool) -> Iterator[Destination]:
    task = situation.task
    if situation.at_post and not task.best_squares:
        inside = [foe for foe in situation.foes if foe.square in post.squares]
        yield from [destination_beside(situation, inside, mounted)] if inside else ()
    if task.best_squares:
        yield destination_at(situation, task.best_squares, task.place, mounted)
    yield destination_at(situation, post.squares, task.place, mounted)


def _for_objective(situation: Situation, view: View | None, mounted: bool) -> Iterator[Destination]:
    task, foes = situation.task, situation.foes
    zone = task.zone
    if zone and task.kind == "reach":
        yield destination_at(situation, zone.squares, task.place, mounted)
    elif zone and task.kind == "escort":
        # It stops short, to leave room for the one who must arrive.
        beside = {near for square in zone.squares for near in situation.bitboard.ground.contacts(square)}
        yield destination_at(situation, beside - zone.squares, task.place, mounted)
    elif zone and task.kind in ("hold", "contest"):
        if inside := [foe for foe in foes if foe.square in zone.squares]:
            yield destination_beside(situation, inside, mounted)
        yield destination_at(situation, zone.squares, task.place, mounted)
    elif view and task.kind in ("shelter", "survive"):
        pressed = situation.engaged or any(threat.run_reach for threat in situation.threats)
        if not (pressed or can_answer(situation.snapshot, situation.me)):
            yield from out_of_sight(situation, mounted)
    elif view and zone and task.kind == "guard" and (foes or not _was_shot_from_hiding(situation, view)):
        yield from interceptions(situation, view, zone, mounted)
    elif view and task.kind == "errand":
        goals = [each for each in errand_goals(situation, mounted) if each.length is not None]
        yield from (each for each in goals if not (each.length or situation.engaged))
        yield from _pressing(situation, mounted)
        yield from goals
        if bearers := [foe for foe in foes if task.item and has_item(foe.figure, task.item)]:
            yield from _chases(situation, view, bearers, mounted)


def _pressing(situation: Situation, mounted: bool) -> Iterator[Destination]:
    """To the enemies that must be dealt with before an errand. With a deadline, that is only those in contact."""
    state, me = situation.snapshot.state, situation.me
    if alert := [foe for foe in situation.foes if foe.alert and is_standing(foe.figure)]:
        chase = destination_beside(situation, alert, mounted)
        # A deadline at the round limit only turns a draw into a loss.
        deadlines = (each.deadline for each in state.objectives if are_allies(state.options, each.side, me.side))
        hurried = any(0 < deadline < state.options.round_limit for deadline in deadlines)
        near = (chase.length or 0) <= _TOO_NEAR or is_outranged(situation.snapshot, me)
        if situation.engaged or (near and not hurried):
            yield chase


def _stalking(situation: Situation, foes: list[Combatant], mounted: bool) -> Iterator[Destination]:
    """To a straggler, if that takes at most a round more than to the nearest enemy."""
    if not situation.engaged and (stragglers := [foe for foe in foes if is_straggler(situation, foe)]):
        chase, nearest = (destination_beside(situation, each, mounted) for each in (stragglers, foes))
        if (chase.length or 0) <= (nearest.length or 0) + situation.run_left:
            yield chase


def _searches(situation: Situation, view: View, solves: bool, mounted: bool) -> Iterator[Destination]:
    def each_of(places: searching.Places) -> Iterator[Destination]:
        return (destination_at(situation, squares, words, mounted) for squares, words in places if squares)

    yield from each_of(searching.leads(situation, view))
    if solves:
        yield from ways_forward(situation, mounted)
        yield from levers_again(situation, mounted) if searching.is_levers_turn(situation) else ()
    if solves or view.known is not None:
        yield from each_of(searching.search_posts(situation, view))


def _was_shot_from_hiding(situation: Situation, view: View) -> bool:
    """Whether it is hurt, and has lost sight of an enemy. To go back to its post would be to be shot again."""
    return bool(view.lost) and situation.me.figure.ep < situation.me.figure.max_ep


def _chases(situation: Situation, view: View | None, foes: list[Combatant], mounted: bool) -> Iterator[Destination]:
    chase = destination_beside(situation, foes, mounted)
    if view and situation.watched and view.state.options.stealth and not foes[0].alert:
        ground, bit = situation.bitboard.ground, situation.bitboard.bit
        unseen = [square for square in ground.contacts(foes[0].square) if not bit(square) & situation.watched]
        creeping = destination_at(situation, unseen, f"{foes[0].figure.called}'s back", mounted)
        yield from [creeping] if creeping.avoided else ()
    if view and would_fall_on_the_way(situation, chase):
        yield from standoffs(situation, mounted, may_throw=False)
    yield chase
