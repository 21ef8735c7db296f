"""The phrase book: assets/phrases/*.toml, whose README gives the notation."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import TypeAdapter, ValidationError

from tactics.errors import InputError
from tactics.paths import ASSETS

_TOPICS = TypeAdapter(dict[str, dict[str, list[str]]])


@dataclass(frozen=True, slots=True)
class PhraseGroup:
    """Phrases that may be said when one tag of each set in `required` holds, and none in `excluded`."""

    required: tuple[frozenset[str], ...]
    excluded: frozenset[str]
    phrases: tuple[str, ...]


def _group(tag_query: str, phrases: list[str]) -> PhraseGroup:
    terms = [term for term in tag_query.split() if term != "always"]
    required = tuple(frozenset(term.split("|")) for term in terms if not term.startswith("!"))
    return PhraseGroup(required, frozenset(term[1:] for term in terms if term.startswith("!")), tuple(phrases))


@cache
def load_phrase_book() -> dict[str, list[PhraseGroup]]:
    book: dict[str, list[PhraseGroup]] = {}
    for path in sorted((ASSETS / "phrases").glob("*.toml")):
        try:
            topics = _TOPICS.validate_python(tomllib.loads(path.read_text(encoding="utf-8-sig")))
        except (ValidationError, tomllib.TOMLDecodeError) as fault:
            raise InputError(f"not a table of phrases: {fault}", path) from fault
        for topic, groups in topics.items():
            book.setdefault(topic, []).extend(_group(*each) for each in groups.items())
    return book


@lru_cache(maxsize=4096)
def matching_phrases(topic: str, tags: frozenset[str]) -> tuple[str, ...]:
    """Every phrase on a topic whose query these tags meet."""
    return tuple(
        phrase
        for group in load_phrase_book()[topic]
        if tags.isdisjoint(group.excluded) and not any(map(tags.isdisjoint, group.required))
        for phrase in group.phrases
    )
