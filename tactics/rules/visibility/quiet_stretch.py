"""A side's memory after many events at once, when the ground stayed the same and it saw nobody on their feet.

All that it can learn then is ground and what lies on it, and the order of learning does not matter. So one look from
every square on which it stood does for a look after every step.
"""

from collections.abc import Sequence

from tactics.model.fast_replace import replace
from tactics.model.state import State
from tactics.rules.sides import allied_sides, on_same_side
from tactics.rules.visibility.fog import remember_seen
from tactics.rules.visibility.view import Memory


def same_setting(a: State, b: State) -> bool:
    """Whether all that a side can see, apart from the figures, is the same."""
    same_things = a.horses is b.horses and a.items is b.items and a.bodies is b.bodies
    same_ground = a.board is b.board and a.revealed is b.revealed
    return same_ground and same_things and a.options is b.options and a.story is b.story


def remember_stretch(memory: Memory, states: Sequence[State], side: str) -> Memory | None:
    """The memory after each of the states in turn, which have the same setting. None if the stretch was not quiet."""
    if any(figure.ep > 0 for figure in memory.figures.values()):
        return None
    first = states[0]
    allied, before = allied_sides(first, side), first.figures
    everywhere = dict(before)  # with a further copy of an ally for each time that it changed
    others = {figure.square for figure in before.values() if figure.side not in allied and figure.ep > 0}
    others.update(sighting.figure.square for sighting in memory.lost.values())
    for state in states:
        if state.figures is before:
            continue
        if len(state.figures) != len(before) or allied_sides(state, side) != allied:
            return None
        for figure, was in zip(state.figures.values(), before.values(), strict=True):
            if figure is was:
                continue
            if figure.id != was.id or not on_same_side(figure, was):
                return None
            if figure.side not in allied:
                others.update((figure.square, was.square))
            else:
                everywhere[f"{figure.id}\n{len(everywhere)}"] = figure
        before = state.figures
    glimpsed = remember_seen(memory, replace(first, figures=everywhere), side)
    if any(glimpsed.watched.centres.item(square[::-1]) for square in others):
        return None
    return remember_seen(glimpsed, states[-1], side)
