"""A battle at one moment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from tactics.grid.geometry import Place, Square
from tactics.model.board import Board
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.objective import Objective
from tactics.model.orders import PatrolPath
from tactics.model.route import Route
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Body, Horse, Item, Options, Scenario, Zone
from tactics.model.strike import Strike
from tactics.model.triggers import Attempt, DueTrigger, Firing, NamedDoor, Trigger

DRAW = "draw"
PERSON = "person"
LOCK = "lock"  # the purpose of a check
NERVE = "nerve"  # another; a figure that passes this one has broken


class Quarter(StrEnum):
    MOVEMENT = "movement"
    MISSILE = "missile"
    COMBAT = "combat"
    ACTION = "action"


QUARTERS = tuple(Quarter)


@dataclass(frozen=True, slots=True)
class Duel:
    first: str  # held the player role in the round that it began
    second: str
    round: int


@dataclass(frozen=True, slots=True)
class PendingStrike:
    """A strike that awaits its attack die or, once it has `landed`, its defence die."""

    strike: Strike
    aim: Location
    landed: Location | None = None

    @property
    def figure(self) -> str:
        return self.strike.attacker if self.landed is None else self.strike.target

    @property
    def purpose(self) -> str:
        return "attack" if self.landed is None else "defence"

    @property
    def figures(self) -> tuple[str, ...]:
        return self.strike.attacker, self.strike.target


@dataclass(frozen=True, slots=True)
class Check:
    """One die for any purpose but a strike, such as a lock. It passes on `needed` or more."""

    figure: str
    purpose: str
    needed: int
    place: Place | None = None  # where on the board it is made
    is_act: bool = False  # it is the figure's act, which is given back if the check is cancelled

    @property
    def figures(self) -> tuple[str, ...]:
        return (self.figure,)


@dataclass(frozen=True, slots=True)
class PausedMove:
    """An evader's move, waiting on parting blows."""

    figure: str
    route: Route


@dataclass(frozen=True, slots=True)
class PausedSpell:
    """A spell, waiting on Countermagic."""

    figure: str
    spell: str
    target: str
    strike: Strike | None = None
    aim: Location = Location.CHEST
    words: str = ""


@dataclass(frozen=True)
class Story:
    """A map's triggers, with what they name and how far they have got. Most commands leave it as it is."""

    triggers: tuple[Trigger, ...] = ()
    doors: tuple[NamedDoor, ...] = ()
    paths: tuple[PatrolPath, ...] = ()
    flags: frozenset[str] = frozenset()
    fired: frozenset[int] = frozenset()
    due: tuple[DueTrigger, ...] = ()
    firing: Firing | None = None
    chain: tuple[int, ...] = ()  # the triggers that have lately set each other off, in order
    declared_winner: str | None = None
    attempts: tuple[Attempt, ...] = ()  # oldest first

    def trigger(self, number: int) -> Trigger:
        # A side's view lists only those that it knows of.
        if number < len(self.triggers) and self.triggers[number].number == number:
            return self.triggers[number]
        return {trigger.number: trigger for trigger in self.triggers}[number]


NO_STORY = Story()


@dataclass(frozen=True)
class State:
    ruleset: Ruleset = field(repr=False)
    options: Options
    board: Board
    figures: Mapping[str, Figure]  # in the map's order; the fallen stay listed
    occupants: Mapping[Square, str] = field(repr=False)  # an index of the figures that are fighting
    sides: tuple[str, ...]
    horses: tuple[Horse, ...] = ()  # the loose ones
    items: tuple[Item, ...] = ()
    bodies: tuple[Body, ...] = ()
    zones: tuple[Zone, ...] = ()
    objectives: tuple[Objective, ...] = ()
    rounds_held: Mapping[int, int] = field(default_factory=dict)  # by the objective's index
    round: int = 0
    quarter: Quarter = Quarter.MOVEMENT
    order: tuple[str, ...] = ()  # this quarter's whole order of play
    queue: tuple[str, ...] = ()  # those in it who are still to come
    turn: str | None = None
    duels: tuple[Duel, ...] = ()
    rolling: PendingStrike | Check | None = None
    paused: PausedMove | PausedSpell | None = None
    reactors: tuple[str, ...] = ()  # who may yet react to what is paused
    # The last to act, in case its act is called off.
    before_act: Figure | None = field(default=None, repr=False)
    # By figure, the location and damage of each wound, oldest first. No rule reads it.
    wounds: Mapping[str, tuple[tuple[Location, int], ...]] = field(default_factory=dict, repr=False)
    winner: str | None = None
    round_closed: bool = False  # the battle ended as this round did, so no more of the round can be played
    losses: tuple[str, ...] = ()  # under `morale`, the sides that have lost a figure this round
    nerve_due: tuple[str, ...] = ()  # those still to roll for nerve as it closes
    round_held: bool = False  # it does not close until the game master says so
    rolls: int = 0
    queued_dice: tuple[int, ...] = ()
    players: Mapping[str, str] = field(default_factory=dict)  # a side's computer level; absent for a person
    real_dice: frozenset[str] = frozenset()  # sides whose rolls are typed in
    revealed: frozenset[Square] = frozenset()  # fog lifted by the game master
    partial: bool = False  # one side's knowledge, so there may be figures beyond those listed
    story: Story = NO_STORY
    felled_by: Mapping[str, str] = field(default_factory=dict)  # for a figure that a strike felled, the striker's side

    def fighters(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.ep > 0 and not figure.arrives]

    def figure_at(self, square: Square) -> Figure | None:
        occupant = self.occupants.get(square)
        return None if occupant is None else self.figures[occupant]

    def taken(self, square: Square) -> bool:
        """Whether a figure or a loose horse fills the square."""
        return square in self.occupants or any(horse.square == square for horse in self.horses)

    def zone(self, name: str | None) -> Zone:
        return next(zone for zone in self.zones if zone.id == name)

    def player(self, side: str) -> str:
        return self.players.get(side, PERSON)


def occupants_of(figures: Iterable[Figure]) -> dict[Square, str]:
    return {figure.square: figure.id for figure in figures if figure.fighting}


def before_battle(scenario: Scenario) -> State:
    """The state to which a battle's first events apply."""
    story = Story(scenario.triggers, scenario.doors, scenario.paths, scenario.flags)
    return State(
        ruleset=scenario.ruleset,
        options=scenario.options,
        board=scenario.board,
        figures={figure.id: figure for figure in scenario.figures},
        occupants=occupants_of(scenario.figures),
        sides=scenario.sides,
        horses=scenario.horses,
        items=scenario.items,
        bodies=scenario.bodies,
        zones=scenario.zones,
        objectives=scenario.objectives,
        story=NO_STORY if story == NO_STORY else story,
    )
