"""The veteran: it weighs what each choice does this round and the next, and takes the best."""

from collections.abc import Callable

from tactics.ai.acts import Option, answer_spell, best_chore, options, pick_lock, strike_with, take_action
from tactics.ai.appraisal import Plan
from tactics.ai.decision import Decision
from tactics.ai.movement import move
from tactics.ai.plans import Planner, best_plans
from tactics.ai.scene import Scene
from tactics.ai.sketch import Pawn, Sketch
from tactics.model.commands import Done
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import Quarter
from tactics.rules.engine import prompt
from tactics.rules.view import View


def _best_plan(planner: Planner) -> Plan:
    return best_plans(planner)[0]


def _best_option(_sketch: Sketch, _me: Pawn, ranked: list[Option]) -> Option:
    return ranked[0]


def decide(
    view: View,
    choose_plan: Callable[[Planner], Plan] = _best_plan,
    choose_option: Callable[[Sketch, Pawn, list[Option]], Option] = _best_option,
) -> Decision:
    """The master plays the same way, but chooses among the plans and strikes by other means."""
    state, awaited = view.state, prompt(view.state)
    assert isinstance(awaited, Turn | Reaction)
    sketch = Sketch(state, state.figures[awaited.figure])
    me = sketch.pawn(awaited.figure)
    assert me
    quarter = awaited.quarter if isinstance(awaited, Turn) else None
    if isinstance(awaited, Reaction) and awaited.kind == "counter":
        return answer_spell(sketch, me)
    if quarter is Quarter.MOVEMENT:
        return move(Scene(sketch, me), view, choose_plan)
    if quarter is Quarter.ACTION:
        return take_action(sketch, me, view)
    ranked = options(sketch, me)
    if not ranked:
        return Decision((Done(awaited.figure),), "has no shot worth taking")
    if quarter is Quarter.MISSILE and sketch.duty(me).kind == "reach" and pick_lock(sketch, me, view):
        return Decision((Done(awaited.figure),), "holds fire, to pick the lock in the Action Quarter instead")
    if quarter is Quarter.MISSILE and (chore := best_chore(sketch, me)) and chore[0] > ranked[0].value:
        return Decision((Done(awaited.figure),), "holds fire, to heal in the Action Quarter instead")
    return strike_with(sketch, choose_option(sketch, me, ranked))
