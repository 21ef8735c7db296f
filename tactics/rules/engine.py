"""The entry point to the rules: what is awaited, and what a command does."""

from collections.abc import Callable
from typing import Any

from tactics.errors import Refused
from tactics.model import commands as c
from tactics.model import events
from tactics.model.figure import Figure
from tactics.model.locations import LOCATIONS
from tactics.model.overrides import Command, Improvise, Perform, Waive
from tactics.model.prompts import Idle, Over, Prompt, Reaction, Roll, Turn
from tactics.model.scenario import Scenario
from tactics.model.state import LOCK, PausedMove, PendingStrike, Quarter, State, before_battle
from tactics.rules import stealth
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.actions import captives, gear, levers, locks, spells
from tactics.rules.checks import check_faces, roll_check
from tactics.rules.combat import melee, missile
from tactics.rules.combat.resolve import roll_strike
from tactics.rules.consequences import CONSEQUENCES
from tactics.rules.gm.improvising import IMPROVISED
from tactics.rules.gm.overrides import override
from tactics.rules.movement import doors, equipment, riding, walking
from tactics.rules.transaction import Transaction
from tactics.rules.turn_order import advance_to_prompt, begin_round

_Outcome = tuple[State, tuple[events.Event, ...]]


def _done(tx: Transaction, figure: Figure, _: c.Done) -> None:
    if figure.id in tx.state.reactors:
        tx.emit(events.ReactionClosed(figure.id, taken=False))
    elif tx.state.turn == figure.id and not tx.state.paused:
        tx.emit(events.TurnEnded(figure.id))
    else:
        raise Refused(f"{figure.subject} has no turn to end")


# Each figure's command: the rule that carries it out, and its quarter.
_COMMAND_RULES: dict[type, tuple[Callable[[Transaction, Figure, Any], None], Quarter | None]] = {
    c.Move: (walking.move, Quarter.MOVEMENT),
    c.Run: (walking.run, Quarter.MOVEMENT),
    c.Stand: (walking.stand, Quarter.MOVEMENT),
    c.Face: (walking.face, Quarter.MOVEMENT),
    c.Draw: (equipment.draw, Quarter.MOVEMENT),
    c.PickUp: (equipment.pick_up, Quarter.MOVEMENT),
    c.Mount: (riding.mount, Quarter.MOVEMENT),
    c.Dismount: (riding.dismount, Quarter.MOVEMENT),
    c.Open: (doors.open_or_close, Quarter.MOVEMENT),
    c.Close: (doors.open_or_close, Quarter.MOVEMENT),
    c.TakeAim: (missile.take_aim, Quarter.MOVEMENT),
    c.Shoot: (missile.shoot, Quarter.MISSILE),
    c.Attack: (melee.attack, Quarter.COMBAT),
    c.PickLock: (locks.pick_lock, Quarter.ACTION),
    c.Repair: (gear.repair, Quarter.ACTION),
    c.Use: (gear.use, Quarter.ACTION),
    c.Wake: (stealth.wake, Quarter.ACTION),
    c.Free: (captives.free, Quarter.ACTION),
    c.UseTrigger: (levers.use_trigger, Quarter.ACTION),
    c.Cast: (spells.cast, Quarter.ACTION),
    c.Counter: (spells.counter, None),
    c.Done: (_done, None),
}


def begin(scenario: Scenario) -> _Outcome:
    """The first round, up to its first decision."""
    tx = Transaction(before_battle(scenario), CONSEQUENCES)
    begin_round(tx)
    advance_to_prompt(tx)
    return tx.state, tuple(tx.events)


def prompt(state: State) -> Prompt:
    if state.winner:
        return Over(state.winner)
    if state.rolling:
        return Roll(state.rolling.figure, state.rolling.purpose)
    if state.paused:
        if not state.reactors:
            return Idle()
        evading = isinstance(state.paused, PausedMove)
        return Reaction(state.reactors[0], "parting_blow" if evading else "counter", state.paused.figure)
    return Turn(state.turn, state.quarter) if state.turn else Idle()


def step(state: State, command: Command) -> _Outcome:
    """The state after a command, and the events that lead to it. Raises Refused, with the reason."""
    tx = _carry_out(state, command)
    advance_to_prompt(tx, hold_round=_is_ruling(state, command))
    return tx.state, tuple(tx.events)


