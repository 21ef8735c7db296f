"""From a map's objects of Class trigger to its triggers, with every fault placed by object and line."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.figure_portraits import FigurePortraits
from tactics.files.maps.known_names import WHO, KnownNames, NothingNear, first_word, without_article
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.our_tiles import picture_name
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.properties import TRIGGER_CLASS, TriggerProperties
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.maps.triggers.action_parser import parse_action, parse_actions, statements
from tactics.files.maps.triggers.pictures import fitting_of, has_trigger_class, is_our_trigger, typed_properties
from tactics.files.maps.triggers.when_parser import parse_tests, parse_when, parse_who
from tactics.files.tiled import limits
from tactics.files.tiled.document import Layer, MapObject
from tactics.grid.geometry import Square
from tactics.model.triggers import SETTER, Action, Trigger, When

T = TypeVar("T")


class _Entry(NamedTuple):
    layer: Layer
    obj: MapObject
    given: TriggerProperties
    position: FilePosition

    def lines(self) -> Iterator[tuple[int, str]]:
        numbered = enumerate((line.strip() for line in self.given.do.splitlines()), 1)
        return ((number, line) for number, line in numbered if line and not line.startswith("#"))


class TriggerReader:
    """`positions` has each trigger's place in the map, by its number."""

    def __init__(self, reader: PropertyReader, geometry: ObjectGeometry) -> None:
        self._reader, self._geometry, self._problems = reader, geometry, reader.problems
        self._entries: list[_Entry] = []
        self._own_tiles = FigurePortraits(reader)
        self._squares = self._characters = 0
        self.positions: list[FilePosition] = []

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, layer: Layer, obj: MapObject, position: FilePosition) -> bool:
        """Whether the object is one of our triggers."""
        if not has_trigger_class(layer, obj):
            return False
        typed = typed_properties(obj)
        if not is_our_trigger(layer, obj):
            if "do" in typed:
                example = "as in `when: enter` and `do: say Halt!`"
                self._problems.warn(f"this trigger has no moment or action of ours, {example}; it is ignored", position)
            elif "when" in typed or not typed:
                self._problems.warn("this trigger has no `do`, so it does nothing", position)
            return False
        collected = self._reader.collect(TRIGGER_CLASS, [(obj.kind, obj.properties)], position)
        given = self._reader.validate(TriggerProperties, collected, position)
        self._entries.append(_Entry(layer, obj, given, position))
        self._characters += len(given.do)
        limits.at_most(len(self._entries), limits.TRIGGERS, "triggers")
        limits.at_most(self._characters, limits.TRIGGER_TEXT, "characters in the triggers' actions")
        return True

    def add_new_sides(self, names: KnownNames) -> None:
        """A side that is made by `join` can be named like any other."""
        for entry in self._entries:
            for number, line in entry.lines():
                for text in (text for text in statements(line) if first_word(text)[0].lower() == "join"):
                    with suppress(InputError):
                        side = parse_action(text, names).name
                        if not names.find(side, "side"):
                            hint = ids.suggestion(side, names.all("side"))
                            cause = f"do, line {number}: nobody starts on the side '{side}', so it is a new one{hint}"
                            self._problems.warn(cause, entry.position)
                            names.add("side", [side])

    def triggers(self, names: KnownNames) -> tuple[Trigger, ...]:
        found: list[Trigger] = []
        for entry in self._entries:
            if trigger := self._trigger(entry, len(found), names.seen_from(entry.position.square)):
                found.append(trigger)
                self.positions.append(entry.position)
        return tuple(found)

    def _read(
        self, entry: _Entry, part: str, parse: Callable[[str, KnownNames], T], text: str, names: KnownNames
    ) -> T | None:
        try:
            return parse(text, names)
        except InputError as error:
            report = self._problems.warn if isinstance(error, NothingNear) else self._problems.error
            report(f"{part}: {error.cause}", entry.position)
            return None

    def _trigger(self, entry: _Entry, number: int, names: KnownNames) -> Trigger | None:
        given = entry.given
        when = self._read(entry, "when", parse_when, given.when, names)
        tests = self._read(entry, "if", parse_tests, given.tests, names)
        who = self._read(entry, "who", parse_who, given.who, names)
        actions: list[Action] = []
        for line_number, line in entry.lines():
            for action in self._read(entry, f"do, line {line_number}", parse_actions, line, names) or ():
                actions.append(action)
                if cause := _doubt_about(action, when, names):
                    self._problems.warn(f"do, line {line_number}: {cause}", entry.position)
        if when is None or tests is None or who is None:
            return None
        name = " ".join(entry.obj.name.split())
        if when.kind == "use" and not ids.key(name):
            self._problems.warn("this trigger needs a Name, such as lever, for players to know it by", entry.position)
        trigger_id = ids.to_id(name) if ids.key(name) else f"trigger_{entry.obj.id}"
        squares = self._squares_of(entry) if when.kind in ("enter", "use") else frozenset()
        name = _in_a_sentence(name) or ids.words(trigger_id)
        picture = self._picture(entry, when)
        return Trigger(number, trigger_id, name, when, tuple(actions), tests, who, given.repeat, squares, picture)

    def _picture(self, entry: _Entry, when: When) -> str:
        if when.kind == "use":
            return fitting_of(entry.layer, entry.obj)
        tile = entry.obj.tile_ref
        is_own = when.kind == "enter" and tile and not picture_name(tile, "fittings")
        return self._own_tiles.portrait(tile, entry.position) if tile and is_own else ""

    def _squares_of(self, entry: _Entry) -> frozenset[Square]:
        squares = self._geometry.squares_touched(entry.layer, entry.obj)
        self._squares += len(squares)
        limits.at_most(self._squares, limits.ZONE_SQUARES, "squares in the triggers")
        if not squares:
            self._problems.warn("this trigger is off the map, so nobody can set it off", entry.position)
        return squares


def _in_a_sentence(name: str) -> str:
    """What follows "the". "Rusty lever" has its capital only because it comes first."""
    name = without_article(name.replace("_", " "))
    return name.lower() if name[1:] == name[1:].lower() else name


def _doubt_about(action: Action, when: When | None, names: KnownNames) -> str | None:
    if action.who == SETTER and when and when.kind in ("start", "round"):
        return f"nobody sets off a trigger whose `when` is '{when.kind}', so 'who' is nobody; name a figure or a side"
    speaker = action.verb == "say" and not action.who and re.match(r"([^\s:]{1,40}(?: [^\s:]{1,40})?):\s", action.text)
    if speaker and ((hint := ids.suggestion(speaker[1], names.all(*WHO))) or speaker[1].islower()):
        return f"no figure is called '{speaker[1]}', so the whole line is shown as narration{hint}"
    return None
