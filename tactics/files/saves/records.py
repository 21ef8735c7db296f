"""How a class of the model is described as a stored record. The descriptions are in `schema`."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, get_type_hints

REQUIRED: Any = inspect.Parameter.empty


class StoredField(NamedTuple):
    """`name` is the key in the file. `argument` is the keyword under which its value builds the object again."""

    name: str
    argument: str
    hint: Any
    get: Callable[[Any], Any]
    default: Any = REQUIRED
    since: int = 1  # the first format that has it; a later field is left out while it has its default


def computed(name: str, hint: Any, get: Callable[[Any], Any], default: Any = REQUIRED, since: int = 1) -> StoredField:
    """A stored field that is no attribute of the class. The record's `build` is given it by its stored name."""
    return StoredField(name, name, hint, get, default, since)


class Record:
    """A stored tag, the class that it stands for, and its fields in the order in which they are written.

    Fields are words: `name`, or `name=attribute` where the code calls it otherwise, with `@2` after one that format 2
    added. Types and defaults are read from the class. `since` is the first format that has the tag. `released` lists,
    for a field that can hold any word, the words that format 1 allows. `names` gives the ids of the
    traits and items that the object names, of which some may be newer than format 1.
    """

    def __init__(
        self,
        tag: str,
        kind: type,
        *fields: str | StoredField,
        since: int = 1,
        build: Callable[..., Any] | None = None,
        released: Mapping[str, tuple[str, ...]] | None = None,
        names: Callable[[Any], Iterable[str]] | None = None,
    ) -> None:
        self.tag = tag
        self.kind = kind
        self.since = since
        self.build = build or kind
        self.released = released or {}
        self.names = names
        self._listed = fields

    @cached_property
    def fields(self) -> tuple[StoredField, ...]:
        hints, parameters = get_type_hints(self.kind, include_extras=True), inspect.signature(self.kind).parameters

        def field(word: str) -> StoredField:
            names, _, since = word.partition("@")
            name, _, attribute = names.partition("=")
            attribute = attribute or name
            default = parameters[attribute].default
            return StoredField(name, attribute, hints[attribute], attrgetter(attribute), default, int(since or 1))

        listed = (map(field, each.split()) if isinstance(each, str) else [each] for each in self._listed)
        return tuple(each for group in listed for each in group)
