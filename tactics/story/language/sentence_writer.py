"""Chooses among the phrases that fit, so as not to repeat itself. It never touches the battle's dice."""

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
# The first few attempts also want stale phrases, a short sentence, and no word said twice but these.
_FUSSY_ATTEMPTS = 8
_MOST_WORDS = 34
_PLAIN_WORDS = ("high", "with", "their", "other")

WriterCheckpoint = tuple[int, int]


class SentenceWriter:
    """Its choices depend only on what it has said before, so what a side never saw cannot colour them."""

    def __init__(self, gore: bool = True) -> None:
        self._manner = {"gore"} if gore else set()
        self._phrases: list[str] = []
        self._strikes: list[str] = []

    def mark(self) -> WriterCheckpoint:
        return len(self._phrases), len(self._strikes)

    def rewind(self, mark: WriterCheckpoint) -> None:
        del self._phrases[mark[0] :], self._strikes[mark[1] :]

    def say(
        self,
        topic: str,
        first: Figure | None = None,
        second: Figure | None = None,
        tags: Iterable[str] = (),
        **slots: str,
    ) -> str:
        facts = frozenset((*tags, *self._manner))
        chance = random.Random(f"{len(self._phrases)} {topic} {first and first.id} {sorted(facts)}")
        last_said = {phrase: age for age, phrase in enumerate(self._phrases[-_PHRASES_REMEMBERED:])}
        heard = self._strikes[-_STRIKES_REMEMBERED:] if topic == "strike" else []

        def fill(gap: re.Match[str]) -> str:
            if slot := gap[2]:
                # A slot's value is never read for gaps, so a name may hold anything.
                return slots[slot] if slot in slots else mentions.mention(slot)
            options = matching_phrases(gap[1], facts)
            if fussy:
                options = _stalest(options, last_said)
            chosen.append(phrase := chance.choice(options))
            last_said[phrase] = _PHRASES_REMEMBERED
            return _GAP.sub(fill, phrase)

        drafts: list[tuple[bool, int, str, list[str]]] = []
        for attempt in range(_ATTEMPTS):
            chosen: list[str] = []
            mentions, fussy = FigureNamer(first, second), attempt < _FUSSY_ATTEMPTS
            sentence = capital(_GAP.sub(fill, f"<{topic}>"))
            drafts.append((sentence in heard, _clumsiness(sentence, first, second), sentence, chosen))
            repeated, clumsiness, sentence, chosen = min(drafts)
            if not repeated and not (fussy and clumsiness):
                break
        self._phrases += chosen
        if topic == "strike":
            self._strikes.append(sentence)
        return sentence


def _clumsiness(sentence: str, *cast: Figure | None) -> int:
    names = " ".join(figure.name for figure in cast if figure)
    words = [word for word in re.findall(r"\w{4,}", sentence) if word not in _PLAIN_WORDS and word not in names]
    return 5 * (len(words) - len(set(words))) + max(0, len(sentence.split()) - _MOST_WORDS)


def _stalest(options: tuple[str, ...], last_said: dict[str, int]) -> tuple[str, ...]:
    unsaid = tuple(phrase for phrase in options if phrase not in last_said)
    return unsaid or tuple(sorted(options, key=last_said.__getitem__)[: (len(options) + 1) // 2])
