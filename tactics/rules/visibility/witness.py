"""Which events a side gets to see. The log, the sounds and the camera go by this, or they would leak."""

from dataclasses import replace

from tactics.grid.geometry import squares_of
from tactics.model import events as e
from tactics.rules.visibility.rulings import event_without_reasons
from tactics.rules.visibility.view import View

# Bookkeeping and the game master's edits: a side sees only their results.
_NEVER_SEEN = (
    e.DiceQueued, e.Noted, e.RoundHeld, e.FigureEdited, e.Painted, e.Scattered, e.Revealed, e.Reordered,
    e.Paused, e.Unpaused, e.LossSuffered, e.NerveDue,
    e.TriggerDue, e.TriggerSkipped, e.TriggerFired, e.ActionsLeft, e.FlagChanged, e.OrdersGiven,
)  # fmt: skip


def figures_named(event: e.Event) -> list[str]:
    match event:
        case e.Attacked() | e.FellShort() | e.Landed() | e.HitCover() | e.Struck():
            return [event.strike.attacker, event.strike.target]
        case e.DuelBegan() | e.DuelEnded():
            return [event.duel.first, event.duel.second]
        case e.CheckCalled() | e.CheckRolled():
            return [event.check.figure]
        case e.ConditionGained() | e.ConditionEnded():
            return [event.figure, *filter(None, [event.condition.target])]
        case e.Engaged():
            return [event.figure, *event.enemies]
        case e.Ran():
            return [event.figure, *event.evading]
        case e.TookAim():
            return [event.figure, *filter(None, [event.aim.target])]
        case e.SpellCast():
            return [event.figure, event.target]
        case e.Countered():
            return [event.figure, event.caster]
        case e.Freed():
            return [event.figure, *filter(None, [event.by])]
        case e.Improvised():
            return [event.figure, *filter(None, [event.target])]
        case e.FigureAdded():
            return [event.added.id]
    figure = getattr(event, "figure", None)
    return [figure] if figure else []


def _as_heard(speech: e.Spoke, known: set[str]) -> e.Spoke | None:
    """A side hears it if it can see the speaker, or whoever set the trigger off. Everyone hears mere narration."""
    near = speech.setter in known
    if speech.figure in known or (speech.figure is None and (near or speech.setter is None)):
        return speech if near else replace(speech, setter=None)
    return replace(speech, figure=None, unseen=True) if near else None


def witnessed(event: e.Event, before: View, after: View) -> e.Event | None:
    """The event as the side saw it, or None if it did not. All that it names is in one of the two views."""
    if isinstance(event, _NEVER_SEEN):
        return None
    if isinstance(event, e.QuarterBegan):
        return e.QuarterBegan(event.quarter, after.state.order)
    if isinstance(event, e.ZoneHeld):
        return event if event.objective in after.state.rounds_held else None
    if isinstance(event, e.Stepped | e.Mounted | e.Dismounted | e.FigurePut):
        from_nowhere = isinstance(event, e.FigurePut) and event.figure not in before.state.figures
        if from_nowhere or event.figure not in after.state.figures:
            return None
    if isinstance(event, e.Interrupted) and not (before.state.rolling or before.state.paused):
        return None
    if isinstance(event, e.DoorMoved | e.LockTried) and not any(map(after.sees, squares_of(event.door))):
        return None
    if isinstance(event, e.DoorSet):
        leaves = tuple(place for place in event.places if any(map(after.sees, squares_of(place))))
        return replace(event, places=leaves) if leaves else None
    if isinstance(event, e.Spoke):
        return _as_heard(event, {*before.state.figures, *after.state.figures})
    if isinstance(event, e.LeftBehind) and not after.sees(event.item.square):
        return None
    named = figures_named(event)
    in_sight = any(all(each in view.state.figures for each in named) for view in (before, after))
    return event_without_reasons(event) if in_sight else None
