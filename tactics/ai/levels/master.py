"""The master: it runs a rollout for each of the veteran's best choices and some others, and takes the best result."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from tactics.ai.acts import RankedStrike, ranked_strikes
from tactics.ai.decision import Decision
from tactics.ai.levels import veteran
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.move_scoring import LATER_ROUNDS, Candidate
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import strike_value
from tactics.ai.rollout import Rollout
from tactics.grid.geometry import distance
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.combat.arithmetic import power_of
from tactics.rules.visibility.view import View

# What the balance at the close of each round counts for, from this one on. The later ones rest on more guesses.
ROUND_WEIGHTS = (0.0, 0.3, 0.4, 0.3)
# Every move is played for this many rounds, and the best third of them for the rest.
FIRST_ROUNDS = 2
# The budget of a decision. A round of a rollout costs about the square of the figures in the snapshot.
WORK_BUDGET = 760
MOST_CANDIDATES = 14
ROLLOUT_NEAREST = 6
# How much the veteran's score for a move counts beside its outcome, which rests on guesses.
PRIOR = 0.25
# The chance that the enemy attacks at once, if that is better for it than to play as a veteran.
ENEMY_IS_BOLD = 0.6
# What a throw must gain to be worth the weapon.
_THROW_MARGIN = 0.15


def decide(view: View) -> Decision:
    return veteran.decide(view, _choose_move, _choose_strike)


def _tries(snapshot: Snapshot) -> int:
    return max(2, min(MOST_CANDIDATES, WORK_BUDGET // len(snapshot.combatants) ** 2))


def _near(snapshot: Snapshot, me: Combatant) -> Snapshot:
    if len(snapshot.combatants) > 2 * ROLLOUT_NEAREST:
        snapshot = Snapshot(snapshot.state, me.figure, ROLLOUT_NEAREST)
    snapshot.unhurried = snapshot.allies[me.side]
    return snapshot


@dataclass(slots=True)
class _Trial:
    """A rollout that can be taken further. `bonus` is what the choice is worth that a rollout does not count."""

    rollout: Rollout
    side: str
    bonus: float
    rounds: int = 0
    total: float = 0.0

    def value(self, rounds: int = len(ROUND_WEIGHTS)) -> float:
        for weight in ROUND_WEIGHTS[self.rounds : rounds]:
            self.rollout.play(1)
            self.rounds += 1
            self.total += weight * self.rollout.balance(self.side)
        return self.bonus + self.total / sum(ROUND_WEIGHTS[: self.rounds])


def _varied(candidates: list[Candidate], most: int) -> list[Candidate]:
    """The best of each kind before the second best of any."""
    seen: dict[object, int] = {}
    ranked = []
    for index, candidate in enumerate(candidates):
        kind = (candidate.running, candidate.choice.holding, candidate.target, candidate.arrivals, candidate.gain // 2)
        seen[kind] = seen.get(kind, 0) + 1
        ranked.append((index + 5 * seen[kind], index))
    return [candidates[index] for _, index in sorted(ranked)[:most]]


def _throws(situation: Situation, candidates: list[Candidate]) -> Iterator[Candidate]:
    """A walk that ends short of an engaged enemy, to throw its weapon now and pick it up again next round."""
    me = situation.me
    pinned = [threat.combatant for threat in situation.threats if threat.engaged_by]
    if me.melee.missile != "thrown" or me.missile or me.spent or not pinned:
        return
    walks = [each for each in candidates if not (each.running or each.target) and each.choice.how == "hold"]
    walk = max(walks, key=lambda each: each.gain, default=None)
    if walk and any(FEET_A_SQUARE * distance(walk.square, foe.square) <= me.melee.ranges[1] for foe in pinned):
        yield replace(walk, throws=True)


def _choose_move(finder: CandidateFinder) -> Candidate:
    situation, me = finder.situation, finder.situation.me
    situation.snapshot.unhurried = situation.snapshot.allies[me.side]
    usual = next(best_candidates(finder))
    if usual.aims or finder.destination.standoff or finder.destination.errand or not situation.foes:
        return usual
    if not (situation.threats or usual.target or _closing(finder)) or (finder.waits_in_vain() and not usual.shoots):
        return usual
    snapshot = _near(situation.snapshot, me)
    more = list(best_candidates(CandidateFinder(situation, finder.destination, thorough=True)))
    same = (usual.square, usual.running, usual.choice)
    others = [each for each in more if (each.square, each.running, each.choice) != same and not each.aims]
    candidates = [usual, *_throws(situation, more)]
    candidates += _varied(others, _tries(snapshot) - len(candidates))
    if len(candidates) == 1:
        return usual
    # A rollout counts only EP, so with an objective in play the veteran's score counts in full.
    prior = PRIOR if situation.task.kind in ("fight", "hunt", "errand") else 2

    def trial(candidate: Candidate, bold: Container[str] = ()) -> _Trial:
        rollout = Rollout(snapshot, bold)
        rollout.carry_out(rollout.everyone[me.figure.id], candidate)
        # Better ground may pay only after the rollout has ended.
        return _Trial(rollout, me.side, candidate.healing + prior * candidate.score + LATER_ROUNDS * candidate.vantage)

    trials = sorted(((trial(each), each) for each in candidates), key=lambda pair: -pair[0].value(FIRST_ROUNDS))
    finalists = sorted(trials[: max(2, (len(trials) + 1) // 3)], key=lambda pair: -pair[0].value())
    outcomes: list[tuple[float, Candidate]] = []
    checks = _tries(snapshot) // 3
    for tried, candidate in finalists[: max(1, min(3, checks))]:
        if any(value >= tried.value() for value, _ in outcomes):
            break  # a bold enemy can only lower it
        value = tried.value()
        if checks > 1:
            value -= ENEMY_IS_BOLD * max(0.0, value - trial(candidate, snapshot.enemies[me.side]).value())
        outcomes.append((value, replace(candidate, expected_losses=tried.rollout.ep_lost(snapshot, me.side))))
    return max(outcomes, key=lambda outcome: outcome[0])[1]


def _closing(finder: CandidateFinder) -> bool:
    situation = finder.situation
    return finder.destination.length is not None and finder.destination.length <= 3 * situation.run_left


def _choose_strike(snapshot: Snapshot, me: Combatant) -> RankedStrike | None:
    ranked = ranked_strikes(snapshot, me, any_throw=True)
    ranked = [option for option in ranked if not option.disarms or option.strike.band != "long"]
    usual = next((option for option in ranked if not option.disarms), None)
    if not ranked or ranked == [usual]:
        return usual
    snapshot = _near(snapshot, me)
    known = [o for o in ranked if (foe := snapshot.combatant(o.strike.target)) and foe.bit][: min(3, _tries(snapshot))]
    if not known or known[0] is not ranked[0]:
        return usual

    def value(option: RankedStrike | None) -> float:
        rollout = Rollout(snapshot)
        striker = rollout.everyone[me.figure.id]
        if option is None:
            return _Trial(rollout, me.side, _THROW_MARGIN).value()
        strike, foe = option.strike, rollout.everyone[option.strike.target]
        rollout.land(striker, foe, strike_value(power_of(strike), strike.armour, strike.covered))
        if strike.use != "melee":
            rollout.use_up(striker, snapshot.ruleset.weapons[strike.weapon], foe)
        return _Trial(rollout, me.side, 0 if option.disarms else 2 * PRIOR * option.value).value()

    return max(known if usual in known else [usual, *known], key=value)
