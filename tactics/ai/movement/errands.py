"""Where a figure goes for a story: to a captive or a prize, and when the way is barred, to keys, chests and levers."""

from collections.abc import Iterable, Iterator

from tactics.ai.movement.destination import Destination, destination_at
from tactics.ai.own_ground import barred_doors
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, distance
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.scenario import Item
from tactics.model.state import State
from tactics.model.triggers import Attempt, Trigger
from tactics.rules.actions.levers import triggers_at_hand
from tactics.rules.possessions import has_item, is_needed
from tactics.rules.sides import allies_of, are_friends
from tactics.rules.triggers.requirements import is_spent, may_set_off


def _errand(situation: Situation, squares: Iterable[Square], words: str, mounted: bool) -> Destination:
    destination = destination_at(situation, filter(situation.bitboard.ground.standable, squares), words, mounted)
    destination.errand = True
    return destination


def _beside(situation: Situation, figure: Figure, words: str, mounted: bool) -> Destination:
    return _errand(situation, situation.bitboard.ground.contacts(figure.square), words, mounted)


def _fetch(situation: Situation, item: Item, mounted: bool) -> Destination:
    squares = (item.square, *situation.bitboard.ground.contacts(item.square))
    destination = _errand(situation, squares, f"the {situation.snapshot.ruleset.name_of(item.id)}", mounted)
    destination.item = item
    return destination


def _nearest_first(destinations: Iterable[Destination]) -> list[Destination]:
    return sorted((each for each in destinations if each.length is not None), key=lambda each: each.length or 0)


def errand_goals(situation: Situation, mounted: bool) -> list[Destination]:
    """To the captive or the item that its errand names, if the side knows where that is."""
    state, task = situation.snapshot.state, situation.task
    if (captive := state.figures.get(task.quarry or "")) and captive.fighting and captive.captive:
        return [_beside(situation, captive, captive.called, mounted)]
    return _nearest_first(_fetch(situation, item, mounted) for item in state.items if item.id == task.item)


def ways_forward(situation: Situation, mounted: bool) -> Iterator[Destination]:
    """For one with no route to its goal: what might open one, the nearest first."""
    state, me = situation.snapshot.state, situation.me.figure
    keys = {state.board.at(door).key for door in barred_doors(state.board)} - {""}
    side = [me, *allies_of(state, me)]
    found = [
        _fetch(situation, item, mounted)
        for item in state.items
        if situation.me.has_hands and is_needed(state, item.id) and not any(has_item(each, item.id) for each in side)
    ]
    found += [
        _beside(situation, each, f"{each.called}, who has a key", mounted)
        for each in side[1:]
        if each.alert and any(has_item(each, key) for key in keys)
    ]
    yield from _nearest_first(found)
    found = [_to_lever(situation, lever, mounted) for lever in _levers(state, me) if _is_promising(state, me, lever)]
    captives = (each for each in state.fighters() if each.captive and are_friends(state.options, each, me))
    yield from _nearest_first(found + [_beside(situation, each, each.called, mounted) for each in captives])


def levers_again(situation: Situation, mounted: bool) -> Iterator[Destination]:
    """When nothing else is left: the one that the side has left alone for longest."""
    state = situation.snapshot.state
    for lever in sorted(_levers(state, situation.me.figure), key=lambda lever: _last_tried(state, lever)):
        yield _to_lever(situation, lever, mounted)


def _levers(state: State, figure: Figure) -> list[Trigger]:
    known = (each for each in state.story.triggers if each.when.kind == "use")
    return [each for each in known if not is_spent(state, each) and may_set_off(each, figure)]


def _is_on(attempt: Attempt, lever: Trigger) -> bool:
    return attempt.name == lever.name and any(distance(attempt.user.square, square) <= 1 for square in lever.squares)


def _last_tried(state: State, lever: Trigger) -> int:
    """An index into the side's attempts, or -1."""
    return max((index for index, each in enumerate(state.story.attempts) if _is_on(each, lever)), default=-1)


def _is_promising(state: State, figure: Figure, lever: Trigger) -> bool:
    """Whether it is untried; or it failed, and since then the side has found an item or tried something new."""
    attempts, last = state.story.attempts, _last_tried(state, lever)
    if last < 0 or lever.number in state.story.fired:
        return last < 0
    tries = [each.user for each in attempts if _is_on(each, lever)]
    brings = any(is_needed(state, item) and not any(has_item(user, item) for user in tries) for item in figure.carries)
    return brings or not {each.name for each in attempts[last:]} <= {each.name for each in attempts[: last + 1]}


def _to_lever(situation: Situation, lever: Trigger, mounted: bool) -> Destination:
    state, ground = situation.snapshot.state, situation.bitboard.ground
    near = {each for square in lever.squares for each in (square, *ground.neighbours(square))}
    places = [at for at in sorted(near) if lever in triggers_at_hand(state, replace(situation.me.figure, square=at))]
    destination = _errand(situation, places, f"the {lever.name}", mounted)
    destination.lever = lever
    return destination
