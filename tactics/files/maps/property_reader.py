"""Reading and validating the properties of one tile, layer or object, with suggestions for typos."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tactics import ids
from tactics.files.maps import roles
from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.maps.properties import MAP_CLASS, NEWER_PROPERTIES, TRIGGER_CLASS, is_blank, property_names
from tactics.files.packs.figure_properties import FIGURE_PROPERTIES
from tactics.files.tiled import limits
from tactics.files.tiled.document import Document, Layer, Properties
from tactics.files.values import field_errors

Model = TypeVar("Model", bound=BaseModel)
ClassAndProperties = tuple[str, Properties]

_INHERITABLE = ("cover", "lock", "side", "profile", "arrives")
_FIGURE_MEMBERS = 19  # in the figure class of the oldest projects that `tactics new` made
# Suggestions are slow to find, so they stop after this many problems.
_MOST_SUGGESTIONS = 500


@lru_cache(maxsize=4096)
def _match_name(typed: str, known: tuple[str, ...]) -> tuple[str | None, bool]:
    """The known name that was typed, or else the closest one; and whether the match was exact."""
    if found := ids.find(typed, known):
        return found, True
    return ids.nearest(typed, known), False


class PropertyReader:
    def __init__(self, document: Document, problems: Problems) -> None:
        self.document, self.problems = document, problems
        self._guessed: set[str] = set()

    def _typo_of(self, typed: str, known: tuple[str, ...]) -> str | None:
        if len(self.problems) > _MOST_SUGGESTIONS or len(self._guessed) > 4 * _MOST_SUGGESTIONS:
            return None
        self._guessed.add(typed)
        name, exact = _match_name(typed, known)
        return None if exact else name

    def inherited(self, role: str, layer: Layer) -> list[ClassAndProperties]:
        """The class and properties of the layer and groups that have this role, nearest first."""
        above = ((up.kind, up.properties) for up in roles.layer_and_groups(layer))
        return [classed for classed in above if roles.own_role(self.document, *classed) == role]

    def collect(self, role: str, sources: Iterable[ClassAndProperties], position: FilePosition) -> dict[str, object]:
        """The properties that a role has, under our spellings. Earlier sources win, and defaults come last."""
        known = {ids.key(name): name for name in property_names(role)}
        given: dict[str, object] = {}
        default_values: dict[str, object] = {}
        for kind, properties in sources:
            defaults = self.document.defaults.get(kind, {})
            # Tiled can export a map with every default written out; those still count as not set.
            written_out = role == "figure" and len(defaults) >= _FIGURE_MEMBERS and defaults.keys() <= properties.keys()
            for typed, value in properties.items():
                if not (name := known.get(ids.key(typed))):
                    self._warn_unknown(typed, role, position)
                elif not (written_out and value == defaults.get(typed) and is_blank(name, value)):
                    given.setdefault(name, value)
            for typed, value in defaults.items():
                if (name := known.get(ids.key(typed))) and not (role == "figure" and is_blank(name, value)):
                    default_values.setdefault(name, value)
        gathered = default_values | given
        limited = () if role == MAP_CLASS else gathered.keys() - {"portrait", "do"}
        for name in sorted(name for name in limited if len(str(gathered[name])) > limits.NAME):
            self.report(f"{name}: is longer than {limits.NAME} characters", position)
            del gathered[name]
        return gathered

    def _warn_unknown(self, typed: str, role: str, position: FilePosition) -> None:
        known = property_names(role)
        if role in roles.FEATURES and ids.key(typed) in ("lock", "open"):
            self.problems.warn(f"'{typed}' is ignored on a {ids.words(role)}; only a door has it", position)
        elif role == MAP_CLASS and ids.key(typed) == "terrain":
            self.problems.warn(f"'{typed}' is ignored on the map itself; select a layer and add it there", position)
        elif meant := self._typo_of(typed, (*known, "terrain") if role in roles.FEATURES else known):
            self.problems.warn(f"the property '{typed}' is ignored; did you mean '{meant}'?", position)

    def validate(self, model: type[Model], given: dict[str, object], position: FilePosition) -> Model:
        """The properties as a model. A blank one takes its default; so does a wrong one, whose error is recorded."""
        given = {name: value for name, value in given.items() if str(value).strip()}
        try:
            return model.model_validate(given)
        except ValidationError as error:
            for name, cause in field_errors(error):
                self.report(f"{name}: {cause}", position)
                given.pop(name.partition(".")[0], None)
            return model.model_validate(given)

    def report(self, cause: str, position: FilePosition) -> str | None:
        """Record a cause that begins with its property. Returns the property, if it can be ignored."""
        name = cause.partition(":")[0].partition(".")[0]
        if name in NEWER_PROPERTIES:
            self.problems.warn(f"the property '{name}' is ignored: {cause.partition(': ')[2]}", position)
            return name
        self.problems.error(cause, position)
        return None

    def check_class(self, kind: str, properties: Properties, position: FilePosition) -> None:
        """Report a mistyped class or `terrain` property."""
        typed = roles.terrain_property(self.document, kind, properties)
        if typed and not ids.find(typed, roles.FEATURES):
            meant = self._typo_of(typed, roles.FEATURES)
            fix = f"did you mean '{meant}'?" if meant else f"use one of {', '.join(roles.FEATURES)}"
            # Somebody else's tileset may have its own idea of terrain, and must work unedited.
            note = self.problems.error if meant or position.file == self.document.path else self.problems.warn
            note(f"terrain: unknown feature '{typed[:80]}'; {fix}", position)
        elif not roles.own_role(self.document, kind, properties):
            if kind and (meant := self._typo_of(kind, (*roles.FEATURES, *roles.OBJECT_ROLES, TRIGGER_CLASS))):
                self.problems.warn(f"the class '{kind}' is ignored; did you mean '{meant}'?", position)
            for name in properties:
                if self._typo_of(name, ("terrain",)) and ids.find(str(properties[name]), roles.FEATURES):
                    self.problems.warn(f"the property '{name}' is ignored; did you mean 'terrain'?", position)

    def check_layer_properties(self, layer: Layer, position: FilePosition) -> None:
        """Warn of properties on a layer with none of our classes: nothing inherits them."""
        if not roles.layer_role(self.document, layer):
            for typed, value in layer.properties.items():
                if ids.key(typed) in _INHERITABLE and str(value).strip():
                    fix = "give the layer the Class of what is on it, or set this on each of those"
                    self.problems.warn(f"the layer's '{typed}' is ignored; {fix}", position)

    def check_classless(self, properties: Properties, position: FilePosition) -> None:
        ours = {ids.key(name) for name in properties}.intersection(FIGURE_PROPERTIES)
        if {"when", "do"} <= {ids.key(name) for name in properties}:
            self.problems.warn("this has a trigger's properties but is ignored; set its Class to trigger", position)
        elif "profile" in ours or {"cs", "ep"} <= ours:
            self.problems.warn("this has a figure's properties but is ignored; set its Class to figure", position)
