"""The game master's overrides."""

from dataclasses import replace
from itertools import count

from tactics.errors import Refused
from tactics.grid.geometry import Diagonals, Square, distance, is_edge, label, squares_of
from tactics.model import events
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, Terrain
from tactics.model.condition import AIMING
from tactics.model.figure import FRESH, GONE, LARGEST_SCORE, LARGEST_STORED, Figure
from tactics.model.locations import EVERYTHING, NOTHING
from tactics.model.scenario import Horse, Item
from tactics.model.state import DRAW, State
from tactics.model.triggers import Action, Firing
from tactics.rules import board_edits
from tactics.rules.board.ground import ground_of
from tactics.rules.checks import DIE_FACES, check_faces
from tactics.rules.combat.resolve import fall
from tactics.rules.conditions import end_condition
from tactics.rules.gm.improvising import improvise
from tactics.rules.gm.interruption import cancel_invalid_act, refund_act
from tactics.rules.reordering import reorder
from tactics.rules.sides import figures_called
from tactics.rules.transaction import Transaction
from tactics.rules.trigger_actions.actions import carry_out
from tactics.rules.trigger_actions.validity import why_invalid, why_invalid_orders
from tactics.rules.victory import verdict, verdict_at_close


def override(tx: Transaction, command: gm.Override) -> None:
    state = tx.state
    match command:
        case gm.Say(text):
            tx.emit(events.Said(text))
        case gm.Note(text, about):
            tx.emit(events.Noted(text, about and tx.figure(about).id))
        case gm.Improvise():
            improvise(tx, command)
        case gm.GoOn():
            if not state.round_held:
                raise Refused("The round is not being held")
            tx.emit(events.RoundHeld(False))
        case gm.QueueDice(faces, afresh):
            check_faces(*faces)
            tx.emit(events.DiceQueued(faces if afresh else state.queued_dice + faces))
        case gm.SetPlayer(side, player):
            tx.emit(events.PlayerSet(side, player))
        case gm.SetDice(side, real):
            tx.emit(events.DiceSet(side, real))
        case gm.Reveal(squares, shown):
            board_edits.reveal(tx, squares, shown)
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
            reorder(tx, state)
            _reopen(tx)


def _change_board(tx: Transaction, command: gm.Override) -> None:
    state = tx.state
    match command:
        case gm.Put(figure_id, square):
            figure = tx.fighter(figure_id)
            if square != figure.square:
                _check_free(state, square)
                board_edits.put(tx, figure, square)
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
            if feature.lock not in DIE_FACES:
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
            if feature.key and feature.key not in state.ruleset.items:
                raise Refused(f"There is no item called '{feature.key}'")
            board_edits.paint(tx, places, feature)
        case gm.Perform(action):
            _perform(tx, action)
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
            _check_size(options.round_limit, most=LARGEST_STORED)
            tx.emit(events.OptionsSet(options))


def _perform(tx: Transaction, action: Action) -> None:
    state = tx.state
    if reason := why_invalid(state, action):
        raise Refused(reason)
    if action.who and not figures_called(state, action.who):
        raise Refused(f"There is no figure, group or side called '{action.who}'")
    if action.verb == "arrive" and not any(f.group == action.name and f.arrives for f in state.figures.values()):
        raise Refused(f"No group called '{action.name}' is waiting")
    if action.verb == "win" and action.name not in (DRAW, *state.sides):
        raise Refused(f"There is no side called '{action.name}'")
    if action.verb == "win" and (state.rolling or state.paused):
        tx.emit(events.Interrupted())
    if action.verb != "strike":
        carry_out(tx, action)
    elif state.rolling or state.paused or state.winner:
        raise Refused("The battle is over" if state.winner else "Finish what is under way first")
    else:
        tx.emit(events.ActionsLeft(Firing((action,))))


def _check_free(state: State, square: Square) -> None:
    if square not in state.board:
        raise Refused(f"{label(square)} is off the board")
    if state.taken(square):
        raise Refused(f"{label(square)} is not free")


def _check_size(*numbers: int, most: int = LARGEST_SCORE) -> None:
    if max(map(abs, numbers)) > most:
        raise Refused(f"No number can be larger than {most}")


def _checked(state: State, figure: Figure) -> Figure:
    ruleset = state.ruleset
    named = (
        ([figure.holding] if figure.holding else [], ruleset.arms),
        (figure.carries, ruleset.portable),
        ([piece.id for piece in figure.armour], ruleset.armour),
        (figure.traits, ruleset.traits),
        (figure.spells, ruleset.spells),
        (figure.powers or (), [*ruleset.traits, *ruleset.spells]),
        ([figure.weaponskill] if figure.weaponskill else [], ruleset.weapons),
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
    _check_size(figure.max_ep, figure.max_wp, most=LARGEST_STORED)
    if figure.arrives < GONE:
        raise Refused("A figure cannot arrive before the first round")
    if figure.orders and (reason := why_invalid_orders(state, figure.orders)):
        raise Refused(reason)
    if figure.side in ("", DRAW):
        raise Refused(f"A side cannot be called '{figure.side}'")
    return replace(figure, max_ep=max(figure.max_ep, figure.ep), max_wp=max(figure.max_wp, figure.wp))


def _suffix(name: str, taken: set[str]) -> str:
    return "" if name not in taken else next(f"_{n}" for n in count(2) if f"{name}_{n}" not in taken)


def _numbered(state: State, figure: Figure) -> Figure:
    suffix = _suffix(figure.id, set(state.figures))
    numbered = replace(figure, id=figure.id + suffix, name=figure.name + suffix.replace("_", " "))
    return numbered.with_own_horse(figure.mounted)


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


def _reopen(tx: Transaction) -> None:
    """If the result no longer holds, the battle resumes, though it may at once end in another way."""
    state = tx.state
    if state.winner:
        ending = verdict(state) or (verdict_at_close(state) if state.round_closed else None)
        if ending is None or ending.winner != state.winner:
            tx.emit(events.Resumed())
