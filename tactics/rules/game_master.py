"""The game master's overrides."""

from dataclasses import replace
from itertools import count

from tactics.errors import Refused
from tactics.grid.geometry import Square, distance, is_edge, label, squares_of
from tactics.model import events
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, Terrain
from tactics.model.figure import Figure
from tactics.model.scenario import Horse, Item
from tactics.model.state import DRAW, LockUnderWay, State
from tactics.rules.aftermath import leave_gun, settle
from tactics.rules.play import Play
from tactics.rules.round import order_of_play
from tactics.rules.strike import fall
from tactics.rules.victory import verdict


def override(play: Play, command: gm.Override) -> None:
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
            play.emit(events.Granted(play.fighter(figure).id, boon))
        case _:
            if state.rolling or state.held:
                _interrupt(play)
            _rearrange(play, command)
            settle(play)
            _reorder(play, state)
            _reopen(play)


def _interrupt(play: Play) -> None:
    """What was under way rested on the board as it was, so it is called off, and its act is handed back."""
    rolling, held = play.state.rolling, play.state.held
    play.emit(events.Interrupted())
    if rolling:
        actor = rolling.figure if isinstance(rolling, LockUnderWay) else rolling.strike.attacker
    else:
        assert held
        actor = held.figure
    figure = play.state.figures[actor]
    if figure.effort.acted:
        play.emit(events.FigureEdited(replace(figure, effort=replace(figure.effort, acted=False))))


def _rearrange(play: Play, command: gm.Override) -> None:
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
            play.emit(events.FigureAdded(_numbered(state, _checked(state, figure))))
        case gm.RemoveFigure(figure_id):
            play.emit(events.FigureRemoved(play.figure(figure_id).id))
        case gm.EditFigure(figure):
            _edit(play, play.figure(figure.id), _checked(state, figure))
        case gm.Paint(places, feature):
            for place in places:
                squares = squares_of(place)
                if not all(square in state.board for square in squares):
                    raise Refused(f"{label(squares[-1])} is off the board")
                if is_edge(place) and feature.terrain not in (Terrain.OPEN, *EDGE_TERRAINS):
                    raise Refused(f"A {feature.terrain} fills a square, and cannot lie along an edge")
                if is_edge(place) and (place[0] > place[1] or distance(*place) != 1):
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
            play.emit(events.OptionsSet(options))


def _check_free(state: State, square: Square) -> None:
    if square not in state.board:
        raise Refused(f"{label(square)} is off the board")
    if state.taken(square):
        raise Refused(f"{label(square)} is not free")


def _checked(state: State, figure: Figure) -> Figure:
    ruleset = state.ruleset
    named = (
        ([figure.holding] if figure.holding else [], ruleset.arms),
        (
            figure.carries,
            [i for i in ruleset.items if i not in ruleset.weapons or ruleset.weapons[i].size != "fixed"],
        ),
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
    if figure.side in ("", DRAW):
        raise Refused(f"A side cannot be called '{figure.side}'")
    return replace(figure, max_ep=max(figure.max_ep, figure.ep), max_wp=max(figure.max_wp, figure.wp))


def _suffix(name: str, taken: set[str]) -> str:
    return "" if name not in taken else next(f"_{n}" for n in count(2) if f"{name}_{n}" not in taken)


def _numbered(state: State, figure: Figure) -> Figure:
    suffix = _suffix(figure.id, set(state.figures))
    horse = figure.horse and f"{figure.id}{suffix}_horse"
    return replace(figure, id=figure.id + suffix, name=figure.name + suffix.replace("_", " "), horse=horse)


def _edit(play: Play, old: Figure, new: Figure) -> None:
    new = replace(new, square=old.square, effort=old.effort)
    if new.fighting and not old.fighting:
        _check_free(play.state, new.square)
        for body in play.state.bodies:
            if body.figure == new.id:
                play.emit(events.Scattered(body, removed=True))
    play.emit(events.FigureEdited(new))
    if old.fighting and new.ep == 0:
        fall(play, new)


def _reorder(play: Play, before: State) -> None:
    """Newcomers join this quarter, and those still to act go by their present CS."""
    state = play.state
    order = order_of_play(state, state.quarter)
    queue = tuple(each for each in order if each in state.queue or each not in before.order)
    if (order, queue) != (state.order, state.queue):
        play.emit(events.Reordered(order, queue))


def _reopen(play: Play) -> None:
    state = play.state
    if state.winner and verdict(state) is None and state.round <= state.options.round_limit:
        play.emit(events.Resumed())
