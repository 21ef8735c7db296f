"""How each event changes the state. It holds no rule: every decision is already in the event.

Saves are replayed through this, so what a released event does here must never change. To do something else, add a
field or an event.
"""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from tactics.model import events as e
from tactics.model.condition import AIMING, GRANTED, PRONE, SHOUTING, UNAWARE, VIGOUR, Condition, vigour
from tactics.model.fast_replace import replace
from tactics.model.figure import FRESH, GONE, ArmourPiece, Figure
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import LOCK, Check, PausedMove, PendingStrike, State, occupants_of
from tactics.model.triggers import Attempt, Firing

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


def _with(state: State, figure: Figure) -> State:
    return replace(state, figures={**state.figures, figure.id: figure})


def _struck(state: State, event: e.Struck) -> State:
    target, blow, wounds = event.strike.target, event.blow, state.wounds
    if blow.damage:
        wounds = {**wounds, target: (*wounds.get(target, ()), (blow.location, blow.damage))}
    figures = {**state.figures, target: replace(state.figures[target], ep=event.ep)}
    felled_by = state.felled_by
    if not (event.ep or event.strike.trap):
        felled_by = {**felled_by, target: figures[event.strike.attacker].side}
    return replace(state, figures=figures, wounds=wounds, felled_by=felled_by, rolling=None)


def _with_conditions(state: State, figure_id: str, condition_id: str, *new: Condition) -> State:
    return _with(state, state.figures[figure_id].with_conditions(condition_id, *new))


def _with_armour(state: State, figure_id: str, piece: ArmourPiece) -> State:
    figure = state.figures[figure_id]
    return _with(state, replace(figure, armour=tuple(piece if old.id == piece.id else old for old in figure.armour)))


def _with_figures(state: State, figures: dict[str, Figure]) -> State:
    sides = tuple(dict.fromkeys(figure.side for figure in figures.values()))
    return _reindexed(replace(state, figures=figures, sides=sides))


def _after_handling(state: State, figure_id: str, spent: int) -> Figure:
    figure = state.figures[figure_id]
    return replace(figure, effort=replace(figure.effort, spent=spent, handled=True))


def _reindexed(state: State) -> State:
    return replace(state, occupants=occupants_of(state.figures.values()))


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Less the first that is equal to it: two like bottles may lie on one square."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


# The round


@_handles
def _round_began(state: State, event: e.RoundBegan) -> State:
    figures = {key: f if f.effort is FRESH else replace(f, effort=FRESH) for key, f in state.figures.items()}
    return replace(state, round=event.round, figures=figures, round_closed=False)


@_handles
def _arrived(state: State, event: e.Arrived) -> State:
    figure = state.figures[event.figure]
    return _reindexed(_with(state, replace(figure, arrives=0, square=event.square or figure.square)))


_on(e.QuarterBegan, lambda s, v: replace(s, quarter=v.quarter, order=v.order, queue=v.order, turn=None))
_on(e.TurnBegan, lambda s, v: replace(s, turn=v.figure, queue=s.queue[s.queue.index(v.figure) + 1 :]))
_on(e.TurnEnded, lambda s, v: replace(s, turn=None))
_on(e.Left, lambda s, v: _reindexed(_with(s, replace(s.figures[v.figure], arrives=GONE))))
_on(e.Freed, lambda s, v: _with(s, replace(s.figures[v.figure], captive=False)))
_on(e.ZoneHeld, lambda s, v: replace(s, rounds_held={**s.rounds_held, v.objective: v.rounds}))
_on(e.Ended, lambda s, v: replace(s, winner=v.winner, round_closed=s.round_closed or v.closes_round))

# Movement


@_handles
def _stepped(state: State, event: e.Stepped) -> State:
    figure = state.figures[event.figure]
    effort = replace(figure.effort, spent=event.spent, diagonals=event.diagonals)
    state = _with(state, replace(figure, effort=effort, square=event.step.to, facing=event.facing))
    # An ally's square is only passed through, so it stays the ally's.
    occupants = dict(state.occupants)
    if occupants.get(event.start) == event.figure:
        del occupants[event.start]
    occupants.setdefault(event.step.to, event.figure)
    return replace(state, occupants=occupants)


