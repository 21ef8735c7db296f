"""The game master's overrides."""

from dataclasses import replace
from itertools import count

from tactics.errors import Refused
from tactics.grid.geometry import Diagonals, Square, distance, is_edge, label, squares_of
from tactics.model import events
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, Terrain
from tactics.model.figure import FRESH, LARGEST_SCORE, Figure
from tactics.model.locations import EVERYTHING, NOTHING
from tactics.model.scenario import Horse, Item
from tactics.model.state import DRAW, Quarter, State
from tactics.rules.board.contact import by_combat_skill
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.resolve import fall
from tactics.rules.gm.interruption import cancel_invalid_act, refund_act
from tactics.rules.movement.engagement import leave_gun, settle
from tactics.rules.transaction import Transaction
from tactics.rules.victory import verdict, verdict_at_close


def override(play: Transaction, command: gm.Override) -> None:
    state = play.state
    match command:
        case gm.Say(text):
            play.emit(events.Said(text))
        case gm.QueueDice(faces, afresh):
            if not all(face in range(10) for face in faces):
                raise Refused("The die reads 0 to 9")
            play.emit(events.DiceQueued(faces if afresh else state.queued_dice + faces))
        case gm.SetPlayer(side, player):
            play.emit(events.PlayerSet(side, player))
        case gm.SetDice(side, real):
            play.emit(events.DiceSet(side, real))
        case gm.Reveal(squares, shown):
            play.emit(events.Revealed(tuple(square for square in squares if square in state.board), shown))
        case gm.Grant(figure, boon):
            _check_size(boon.value)
            play.emit(events.Granted(play.fighter(figure).id, boon))
        case _:
            called_off = False
            if state.rolling or state.held:
                trial = Transaction(state)
                _rearrange(trial, command)
                settle(trial)
                called_off = cancel_invalid_act(play, trial.state)
            _rearrange(play, command)
            if called_off:
                refund_act(play, state)
            settle(play)
            _reorder(play, state)
            _reopen(play)


def _rearrange(play: Transaction, command: gm.Override) -> None:
    state = play.state
    match command:
        case gm.Put(figure_id, square):
            figure = play.fighter(figure_id)
            if square != figure.square:
                _check_free(state, square)
                leave_gun(play, figure.id)
                play.emit(events.FigurePut(figure.id, figure.square, square))
        case gm.AddFigure(figure):
            _check_free(state, figure.square)
            if figure.ep < 1:
                raise Refused(f"{figure.subject} needs at least 1 EP")
            play.emit(events.FigureAdded(_numbered(state, _checked(state, replace(figure, effort=FRESH, aim=None)))))
        case gm.RemoveFigure(figure_id):
            _remove(play, play.figure(figure_id))
        case gm.EditFigure(figure):
            _edit(play, play.figure(figure.id), _checked(state, figure))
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
            play.emit(events.Painted(places, replace(feature, lock=0) if feature.open else feature))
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
            play.emit(events.Scattered(thing, remove))
        case gm.SetOptions(options):
            if options.round_limit < 1:
                raise Refused("The round limit is at least 1")
            play.emit(events.OptionsSet(options))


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
        (figure.carries, [i for i in ruleset.items if i not in ruleset.weapons or ruleset.weapons[i].size != "fixed"]),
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


def _remove(play: Transaction, figure: Figure) -> None:
    """Whatever names the figure ends first, while there is still a figure to name."""
    for duel in play.state.duels:
        if figure.id in (duel.first, duel.second):
            play.emit(events.DuelEnded(duel))
    for other in play.state.figures.values():
        if other.aim and other.aim.target == figure.id:
            play.emit(events.AimEnded(other.id, "lapsed"))
    play.emit(events.FigureRemoved(figure.id))


def _room_near(state: State, square: Square) -> Square:
    """Where a figure gets to its feet: somebody, or its own horse, may be standing where it lay."""
    ground = ground_of(state)
    for near in (square, *filter(ground.standable, ground.contacts(square))):
        if not state.taken(near):
            return near
    raise Refused(f"{label(square)} is not free, and nor is any square next to it")


def _edit(play: Transaction, old: Figure, new: Figure) -> None:
    new = replace(new, square=old.square, effort=old.effort, aim=old.aim)
    if new.fighting and not old.fighting:
        new = replace(new, square=_room_near(play.state, new.square))
        for body in play.state.bodies:
            if body.figure == new.id:
                play.emit(events.Scattered(body, removed=True))
    play.emit(events.FigureEdited(new))
    if old.fighting and new.ep == 0:
        fall(play, new)


def _reorder(play: Transaction, before: State) -> None:
    """Newcomers, and those whose CS has changed, find their places in this quarter. The rest keep theirs."""
    state = play.state
    place = {each: index for index, each in enumerate(by_combat_skill(state, state.figures.values()))}

    def settled(figure: Figure) -> bool:
        old = before.figures.get(figure.id)
        return bool(old and (old.cs, old.rank) == (figure.cs, figure.rank) and not figure.arrives)

    order = [each for each in state.order if settled(state.figures[each])]
    for each in sorted({f.id for f in state.fighters()} - set(order), key=place.__getitem__):
        later = (index for index, other in enumerate(order) if place[other] > place[each])
        order.insert(next(later, len(order)), each)
    waiting = set(state.queue) | (set(order) - set(before.order))
    if state.turn and order and _yields_first_turn(state, before, order[0]):
        waiting.add(state.turn)
        play.emit(events.TurnEnded(state.turn))
    queue = tuple(each for each in order if each in waiting)
    if (tuple(order), queue) != (state.order, state.queue):
        play.emit(events.Reordered(tuple(order), queue))


def _yields_first_turn(state: State, before: State, first: str) -> bool:
    """While a field is being set, the first figure put down must not go before its betters."""
    unbegun = (state.round, state.quarter) == (1, Quarter.MOVEMENT) and before.order[:1] == (state.turn,)
    idle = all(figure.effort == FRESH for figure in state.figures.values())
    secret = state.options.fog or state.figures[first].hidden
    return unbegun and idle and first not in before.figures and not secret


def _reopen(play: Transaction) -> None:
    """If the board no longer bears out the result, play goes on, if only to another result."""
    state = play.state
    if state.winner:
        ending = verdict(state) or (verdict_at_close(state) if state.round_closed else None)
        if ending is None or ending.winner != state.winner:
            play.emit(events.Resumed())
