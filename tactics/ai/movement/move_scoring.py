"""What it is worth to end a Movement turn on one square: blows dealt, less blows invited, plus ground gained."""

from dataclasses import dataclass
from itertools import islice

from tactics.ai.movement.destination import Destination
from tactics.ai.movement.tempers import caution, liking
from tactics.ai.movement.weapon_choice import WeaponChoice
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.healing import patients
from tactics.ai.position.situation import Situation, Threat
from tactics.ai.position.vantage import vantage_value
from tactics.grid.geometry import Square, distance

# Weights, tuned by play on the tuning seeds. Each is a share of one blow's worth.
NEXT_ROUND = 0.5  # what a blow counts for if it comes a round later
ENEMY_CLOSES = 0.8  # the chance that an enemy who can walk up to the figure does so
REPLY = 0.5  # what the answer to such an enemy counts for
DIVERTED = 0.8  # how much of the harm that an enemy could do elsewhere is saved by drawing it
LEAST_HARM = 0.2  # the least that its blow counts for, all the same
ENEMY_SHOT = 0.5  # what an enemy's shot counts for: it may move first, and has other targets
ADVANCE = 0.5  # a round's run towards the enemy
HURRY = 1.2  # the same when friends are fighting, or under fire
RACE = 3.0  # a round's run towards a zone that wins the battle
HOLDING_ZONE = 1.5  # being the only one of the side in a zone that must be held
LATER_ROUNDS = 1.5  # the rounds after the next for which better ground will go on helping
WASTED_EFFORT = 0.02  # moving, running or changing weapons to no purpose


@dataclass(slots=True)
class Candidate:
    """One way to spend the turn: a square, whether to run, and what to hold."""

    square: Square
    running: bool
    choice: WeaponChoice
    score: float = 0.0
    gain: int = 0  # squares nearer to the destination
    target: Combatant | None = None
    shoots: bool = False
    strike: float = 0.0  # the worth of its blow or shot at the target
    arrivals: int = 0  # enemies who could walk up to it there
    vantage: float = 0.0  # what the ground there adds to each round's exchange of strikes
    aims: bool = False
    throws: bool = False  # means to throw a weapon that it cannot spare
    patient: Combatant | None = None
    healing: float = 0.0
    expected_losses: tuple[float, float] | None = None  # by a rollout: the EP that each side loses, its own first


def _targets(situation: Situation, shoots: bool) -> list[Combatant]:
    """The few enemies that it thinks of shooting: its quarry, the nearest, and then those in sight."""
    me, most = situation.me, situation.most_sightlines
    wanted = (situation.task.quarry, me.figure.aim and me.figure.aim.target)
    found = [foe for foe in situation.foes if foe.figure.id in wanted] + situation.foes[:1]
    if shoots and len(situation.foes) > most:
        lines = (
            (foe, situation.bitboard.ground.sightline(me.square, foe.square))
            for foe in situation.foes[1 : 2 * most + 2]
        )
        found += islice((foe for foe, line in lines if line.allows_shot), most - 1)
    return list(dict.fromkeys(found + situation.foes))[:most]


