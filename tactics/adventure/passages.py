"""An adventure as its author wrote it, with every map and warband that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tactics.model.party import Ware
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES, Scenario
from tactics.model.warband import Warband

DirectiveVerb = Literal[
    "party", "battle", "roll", "set", "clear", "give", "take", "gold", "hurt", "heal", "join", "leave",
    "camp", "shop", "advance", "picture", "end",
]  # fmt: skip
# The directives that wait for something, and the words of the links by which each goes on.
OUTCOMES: Mapping[str, tuple[str, ...]] = {"battle": ("won", "lost", "drawn"), "roll": ("passed", "failed")}


@dataclass(frozen=True, slots=True)
class Link:
    words: str
    target: str


@dataclass(frozen=True, slots=True)
class Requirement:
    kind: Literal["flag", "has", "standing", "gold"]
    name: str = ""
    gold: int = 0
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Directive:
    """A line that begins with @."""

    verb: DirectiveVerb
    name: str = ""  # the file, flag, item, profile or member; or `won` or `lost`
    number: int = 0
    wares: tuple[Ware, ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    number: int  # in the file
    requirements: tuple[Requirement, ...] = ()
    text: str = ""  # with each link's words in its place; empty if it has nothing but links
    links: tuple[Link, ...] = ()
    directive: Directive | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    name: str
    number: int  # of its header's line
    lines: tuple[Line, ...]

    def directives(self, *verbs: str) -> list[Directive]:
        return [line.directive for line in self.lines if line.directive and line.directive.verb in verbs]

    @property
    def links(self) -> list[Link]:
        return [link for line in self.lines for link in line.links]

    def outcome_of(self, link: Link) -> str | None:
        """The result of a battle or a roll that the link stands for. None for a link that is chosen."""
        words = link.words.lower()
        return words if any(words in OUTCOMES[each.verb] for each in self.directives(*OUTCOMES)) else None


@dataclass(frozen=True, eq=False)
class Adventure:
    title: str
    about: str
    start: str
    passages: Mapping[str, Passage]
    ruleset: Ruleset = field(repr=False)  # with the rows of all its maps and parties
    # These three go by their names as they were typed.
    maps: Mapping[str, Scenario] = field(repr=False)
    parties: Mapping[str, Warband] = field(repr=False)
    pictures: Mapping[str, str]  # each one's path
    text: str = field(repr=False)  # the Twee, which a save carries
    source: str = ""  # a bundled adventure's name, or an absolute path

    @property
    def sides(self) -> tuple[str, ...]:
        """The heroes, and every side on its maps."""
        return tuple(dict.fromkeys([HEROES, *(side for scenario in self.maps.values() for side in scenario.sides)]))
