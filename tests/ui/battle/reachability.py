"""Finding everything that a screen's own code could get hold of."""

import inspect
from collections import deque
from collections.abc import Mapping
from functools import partial

from tactics.battle import Battle
from tactics.journal import Entry
from tactics.model.figure import Figure
from tactics.model.state import State

_DEPRECATED = ("model_fields", "model_computed_fields")  # pydantic's, on the settings


def _is_screen_code(thing):
    module = type(thing).__module__
    return module.startswith(("tactics.ui.battle.", "tactics.ui.gm.audience.")) and ".control." not in module


def _members(thing):
    if isinstance(thing, Mapping):
        return [*thing.keys(), *thing.values()]
    if isinstance(thing, list | tuple | set | frozenset | deque):
        return list(thing)
    if isinstance(thing, partial):
        return [thing.func, *thing.args, *thing.keywords.values()]
    if not type(thing).__module__.startswith("tactics.") or inspect.isclass(thing):
        return []
    # A screen's code can read its own private attributes, and everything else's public ones.
    private = "__" if _is_screen_code(thing) else "_"
    names = [name for name in dir(thing) if not name.startswith(private) and name not in _DEPRECATED]
    if not type(thing).__module__.startswith("tactics.ui."):
        # The model's properties only derive values from its fields, and some would do so without end.
        names = [name for name in names if not isinstance(getattr(type(thing), name, None), property)]
    return [getattr(thing, name, None) for name in names]


def reachable(*roots):
    found, waiting = {}, list(roots)
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found:
            found[id(thing)] = thing
            waiting += _members(thing)
    return list(found.values())


def secrets_among(things, hidden_figure):
    """The kinds of thing that a side must not have: the battle, its journal, a true state, or the hidden figure."""
    return {
        type(thing).__name__
        for thing in things
        if isinstance(thing, Battle | Entry)
        or (isinstance(thing, State) and not thing.partial)
        or (isinstance(thing, Figure) and thing.id == hidden_figure)
    }


def all_that_a_feed_gives(feed):
    entries = range(feed.cursor + 1)
    return [feed.story(), *((feed.view(i), feed.events(i), feed.bookmark(i), feed.entry_lines(i)) for i in entries)]
