"""The one door to the rules: what is awaited, and what a command does."""

from collections.abc import Callable
from typing import Any

from tactics.errors import Refused
from tactics.model import commands as c
from tactics.model import events
from tactics.model.figure import Figure
from tactics.model.overrides import Command, Waive
from tactics.model.prompts import Idle, Over, Prompt, Reaction, Roll, Turn
from tactics.model.scenario import Scenario
from tactics.model.state import HeldMove, LockUnderWay, Quarter, State, before_battle
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.actions import gear, spells
from tactics.rules.combat import melee, missile
from tactics.rules.combat.resolve import roll_strike
from tactics.rules.gm.overrides import override
from tactics.rules.movement import doors, equipment, walking
from tactics.rules.transaction import Transaction
from tactics.rules.turn_order import advance_to_prompt, begin_round

Outcome = tuple[State, tuple[events.Event, ...]]


def _done(play: Transaction, figure: Figure, _: c.Done) -> None:
    if figure.id in play.state.offers:
        play.emit(events.OfferClosed(figure.id, taken=False))
    elif play.state.turn == figure.id and not play.state.held:
        play.emit(events.TurnEnded(figure.id))
    else:
        raise Refused(f"{figure.subject} has no turn to end")


_ORDERS: dict[type, tuple[Callable[[Transaction, Figure, Any], None], Quarter | None]] = {
    c.Move: (walking.move, Quarter.MOVEMENT),
    c.Run: (walking.run, Quarter.MOVEMENT),
    c.Face: (walking.face, Quarter.MOVEMENT),
    c.Draw: (equipment.draw, Quarter.MOVEMENT),
    c.PickUp: (equipment.pick_up, Quarter.MOVEMENT),
    c.Mount: (equipment.mount, Quarter.MOVEMENT),
    c.Dismount: (equipment.dismount, Quarter.MOVEMENT),
    c.Open: (doors.open_or_close, Quarter.MOVEMENT),
    c.Close: (doors.open_or_close, Quarter.MOVEMENT),
    c.TakeAim: (missile.take_aim, Quarter.MOVEMENT),
    c.Shoot: (missile.shoot, Quarter.MISSILE),
    c.Attack: (melee.attack, Quarter.COMBAT),
    c.PickLock: (doors.pick_lock, Quarter.ACTION),
    c.Repair: (gear.repair, Quarter.ACTION),
    c.Use: (gear.use, Quarter.ACTION),
    c.Cast: (spells.cast, Quarter.ACTION),
    c.Counter: (spells.counter, None),
    c.Done: (_done, None),
}


def begin(scenario: Scenario) -> Outcome:
    """The first round, up to its first decision."""
    play = Transaction(before_battle(scenario))
    begin_round(play)
    advance_to_prompt(play)
    return play.state, tuple(play.events)


def prompt(state: State) -> Prompt:
    if state.winner:
        return Over(state.winner)
    if isinstance(rolling := state.rolling, LockUnderWay):
        return Roll(rolling.figure, "lock")
    if rolling:
        strike = rolling.strike
        return Roll(strike.attacker, "attack") if rolling.landed is None else Roll(strike.target, "defence")
    if state.held:
        if not state.offers:
            return Idle()
        kind = isinstance(state.held, HeldMove)
        return Reaction(state.offers[0], "parting_blow" if kind else "counter", state.held.figure)
    return Turn(state.turn, state.quarter) if state.turn else Idle()


def step(state: State, command: Command) -> Outcome:
    """The state after a command, and the events that lead to it. Raises Refused, with the reason."""
    play = _carry_out(state, command)
    advance_to_prompt(play)
    return play.state, tuple(play.events)


def refusal(state: State, command: Command) -> str | None:
    """Why `step` would refuse the command, or None if it would not."""
    try:
        _carry_out(state, command)
    except Refused as reason:
        return str(reason)
    return None


def _carry_out(state: State, command: Command) -> Transaction:
    play = Transaction(state)
    if isinstance(command, c.Die):
        _roll(play, command.face)
    elif isinstance(command, Waive):
        play.waiving = command.order.figure
        _order(play, command.order)
        play.waiving = None
    elif isinstance(command, c.FigureCommand):
        _order(play, command)
    else:
        override(play, command)
    return play


def _roll(play: Transaction, face: int) -> None:
    state, awaited = play.state, prompt(play.state)
    if not isinstance(awaited, Roll) or state.rolling is None:
        raise Refused("No roll is awaited")
    if face not in range(10):
        raise Refused("The die reads 0 to 9")
    face = int(face)
    play.emit(events.Rolled(awaited.figure, awaited.purpose, face, state.queued_dice[:1] == (face,)))
    if isinstance(state.rolling, LockUnderWay):
        doors.roll_lock(play, state.rolling, face)
    else:
        roll_strike(play, state.rolling, face)


def quarter_for(state: State, order: c.FigureCommand) -> Quarter | None:
    """The quarter that an order belongs to; None if it has none of its own."""
    if isinstance(order, c.Cast):
        spell = state.ruleset.spells.get(order.spell)
        if spell and spell.effect == "missile":
            return Quarter.MISSILE
    return _ORDERS[type(order)][1]


def _order(play: Transaction, order: c.FigureCommand) -> None:
    state, awaited = play.state, prompt(play.state)
    if isinstance(awaited, Over):
        raise Refused("The battle is over")
    if isinstance(awaited, Roll):
        raise Refused(f"The {awaited.purpose} roll comes first")
    figure = play.fighter(order.figure)
    if isinstance(order, c.Shoot | c.Attack | c.Cast) and order.aim not in (None, *range(10)):
        raise Refused("An aim is a location from 0 to 9")
    quarter = quarter_for(state, order)
    if isinstance(awaited, Reaction):
        _check_answer(state, awaited, order)
        _ORDERS[type(order)][0](play, figure, order)
        return
    if not figure.alert:
        play.object(f"{figure.subject} is unaware, and passes")
    if quarter is Quarter.ACTION and not isinstance(order, c.Cast):
        play.object(why_no_unengaged_act(state, figure))
    # Timing is checked last: one who has no turn because it cannot shoot should hear why it cannot.
    untimely = _why_not_now(state, figure, quarter)
    if quarter is Quarter.MOVEMENT:
        play.object(untimely)
    _ORDERS[type(order)][0](play, figure, order)
    if quarter is not Quarter.MOVEMENT:
        play.object(untimely)


def _why_not_now(state: State, figure: Figure, quarter: Quarter | None) -> str | None:
    if quarter and quarter is not state.quarter:
        return f"That is for the {quarter.title()} Quarter, and this is the {state.quarter.title()} Quarter"
    if state.turn != figure.id:
        whose = f"it is {state.figures[state.turn].called}'s" if state.turn else "nobody can act"
        return f"It is not {figure.called}'s turn; {whose}"
    return None


def _check_answer(state: State, awaited: Reaction, order: c.FigureCommand) -> None:
    parting = awaited.kind == "parting_blow"
    if order.figure != awaited.figure or not isinstance(order, (c.Attack if parting else c.Counter, c.Done)):
        choice = "strike a parting blow" if parting else "counter the spell"
        raise Refused(f"{state.figures[awaited.figure].subject} must first {choice}, or decline")
