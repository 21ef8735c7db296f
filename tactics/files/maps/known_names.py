"""The names that a map's objectives, orders and triggers can use."""

from collections.abc import Iterable
from copy import copy
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs.figure_properties import known_id
from tactics.grid.geometry import Square, squares_of
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Scenario

NameKind = Literal["figure", "group", "side", "zone", "door", "path", "flag"]
WHO: tuple[NameKind, ...] = ("figure", "group", "side")
_LONGEST_FLAG = 80
_LONGEST_NAME = 12  # words
_HOW_TO_ADD = {
    "group": "no figure has the property `group`",
    "zone": "the map has no zones",
    "door": "no door has a Name; a door that is painted as a tile cannot have one",
    "path": "the map has no polyline of Class path with a Name",
}
# What `nearest` can be followed by, and what to do if the map has none.
_NEAREST: dict[NameKind, tuple[str, str]] = {
    "door": ("gate", "drag in the template story/gate, or tick a door's `sealed`"),
    "group": ("group", "drag in the template story/reinforcement, or give a figure a `group`"),
    "path": ("path", "drag in the template story/path, or draw a polyline of Class path and give it a Name"),
}


class NothingNear(InputError):
    """`nearest` found nothing. It is only a warning, so that a template plays before its partner is dragged in."""


class KnownNames:
    """Lookups take constant time, since a map may have thousands of both figures and triggers."""

    def __init__(self, scenario: Scenario) -> None:
        self.ruleset, self.board, self.home_side = scenario.ruleset, scenario.board, scenario.home_side
        self._by_key: dict[NameKind, dict[str, list[str]]] = {}
        self.add("figure", (figure.id for figure in scenario.figures))
        self.add("group", (figure.group for figure in scenario.figures if figure.group))
        self.add("side", [*scenario.sides, *(zone.side for zone in scenario.zones if zone.side)])
        self.add("zone", (zone.id for zone in scenario.zones))
        self.add("door", (door.id for door in scenario.doors))
        self.add("path", (path.id for path in scenario.paths))
        self.add("flag", scenario.flags)
        self._scenario = scenario
        self._here: Square | None = None
        self._placed: dict[NameKind, tuple[list[str], NDArray[np.float64]]] = {}

    def seen_from(self, square: Square | None) -> "KnownNames":
        """The same names, with `nearest gate` and the like measured from this square."""
        names = copy(self)
        names._here = square
        return names

    def _nearest(self, kind: NameKind, here: Square) -> str:
        if kind not in self._placed:
            placed = _placed(self._scenario, kind)
            self._placed[kind] = [name for name, _ in placed], np.array([square for _, square in placed], float)
        names, squares = self._placed[kind]
        if not names:
            word, fix = _NEAREST[kind]
            raise NothingNear(f"the map has no {word} yet, so this is left out; {fix}")
        return names[int(np.hypot(*(squares - here).T).argmin())]

    def add(self, kind: NameKind, names: Iterable[str]) -> None:
        table = self._by_key.setdefault(kind, {})
        for name in names:
            if name not in (alike := table.setdefault(ids.key(name), [])):
                alike.append(name)

    def all(self, *kinds: NameKind) -> list[str]:
        return list(dict.fromkeys(name for kind in kinds for alike in self._by_key[kind].values() for name in alike))

    def find(self, text: str, *kinds: NameKind) -> str | None:
        for typed in (text, without_article(text)):
            for kind in kinds:
                if alike := self._by_key[kind].get(ids.key(typed)):
                    return ids.find(typed, alike)
        return None

    def lookup(self, text: str, *kinds: NameKind) -> str:
        """Raises InputError."""
        what = kinds[0] if len(kinds) == 1 else f"{', '.join(kinds[:-1])} or {kinds[-1]}"
        if not text.strip():
            raise InputError(f"the {what} is missing")
        if found := self.find(text, *kinds):
            return found
        for kind in filter(_NEAREST.__contains__, kinds):
            if self._here and ids.key(without_article(text)) == ids.key(f"nearest {_NEAREST[kind][0]}"):
                return self._nearest(kind, self._here)
        if not (known := self.all(*kinds)) and kinds[0] in _HOW_TO_ADD:
            raise InputError(f"unknown {what} '{text.strip()}'; {_HOW_TO_ADD[kinds[0]]}")
        return ids.lookup(without_article(text), known, what)

    def flag(self, text: str) -> str:
        """A flag needs no declaring. The first spelling of it is the one that is kept."""
        if not ids.key(text) or len(text) > _LONGEST_FLAG or "," in text:
            raise InputError(f"a flag needs one name, of at most {_LONGEST_FLAG} characters")
        return self._by_key["flag"].setdefault(ids.key(text), [ids.to_id(text)])[0]

    def row(self, text: str, known: Iterable[str], what: str) -> str:
        """An id from the rule tables."""
        return _row(text, list(known), what, self.ruleset)

    def carried_item(self, text: str) -> str:
        """An item that a figure can be given."""
        item = self.row(text, self.ruleset.items, "item")
        if item not in self.ruleset.portable and not self.ruleset.is_worn(item):
            raise InputError(f"a {self.ruleset.name_of(item)} is a fixed gun, and cannot be carried")
        return item


def _placed(scenario: Scenario, kind: NameKind) -> list[tuple[str, Square]]:
    if kind == "door":
        return [(door.id, squares_of(door.places[0])[0]) for door in scenario.doors if door.mapped.sealed]
    if kind == "group":
        return [(figure.group, figure.square) for figure in scenario.figures if figure.group]
    return [(path.id, square) for path in scenario.paths for square in path.squares]


def known_item(text: str, ruleset: Ruleset) -> str:
    return _row(text, ruleset.items, "item", ruleset)


def _row(text: str, known: list[str], what: str, ruleset: Ruleset) -> str:
    if not text.strip():
        raise InputError(f"the {what} is missing")
    try:
        return known_id(text if ids.find(text, known) else without_article(text), known, what, ruleset)
    except InputError as error:
        if not what.startswith("item") or ";" in error.cause:
            raise
        row = f"[items.{ids.to_id(without_article(text))}]"
        raise InputError(f"{error.cause}; to invent it, add the line {row} to pack.toml beside the map") from None


def without_article(text: str) -> str:
    first, _, rest = text.strip().partition(" ")
    return rest if rest and first.lower() in ("the", "a", "an") else text.strip()


def first_word(text: str) -> tuple[str, str]:
    """The word, and the rest with single spaces."""
    word, *rest = text.split() or [""]
    return word, " ".join(rest)


def word_splits(text: str) -> list[tuple[str, str]]:
    """Every way to cut the text in two between words, shortest first part first: ids may hold spaces."""
    words = text.split()
    return [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), _LONGEST_NAME) + 1)]
