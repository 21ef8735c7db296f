"""A figure: one person or creature in a battle."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from tactics.grid.geometry import Direction, Square
from tactics.model.condition import AIMING, GRANTED, SURRENDERED, UNAWARE, VIGOUR, Condition, in_order, unaware
from tactics.model.fast_replace import replace
from tactics.model.names import takes_article
from tactics.model.orders import Orders


class Rank(StrEnum):
    PLAYER = "player"
    NAMED = "named"
    UNNAMED = "unnamed"


LARGEST_STORED = 10**12 - 1  # a save with a larger number is taken for damaged
LARGEST_SCORE = 9999  # the largest of any number that a figure has
# Two values of `arrives` that are no round: it waits for its group to be called, or it has left the board for good.
WHEN_CALLED, GONE = -1, -2
Pronoun = Literal["he", "she", "they", "it"]


@dataclass(frozen=True, slots=True)
class ArmourPiece:
    """A piece of armour, and the rating that it has left."""

    id: str
    rating: int


@dataclass(frozen=True)
class Effort:
    """What a figure has done this round."""

    spent: int = 0
    diagonals: int = 0
    ran: bool = False
    handled: bool = False  # drew, picked up, mounted or dismounted
    halted: bool = False  # came into contact, which ended its steps
    acted: bool = False
    evading: tuple[str, ...] = ()  # the enemies that it may step past
    stepped_away: bool = False  # those enemies have been offered their parting blows


FRESH = Effort()


@dataclass(frozen=True)
class Figure:
    id: str
    name: str
    side: str
    cs: int
    ep: int
    max_ep: int
    wp: int = 0
    max_wp: int = 0
    square: Square = (0, 0)
    facing: Direction = Direction.NORTH
    profile: str | None = None
    character_class: str = "npc"
    rank: Rank = Rank.UNNAMED
    pronoun: Pronoun = "they"
    movement: int | None = None  # in place of the class's rating
    holding: str | None = None
    carries: tuple[str, ...] = ()
    armour: tuple[ArmourPiece, ...] = ()
    shield: bool = False
    traits: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    horse: str | None = None
    arrives: int = 0  # the round it is due, WHEN_CALLED or GONE; 0 while it is on the board
    hidden: bool = False  # kept from other sides by the game master
    conditions: tuple[Condition, ...] = ()  # sorted by id
    effort: Effort = FRESH
    body_plan: str | None = None  # in place of the one that its kind implies
    portrait: str = field(default="", repr=False)  # one of ours by name, or the picture itself as a data URL
    nerve: int | None = None  # in place of the usual one
    powers: tuple[str, ...] | None = None  # in place of its profile's
    weaponskill: str | None = None  # the weapon that the trait is for
    group: str | None = None
    captive: bool = False
    orders: Orders | None = None

    def condition(self, condition_id: str) -> Condition | None:
        for condition in self.conditions:
            if condition.id == condition_id:
                return condition
        return None

    def with_conditions(self, condition_id: str, *new: Condition) -> "Figure":
        """A copy with these in place of its conditions of one id. With none given, that condition is removed."""
        kept = [condition for condition in self.conditions if condition.id != condition_id]
        return replace(self, conditions=in_order([*kept, *new]))

    def with_own_horse(self, mounted: bool) -> "Figure":
        """On a horse that is named after it, or else on foot."""
        return replace(self, horse=f"{self.id}_horse" if mounted else None)

    def with_alert(self, alert: bool) -> "Figure":
        return self.with_conditions(UNAWARE) if alert else self.with_conditions(UNAWARE, unaware())

    @property
    def alert(self) -> bool:
        return not (self.conditions and self.condition(UNAWARE))

    @property
    def aim(self) -> Condition | None:
        return self.condition(AIMING) if self.conditions else None

    @property
    def vigour(self) -> int:
        """The squares that the spell has added."""
        condition = self.condition(VIGOUR)
        return condition.movement if condition else 0

    @property
    def grants(self) -> tuple[Condition, ...]:
        """The game master's modifiers, oldest first."""
        return tuple(condition for condition in self.conditions if condition.id == GRANTED)

    @property
    def mounted(self) -> bool:
        return self.horse is not None

    @property
    def fighting(self) -> bool:
        """On the board and on its feet."""
        return self.ep > 0 and not self.arrives

    @property
    def waiting(self) -> bool:
        """Off the board until its group is called."""
        return self.arrives == WHEN_CALLED

    @property
    def left(self) -> bool:
        return self.arrives == GONE

    @property
    def surrendered(self) -> bool:
        return bool(self.conditions and self.condition(SURRENDERED))

    @property
    def passive(self) -> bool:
        """It fills its square, but takes no turns, engages nobody and cannot be struck."""
        return self.captive or bool(self.conditions and self.condition(SURRENDERED))

    @property
    def called(self) -> str:
        """Its name in the middle of a sentence: "Bright Fox", but "the Giak"."""
        return f"the {self.name}" if self.rank is Rank.UNNAMED and takes_article(self.name, self.profile) else self.name

    @property
    def subject(self) -> str:
        """Its name at the start of a sentence."""
        return self.called[:1].upper() + self.called[1:]
