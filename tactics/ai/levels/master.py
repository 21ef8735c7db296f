"""The master: it tries the veteran's choices and many more in its head, and plays each on for some rounds."""

from dataclasses import replace

from tactics.ai.acts import RankedStrike
from tactics.ai.decision import Decision
from tactics.ai.levels import veteran
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.position.snapshot import Combatant, Snapshot
from tactics.ai.position.valuation import strike_value
from tactics.ai.rollout import Rollout
from tactics.rules.visibility.view import View

ROUNDS = 3  # this one included
# The budget of a decision. Imagining a round costs about the square of the figures in the sketch.
WORK = 2400
MOST_PLANS = 12
ROLLOUT_NEAREST = 6
# How much the veteran's opinion of a plan counts beside its outcome, which rests on guesses.
PRIOR = 0.25


def decide(view: View) -> Decision:
    return veteran.decide(view, _choose_plan, _choose_option)


def _tries(sketch: Snapshot) -> int:
    return max(2, min(MOST_PLANS, WORK // (ROUNDS * len(sketch.pawns) ** 2)))


def _near(sketch: Snapshot, me: Combatant) -> Snapshot:
    return sketch if len(sketch.pawns) <= 2 * ROLLOUT_NEAREST else Snapshot(sketch.state, me.figure, ROLLOUT_NEAREST)


def _varied(plans: list[Candidate], most: int) -> list[Candidate]:
    """The best of each kind before the second best of any."""
    seen: dict[object, int] = {}
    ranked = []
    for index, plan in enumerate(plans):
        kind = (plan.running, plan.stance.holding, plan.target, plan.comers, plan.gain // 2)
        seen[kind] = seen.get(kind, 0) + 1
        ranked.append((index + 5 * seen[kind], index))
    return [plans[index] for _, index in sorted(ranked)[:most]]


def _choose_plan(planner: CandidateFinder) -> Candidate:
    scene, me = planner.scene, planner.scene.me
    usual = best_candidates(planner)[0]
    if usual.aims or not scene.foes or not (scene.menaces or usual.target or _closing(planner)):
        return usual
    sketch = _near(scene.sketch, me)
    more = best_candidates(CandidateFinder(scene, planner.course, thorough=True))
    same = (usual.square, usual.running, usual.stance)
    others = [plan for plan in more if (plan.square, plan.running, plan.stance) != same and not plan.aims]
    plans = [usual, *_varied(others, _tries(sketch) - 1)]
    if len(plans) == 1:
        return usual
    # The look ahead counts only blood, so with an objective in play the veteran's opinion counts in full.
    prior = PRIOR if scene.duty.kind in ("fight", "hunt") else 2

    def tried(plan: Candidate) -> tuple[float, Candidate]:
        future = Rollout(sketch)
        future.enact(future.everyone[me.figure.id], plan)
        future.play_on(ROUNDS)
        value = future.balance(me.side) + plan.healing + prior * plan.score
        return value, replace(plan, foreseen=future.ep_lost(sketch, me.side))

    return max(map(tried, plans), key=lambda outcome: outcome[0])[1]


def _closing(planner: CandidateFinder) -> bool:
    scene = planner.scene
    return planner.course.length is not None and planner.course.length <= 3 * scene.stride


def _choose_option(sketch: Snapshot, me: Combatant, ranked: list[RankedStrike]) -> RankedStrike:
    if len(ranked) == 1:
        return ranked[0]
    sketch = _near(sketch, me)
    known = [o for o in ranked if (foe := sketch.pawn(o.strike.target)) and foe.bit][: min(4, _tries(sketch))]
    if not known or known[0] is not ranked[0]:
        return ranked[0]

    def value(option: RankedStrike) -> float:
        strike = option.strike
        table = strike_value(strike.damage + strike.attack - strike.defence, strike.armour, strike.covered)
        future = Rollout(sketch)
        future.land(future.everyone[strike.attacker], future.everyone[strike.target], table)
        future.play_on(ROUNDS)
        return future.balance(me.side) + 2 * PRIOR * option.value

    return max(known, key=value)
