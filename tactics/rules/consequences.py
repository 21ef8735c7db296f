"""The one place where events set off further events.

A row of `CONSEQUENCES` is a rule and the kinds of event that it follows. The transaction calls it with those events,
whatever emitted them, and the events that it emits have their own consequences in turn.
"""

from tactics.model import events as e
from tactics.rules.combat.duels import end_broken_duels
from tactics.rules.gm.improvising import finish_stunts
from tactics.rules.morale import lose_nerve, note_losses
from tactics.rules.movement.engagement import expose_engaged
from tactics.rules.movement.patrols import follow_patrols
from tactics.rules.stealth import prepare_to_shout
from tactics.rules.transaction import ConsequenceTable, Transaction
from tactics.rules.triggers.detection import WATCHED_EVENTS, detect_triggers
from tactics.rules.visibility.awareness import alert_watchers, raise_alarm

_MOVES = (e.Stepped, e.Mounted, e.Dismounted)
_OVERRIDES = (e.FigurePut, e.FigureAdded, e.FigureRemoved, e.FigureEdited, e.Painted, e.Scattered, e.OptionsSet)
_TRIGGERED = (e.DoorSet, e.Joined, e.Freed, e.Left)


def _update_contact_and_sight(tx: Transaction, events: list[e.Event]) -> None:
    # When one figure has moved and nothing else has changed, only that figure need be looked at.
    mover = events[0].figure if len(events) == 1 and isinstance(events[0], _MOVES) else None
    expose_engaged(tx, mover)
    end_broken_duels(tx)
    alert_watchers(tx, mover)


def _open_battle(tx: Transaction, events: list[e.RoundBegan]) -> None:
    if events[0].round == 1:
        _update_contact_and_sight(tx, [])


def _end_duels_of_the_fallen(tx: Transaction, _: list[e.Fell]) -> None:
    end_broken_duels(tx)


def _raise_alarm(tx: Transaction, events: list[e.Struck | e.HitCover | e.FellShort]) -> None:
    for event in events:
        raise_alarm(tx, tx.state.figures[event.strike.target])


CONSEQUENCES = ConsequenceTable(
    (_open_battle, [e.RoundBegan]),
    (_update_contact_and_sight, [*_MOVES, e.DoorMoved, e.Arrived, *_OVERRIDES, *_TRIGGERED]),
    (finish_stunts, [e.CheckRolled]),
    (_end_duels_of_the_fallen, [e.Fell]),
    (_raise_alarm, [e.Struck, e.HitCover, e.FellShort]),
    (note_losses, [e.Fell]),
    (lose_nerve, [e.CheckRolled]),
    (prepare_to_shout, [e.Alerted]),
    (follow_patrols, [e.Stepped, e.Alerted, e.TurnBegan]),
    (detect_triggers, WATCHED_EVENTS),
)
