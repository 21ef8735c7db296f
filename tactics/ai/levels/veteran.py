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
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.turn import decide_move
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.tasks import task_of
from tactics.model.commands import Done
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import Quarter
from tactics.rules.engine import prompt
from tactics.rules.visibility.view import View


def _best_move(finder: CandidateFinder) -> Candidate:
    return best_candidates(finder)[0]


def _best_strike(snapshot: Snapshot, me: Combatant) -> RankedStrike | None:
    return next(iter(ranked_strikes(snapshot, me)), None)


def decide(
    view: View,
    choose_move: Callable[[CandidateFinder], Candidate] = _best_move,
    choose_strike: Callable[[Snapshot, Combatant], RankedStrike | None] = _best_strike,
) -> Decision:
    """The master plays the same way, but chooses among the moves and strikes by rollouts."""
    state, awaited = view.state, prompt(view.state)
    assert isinstance(awaited, Turn | Reaction)
    snapshot = Snapshot(state, state.figures[awaited.figure])
    me = snapshot.combatant(awaited.figure)
    assert me
    quarter = awaited.quarter if isinstance(awaited, Turn) else None
    if isinstance(awaited, Reaction) and awaited.kind == "counter":
        return decide_counter(snapshot, me)
    if quarter is Quarter.MOVEMENT:
        return decide_move(Situation(snapshot, me), view, choose_move)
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
    return strike_with(snapshot, strike)