@_handles
def _ran(state: State, event: e.Ran) -> State:
    figure = state.figures[event.figure]
    return _with(state, replace(figure, effort=replace(figure.effort, ran=True, evading=event.evading)))


@_handles
def _engaged(state: State, event: e.Engaged) -> State:
    figure = state.figures[event.figure]
    return _with(state, replace(figure, effort=replace(figure.effort, halted=True), facing=event.facing))


@_handles
def _drew(state: State, event: e.Drew) -> State:
    figure = _after_handling(state, event.figure, event.spent)
    return _with(state, replace(figure, holding=event.weapon, carries=event.carries))


@_handles
def _picked_up(state: State, event: e.PickedUp) -> State:
    figure = replace(_after_handling(state, event.figure, event.spent), holding=event.holding, carries=event.carries)
    return replace(_with(state, figure), items=_without(state.items, event.item))


@_handles
def _equipped(state: State, event: e.Equipped) -> State:
    figure = state.figures[event.figure]
    if event.piece is None:
        return _with(state, replace(figure, shield=True))
    others = (piece for piece in figure.armour if piece.id != event.piece.id)
    return _with(state, replace(figure, armour=(*others, event.piece)))


@_handles
def _stood_up(state: State, event: e.StoodUp) -> State:
    figure = state.figures[event.figure].with_conditions(PRONE)
    return _with(state, replace(figure, effort=replace(figure.effort, spent=event.spent)))


@_handles
def _dropped(state: State, event: e.Dropped) -> State:
    return replace(_with(state, replace(state.figures[event.figure], holding=None)), items=(*state.items, event.item))


@_handles
def _left_behind(state: State, event: e.LeftBehind) -> State:
    state = _with(state, replace(state.figures[event.figure], carries=event.carries))
    return replace(state, items=(*state.items, event.item))


@_handles
def _mounted(state: State, event: e.Mounted) -> State:
    figure, horse = _after_handling(state, event.figure, event.spent), event.horse
    state = _with(state, replace(figure, horse=horse.id, square=horse.square, facing=event.facing))
    return _reindexed(replace(state, horses=_without(state.horses, horse)))


@_handles
def _dismounted(state: State, event: e.Dismounted) -> State:
    figure = _after_handling(state, event.figure, event.spent)
    state = _with(state, replace(figure, horse=None, square=event.square, facing=event.facing))
    return _reindexed(replace(state, horses=(*state.horses, event.horse)))


@_handles
def _door_moved(state: State, event: e.DoorMoved) -> State:
    figure = state.figures[event.figure]
    state = _with(state, replace(figure, effort=replace(figure.effort, spent=event.spent)))
    return replace(state, board=state.board.with_feature(event.door, event.feature))


_on(e.Faced, lambda s, v: _with(s, replace(s.figures[v.figure], facing=v.facing)))

# Strikes


@_handles
def _acted(state: State, event: e.Acted) -> State:
    figure = state.figures[event.figure]
    return replace(_with(state, replace(figure, effort=replace(figure.effort, acted=True))), before_act=figure)


@_handles
def _fell(state: State, event: e.Fell) -> State:
    figure = state.figures[event.figure]
    horses = (Horse(figure.horse, figure.square),) if figure.horse is not None and event.leaves_horse else ()
    bodies = (Body(figure.square, figure.id),) if event.leaves_body else ()
    state = _with(state, replace(figure.with_conditions(AIMING), ep=0, horse=None))
    return _reindexed(replace(state, horses=state.horses + horses, bodies=state.bodies + bodies))


