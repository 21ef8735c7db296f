"""Twee 3: passages and their links. Nothing here knows of the game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tactics.adventure.passages import Link

_HEADER = re.compile(r"::((?:\\.|[^\\\[{])*)(?:\[([^\]]*)\])?")
# The repeat is not possessive, as Python before 3.11.5 matches that wrongly round a lookahead.
_LINK = re.compile(r"\[\[((?:(?!\[\[|\]\]).){0,1000})\]\]")


class RawPassage(NamedTuple):
    name: str
    tags: list[str]
    number: int  # of its header's line
    lines: list[tuple[int, str]]  # with their numbers, and without the blank ones

    @property
    def text(self) -> str:
        return "\n".join(line for _, line in self.lines)


def raw_passages(text: str) -> Iterator[RawPassage]:
    """Whatever comes before the first header is passed over."""
    passage = None
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if header := _HEADER.match(line):
            if passage:
                yield passage
            name = " ".join(re.sub(r"\\(.)", r"\1", header[1]).split())
            passage = RawPassage(name, (header[2] or "").lower().split(), number, [])
        elif passage and line.strip():
            # Twine writes a line that really begins with two colons with a backslash before each.
            passage.lines.append((number, re.sub(r"^\\:\\?:", "::", line.strip())))
    if passage:
        yield passage


def _link(inside: str) -> Link:
    """As in Twine, the last right arrow or the first left arrow divides it."""
    if "->" in inside:
        words, _, target = inside.rpartition("->")
    elif "<-" in inside:
        target, _, words = inside.partition("<-")
    else:
        words, _, target = inside.rpartition("|")
    target = " ".join(target.split())
    return Link(words.strip() or target, target)


def split_links(line: str) -> tuple[str, list[Link]]:
    """The line with each link's words in its place, and its links. A line of nothing but links has no text."""
    links = [_link(found[1]) for found in _LINK.finditer(line)]
    if links and not re.search(r"\w", _LINK.sub("", line)):
        return "", links
    return _LINK.sub(lambda found: _link(found[1]).words, line), links


def has_broken_link(line: str) -> bool:
    return "[[" in _LINK.sub("", line)
