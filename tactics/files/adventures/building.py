"""From Twee and the files that it names to an Adventure, with every fault placed by passage and line."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from tactics import ids
from tactics.adventure.passages import Adventure, Line, Link, Passage
from tactics.errors import InputError
from tactics.files.adventures.line_parser import file_name, parse_line, split_directive, split_ifs
from tactics.files.adventures.twee import RawPassage, raw_passages
from tactics.files.maps.known_names import KnownNames
from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.tiled.limits import at_most
from tactics.model.board import Board
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Scenario
from tactics.model.warband import Warband
from tactics.rules.party.needed_rows import with_rows_of

T = TypeVar("T")
MOST_PASSAGES, MOST_LINES = 5000, 100_000
MOST_FILES = {"battle": 100, "party": 20, "picture": 500}
MOST_SQUARES = 4 << 20  # in all its maps together
_SPECIAL = ("StoryTitle", "StoryData", "StorySubtitle", "StoryAuthor")
_NOT_STORY = {"script", "stylesheet", "twine.private"}
_MOST_GUESSES = 50


class Sources(Protocol):
    """Where the things that an adventure names come from: its folder, or a save. Each raises InputError."""

    def ruleset(self) -> Ruleset: ...
    def scenario(self, name: str) -> Scenario: ...
    def warband(self, name: str) -> Warband: ...
    def picture(self, name: str) -> str: ...


class _Mention(NamedTuple):
    verb: str
    name: str
    position: FilePosition


def position_in(path: Path, passage: str, line: int) -> FilePosition:
    return FilePosition(path, f"passage '{passage[:80]}', line {line}")


def build_adventure(text: str, path: Path, sources: Sources, problems: Problems) -> Adventure:
    """As much of it as can be read. The rest is recorded in `problems` and left out."""
    special, raws = _special_and_story_passages(text, path, problems)
    mentions = list(_mentions(raws, path))
    maps = _gathered("battle", mentions, _within_limit(sources.scenario), problems)
    parties = _gathered("party", mentions, sources.warband, problems)
    pictures = _gathered("picture", mentions, sources.picture, problems)
    others = [band.ruleset for band in parties.values()] + [scenario.ruleset for scenario in maps.values()]
    ruleset = with_rows_of(sources.ruleset(), *others)
    names, targets = KnownNames(Scenario(ruleset, Board.of(1, 1))), _Targets(list(raws))
    passages = {}
    for raw in raws.values():
        lines: list[Line] = []
        for number, typed in raw.lines:
            try:
                line = parse_line(number, typed, names)
                links = tuple(Link(each.words, targets.find(each.target)) for each in line.links)
                lines.append(replace(line, links=links))
            except InputError as error:
                problems.error(error.cause, position_in(path, raw.name, number))
        passages[raw.name] = Passage(raw.name, raw.number, tuple(lines))
    title, about = (special[name].text if name in special else "" for name in ("StoryTitle", "StorySubtitle"))
    title = " ".join(title.split())[:200] or ids.words(ids.to_id(path.stem)).capitalize()
    start = _start(special.get("StoryData"), targets, path, problems)
    return Adventure(title, about, start, passages, ruleset, maps, parties, pictures, text)


def _special_and_story_passages(
    text: str, path: Path, problems: Problems
) -> tuple[dict[str, RawPassage], dict[str, RawPassage]]:
    """Twee's own passages, and the story's."""
    at_most(text.count("\n"), MOST_LINES, "lines in the adventure")
    special: dict[str, RawPassage] = {}
    story: dict[str, RawPassage] = {}
    for raw in raw_passages(text):
        kept, position = special if raw.name in _SPECIAL else story, position_in(path, raw.name, raw.number)
        if not raw.name:
            problems.error("a passage needs a name after its '::'", position)
        elif raw.name in kept:
            problems.error(f"another passage has this name, on line {kept[raw.name].number}; rename one", position)
        elif _NOT_STORY.isdisjoint(raw.tags):
            kept[raw.name] = raw
        at_most(len(story), MOST_PASSAGES, "passages")
    if not story:
        raise InputError("has no passages; each begins with a line such as ':: Start'", path)
    return special, story


def _mentions(raws: dict[str, RawPassage], path: Path) -> Iterator[_Mention]:
    """The files are read first, since their packs say which ids the other lines can name."""
    for raw in raws.values():
        for number, line in raw.lines:
            word, rest = split_directive(split_ifs(line)[1]) or ("", "")
            if rest and (verb := ids.find(word, MOST_FILES)):
                yield _Mention(verb, file_name(rest), position_in(path, raw.name, number))


def _gathered(verb: str, mentions: list[_Mention], read: Callable[[str], T], problems: Problems) -> dict[str, T]:
    first: dict[str, _Mention] = {}
    for mention in (each for each in mentions if each.verb == verb):
        first.setdefault(mention.name, mention)
    at_most(len(first), MOST_FILES[verb], f"different files after @{verb}")
    found = {}
    for name, mention in first.items():
        try:
            found[name] = read(name)
        except InputError as error:
            # A page can be read without its picture.
            report = problems.warn if verb == "picture" else problems.error
            for cause in str(error).splitlines():
                report(f"@{verb}: {cause}", mention.position)
    return found


def _within_limit(read: Callable[[str], Scenario]) -> Callable[[str], Scenario]:
    sizes: list[int] = []

    def counted(name: str) -> Scenario:
        at_most(sum(sizes), MOST_SQUARES, "squares in the adventure's maps")
        sizes.append((scenario := read(name)).board.size)
        return scenario

    return counted


class _Targets:
    """Twine matches a name exactly. Where it would find none, case, spaces and hyphens are forgiven."""

    def __init__(self, names: list[str]) -> None:
        self._exact, self._guesses = set(names), 0
        self._by_key = {ids.key(name): name for name in reversed(names)}

    def find(self, name: str) -> str:
        if found := name if name in self._exact else self._by_key.get(ids.key(name)):
            return found
        self._guesses += 1
        hint = ids.suggestion(name, self._by_key.values()) if self._guesses <= _MOST_GUESSES else ""
        raise InputError(f"broken link: there is no passage '{name[:80]}'{hint}")


def _start(data: RawPassage | None, targets: _Targets, path: Path, problems: Problems) -> str:
    position, named = position_in(path, "StoryData", data.number) if data else FilePosition(path), None
    try:
        given = json.loads(data.text) if data and data.lines else {}
        named = given.get("start") if isinstance(given, dict) else None
    except (ValueError, RecursionError):
        problems.error('this is not JSON; it should look like {"start": "Start"}', position)
    try:
        return targets.find(" ".join(str(named or "Start").split()))
    except InputError:
        fault = f"there is no passage '{str(named)[:80]}' to start at" if named else "there is no passage called Start"
        problems.error(f"{fault}; name the first passage Start, or give its name as `start` in StoryData", position)
        return ""
