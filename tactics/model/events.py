"""What can happen. Events hold results, so that a saved battle replays the same under any later rules."""

from dataclasses import dataclass
from typing import Literal

from tactics.grid.geometry import Direction, Place, Square
from tactics.model.board import Feature
from tactics.model.condition import Condition
from tactics.model.event import Event as Event
from tactics.model.figure import ArmourPiece
from tactics.model.locations import Location
from tactics.model.objective import Objective
from tactics.model.override_events import *  # noqa: F403
from tactics.model.route import Step
from tactics.model.scenario import Horse, Item
from tactics.model.state import Check, Duel, PausedMove, PausedSpell, Quarter
from tactics.model.strike import Blow, Cover, Strike
from tactics.model.trigger_events import *  # noqa: F403

# The round


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    """Every figure's effort starts afresh."""

    round: int


@dataclass(frozen=True, slots=True)
class QuarterBegan(Event):
    quarter: Quarter
    order: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """Those before it in the queue had nothing that they could do."""

    figure: str


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    figure: str


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    figure: str
    square: Square | None = None  # if not its own


@dataclass(frozen=True, slots=True)
class Left(Event):
    """The figure has left the board alive, and will not come back."""

    figure: str


@dataclass(frozen=True, slots=True)
class Freed(Event):
    figure: str
    by: str | None = None


@dataclass(frozen=True, slots=True)
class ZoneHeld(Event):
    objective: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    """`objective` is the one that was met or, for `protect` and a deadline, lost."""

    winner: str
    cause: Literal["rout", "objective", "round_limit", "deadline", "declared"]
    objective: Objective | None = None
    closes_round: bool = False  # it came as the round ended, so no more of that round can be played


# Movement


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    """`spent` and `diagonals` are the turn's totals afterwards, here and below."""

    figure: str
    start: Square
    step: Step
    facing: Direction
    spent: int
    diagonals: int


@dataclass(frozen=True, slots=True)
class Ran(Event):
    figure: str
    evading: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Faced(Event):
    figure: str
    facing: Direction


@dataclass(frozen=True, slots=True)
class Engaged(Event):
    """The figure came into contact, and its steps are over."""

    figure: str
    enemies: tuple[str, ...]
    facing: Direction


@dataclass(frozen=True, slots=True)
class Drew(Event):
    figure: str
    weapon: str
    carries: tuple[str, ...]
    cost: int
    spent: int


@dataclass(frozen=True, slots=True)
class PickedUp(Event):
    figure: str
    item: Item
    holding: str | None
    carries: tuple[str, ...]
    cost: int
    spent: int


@dataclass(frozen=True, slots=True)
class Equipped(Event):
    """The figure now wears this piece of armour or, if there is none, has a shield."""

    figure: str
    piece: ArmourPiece | None


@dataclass(frozen=True, slots=True)
class StoodUp(Event):
    figure: str
    cost: int
    spent: int


@dataclass(frozen=True, slots=True)
class Dropped(Event):
    """What was in the figure's hand now lies on the ground."""

    figure: str
    item: Item
    cause: Literal["thrown", "fell", "left"]


@dataclass(frozen=True, slots=True)
class LeftBehind(Event):
    """What a figure carried, and others may need, now lies where it fell or left the board."""

    figure: str
    item: Item
    carries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Mounted(Event):
    figure: str
    horse: Horse
    start: Square
    facing: Direction
    cost: int
    spent: int


@dataclass(frozen=True, slots=True)
class Dismounted(Event):
    figure: str
    horse: Horse
    square: Square
    facing: Direction
    cost: int
    spent: int


@dataclass(frozen=True, slots=True)
class DoorMoved(Event):
    """`cost` is 0 where a step pays for it."""

    figure: str
    door: Place
    feature: Feature
    cost: int
    spent: int


@dataclass(frozen=True, slots=True)
class TookAim(Event):
    figure: str
    aim: Condition


