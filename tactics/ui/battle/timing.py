"""How long each event takes on the board, in seconds at normal speed."""

from typing import NamedTuple

from tactics.grid.geometry import distance
from tactics.model import events as e
from tactics.model.state import PERSON, Check
from tactics.rules.sides import enemies_of
from tactics.ui.battle.control.side_feed import SeenEvent
from tactics.ui.board.traces import severity

SLOWNESS = {"slow": 2.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
STEP_SECONDS = 0.13
HEAD_START = 0.1  # a walk begins this long before the next, so that their order can be seen
_DISTANT = 32  # squares


class Timing(NamedTuple):
    holds: float = 0.0  # the next event waits this long
    lingers: float = 0.0  # its effect is seen for this long, while other events go on


# Any other event is instant.
_TIMINGS: dict[type, Timing] = {
    e.Mounted: Timing(0.25),
    e.Dismounted: Timing(0.25),
    e.FigurePut: Timing(0.15),
    e.DoorMoved: Timing(0.3),
    e.Ran: Timing(0.05, 0.7),
    e.Drew: Timing(0.15, 0.9),
    e.PickedUp: Timing(0.15, 0.9),
    e.TookAim: Timing(0.25),
    e.Attacked: Timing(0.16),
    e.Rolled: Timing(0.19),
    e.Landed: Timing(0.12),
    e.Struck: Timing(0.56, 1.1),
    e.HitCover: Timing(0.56, 1.0),
    e.FellShort: Timing(0.6, 1.0),
    e.Fell: Timing(0.55, 0.8),
    e.Alerted: Timing(0.08, 0.9),
    e.Arrived: Timing(0.15, 0.6),
    e.SpellCast: Timing(0.4, 0.6),
    e.Countered: Timing(0.7, 0.9),
    e.Quickened: Timing(0.3, 0.6),
    e.Healed: Timing(0.5, 1.0),
    e.Repaired: Timing(0.4, 1.0),
    e.LockRolled: Timing(0.8, 1.3),
    e.CheckRolled: Timing(0.8),
    e.ConditionGained: Timing(0.3, 1.1),
    e.Shouted: Timing(0.5, 1.0),
    e.TriggerUsed: Timing(0.4, 1.2),
    e.DoorSet: Timing(0.5, 1.0),
    e.Hurt: Timing(0.5, 1.1),
    e.Freed: Timing(0.5, 1.2),
    e.Left: Timing(0.3, 0.7),
    e.Joined: Timing(0.3, 1.4),
    e.ItemGiven: Timing(0.5, 1.6),
    e.ItemTaken: Timing(0.5, 1.6),
    e.Ended: Timing(2.0),  # the last blow is read before the ending covers it
}
_GREAT_BLOW = Timing(0.95, 1.4)


def timing_of(seen: SeenEvent) -> Timing:
    event = seen.event
    if is_check_die(seen) or is_distant_move(seen):
        return Timing()
    if isinstance(event, e.Struck):
        target = seen.before.state.figures.get(event.strike.target)
        if target and severity(event, target) == 3:
            return _GREAT_BLOW
    return _TIMINGS.get(type(event), Timing())


def is_check_die(seen: SeenEvent) -> bool:
    """A die that is not a strike's. It does not tumble: its result is animated instead."""
    return isinstance(seen.event, e.Rolled) and isinstance(seen.before.state.rolling, Check)


def is_distant_move(seen: SeenEvent) -> bool:
    """A computer's figure moving far from any enemy, which is not worth an animation or a camera move."""
    state, event = seen.after.state, seen.event
    figure = state.figures.get(event.figure) if isinstance(event, e.Stepped | e.Ran) else None
    if figure is None or state.player(figure.side) == PERSON:
        return False
    return min((distance(figure.square, each.square) for each in enemies_of(state, figure)), default=0) > _DISTANT
