"""How each event changes the state. This is bookkeeping: every decision is already in the event."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from tactics.model import events as e
from tactics.model.fast_replace import replace
from tactics.model.figure import FRESH, Figure, Piece
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import HeldMove, LockUnderWay, PendingStrike, State, occupants_of

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., State])
_HANDLERS: dict[type, Callable[[State, Any], State]] = {}


def apply(state: State, event: e.Event) -> State:
    return _HANDLERS[type(event)](state, event)


def _on(kind: type[T], handler: Callable[[State, T], State]) -> None:
    _HANDLERS[kind] = handler


def _handles(handler: Handler) -> Handler:
    _on(get_type_hints(handler)["event"], handler)
    return handler


def _set(state: State, figure: str, **changes: Any) -> State:
    return replace(state, figures={**state.figures, figure: replace(state.figures[figure], **changes)})


def _exert(state: State, figure: str, effort: dict[str, Any], **changes: Any) -> State:
    return _set(state, figure, effort=replace(state.figures[figure].effort, **effort), **changes)


def _reindexed(state: State) -> State:
    return replace(state, occupants=occupants_of(state.figures.values()))


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Less the first that is equal to it: two like bottles may lie on one square."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def _wearing(state: State, figure: str, piece: Piece) -> State:
    armour = tuple(piece if old.id == piece.id else old for old in state.figures[figure].armour)
    return _set(state, figure, armour=armour)


def _with_figures(state: State, figures: dict[str, Figure]) -> State:
    sides = tuple(dict.fromkeys(figure.side for figure in figures.values()))
    return _reindexed(replace(state, figures=figures, sides=sides))


@_handles
def _round_began(state: State, event: e.RoundBegan) -> State:
    figures = {key: f if f.effort is FRESH else replace(f, effort=FRESH) for key, f in state.figures.items()}
    return replace(state, round=event.round, figures=figures, round_closed=False)


@_handles
def _ended(state: State, event: e.Ended) -> State:
    timed = event.cause == "round_limit" or bool(event.objective and event.objective.kind in ("hold", "survive"))
    return replace(state, winner=event.winner, round_closed=state.round_closed or timed)


@_handles
def _stepped(state: State, event: e.Stepped) -> State:
    effort = {"spent": event.spent, "diagonals": event.diagonals}
    state = _exert(state, event.figure, effort, square=event.step.to, facing=event.facing)
    # An ally's square is only passed through, so it stays the ally's.
    occupants = dict(state.occupants)
    if occupants.get(event.start) == event.figure:
        del occupants[event.start]
    occupants.setdefault(event.step.to, event.figure)
    return replace(state, occupants=occupants)


@_handles
def _picked_up(state: State, event: e.PickedUp) -> State:
    effort = {"spent": event.spent, "handled": True}
    state = _exert(state, event.figure, effort, holding=event.holding, carries=event.carries)
    return replace(state, items=_without(state.items, event.item))


@_handles
def _mounted(state: State, event: e.Mounted) -> State:
    horse, effort = event.horse, {"spent": event.spent, "handled": True}
    state = _exert(state, event.figure, effort, horse=horse.id, square=horse.square, facing=event.facing)
    return _reindexed(replace(state, horses=_without(state.horses, horse)))


@_handles
def _dismounted(state: State, event: e.Dismounted) -> State:
    effort = {"spent": event.spent, "handled": True}
    state = _exert(state, event.figure, effort, horse=None, square=event.square, facing=event.facing)
    return _reindexed(replace(state, horses=(*state.horses, event.horse)))


@_handles
def _door_moved(state: State, event: e.DoorMoved) -> State:
    state = _exert(state, event.figure, {"spent": event.spent})
    return replace(state, board=state.board.with_feature(event.door, event.feature))


@_handles
def _fell(state: State, event: e.Fell) -> State:
    figure = state.figures[event.figure]
    loose = () if figure.horse is None else (Horse(figure.horse, figure.square),)
    state = _set(state, figure.id, ep=0, horse=None, aim=None)
    bodies = (*state.bodies, Body(figure.square, figure.id))
    return _reindexed(replace(state, horses=state.horses + loose, bodies=bodies))


@_handles
def _held(state: State, event: e.Held) -> State:
    if isinstance(event.held, HeldMove):
        state = _exert(state, event.held.figure, {"stepped_away": True})
    return replace(state, held=event.held, offers=event.offers)


@_handles
def _figure_removed(state: State, event: e.FigureRemoved) -> State:
    gone = event.figure
    state = replace(
        state,
        order=tuple(figure for figure in state.order if figure != gone),
        queue=tuple(figure for figure in state.queue if figure != gone),
        turn=None if state.turn == gone else state.turn,
        bodies=tuple(body for body in state.bodies if body.figure != gone),
    )
    return _with_figures(state, {key: figure for key, figure in state.figures.items() if key != gone})


@_handles
def _scattered(state: State, event: e.Scattered) -> State:
    def changed(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
        return _without(things, thing) if event.removed else (*things, thing)

    if isinstance(event.thing, Horse):
        return replace(state, horses=changed(state.horses, event.thing))
    if isinstance(event.thing, Item):
        return replace(state, items=changed(state.items, event.thing))
    return replace(state, bodies=changed(state.bodies, event.thing))


@_handles
def _revealed(state: State, event: e.Revealed) -> State:
    squares = frozenset(event.squares)
    return replace(state, revealed=state.revealed | squares if event.shown else state.revealed - squares)


@_handles
def _dice_set(state: State, event: e.DiceSet) -> State:
    others = state.real_dice - {event.side}
    return replace(state, real_dice=others | {event.side} if event.real else others)


_on(e.QuarterBegan, lambda s, v: replace(s, quarter=v.quarter, order=v.order, queue=v.order, turn=None))
_on(e.TurnBegan, lambda s, v: replace(s, turn=v.figure, queue=s.queue[s.queue.index(v.figure) + 1 :]))
_on(e.TurnEnded, lambda s, v: replace(s, turn=None))
_on(e.Arrived, lambda s, v: _reindexed(_set(s, v.figure, arrives=0)))
_on(e.ZoneHeld, lambda s, v: replace(s, rounds_held={**s.rounds_held, v.objective: v.rounds}))

_on(e.Ran, lambda s, v: _exert(s, v.figure, {"ran": True, "evading": v.evading}))
_on(e.Faced, lambda s, v: _set(s, v.figure, facing=v.facing))
_on(e.Engaged, lambda s, v: _exert(s, v.figure, {"halted": True}, facing=v.facing))
_on(e.Drew, lambda s, v: _exert(s, v.figure, {"spent": v.spent, "handled": True}, holding=v.weapon, carries=v.carries))
_on(e.Dropped, lambda s, v: replace(_set(s, v.figure, holding=None), items=(*s.items, v.item)))
_on(e.TookAim, lambda s, v: _set(s, v.figure, aim=v.aim))
_on(e.AimEnded, lambda s, v: _set(s, v.figure, aim=None))

_on(e.Acted, lambda s, v: replace(_exert(s, v.figure, {"acted": True}), before_act=s.figures[v.figure]))
_on(e.Attacked, lambda s, v: replace(s, rolling=PendingStrike(v.strike, v.aim)))
_on(e.FellShort, lambda s, v: replace(s, rolling=None))
_on(e.Rolled, lambda s, v: replace(s, rolls=s.rolls + 1, queued_dice=s.queued_dice[v.queued :]))
_on(e.Landed, lambda s, v: replace(s, rolling=PendingStrike(v.strike, v.aim, v.location)))
_on(e.HitCover, lambda s, v: replace(s, rolling=None))
_on(e.Struck, lambda s, v: replace(_set(s, v.strike.target, ep=v.ep), rolling=None))
_on(e.ArmourWorn, lambda s, v: _wearing(s, v.figure, v.piece))
_on(e.Alerted, lambda s, v: _set(s, v.figure, alert=True))
_on(e.DuelBegan, lambda s, v: replace(s, duels=(*s.duels, v.duel)))
_on(e.DuelEnded, lambda s, v: replace(s, duels=_without(s.duels, v.duel)))

_on(e.OfferClosed, lambda s, v: replace(s, offers=_without(s.offers, v.figure)))
_on(e.Released, lambda s, v: replace(s, held=None, offers=()))

_on(e.SpellCast, lambda s, v: _set(s, v.figure, wp=v.wp))
_on(e.Countered, lambda s, v: _set(s, v.figure, wp=v.wp))
_on(e.Quickened, lambda s, v: _set(s, v.figure, vigour=v.vigour))
_on(e.Healed, lambda s, v: _set(s, v.figure, ep=v.ep))
_on(e.Used, lambda s, v: _set(s, v.figure, carries=v.carries))
_on(e.Repaired, lambda s, v: _wearing(s, v.figure, v.piece))
_on(e.LockTried, lambda s, v: replace(s, rolling=LockUnderWay(v.figure, v.door)))
_on(e.LockRolled, lambda s, v: replace(s, rolling=None, board=s.board.with_feature(v.door, v.feature)))

_on(e.FigurePut, lambda s, v: _reindexed(_set(s, v.figure, square=v.square)))
_on(e.FigureAdded, lambda s, v: _with_figures(s, {**s.figures, v.added.id: v.added}))
_on(e.FigureEdited, lambda s, v: _with_figures(s, {**s.figures, v.edited.id: v.edited}))
_on(e.Unhidden, lambda s, v: _set(s, v.figure, hidden=False))
_on(e.Reordered, lambda s, v: replace(s, order=v.order, queue=v.queue))
_on(e.Painted, lambda s, v: replace(s, board=s.board.with_features(dict.fromkeys(v.places, v.feature))))
_on(e.Granted, lambda s, v: _set(s, v.figure, boons=(*s.figures[v.figure].boons, v.boon)))
_on(e.BoonsUsed, lambda s, v: _set(s, v.figure, boons=v.left))
_on(e.Waived, lambda s, v: s)
_on(e.Interrupted, lambda s, v: replace(s, rolling=None, held=None, offers=()))
_on(e.Resumed, lambda s, v: replace(s, winner=None))
_on(e.OptionsSet, lambda s, v: replace(s, options=v.options))
_on(e.PlayerSet, lambda s, v: replace(s, players={**s.players, v.side: v.player}))
_on(e.DiceQueued, lambda s, v: replace(s, queued_dice=v.faces))
_on(e.Said, lambda s, v: s)