@dataclass(frozen=True, slots=True)
class AimEnded(Event):
    figure: str
    cause: Literal["moved", "engaged", "lapsed", "used"]


# Strikes


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """The figure has had its one act of the round."""

    figure: str


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    strike: Strike
    aim: Location
    words: str = ""
    parting: bool = False


@dataclass(frozen=True, slots=True)
class FellShort(Event):
    """A shot beyond Long, with no round of aiming. No dice are rolled."""

    strike: Strike


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    figure: str
    purpose: str
    face: int
    queued: bool = False


@dataclass(frozen=True, slots=True)
class Landed(Event):
    strike: Strike
    aim: Location
    location: Location
    attack_cs: int


@dataclass(frozen=True, slots=True)
class HitCover(Event):
    strike: Strike
    aim: Location
    location: Location
    cover: Cover


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """The strike is settled, perhaps for no damage. `ep` is what the target has left."""

    strike: Strike
    blow: Blow
    ep: int


@dataclass(frozen=True, slots=True)
class ArmourWorn(Event):
    figure: str
    piece: ArmourPiece


@dataclass(frozen=True, slots=True)
class Fell(Event):
    """The figure has no EP left, and any aim that it had ends."""

    figure: str
    leaves_body: bool = True
    leaves_horse: bool = True  # if it was riding


@dataclass(frozen=True, slots=True)
class Alerted(Event):
    figure: str
    cause: Literal["attacked", "ally_attacked", "saw_enemy", "heard_shout", "woken", "alarm"]


@dataclass(frozen=True, slots=True)
class Shouted(Event):
    figure: str


@dataclass(frozen=True, slots=True)
class LossSuffered(Event):
    """Under `morale`, the side has lost a figure in this round."""

    side: str


@dataclass(frozen=True, slots=True)
class NerveDue(Event):
    """The round's losses have been counted, and these figures are still to roll."""

    order: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DuelBegan(Event):
    duel: Duel


@dataclass(frozen=True, slots=True)
class DuelEnded(Event):
    duel: Duel


# Conditions and checks of any kind


@dataclass(frozen=True, slots=True)
class ConditionGained(Event):
    """It takes the place of any of the same id."""

    figure: str
    condition: Condition


@dataclass(frozen=True, slots=True)
class ConditionEnded(Event):
    figure: str
    condition: Condition


@dataclass(frozen=True, slots=True)
class CheckCalled(Event):
    """The battle now awaits this die."""

    check: Check


@dataclass(frozen=True, slots=True)
class CheckRolled(Event):
    check: Check
    face: int
    passed: bool


# Reactions


@dataclass(frozen=True, slots=True)
class Paused(Event):
    """A move or a spell waits while its `reactors` are asked in turn."""

    action: PausedMove | PausedSpell
    reactors: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ReactionClosed(Event):
    figure: str
    taken: bool


@dataclass(frozen=True, slots=True)
class Unpaused(Event):
    """The paused move or spell goes on, or has been stopped."""


# Spells and other acts


@dataclass(frozen=True, slots=True)
class SpellCast(Event):
    figure: str
    spell: str
    target: str
    wp: int


@dataclass(frozen=True, slots=True)
class Countered(Event):
    figure: str
    caster: str
    spell: str
    wp: int


@dataclass(frozen=True, slots=True)
class Quickened(Event):
    figure: str
    vigour: int


@dataclass(frozen=True, slots=True)
class Healed(Event):
    """`by` is a spell or an item."""

    figure: str
    by: str
    gained: int
    ep: int


@dataclass(frozen=True, slots=True)
class Used(Event):
    figure: str
    item: str
    carries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Repaired(Event):
    figure: str
    piece: ArmourPiece
    gained: int


@dataclass(frozen=True, slots=True)
class LockTried(Event):
    figure: str
    door: Place


@dataclass(frozen=True, slots=True)
class LockRolled(Event):
    figure: str
    door: Place
    face: int
    needed: int
    feature: Feature


StrikeResult = Struck | HitCover | FellShort