_on(e.Attacked, lambda s, v: replace(s, rolling=PendingStrike(v.strike, v.aim)))
_on(e.FellShort, lambda s, v: replace(s, rolling=None))
_on(e.Landed, lambda s, v: replace(s, rolling=PendingStrike(v.strike, v.aim, v.location)))
_on(e.HitCover, lambda s, v: replace(s, rolling=None))
_on(e.Struck, _struck)
_on(e.ArmourWorn, lambda s, v: _with_armour(s, v.figure, v.piece))
_on(e.DuelBegan, lambda s, v: replace(s, duels=(*s.duels, v.duel)))
_on(e.DuelEnded, lambda s, v: replace(s, duels=_without(s.duels, v.duel)))

# Conditions

_on(e.ConditionGained, lambda s, v: _with_conditions(s, v.figure, v.condition.id, v.condition))
_on(e.ConditionEnded, lambda s, v: _with_conditions(s, v.figure, v.condition.id))
_on(e.TookAim, lambda s, v: _with_conditions(s, v.figure, AIMING, v.aim))
_on(e.AimEnded, lambda s, v: _with_conditions(s, v.figure, AIMING))
_on(e.Alerted, lambda s, v: _with_conditions(s, v.figure, UNAWARE))
_on(e.Shouted, lambda s, v: _with_conditions(s, v.figure, SHOUTING))
_on(e.Quickened, lambda s, v: _with_conditions(s, v.figure, VIGOUR, *[vigour(v.vigour)] * bool(v.vigour)))
_on(e.Granted, lambda s, v: _with_conditions(s, v.figure, GRANTED, *s.figures[v.figure].grants, v.grant))
_on(e.GrantsUsed, lambda s, v: _with_conditions(s, v.figure, GRANTED, *v.left))

# Rolls

_on(e.Rolled, lambda s, v: replace(s, rolls=s.rolls + 1, queued_dice=s.queued_dice[v.queued :]))
_on(e.LossSuffered, lambda s, v: replace(s, losses=(*s.losses, v.side)))
_on(e.NerveDue, lambda s, v: replace(s, queue=(), losses=(), nerve_due=v.order))
_on(e.CheckCalled, lambda s, v: replace(s, rolling=v.check))
_on(e.CheckRolled, lambda s, v: replace(s, rolling=None))
_on(e.LockTried, lambda s, v: replace(s, rolling=Check(v.figure, LOCK, s.board.at(v.door).lock, v.door, True)))
_on(e.LockRolled, lambda s, v: replace(s, rolling=None, board=s.board.with_feature(v.door, v.feature)))

# Reactions


@_handles
def _paused(state: State, event: e.Paused) -> State:
    if isinstance(event.action, PausedMove):
        figure = state.figures[event.action.figure]
        state = _with(state, replace(figure, effort=replace(figure.effort, stepped_away=True)))
    return replace(state, paused=event.action, reactors=event.reactors)


_on(e.ReactionClosed, lambda s, v: replace(s, reactors=_without(s.reactors, v.figure)))
_on(e.Unpaused, lambda s, v: replace(s, paused=None, reactors=()))

# Spells and other acts

_on(e.SpellCast, lambda s, v: _with(s, replace(s.figures[v.figure], wp=v.wp)))
_on(e.Countered, lambda s, v: _with(s, replace(s.figures[v.figure], wp=v.wp)))
_on(e.Healed, lambda s, v: _with(s, replace(s.figures[v.figure], ep=v.ep)))
_on(e.Used, lambda s, v: _with(s, replace(s.figures[v.figure], carries=v.carries)))
_on(e.Repaired, lambda s, v: _with_armour(s, v.figure, v.piece))

# The game master's overrides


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


