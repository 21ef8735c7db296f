"""Builds sentences from the phrase book, avoiding recent phrases. Its randomness is apart from the battle's dice."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.story.language.phrase_book import GAP, SENTENCE_END, Phrase, matching_phrases
from tactics.story.language.pronouns import FigureNamer

_PHRASES_REMEMBERED = 600
_STRIKES_REMEMBERED = 200
_BLOWS_REMEMBERED = 40
_ATTEMPTS = 60
# The first few attempts also want phrases not used lately, a short passage, and no word said twice but these.
_STRICT_ATTEMPTS = 6
_MOST_WORDS = 42
_PLAIN_WORDS = frozenset(("the", "and", "his", "her", "its", "him", "she", "for", "with", "their", "other", "that"))
_MOST_MARKS = {":": 1, "“": 1, " and ": 2}
_SENTENCE_START = re.compile(rf"{SENTENCE_END}+([\s“]*)(.?)")
_WORD = re.compile(r"\w{3,}")

WriterCheckpoint = tuple[int, int, int]  # how many phrases, strikes and blows have been told


@dataclass(frozen=True, slots=True)
class ToldBlow:
    """What later lines may recall of a strike."""

    attacker: Figure
    target: Figure
    round: int
    wounded: Location | None
    tags: frozenset[str]


class SentenceWriter:
    """Its choices depend only on what it has said lately, so events that a side never saw cannot affect them."""

    def __init__(self, gore: bool = True, chapter: int = 0) -> None:
        self._seed = f"chapter {chapter} " if chapter else ""
        self._fixed_tags = {"gore"} if gore else set()
        self._phrases: list[Phrase] = []
        self._strikes: list[str] = []
        self._blows: list[ToldBlow] = []

    def checkpoint(self) -> WriterCheckpoint:
        return len(self._phrases), len(self._strikes), len(self._blows)

    def rewind(self, checkpoint: WriterCheckpoint) -> None:
        del self._phrases[checkpoint[0] :], self._strikes[checkpoint[1] :], self._blows[checkpoint[2] :]

    def remember(self, blow: ToldBlow) -> None:
        self._blows.append(blow)

    def recent_blows(self) -> Sequence[ToldBlow]:
        """The newest first. Older ones are forgotten, so no phrase may say that something has not happened."""
        return self._blows[: -_BLOWS_REMEMBERED - 1 : -1]

    def say(
        self,
        topic: str,
        first: Figure | None = None,
        second: Figure | None = None,
        tags: Iterable[str] = (),
        **slots: str,
    ) -> str:
        """A passage on a topic, from phrases whose queries the tags meet. `first` is A, and `second` B."""
        facts = frozenset((*tags, *self._fixed_tags))
        rng = random.Random(f"{self._seed}{len(self._phrases)} {topic} {first and first.id} {sorted(facts)}")
        recent = self._phrases[-_PHRASES_REMEMBERED:]
        chooser = _PhraseChooser(facts, dict(zip(recent, range(len(recent)), strict=True)), rng)
        heard = self._strikes[-_STRIKES_REMEMBERED:] if topic == "strike" else []
        drafts: list[tuple[bool, int, int, str, list[Phrase]]] = []
        for attempt in range(_ATTEMPTS):
            chosen: list[Phrase] = []
            strict = attempt < _STRICT_ATTEMPTS
            text = _with_slots(chooser.expand(topic, chosen, strict), FigureNamer(first, second), slots)
            drafts.append((text in heard, _style_penalty(text, first, second), attempt, text, chosen))
            repeated, penalty, _, text, chosen = min(drafts)
            if not repeated and not (strict and penalty):
                break
        self._phrases += chosen
        if topic == "strike":
            self._strikes.append(text)
        return text


class _PhraseChooser:
    """Chooses the phrases of one passage. A phrase is passed over if a topic in it has nothing to say."""

    def __init__(self, tags: frozenset[str], last_said: Mapping[Phrase, int], rng: random.Random) -> None:
        self._tags, self._last_said, self._rng = tags, last_said, rng
        self._has_phrase: dict[str, bool] = {}

    def expand(self, topic: str, chosen: list[Phrase], strict: bool) -> str:
        """The topic's text, with only its slots left to fill. Adds the phrases that it used to `chosen`."""
        options = list(filter(self._can_say, matching_phrases(topic, self._tags)))
        phrase = self._rng.choice(self._least_recent(options) if strict else options)
        if not phrase.wordless:
            chosen.append(phrase)
        if not phrase.topics:
            return phrase.text
        return GAP.sub(lambda gap: self.expand(gap[1], chosen, strict) if gap[1] else gap[0], phrase.text)

    def _can_say(self, phrase: Phrase) -> bool:
        return not (phrase.once and phrase in self._last_said) and all(map(self._can_tell, phrase.topics))

    def _can_tell(self, topic: str) -> bool:
        if topic not in self._has_phrase:
            self._has_phrase[topic] = any(map(self._can_say, matching_phrases(topic, self._tags)))
        return self._has_phrase[topic]

    def _least_recent(self, options: list[Phrase]) -> list[Phrase]:
        unsaid = [phrase for phrase in options if phrase not in self._last_said]
        return unsaid or sorted(options, key=self._last_said.__getitem__)[: (len(options) + 1) // 2]


def _with_slots(text: str, namer: FigureNamer, slots: Mapping[str, str]) -> str:
    # A slot's value is never searched for gaps, so a name may hold anything.
    filled = GAP.sub(lambda gap: slots[gap[2]] if gap[2] in slots else namer.mention(gap[2]), text)
    return _SENTENCE_START.sub(lambda start: start[1] + start[2].upper(), SENTENCE_END + filled)


def _style_penalty(text: str, *figures: Figure | None) -> int:
    """For a long passage, a word said twice, a name said three times, or too many clauses strung together."""
    penalty = max(0, text.count(" ") + 1 - _MOST_WORDS)
    for name in {figure.name for figure in figures if figure and len(figure.name) > 1}:
        penalty += 3 * max(0, text.count(name) - 2)
        text = text.replace(name, "")
    penalty += 4 * sum(max(0, text.count(mark) - most) for mark, most in _MOST_MARKS.items())
    words = [word.removesuffix("s") for word in _WORD.findall(text.lower()) if word not in _PLAIN_WORDS]
    return penalty + 5 * (len(words) - len(set(words)))
