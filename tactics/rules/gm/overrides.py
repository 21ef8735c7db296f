"""The game master's overrides."""

from dataclasses import replace
from itertools import count

from tactics.errors import Refused
from tactics.grid.geometry import Diagonals, Square, distance, is_edge, label, squares_of
from tactics.model import events
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, Terrain
from tactics.model.condition import AIMING
from tactics.model.figure import FRESH, LARGEST_SCORE, Figure
from tactics.model.locations import EVERYTHING, NOTHING
from tactics.model.scenario import Horse, Item
from tactics.model.state import DRAW, Quarter, State
from tactics.rules.board.contact import by_combat_skill
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.resolve import fall
from tactics.rules.conditions import end_condition
from tactics.rules.gm.interruption import cancel_invalid_act, refund_act
from tactics.rules.movement.equipment import leave_gun
from tactics.rules.transaction import Transaction
from tactics.rules.victory import verdict, verdict_at_close


def override(tx: Transaction, command: gm.Override) -> None:
    state = tx.state
    match command:
        case gm.Say(text):
            tx.emit(events.Said(text))
        case gm.QueueDice(faces, afresh):
            if not all(face in range(10) for face in faces):
                raise Refused("The die reads 0 to 9")
            tx.emit(events.DiceQueued(faces if afresh else state.queued_dice + faces))
        case gm.SetPlayer(side, player):
            tx.emit(events.PlayerSet(side, player))
        case gm.SetDice(side, real):
            tx.emit(events.DiceSet(side, real))
        case gm.Reveal(squares, shown):
            tx.emit(events.Revealed(tuple(square for square in squares if square in state.board), shown))
        case gm.Grant(figure, grant):
            _check_size(grant.attack, grant.defence)
            tx.emit(events.Granted(tx.fighter(figure).id, grant))
        case _:
            cancelled = False
            if state.rolling or state.paused:
                trial = tx.fork()
                with trial.together():
                    _change_board(trial, command)
                cancelled = cancel_invalid_act(tx, trial.state)
            with tx.together():
                _change_board(tx, command)
                if cancelled:
                    refund_act(tx, state)
            _reorder(tx, state)
            _reopen(tx)


def _change_board(tx: Transaction, command: gm.Override) -> None:
    state = tx.state
    match command:
        case gm.Put(figure_id, square):
            figure = tx.fighter(figure_id)
            if square != figure.square:
                _check_free(state, square)
                leave_gun(tx, figure.id)
                tx.emit(events.FigurePut(figure.id, figure.square, square))
        case gm.AddFigure(figure):
            _check_free(state, figure.square)
            if figure.ep < 1:
                raise Refused(f"{figure.subject} needs at least 1 EP")
            tx.emit(
                events.FigureAdded(
                    _numbered(state, _checked(state, replace(figure.with_conditions(AIMING), effort=FRESH)))
                )
            )
        case gm.RemoveFigure(figure_id):
            _remove(tx, tx.figure(figure_id))
        case gm.EditFigure(figure):
            _edit(tx, tx.figure(figure.id), _checked(state, figure))
        case gm.Paint(places, feature):
            if feature.lock not in range(10):
                raise Refused("A lock is a number from 1 to 9, or 0 for none")
            if not NOTHING <= (feature.cover or NOTHING) <= EVERYTHING:
                raise Refused("A cover hides some of the ten locations")
            for place in places:
                squares = squares_of(place)
                if not all(square in state.board for square in squares):
                    raise Refused(f"{label(squares[-1])} is off the board")
                if is_edge(place) and feature.terrain not in (Terrain.OPEN, *EDGE_TERRAINS):
                    raise Refused("Only a wall, a door, a window or a low wall can lie along an edge")
                if is_edge(place) and (place[0] > place[1] or distance(*place, Diagonals.NONE) != 1):
                    raise Refused("An edge lies between two neighbouring squares")
            tx.emit(events.Painted(places, replace(feature, lock=0) if feature.open else feature))
        case gm.Scatter(thing, remove):
            if remove and thing not in (*state.horses, *state.items, *state.bodies):
                raise Refused(f"There is no such thing on {label(thing.square)}")
            if thing.square not in state.board:
                raise Refused(f"{label(thing.square)} is off the board")
            if isinstance(thing, Item) and thing.id not in state.ruleset.items:
                raise Refused(f"There is no item called '{thing.id}'")
            if isinstance(thing, Horse) and not remove:
                _check_free(state, thing.square)
                taken = {horse.id for horse in state.horses} | {f.horse or "" for f in state.figures.values()}
                thing = Horse(thing.id + _suffix(thing.id, taken), thing.square)
            tx.emit(events.Scattered(thing, remove))
        case gm.SetOptions(options):
            if options.round_limit < 1:
                raise Refused("The round limit is at least 1")
            tx.emit(events.OptionsSet(options))


def _check_free(state: State, square: Square) -> None:
    if square not in state.board:
        raise Refused(f"{label(square)} is off the board")
    if state.taken(square):
        raise Refused(f"{label(square)} is not free")