def _is_ruling(state: State, command: Command) -> bool:
    """After these the game master may have more to say, so they never end the round by themselves."""
    if isinstance(command, c.Die):
        return state.rolling is not None and state.rolling.purpose in IMPROVISED
    return isinstance(command, Improvise | Perform)


def refusal(state: State, command: Command) -> str | None:
    """Why `step` would refuse the command, or None if it would not."""
    try:
        _carry_out(state, command)
    except Refused as reason:
        return str(reason)
    return None


def _carry_out(state: State, command: Command) -> Transaction:
    tx = Transaction(state, CONSEQUENCES)
    if isinstance(command, c.Die):
        _roll(tx, command.face)
    elif isinstance(command, Waive):
        tx.waiving = command.command.figure
        _figure_command(tx, command.command)
        tx.waiving = None
    elif isinstance(command, c.FigureCommand):
        _figure_command(tx, command)
    else:
        override(tx, command)
    return tx


def _roll(tx: Transaction, face: int) -> None:
    state, awaited = tx.state, prompt(tx.state)
    if not isinstance(awaited, Roll) or state.rolling is None:
        raise Refused("No roll is awaited")
    check_faces(face)
    face = int(face)
    tx.emit(events.Rolled(awaited.figure, awaited.purpose, face, state.queued_dice[:1] == (face,)))
    if isinstance(state.rolling, PendingStrike):
        roll_strike(tx, state.rolling, face)
    elif state.rolling.purpose == LOCK:
        # A lock's outcome has an event of its own, which released saves hold.
        locks.roll_lock(tx, state.rolling, face)
    else:
        roll_check(tx, state.rolling, face)


def quarter_for(state: State, command: c.FigureCommand) -> Quarter | None:
    """The quarter that a command belongs to; None if it has none of its own."""
    if isinstance(command, c.Cast):
        spell = state.ruleset.spells.get(command.spell)
        if spell and spell.effect == "missile":
            return Quarter.MISSILE
    return _COMMAND_RULES[type(command)][1]


def _figure_command(tx: Transaction, command: c.FigureCommand) -> None:
    state, awaited = tx.state, prompt(tx.state)
    if isinstance(awaited, Over):
        raise Refused("The battle is over")
    if isinstance(awaited, Roll):
        raise Refused(f"The {awaited.purpose} roll comes first")
    figure = tx.fighter(command.figure)
    if isinstance(command, c.Shoot | c.Attack | c.Cast) and command.aim not in (None, *LOCATIONS):
        raise Refused("An aim is a location from 0 to 9")
    quarter = quarter_for(state, command)
    if isinstance(awaited, Reaction):
        _check_answer(state, awaited, command)
        _COMMAND_RULES[type(command)][0](tx, figure, command)
        return
    if figure.passive:
        tx.refuse_unless_waived(f"{figure.subject} {'is a captive' if figure.captive else 'has surrendered'}")
    if not figure.alert:
        tx.refuse_unless_waived(f"{figure.subject} is unaware, and passes")
    if quarter is Quarter.ACTION and not isinstance(command, c.Cast):
        tx.refuse_unless_waived(why_no_unengaged_act(state, figure))
    # Timing is checked last: one who has no turn because it cannot shoot should hear why it cannot.
    untimely = _why_not_now(state, figure, quarter)
    if quarter is Quarter.MOVEMENT:
        tx.refuse_unless_waived(untimely)
    _COMMAND_RULES[type(command)][0](tx, figure, command)
    if quarter is not Quarter.MOVEMENT:
        tx.refuse_unless_waived(untimely)


def _why_not_now(state: State, figure: Figure, quarter: Quarter | None) -> str | None:
    if quarter and quarter is not state.quarter:
        return f"That is for the {quarter.title()} Quarter, and this is the {state.quarter.title()} Quarter"
    if state.turn != figure.id:
        whose = f"it is {state.figures[state.turn].called}'s" if state.turn else "nobody can act"
        return f"It is not {figure.called}'s turn; {whose}"
    return None


def _check_answer(state: State, awaited: Reaction, command: c.FigureCommand) -> None:
    parting = awaited.kind == "parting_blow"
    if command.figure != awaited.figure or not isinstance(command, (c.Attack if parting else c.Counter, c.Done)):
        choice = "strike a parting blow" if parting else "counter the spell"
        raise Refused(f"{state.figures[awaited.figure].subject} must first {choice}, or decline")
