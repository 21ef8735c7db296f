"""A party that goes on from battle to battle outside any adventure."""

from collections.abc import Mapping
from dataclasses import dataclass

from tactics.model.party import Party


@dataclass(frozen=True, slots=True)
class Offer:
    """A mission that has been made for the party."""

    grade: str  # easy, fair or hard
    file: str  # its map's name, in the user's folder of missions
    chance: float
    gold: int


@dataclass(frozen=True, slots=True)
class Sortie:
    """The battle that the party is away at."""

    battle: str  # its fingerprint
    title: str
    side: str
    figures: Mapping[str, str]  # each member's id in the battle, by its own
    gold: int  # for winning


@dataclass(frozen=True)
class Campaign:
    party: Party
    seed: int = 0  # of the next missions
    rules: tuple[str, ...] = ()  # the added rules that they are played by
    news: tuple[str, ...] = ()  # what the last battle led to, in sentences
    offers: tuple[Offer, ...] = ()
    offered_to: str = ""  # the fingerprint of the party and the rules for which they were made
    sortie: Sortie | None = None
    settled: tuple[str, ...] = ()  # the fingerprints of battles that can change it no more
