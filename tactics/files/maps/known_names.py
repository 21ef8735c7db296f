"""The names that a map's objectives, orders and triggers can use."""

from collections.abc import Iterable
from typing import Literal

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs.figure_properties import known_id
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Scenario

NameKind = Literal["figure", "group", "side", "zone", "door", "path", "flag"]
WHO: tuple[NameKind, ...] = ("figure", "group", "side")
_LONGEST_FLAG = 80
_HOW_TO_ADD = {
    "group": "no figure has the property `group`",
    "zone": "the map has no zones",
    "door": "no door has a Name; a door that is painted as a tile cannot have one",
    "path": "the map has no polyline of Class path with a Name",
}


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