def _check_size(*numbers: int) -> None:
    if max(map(abs, numbers)) > LARGEST_SCORE:
        raise Refused(f"No number can be larger than {LARGEST_SCORE}")


def _checked(state: State, figure: Figure) -> Figure:
    ruleset = state.ruleset
    named = (
        ([figure.holding] if figure.holding else [], ruleset.arms),
        (figure.carries, ruleset.portable),
        ([piece.id for piece in figure.armour], ruleset.armour),
        (figure.traits, ruleset.traits),
        (figure.spells, ruleset.spells),
        ([figure.character_class], ruleset.classes),
    )
    for given, known in named:
        for name in given:
            if name not in known:
                raise Refused(f"{figure.subject} cannot have '{name}'")
    if min(figure.ep, figure.wp, figure.movement or 0, *(piece.rating for piece in figure.armour)) < 0:
        raise Refused("EP, WP, Movement and armour cannot be below 0")
    ratings = (piece.rating for piece in figure.armour)
    _check_size(figure.cs, figure.ep, figure.wp, figure.movement or 0, figure.arrives, *ratings)
    if figure.side in ("", DRAW):
        raise Refused(f"A side cannot be called '{figure.side}'")
    return replace(figure, max_ep=max(figure.max_ep, figure.ep), max_wp=max(figure.max_wp, figure.wp))


def _suffix(name: str, taken: set[str]) -> str:
    return "" if name not in taken else next(f"_{n}" for n in count(2) if f"{name}_{n}" not in taken)


def _numbered(state: State, figure: Figure) -> Figure:
    suffix = _suffix(figure.id, set(state.figures))
    horse = figure.horse and f"{figure.id}{suffix}_horse"
    return replace(figure, id=figure.id + suffix, name=figure.name + suffix.replace("_", " "), horse=horse)


def _remove(tx: Transaction, figure: Figure) -> None:
    """Whatever names the figure ends first, while there is still a figure to name."""
    for duel in tx.state.duels:
        if figure.id in (duel.first, duel.second):
            tx.emit(events.DuelEnded(duel))
    for other in tx.state.figures.values():
        for condition in other.conditions:
            if condition.target == figure.id:
                end_condition(tx, other, condition)
    tx.emit(events.FigureRemoved(figure.id))


def _room_near(state: State, square: Square) -> Square:
    """Where a figure gets to its feet: somebody, or its own horse, may be standing where it lay."""
    ground = ground_of(state)
    for near in (square, *filter(ground.standable, ground.contacts(square))):
        if not state.taken(near):
            return near
    raise Refused(f"{label(square)} is not free, and nor is any square next to it")


def _edit(tx: Transaction, old: Figure, new: Figure) -> None:
    new = replace(new.with_conditions(AIMING, *filter(None, [old.aim])), square=old.square, effort=old.effort)
    if new.fighting and not old.fighting:
        new = replace(new, square=_room_near(tx.state, new.square))
        for body in tx.state.bodies:
            if body.figure == new.id:
                tx.emit(events.Scattered(body, removed=True))
    tx.emit(events.FigureEdited(new))
    if old.fighting and new.ep == 0:
        fall(tx, new)


def _reorder(tx: Transaction, before: State) -> None:
    """Newcomers, and those whose CS has changed, find their places in this quarter. The rest keep theirs."""
    state = tx.state
    place = {each: index for index, each in enumerate(by_combat_skill(state, state.figures.values()))}

    def keeps_place(figure: Figure) -> bool:
        old = before.figures.get(figure.id)
        return bool(old and (old.cs, old.rank) == (figure.cs, figure.rank) and not figure.arrives)

    order = [each for each in state.order if keeps_place(state.figures[each])]
    for each in sorted({f.id for f in state.fighters()} - set(order), key=place.__getitem__):
        later = (index for index, other in enumerate(order) if place[other] > place[each])
        order.insert(next(later, len(order)), each)
    waiting = set(state.queue) | (set(order) - set(before.order))
    if state.turn and order and _yields_first_turn(state, before, order[0]):
        waiting.add(state.turn)
        tx.emit(events.TurnEnded(state.turn))
    queue = tuple(each for each in order if each in waiting)
    if (tuple(order), queue) != (state.order, state.queue):
        tx.emit(events.Reordered(tuple(order), queue))


def _yields_first_turn(state: State, before: State, first: str) -> bool:
    """While figures are still being placed, the first to be placed must not move before one of higher CS."""
    unbegun = (state.round, state.quarter) == (1, Quarter.MOVEMENT) and before.order[:1] == (state.turn,)
    idle = all(figure.effort == FRESH for figure in state.figures.values())
    secret = state.options.fog or state.figures[first].hidden
    return unbegun and idle and first not in before.figures and not secret


def _reopen(tx: Transaction) -> None:
    """If the result no longer holds, the battle resumes, though it may at once end in another way."""
    state = tx.state
    if state.winner:
        ending = verdict(state) or (verdict_at_close(state) if state.round_closed else None)
        if ending is None or ending.winner != state.winner:
            tx.emit(events.Resumed())
