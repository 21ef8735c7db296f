"""The veteran: it scores what each choice does this round and the next, and takes the best."""

from collections.abc import Callable

from tactics.ai.acts import (
    RankedStrike,
    best_action,
    decide_action,
    decide_counter,
    decide_errand,
    decide_lock,
    ranked_strikes,
    strike_with,
)
from tactics.ai.decision import Decision
from tactics.ai.movement.candidates import CandidateFinder
from tactics.ai.movement.lost_archers import with_lost_archers
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.turn import decide_move
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.tasks import task_of
from tactics.ai.position.valuation import best_aim
from tactics.model.commands import Done
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import Quarter
from tactics.rules.engine import prompt
from tactics.rules.legal_commands import legal_strikes
from tactics.rules.visibility.view import View


def _best_strike(snapshot: Snapshot, me: Combatant) -> RankedStrike | None:
    return next(iter(ranked_strikes(snapshot, me)), None)


def decide(
    view: View,
    choose_move: Callable[[CandidateFinder], Candidate] | None = None,
    choose_strike: Callable[[Snapshot, Combatant], RankedStrike | None] = _best_strike,
) -> Decision:
    """The master plays the same way, but chooses among the moves and strikes by rollouts."""
    state, awaited = view.state, prompt(view.state)
    assert isinstance(awaited, Turn | Reaction)
    in_melee = state.quarter is Quarter.COMBAT or (isinstance(awaited, Reaction) and awaited.kind == "parting_blow")
    if in_melee and len(blows := legal_strikes(state)) == 1:
        return strike_with(state, blows[0], best_aim(blows[0])[1])
    snapshot = Snapshot(state, state.figures[awaited.figure])
    me = snapshot.combatant(awaited.figure)
    assert me
    quarter = awaited.quarter if isinstance(awaited, Turn) else None
    if isinstance(awaited, Reaction) and awaited.kind == "counter":
        return decide_counter(snapshot, me)
    if quarter is Quarter.MOVEMENT:
        return decide_move(with_lost_archers(Situation(snapshot, me), view), view, choose_move)
    if quarter is Quarter.ACTION:
        return decide_action(snapshot, me, view)
    strike = choose_strike(snapshot, me)
    if not strike:
        return Decision((Done(awaited.figure),), "has no shot worth taking")
    if quarter is Quarter.MISSILE and decide_errand(snapshot, me, view):
        return Decision((Done(awaited.figure),), "holds fire, to keep its act for the Action Quarter")
    if quarter is Quarter.MISSILE and task_of(snapshot, me).sneaks and decide_lock(snapshot, me, view):
        return Decision((Done(awaited.figure),), "holds fire, to pick the lock in the Action Quarter instead")
    if quarter is Quarter.MISSILE and (chore := best_action(snapshot, me)) and chore[0] > strike.value:
        return Decision((Done(awaited.figure),), "holds fire, to heal in the Action Quarter instead")
    return strike_with(state, strike.strike, strike.aim)