class MoveScorer:
    def __init__(self, situation: Situation, destination: Destination, choices: list[WeaponChoice]) -> None:
        self.situation, self.destination = situation, destination
        me, task, snapshot = situation.me, situation.task, situation.snapshot
        self.targets = _targets(situation, any(choice.missile for choice in choices))
        # One good blow: the unit for whatever is not itself a blow.
        self.blow_value = 0.2
        for foe in self.targets[:1]:
            shots = [foe.plain_loss_from(me, choice.missile, shot=True) for choice in choices if choice.missile]
            self.blow_value = max(self.blow_value, foe.plain_loss_from(me, me.best_melee), *shots)
        self.under_pressure = any(threat.engaged_by or threat.shoots for threat in situation.threats)
        progress_weight = HURRY if self.under_pressure or task.quarry else ADVANCE
        if task.kind == "reach" or destination.hides or destination.urgent:
            progress_weight, self.blow_value = RACE, max(self.blow_value, me.loss(5))
        elif task.kind in ("hold", "contest", "escort", "guard", "post") or destination.standoff or destination.errand:
            progress_weight = HURRY
        elif task.kind == "shelter" or (task.kind == "survive" and not any(t.engaged_by for t in situation.threats)):
            progress_weight = 0
        # One who only has to stay alive gains nothing by drawing a blow off a friend.
        self.diverted = DIVERTED if progress_weight else 0
        self.progress_weight = progress_weight * self.blow_value / (me.movement + snapshot.numbers.run or 1)
        self.patients = patients(snapshot, me)
        self.zone, self.zone_value = 0, 0.0
        if task.zone and task.kind in ("hold", "contest", "reach"):
            self.zone = situation.bitboard.bits(task.zone.squares)
            shared = task.kind != "reach" and self.zone & situation.friend_bits
            self.zone_value = self.blow_value * HOLDING_ZONE * (0.2 if shared else 3 if task.kind == "reach" else 1)

    def best_shot(self, square: Square, choice: WeaponChoice) -> tuple[float, Combatant | None]:
        situation, me, best, chosen = self.situation, self.situation.me, 0.0, None
        assert choice.missile
        aim = me.figure.aim if square == me.square and not choice.cost else None
        for foe in self.targets:
            aimed = aim is not None and aim.target == foe.figure.id
            if foe.alert or not situation.task.sneaks:
                shot = situation.snapshot.shot(me, choice.missile, square, foe, foe.square, aimed)
                if shot and (value := foe.worth * shot.loss[foe.ep]) > best:
                    best, chosen = value, foe
        return best, chosen

    def _blow(self, threat: Threat, candidate: Candidate) -> float:
        situation, foe = self.situation, threat.combatant
        weapon, allies = candidate.choice.melee, len(threat.engaged_by)
        return foe.loss(situation.snapshot.blow(situation.me, weapon, candidate.square, foe, allies=allies))

    def _support(self, threat: Threat) -> float:
        """What its presence adds to the blows of its friends."""
        blow, foe, allies, total = self.situation.snapshot.blow, threat.combatant, len(threat.engaged_by), 0.0
        for friend in threat.engaged_by:
            more, less = (
                foe.loss(blow(friend, friend.melee, friend.square, foe, allies=n)) for n in (allies, allies - 1)
            )
            total += (more - less) * (NEXT_ROUND + (not friend.spent))
        return total

    def _vantage(self, candidate: Candidate) -> float:
        """What the ground under it will add in each later round, if it has a foe to fight there or one is coming."""
        situation, choice = self.situation, candidate.choice
        foe = candidate.target or next((threat.combatant for threat in situation.threats if threat.run_reach), None)
        weapon = choice.missile if candidate.shoots and choice.missile else choice.melee
        footing = situation.snapshot.ground.terrain(candidate.square)
        return vantage_value(situation.me, weapon, candidate.shoots, foe, footing) if foe else 0.0

    def score_move(self, square: Square, running: bool, choice: WeaponChoice) -> Candidate:
        """All but `shots_invited`, which is the slow part and can only lower the score."""
        situation, me = self.situation, self.situation.me
        bit, near = situation.bitboard.bit(square), situation.bitboard.contacts(square)
        touching, arrivals, ways_in, rusher = [], [], 0, None
        for threat in situation.threats:
            if threat.contacts & bit:
                touching.append(threat)
            elif threat.run_reach & near:
                rusher = rusher or (None if threat.combatant.moved else threat)
                if threat.walk_reach & near:
                    arrivals.append(threat)
                    ways_in |= threat.walk_reach & near
        # No more can come than there are squares to come to: the worth of a doorway.
        del arrivals[ways_in.bit_count() :]
        early = [threat for threat in arrivals if not threat.combatant.moved]
        gain = self.destination.gain(bit)
        gain = -distance(square, me.square) if gain is None else gain
        candidate = Candidate(square, running, choice, gain=gain, arrivals=len(arrivals))

        acts = not (running or me.spent)
        if touching:
            good = self._in_melee(candidate, acts, touching)
        else:
            good = self._out_of_melee(candidate, acts, early, rusher)
        harm = self._blows_invited(square, touching, arrivals, early)
        effort = WASTED_EFFORT * self.blow_value * ((square != me.square) + running + 2 * bool(choice.cost))
        if me.temper:
            good += self.blow_value * liking(situation, square, candidate.target if touching else None)
            harm *= caution(situation) if harm > 0 else 1
        candidate.score = good - harm - effort + (self.zone_value if bit & self.zone else 0)
        if bit & situation.vantage:
            candidate.vantage = self._vantage(candidate)
            candidate.score += LATER_ROUNDS * candidate.vantage
        return candidate

    def _in_melee(self, candidate: Candidate, acts: bool, touching: list[Threat]) -> float:
        best = support = 0.0
        for threat in touching:
            if (value := self._blow(threat, candidate)) >= best:
                best, candidate.target = value, threat.combatant
            if threat.engaged_by:
                support += self._support(threat)
        candidate.strike = best * acts
        return support + best * (acts + NEXT_ROUND)

    def _out_of_melee(self, candidate: Candidate, acts: bool, early: list[Threat], rusher: Threat | None) -> float:
        """`early` can walk up to it before the Missile Quarter, and `rusher` can run up."""
        square, choice, good = candidate.square, candidate.choice, 0.0
        if choice.missile:
            value, target = self.best_shot(square, choice)
            again = NEXT_ROUND * (choice.missile.missile != "thrown") * (0.5 if candidate.arrivals else 1)
            good = value * (acts + again) * (1 - ENEMY_CLOSES if early else 0.5 if rusher else 1)
            if acts and target:
                candidate.strike, candidate.target, candidate.shoots = value, target, True
        if early:
            return good + REPLY * self._blow(early[0], candidate) * (acts + NEXT_ROUND)
        if rusher and acts and choice.missile:
            good += 0.5 * self._blow(rusher, candidate)
        for value, patient in self.patients if acts and not choice.cost else ():
            if value > candidate.strike and (
                patient is self.situation.me or patient.bit & self.situation.bitboard.contacts(square)
            ):
                candidate.patient, candidate.healing = patient, value
                return good + value - candidate.strike
        return good

    def _blow_from(self, threat: Threat, start: Square, end: Square, crowd: int) -> tuple[float, float]:
        """What its blow adds to the harm that it would have done anyway; and the same, but never nothing."""
        foe, me = threat.combatant, self.situation.me
        if not foe.alert:
            return 0.0, 0.0
        weapon = foe.melee if foe.moved and not foe.spent else foe.best_melee
        blow = me.loss(self.situation.snapshot.blow(foe, weapon, start, me, end, crowd - 1))
        added = blow - self.diverted * threat.harm_to_others
        return added, max(added, LEAST_HARM * blow)

    def _blows_invited(
        self, square: Square, touching: list[Threat], arrivals: list[Threat], early: list[Threat]
    ) -> float:
        situation, me, harm = self.situation, self.situation.me, 0.0
        for threat in touching:
            # To engage a free enemy keeps it from whatever else it meant to do, which may be a clear gain.
            added, at_least = self._blow_from(threat, threat.combatant.square, square, len(touching) + len(early))
            harm += (at_least if threat.engaged_by else added) * (NEXT_ROUND + (not threat.combatant.spent))
        for threat in arrivals:
            foe, beside = threat.combatant, situation.bitboard.contacts(square)
            start = situation.bitboard.any_square(threat.vantage & beside or threat.walk_reach & beside)
            _, at_least = self._blow_from(threat, start, square, len(touching) + len(arrivals if foe.moved else early))
            harm += ENEMY_CLOSES * at_least * (NEXT_ROUND + (not foe.moved and not foe.spent))
        if situation.engaged and situation.snapshot.state.options.parting_blows:
            holding = [threat for threat in situation.threats if threat.contacts & me.bit]
            left = (threat for threat in holding if threat not in touching and not threat.combatant.spent)
            harm += sum(self._blow_from(threat, threat.combatant.square, me.square, len(holding))[1] for threat in left)
        return harm

    def shots_invited(self, square: Square) -> float:
        situation, me, harm = self.situation, self.situation.me, 0.0
        bit = situation.bitboard.bit(square)
        for threat in situation.threats:
            foe = threat.combatant
            if not (threat.shoots and foe.missile) or threat.contacts & bit:
                continue
            if shot := situation.snapshot.shot(foe, foe.missile, foe.square, me, square):
                blow = me.worth * shot.loss[me.ep]
                added = max(blow - self.diverted * threat.harm_to_others, LEAST_HARM * blow)
                harm += (ENEMY_SHOT if situation.friends else 1) * added * (NEXT_ROUND + (not foe.spent))
        return harm * caution(situation) if harm else 0.0
