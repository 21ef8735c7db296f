"""What each action does, whether a trigger or the game master calls for it.

An action never refuses: one that no longer applies, as to a figure that has fallen, does nothing.
"""

from dataclasses import replace

from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.objective import Objective
from tactics.model.state import State
from tactics.model.triggers import SETTER, Action
from tactics.rules import board_edits
from tactics.rules.actions.captives import release
from tactics.rules.actions.spells import heal
from tactics.rules.arrivals import arrive_nearby, leave_board
from tactics.rules.board.free_squares import nearest_free_square
from tactics.rules.board.step_cost import impassable
from tactics.rules.combat.resolve import declare, fall
from tactics.rules.combat.strikes import trap_strike
from tactics.rules.conditions import cure, inflict
from tactics.rules.possessions import give_item, take_item
from tactics.rules.sides import figures_called
from tactics.rules.transaction import Transaction
from tactics.rules.trigger_actions.doors import set_door


def targets(state: State, action: Action, setter: str | None) -> list[Figure]:
    """The living figures that it names, on the board or still to come."""
    if action.who == SETTER:
        named = [state.figures[setter]] if setter and setter in state.figures else []
    else:
        named = figures_called(state, action.who)
    return [figure for figure in named if figure.ep > 0 and not figure.left]


def one_for_each_target(state: State, action: Action, setter: str | None) -> list[Action]:
    """A strike at several figures must be one at a time, since each has its own dice."""
    return [replace(action, who=figure.id) for figure in targets(state, action, setter) if figure.id != SETTER]


def carry_out(tx: Transaction, action: Action, setter: str | None = None) -> None:
    state, story, name = tx.state, tx.state.story, action.name
    match action.verb:
        case "say":
            _say(tx, action, setter)
        case "set" | "clear":
            if (name in story.flags) != (action.verb == "set"):
                tx.emit(e.FlagChanged(name, action.verb == "set"))
        case "arrive":
            with tx.together():
                for figure in state.figures.values():
                    if figure.group == name and figure.ep > 0 and figure.arrives and not figure.left:
                        arrive_nearby(tx, figure)
        case "open" | "close" | "lock" | "unlock":
            for door in story.doors:
                if door.id == name:
                    set_door(tx, door, action.verb)
        case "paint":
            assert action.feature
            blocks = impassable(action.feature) or action.feature.shut
            squares = (each for each in sorted(state.zone(name).squares) if not (blocks and state.taken(each)))
            board_edits.paint(tx, tuple(squares), action.feature)
        case "reveal":
            board_edits.reveal(tx, sorted(state.zone(name).squares), shown=True)
        case "objective":
            tx.emit(e.ObjectivesSet(_objectives_after(state, action.objectives)))
        case "win":
            # Of two triggers that are due together, the first decides.
            if not (story.firing and story.declared_winner):
                tx.emit(e.WinnerDeclared(name))
        case _:
            for figure in targets(state, action, setter):
                _act_on(tx, tx.state.figures[figure.id], action)


def _act_on(tx: Transaction, figure: Figure, action: Action) -> None:
    state, name = tx.state, action.name
    match action.verb:
        case "hurt" if figure.fighting and action.number:
            hurt(tx, figure, action.number)
        case "heal" if figure.ep < figure.max_ep:
            heal(tx, figure, "", action.number)
        case "inflict":
            inflict(tx, figure.id, name)
        case "cure":
            cure(tx, figure.id, name)
        case "strike" if figure.fighting and not figure.captive:
            declare(tx, trap_strike(state, figure, state.ruleset.weapons[name], action.number), Location.CHEST, "")
        case "give":
            give_item(tx, figure, name)
        case "take":
            take_item(tx, figure, name)
        case "alert" if not figure.alert:
            tx.emit(e.Alerted(figure.id, "alarm"))
        case "join" if figure.side != name:
            if name not in state.sides and name not in state.players and figure.side in state.players:
                tx.emit(e.PlayerSet(name, state.players[figure.side]))
            tx.emit(e.Joined(figure.id, name))
        case "order":
            tx.emit(e.OrdersGiven(figure.id, action.orders))
        case "put" if figure.fighting and action.square and action.square != figure.square:
            if square := nearest_free_square(state, action.square, figure.mounted):
                board_edits.put(tx, figure, square)
        case "release" if figure.captive:
            release(tx, figure)
        case "dismiss":
            leave_board(tx, figure)


def hurt(tx: Transaction, figure: Figure, amount: int) -> None:
    """Armour is no help."""
    lost = min(amount, figure.ep)
    with tx.together():
        tx.emit(e.Hurt(figure.id, lost, figure.ep - lost))
        if lost == figure.ep:
            fall(tx, figure)


def _say(tx: Transaction, action: Action, setter: str | None) -> None:
    """The first of a group or side speaks for it. One who has fallen speaks only last words, for its own trigger."""
    state = tx.state
    setter = setter if setter in state.figures else None
    if not action.who:
        tx.emit(e.Spoke(None, action.text, setter))
    elif setter and action.who in (SETTER, setter):
        tx.emit(e.Spoke(setter, action.text, setter))
    elif living := targets(state, action, setter):
        tx.emit(e.Spoke(min(living, key=lambda figure: not figure.fighting).id, action.text, setter))


def _objectives_after(state: State, new: tuple[Objective, ...]) -> tuple[Objective, ...]:
    """They replace those of the sides that they name, and count their rounds from this one.

    A side's `no rout` stays until it is given `rout`.
    """
    sides, gone = {each.side for each in new}, state.round - 1
    routing = {each.side for each in new if each.kind in ("rout", "no_rout")}
    kept = [o for o in state.objectives if o.side not in sides or (o.kind == "no_rout" and o.side not in routing)]
    counted = (
        replace(o, count=o.count + gone * (o.kind == "survive"), deadline=o.deadline and o.deadline + gone) for o in new
    )
    return *counted, *kept