_on(e.FigurePut, lambda s, v: _reindexed(_with(s, replace(s.figures[v.figure], square=v.square))))
_on(e.FigureAdded, lambda s, v: _with_figures(s, {**s.figures, v.added.id: v.added}))
_on(e.FigureEdited, lambda s, v: _with_figures(s, {**s.figures, v.edited.id: v.edited}))
_on(e.Unhidden, lambda s, v: _with(s, replace(s.figures[v.figure], hidden=False)))
_on(e.Reordered, lambda s, v: replace(s, order=v.order, queue=v.queue))
_on(e.Painted, lambda s, v: replace(s, board=s.board.with_features(dict.fromkeys(v.places, v.feature))))
_on(e.Waived, lambda s, v: s)
_on(e.Interrupted, lambda s, v: replace(s, rolling=None, paused=None, reactors=()))
_on(e.Resumed, lambda s, v: replace(s, winner=None))
_on(e.OptionsSet, lambda s, v: replace(s, options=v.options))
_on(e.PlayerSet, lambda s, v: replace(s, players={**s.players, v.side: v.player}))
_on(e.DiceQueued, lambda s, v: replace(s, queued_dice=v.faces))
_on(e.Said, lambda s, v: s)
_on(e.Improvised, lambda s, v: s)
_on(e.Shoved, lambda s, v: s)
_on(e.Overturned, lambda s, v: s)
_on(e.Noted, lambda s, v: s)
_on(e.RoundHeld, lambda s, v: replace(s, round_held=v.held))

# Triggers and their actions


def _with_story(state: State, **changes: Any) -> State:
    return replace(state, story=replace(state.story, **changes))


@_handles
def _trigger_fired(state: State, event: e.TriggerFired) -> State:
    story, due = state.story, event.due
    return _with_story(
        state,
        due=_without(story.due, due),
        fired=story.fired | {due.trigger},
        firing=Firing(story.trigger(due.trigger).actions, due.setter, due.trigger),
        chain=(*story.chain, due.trigger) if due.chained else (due.trigger,),
    )


@_handles
def _flag_changed(state: State, event: e.FlagChanged) -> State:
    others = state.story.flags - {event.flag}
    return _with_story(state, flags=others | {event.flag} if event.is_set else others)


@_handles
def _item_taken(state: State, event: e.ItemTaken) -> State:
    figure = replace(state.figures[event.figure], holding=event.holding, carries=event.carries)
    return _with(state, replace(figure, armour=event.armour, shield=event.shield))


@_handles
def _joined(state: State, event: e.Joined) -> State:
    state = _with(state, replace(state.figures[event.figure], side=event.side))
    return replace(state, sides=tuple(dict.fromkeys((*state.sides, event.side))))


@_handles
def _objectives_set(state: State, event: e.ObjectivesSet) -> State:
    held = {state.objectives[index]: rounds for index, rounds in state.rounds_held.items()}
    kept = {index: held[each] for index, each in enumerate(event.objectives) if each in held}
    return replace(state, objectives=event.objectives, rounds_held=kept)


_on(e.TriggerDue, lambda s, v: _with_story(s, due=(*s.story.due, v.due)))
_on(e.TriggerSkipped, lambda s, v: _with_story(s, due=_without(s.story.due, v.due)))
_on(e.ActionsLeft, lambda s, v: _with_story(s, firing=v.firing))
_on(e.ChainStopped, lambda s, v: _with_story(s, due=tuple(due for due in s.story.due if not due.chained), chain=()))
_on(e.WinnerDeclared, lambda s, v: _with_story(s, declared_winner=v.side))
_on(e.TriggerUsed, lambda s, v: _with_story(s, attempts=(*s.story.attempts, Attempt(v.name, s.figures[v.figure]))))
_on(e.Spoke, lambda s, v: s)
_on(e.DoorSet, lambda s, v: replace(s, board=s.board.with_features(dict.fromkeys(v.places, v.feature))))
_on(e.Hurt, lambda s, v: _with(s, replace(s.figures[v.figure], ep=v.ep)))
_on(e.ItemGiven, lambda s, v: _with(s, replace(s.figures[v.figure], carries=v.carries)))
_on(e.OrdersGiven, lambda s, v: _with(s, replace(s.figures[v.figure], orders=v.orders)))
