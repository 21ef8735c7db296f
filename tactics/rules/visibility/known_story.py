"""What a side knows of a map's triggers: the levers and chests that it has seen, and the traps that it saw spring."""

from dataclasses import replace
from functools import lru_cache

from tactics.grid.field_of_view import SquareMask
from tactics.model.state import NO_STORY, State, Story
from tactics.model.triggers import SETTER, Trigger
from tactics.rules.sides import allied_sides

_HARMFUL = ("strike", "hurt", "inflict")


def _any_in(mask: SquareMask, trigger: Trigger) -> bool:
    return any(mask[y, x] for x, y in trigger.squares)


def seen_fired(before: frozenset[int], story: Story, seen: SquareMask) -> frozenset[int]:
    """A chest is seen to have been opened whenever it is in sight. A trap must be seen as it springs."""
    firing = story.firing and story.firing.trigger
    news = {
        number
        for number in story.fired - before
        if (story.trigger(number).when.kind == "use" or number == firing) and _any_in(seen, story.trigger(number))
    }
    return before | news if news else before


@lru_cache(maxsize=256)
def _as_seen(trigger: Trigger) -> Trigger:
    """Without its tests, and with no actions but what a trap does to whoever springs it."""
    harms = (action for action in trigger.actions if action.verb in _HARMFUL and action.who == SETTER)
    return replace(trigger, tests=(), actions=tuple(harms) if trigger.when.kind == "enter" else ())


def is_trap(trigger: Trigger) -> bool:
    """Whether it harms whoever steps on it."""
    return trigger.when.kind == "enter" and bool(_as_seen(trigger).actions)


def known_story(state: State, side: str, known: SquareMask | None, fired: frozenset[int]) -> Story:
    """`known` is the squares that the side has seen, or None with no fog. `fired` is what it knows to have fired."""
    story, allied = state.story, allied_sides(state, side)
    triggers = []
    for trigger in story.triggers:
        is_lever = trigger.when.kind == "use" and (known is None or _any_in(known, trigger))
        if is_lever or (trigger.number in fired and is_trap(trigger)):
            triggers.append(_as_seen(trigger))
    walked = {f.orders.target for f in state.figures.values() if f.orders and f.side in allied} if story.paths else ()
    return replace(
        NO_STORY,
        triggers=tuple(triggers),
        paths=tuple(path for path in story.paths if path.id in walked),
        flags=story.flags & {each.name for each in state.objectives if each.kind == "flag" and each.side in allied},
        attempts=tuple(each for each in story.attempts if each.user.side in allied),
        fired=fired & {trigger.number for trigger in triggers},
    )
