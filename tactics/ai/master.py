"""The master: it tries the veteran's choices and many more in its head, and plays each on for some rounds."""

from dataclasses import replace

from tactics.ai import veteran
from tactics.ai.acts import Option
from tactics.ai.appraisal import Plan
from tactics.ai.decision import Decision
from tactics.ai.foresight import Future
from tactics.ai.plans import Planner, best_plans
from tactics.ai.sketch import Pawn, Sketch
from tactics.ai.worth import hurt
from tactics.rules.view import View

ROUNDS = 3  # this one included
# The budget of a decision. Imagining a round costs about the square of the figures in the sketch.
WORK = 2400
MOST_PLANS = 12
CIRCLE = 6
# How much the veteran's opinion of a plan counts beside its outcome, which rests on guesses.
PRIOR = 0.25


def decide(view: View) -> Decision:
    return veteran.decide(view, _choose_plan, _choose_option)


def _tries(sketch: Sketch) -> int:
    return max(2, min(MOST_PLANS, WORK // (ROUNDS * len(sketch.pawns) ** 2)))


def _near(sketch: Sketch, me: Pawn) -> Sketch:
    return sketch if len(sketch.pawns) <= 2 * CIRCLE else Sketch(sketch.state, me.figure, CIRCLE)


def _varied(plans: list[Plan], most: int) -> list[Plan]:
    """The best of each kind before the second best of any."""
    seen: dict[object, int] = {}
    ranked = []
    for index, plan in enumerate(plans):
        kind = (plan.running, plan.stance.holding, plan.target, plan.comers, plan.gain // 2)
        seen[kind] = seen.get(kind, 0) + 1
        ranked.append((index + 5 * seen[kind], index))
    return [plans[index] for _, index in sorted(ranked)[:most]]


def _choose_plan(planner: Planner) -> Plan:
    scene, me = planner.scene, planner.scene.me
    usual = best_plans(planner)[0]
    if usual.aims or not scene.foes or not (scene.menaces or usual.target or _closing(planner)):
        return usual
    sketch = _near(scene.sketch, me)
    more = best_plans(Planner(scene, planner.course, thorough=True))
    same = (usual.square, usual.running, usual.stance)
    others = [plan for plan in more if (plan.square, plan.running, plan.stance) != same and not plan.aims]
    plans = [usual, *_varied(others, _tries(sketch) - 1)]
    if len(plans) == 1:
        return usual
    # The look ahead counts only blood, so with an objective in play the veteran's opinion counts in full.
    prior = PRIOR if scene.duty.kind in ("fight", "hunt") else 2

    def tried(plan: Plan) -> tuple[float, Plan]:
        future = Future(sketch)
        future.enact(future.everyone[me.figure.id], plan)
        future.play_on(ROUNDS)
        value = future.balance(me.side) + plan.healing + prior * plan.score
        return value, replace(plan, foreseen=future.ep_lost(sketch, me.side))

    return max(map(tried, plans), key=lambda outcome: outcome[0])[1]


def _closing(planner: Planner) -> bool:
    scene = planner.scene
    return planner.course.length is not None and planner.course.length <= 3 * scene.stride


def _choose_option(sketch: Sketch, me: Pawn, ranked: list[Option]) -> Option:
    if len(ranked) == 1:
        return ranked[0]
    sketch = _near(sketch, me)
    known = [o for o in ranked if (foe := sketch.pawn(o.strike.target)) and foe.bit][: min(4, _tries(sketch))]
    if not known or known[0] is not ranked[0]:
        return ranked[0]

    def value(option: Option) -> float:
        strike = option.strike
        table = hurt(strike.damage + strike.attack - strike.defence, strike.armour, strike.hidden)
        future = Future(sketch)
        future.land(future.everyone[strike.attacker], future.everyone[strike.target], table)
        future.play_on(ROUNDS)
        return future.balance(me.side) + 2 * PRIOR * option.value

    return max(known, key=value)
