"""A party between battles: its warband, its purse, and what is on offer to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from tactics.model.figure import Figure
from tactics.model.warband import Warband

_MOST_DEEDS = 200  # that a party remembers

PartyVerb = Literal[
    "rest", "repair", "drill", "forage", "drink", "wield", "hand", "loot", "buy", "sell", "hire", "gain"
]


@dataclass(frozen=True, slots=True)
class Loot:
    item: str
    wear: int = 0  # the points that a piece of armour has lost


@dataclass(frozen=True, slots=True)
class Ware:
    id: str  # an item, or the profile of someone for hire
    price: int


@dataclass(frozen=True, slots=True)
class PartyCommand:
    verb: PartyVerb
    member: str = ""  # none for `hire`
    name: str = ""  # the item, armour, profile or gain
    to: str = ""  # the member to hand it to


@dataclass(frozen=True)
class Party:
    band: Warband
    gold: int = 0
    gains: Mapping[str, int] = field(default_factory=dict)  # how many each member has yet to choose
    deeds: tuple[str, ...] = ()  # sentences, oldest first
    dead: tuple[str, ...] = ()  # a sentence for each
    # These last until the party moves on.
    chores: Mapping[str, int] = field(default_factory=dict)  # how many each member has left
    loot: tuple[Loot, ...] = ()
    wares: tuple[Ware, ...] = ()

    @property
    def members(self) -> tuple[Figure, ...]:
        return self.band.members

    def member(self, member_id: str) -> Figure | None:
        return next((each for each in self.members if each.id == member_id), None)

    def with_members(self, members: list[Figure]) -> "Party":
        return replace(self, band=replace(self.band, members=tuple(members)))

    def with_changed(self, member: Figure) -> "Party":
        return self.with_members([member if each.id == member.id else each for each in self.members])

    def with_deed(self, deed: str) -> "Party":
        return replace(self, deeds=(*self.deeds, deed)[-_MOST_DEEDS:])

    def moved_on(self) -> "Party":
        return replace(self, chores={}, loot=(), wares=())
