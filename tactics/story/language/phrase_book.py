"""The phrase book: assets/phrases/*.toml, whose README gives the notation."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import TypeAdapter, ValidationError

from tactics.errors import InputError
from tactics.paths import ASSETS

GAP = re.compile(r"<(\w+)>|\{([\w'.]+)\}")
SENTENCE_END = "\0"  # marks where a capital is due
_TOPICS = TypeAdapter(dict[str, dict[str, list[str]]])
_STOP = re.compile(r"[.!?]”?$|\.”?(?= )|[!?](?= )|[!?]”(?= [A-Z“])")


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    text: str
    topics: tuple[str, ...]  # those that fill its gaps
    once: bool  # not to be said again while it is remembered
    wordless: bool  # it only arranges other topics, so saying it again is no repetition


@dataclass(frozen=True, slots=True)
class PhraseGroup:
    """Phrases that may be said when one tag of each set in `required` holds, and none in `excluded`."""

    required: tuple[frozenset[str], ...]
    excluded: frozenset[str]
    phrases: tuple[Phrase, ...]


def _phrase(text: str, once: bool) -> Phrase:
    marked = _STOP.sub(lambda stop: stop[0] + SENTENCE_END, text)
    return Phrase(marked, tuple(re.findall(r"<(\w+)>", text)), once, not re.sub(r"<\w+>|\W", "", text))


def _group(tag_query: str, phrases: list[str]) -> PhraseGroup:
    terms = [term for term in tag_query.split() if term not in ("always", "once")]
    required = tuple(frozenset(term.split("|")) for term in terms if not term.startswith("!"))
    excluded = frozenset(term[1:] for term in terms if term.startswith("!"))
    return PhraseGroup(required, excluded, tuple(_phrase(text, "once" in tag_query.split()) for text in phrases))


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


def matching_phrases(topic: str, tags: frozenset[str]) -> tuple[Phrase, ...]:
    """Every phrase on a topic whose query these tags meet."""
    return _matching_phrases(topic, tags & _tags_asked_by(topic))


@cache
def _tags_asked_by(topic: str) -> frozenset[str]:
    return frozenset().union(
        *(tags for group in load_phrase_book()[topic] for tags in (*group.required, group.excluded))
    )


@lru_cache(maxsize=4096)
def _matching_phrases(topic: str, tags: frozenset[str]) -> tuple[Phrase, ...]:
    return tuple(
        phrase
        for group in load_phrase_book()[topic]
        if tags.isdisjoint(group.excluded) and not any(map(tags.isdisjoint, group.required))
        for phrase in group.phrases
    )
