"""Which events set off which triggers. A trigger that is set off is only made due."""

from collections.abc import Iterator

from tactics.grid.geometry import Place, Square
from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.triggers import DueTrigger, Trigger, WhenKind
from tactics.rules.sides import figures_called, is_standing
from tactics.rules.transaction import Transaction
from tactics.rules.triggers.requirements import can_fire, is_spent, may_set_off

WATCHED_EVENTS = (
    *(e.RoundBegan, e.Stepped, e.Mounted, e.Dismounted, e.Fell, e.Struck, e.Hurt, e.FigureEdited, e.Alerted),
    *(e.DoorMoved, e.DoorSet, e.Painted, e.FlagChanged),
)

_SetOff = Iterator[tuple[Trigger, Figure | None]]


def set_off(tx: Transaction, trigger: Trigger, setter: Figure | None) -> None:
    story = tx.state.story
    due = DueTrigger(trigger.number, setter.id if setter else None, chained=story.firing is not None)
    if due not in story.due and not is_spent(tx.state, trigger) and may_set_off(trigger, setter):
        tx.emit(e.TriggerDue(due))


def detect_triggers(tx: Transaction, events: list[e.Event]) -> None:
    for event in events if tx.state.story.triggers else ():
        for trigger, setter in list(_set_off_by(tx.state, event)):
            set_off(tx, trigger, setter)


def has_entered_trigger(state: State, figure_id: str) -> bool:
    """Whether the figure's steps have made a trigger due, which stops its move."""
    story = state.story
    return any(due.setter == figure_id and story.trigger(due.trigger).when.kind == "enter" for due in story.due)


def _of_kind(state: State, kind: WhenKind) -> Iterator[Trigger]:
    return (trigger for trigger in state.story.triggers if trigger.when.kind == kind)


def _watching(state: State, kind: WhenKind, figure: Figure) -> Iterator[Trigger]:
    """Those whose `when` names the figure, or its group or side."""
    for trigger in _of_kind(state, kind):
        name = trigger.when.name
        if name == figure.id or (name in (figure.group, figure.side) and figure in figures_called(state, name)):
            yield trigger


def _set_off_by(state: State, event: e.Event) -> _SetOff:
    firing = state.story.firing
    inherited = state.figures.get(firing.setter or "") if firing else None
    match event:
        case e.RoundBegan(number):
            timed = (each for each in state.story.triggers if each.when.kind in ("start", "round"))
            yield from ((trigger, None) for trigger in timed if max(1, trigger.when.round) == number)
            # An adventure can set a flag before the battle.
            early = _of_kind(state, "flag") if number == 1 else ()
            yield from ((trigger, None) for trigger in early if trigger.when.name in state.story.flags)
        case e.Stepped(figure, start) | e.Mounted(figure, _, start):
            yield from _entered(state, state.figures[figure], start)
        case e.Dismounted(figure, horse):
            yield from _entered(state, state.figures[figure], horse.square)
        case e.Fell(figure):
            fallen = state.figures[figure]
            for trigger in _watching(state, "falls", fallen):
                if not any(map(is_standing, figures_called(state, trigger.when.name))):
                    yield trigger, fallen
        case e.Struck(strike, blow) if blow.damage:
            yield from _hurt(state, state.figures[strike.target], strike.target_ep)
        case e.Hurt(figure, lost, ep):
            yield from _hurt(state, state.figures[figure], ep + lost)
        case e.FigureEdited(edited):
            yield from _hurt(state, edited, edited.ep)
        case e.Alerted(figure):
            alerted = state.figures[figure]
            yield from ((trigger, alerted) for trigger in _watching(state, "alerted", alerted))
        case e.DoorMoved(figure, door, feature) if feature.open:
            yield from _opened(state, (door,), state.figures[figure])
        case e.DoorSet(places, _, "open"):
            yield from _opened(state, places, inherited)
        case e.Painted(places, feature) if feature.open:
            yield from _opened(state, places, inherited)
        case e.FlagChanged(flag, True):
            yield from ((trigger, inherited) for trigger in _of_kind(state, "flag") if trigger.when.name == flag)


def _entered(state: State, figure: Figure, start: Square) -> _SetOff:
    """Nothing is due unless one of them can fire now, or a move would stop for no reason that anyone could see."""
    here = [each for each in _of_kind(state, "enter") if figure.square in each.squares and start not in each.squares]
    if any(can_fire(state, trigger, figure) for trigger in here):
        yield from ((trigger, figure) for trigger in here)


def _hurt(state: State, figure: Figure, ep_before: int) -> _SetOff:
    if 2 * figure.ep <= figure.max_ep:
        for trigger in _watching(state, "hurt", figure):
            if 2 * ep_before > figure.max_ep or trigger.number not in state.story.fired:
                yield trigger, figure


def _opened(state: State, places: tuple[Place, ...], setter: Figure | None) -> _SetOff:
    touched = set(places)
    doors = {door.id for door in state.story.doors if not touched.isdisjoint(door.places)}
    yield from ((trigger, setter) for trigger in _of_kind(state, "opened") if trigger.when.name in doors)
