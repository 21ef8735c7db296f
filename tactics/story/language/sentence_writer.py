"""Builds sentences from the phrase book, avoiding recent phrases. Its randomness is apart from the battle's dice."""

import random
import re
from collections.abc import Iterable

from tactics.model.figure import Figure
from tactics.story.language.grammar import capital
from tactics.story.language.phrase_book import matching_phrases
from tactics.story.language.pronouns import FigureNamer

_GAP = re.compile(r"<(\w+)>|\{([\w'.]+)\}")
_PHRASES_REMEMBERED = 400
_STRIKES_REMEMBERED = 200
_ATTEMPTS = 60
# The first few attempts also want phrases not used lately, a short sentence, and no word said twice but these.
_STRICT_ATTEMPTS = 8
_MOST_WORDS = 34
_PLAIN_WORDS = ("high", "with", "their", "other")

WriterCheckpoint = tuple[int, int]  # how many phrases and strikes have been written


class SentenceWriter:
    """Its choices depend only on what it has said before, so events that a side never saw cannot affect them."""

    def __init__(self, gore: bool = True) -> None:
        self._fixed_tags = {"gore"} if gore else set()
        self._phrases: list[str] = []
        self._strikes: list[str] = []

    def checkpoint(self) -> WriterCheckpoint:
        return len(self._phrases), len(self._strikes)

    def rewind(self, checkpoint: WriterCheckpoint) -> None:
        del self._phrases[checkpoint[0] :], self._strikes[checkpoint[1] :]

    def say(
        self,
        topic: str,
        first: Figure | None = None,
        second: Figure | None = None,
        tags: Iterable[str] = (),
        **slots: str,
    ) -> str:
        """A sentence on a topic, from phrases whose queries the tags meet. `first` is A, and `second` B."""
        facts = frozenset((*tags, *self._fixed_tags))
        chance = random.Random(f"{len(self._phrases)} {topic} {first and first.id} {sorted(facts)}")
        last_said = {phrase: age for age, phrase in enumerate(self._phrases[-_PHRASES_REMEMBERED:])}
        heard = self._strikes[-_STRIKES_REMEMBERED:] if topic == "strike" else []

        def fill(gap: re.Match[str]) -> str:
            if slot := gap[2]:
                # A slot's value is never searched for gaps, so a name may hold anything.
                return slots[slot] if slot in slots else namer.mention(slot)
            options = matching_phrases(gap[1], facts)
            if strict:
                options = _least_recent(options, last_said)
            chosen.append(phrase := chance.choice(options))
            last_said[phrase] = _PHRASES_REMEMBERED
            return _GAP.sub(fill, phrase)

        drafts: list[tuple[bool, int, str, list[str]]] = []
        for attempt in range(_ATTEMPTS):
            chosen: list[str] = []
            namer, strict = FigureNamer(first, second), attempt < _STRICT_ATTEMPTS
            sentence = capital(_GAP.sub(fill, f"<{topic}>"))
            drafts.append((sentence in heard, _style_penalty(sentence, first, second), sentence, chosen))
            repeated, penalty, sentence, chosen = min(drafts)
            if not repeated and not (strict and penalty):
                break
        self._phrases += chosen
        if topic == "strike":
            self._strikes.append(sentence)
        return sentence


def _style_penalty(sentence: str, *figures: Figure | None) -> int:
    names = " ".join(figure.name for figure in figures if figure)
    words = [word for word in re.findall(r"\w{4,}", sentence) if word not in _PLAIN_WORDS and word not in names]
    return 5 * (len(words) - len(set(words))) + max(0, len(sentence.split()) - _MOST_WORDS)


def _least_recent(options: tuple[str, ...], last_said: dict[str, int]) -> tuple[str, ...]:
    unsaid = tuple(phrase for phrase in options if phrase not in last_said)
    return unsaid or tuple(sorted(options, key=last_said.__getitem__)[: (len(options) + 1) // 2])
