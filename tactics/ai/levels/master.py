"""The master: it runs a rollout for each of the veteran's best choices and some others, and takes the best result."""

from dataclasses import replace

from tactics.ai.acts import RankedStrike
from tactics.ai.decision import Decision
from tactics.ai.levels import veteran
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.move_scoring import LATER_ROUNDS, Candidate
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import strike_value
from tactics.ai.rollout import Rollout
from tactics.rules.combat.arithmetic import power_of
from tactics.rules.visibility.view import View

ROUNDS = 3  # this one included
# The budget of a decision. A round of a rollout costs about the square of the figures in the snapshot.
WORK_BUDGET = 2400
MOST_CANDIDATES = 12
ROLLOUT_NEAREST = 6
# How much the veteran's score for a move counts beside its outcome, which rests on guesses.
PRIOR = 0.25


def decide(view: View) -> Decision:
    return veteran.decide(view, _choose_move, _choose_strike)


def _tries(snapshot: Snapshot) -> int:
    return max(2, min(MOST_CANDIDATES, WORK_BUDGET // (ROUNDS * len(snapshot.combatants) ** 2)))


def _near(snapshot: Snapshot, me: Combatant) -> Snapshot:
    return (
        snapshot
        if len(snapshot.combatants) <= 2 * ROLLOUT_NEAREST
        else Snapshot(snapshot.state, me.figure, ROLLOUT_NEAREST)
    )


def _varied(candidates: list[Candidate], most: int) -> list[Candidate]:
    """The best of each kind before the second best of any."""
    seen: dict[object, int] = {}
    ranked = []
    for index, candidate in enumerate(candidates):
        kind = (candidate.running, candidate.choice.holding, candidate.target, candidate.arrivals, candidate.gain // 2)
        seen[kind] = seen.get(kind, 0) + 1
        ranked.append((index + 5 * seen[kind], index))
    return [candidates[index] for _, index in sorted(ranked)[:most]]


def _choose_move(finder: CandidateFinder) -> Candidate:
    situation, me = finder.situation, finder.situation.me
    usual = best_candidates(finder)[0]
    if usual.aims or not situation.foes or not (situation.threats or usual.target or _closing(finder)):
        return usual
    snapshot = _near(situation.snapshot, me)
    more = best_candidates(CandidateFinder(situation, finder.destination, thorough=True))
    same = (usual.square, usual.running, usual.choice)
    others = [
        candidate
        for candidate in more
        if (candidate.square, candidate.running, candidate.choice) != same and not candidate.aims
    ]
    candidates = [usual, *_varied(others, _tries(snapshot) - 1)]
    if len(candidates) == 1:
        return usual
    # A rollout counts only EP, so with an objective in play the veteran's score counts in full.
    prior = PRIOR if situation.task.kind in ("fight", "hunt") else 2

    def tried(candidate: Candidate) -> tuple[float, Candidate]:
        rollout = Rollout(snapshot)
        rollout.carry_out(rollout.everyone[me.figure.id], candidate)
        rollout.play(ROUNDS)
        value = rollout.balance(me.side) + candidate.healing + prior * candidate.score
        value += LATER_ROUNDS * candidate.vantage  # better ground may pay only after the rollout has ended
        return value, replace(candidate, expected_losses=rollout.ep_lost(snapshot, me.side))

    return max(map(tried, candidates), key=lambda outcome: outcome[0])[1]


def _closing(finder: CandidateFinder) -> bool:
    situation = finder.situation
    return finder.destination.length is not None and finder.destination.length <= 3 * situation.run_left


def _choose_strike(snapshot: Snapshot, me: Combatant, ranked: list[RankedStrike]) -> RankedStrike:
    if len(ranked) == 1:
        return ranked[0]
    snapshot = _near(snapshot, me)
    known = [o for o in ranked if (foe := snapshot.combatant(o.strike.target)) and foe.bit][: min(4, _tries(snapshot))]
    if not known or known[0] is not ranked[0]:
        return ranked[0]

    def value(option: RankedStrike) -> float:
        strike = option.strike
        table = strike_value(power_of(strike), strike.armour, strike.covered)
        rollout = Rollout(snapshot)
        rollout.land(rollout.everyone[strike.attacker], rollout.everyone[strike.target], table)
        rollout.play(ROUNDS)
        return rollout.balance(me.side) + 2 * PRIOR * option.value

    return max(known, key=value)
